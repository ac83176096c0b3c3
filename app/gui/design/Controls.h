// Buttons, menus and keyboard order for forms whose widgets come and go.
#pragma once

#include <QIcon>

#include <functional>

class QAbstractButton;
class QAction;
class QBoxLayout;
class QMenu;
class QPushButton;
class QToolButton;
class QWidget;

namespace tafla::gui::design {

/// `title` is its tool tip and accessible name.
QToolButton* makeIconButton(const QString& name, const QString& icon, const QString& title);
/// A quiet button that adds to a form.
QPushButton* makeLinkButton(const QString& name, const QString& text, const QString& icon = "new");

/// A button that shows a value, and is to be given a menu of others.
QPushButton* makeChip(const QString& text);

/// A menu below the button, made afresh for each click.
void giveMenu(QAbstractButton* button, std::function<void(QMenu&)> fill);
QMenu* addSubmenu(QMenu& menu, const QString& title);
/// `text` may be anybody's.
QAction* addEntry(QMenu& menu, const QString& name, const QString& text, std::function<void()> chosen,
                  const QString& help = {});

/// A layout with no margins.
QBoxLayout* makeColumn(QWidget* owner = nullptr, int spacing = 6);
QBoxLayout* makeRow(QWidget* owner = nullptr, int spacing = 4);

/// Hides a widget now and deletes it later, since it may be sending the signal that led here.
void retire(QWidget* widget);

/// What Tab stops at within a widget, in the order of its layouts.
QList<QWidget*> controlsOf(QWidget* widget);
/// If `change` replaces the control that has the keyboard, its successor gets it.
void keepingFocus(QWidget* form, const std::function<void()>& change);
/// Scrolls to a widget, and gives the keyboard to its first control.
void bringIntoView(QWidget* widget);
/// Makes the control that has the keyboard hand over what has been typed into it.
void finishTyping();

} // namespace tafla::gui::design
