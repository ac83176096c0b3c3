#include "gui/design/Controls.h"

#include "gui/Parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QTimer>
#include <QToolButton>

namespace tafla::gui::design {
namespace {

/// It gives way in a narrow form, by shortening its text.
class Chip final : public QPushButton {
public:
    using QPushButton::QPushButton;

    QSize minimumSizeHint() const override { return sizeHint().boundedTo({70, QWIDGETSIZE_MAX}); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStyleOptionButton option;
        initStyleOption(&option);
        if (const int lacking = sizeHint().width() - width(); lacking > 0)
            option.text =
                fontMetrics().elidedText(text(), Qt::ElideRight, fontMetrics().horizontalAdvance(text()) - lacking);
        QStylePainter painter(this);
        painter.drawControl(QStyle::CE_PushButton, option);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colourOf(Ink::Muted), 1.3, Qt::SolidLine, Qt::RoundCap));
        painter.translate(width() - 12, height() / 2.0);
        painter.drawPolyline(QPolygonF({{-3.5, -1.5}, {0, 2}, {3.5, -1.5}}));
    }
};

void collectControls(QWidget* widget, QList<QWidget*>& controls);

void collectControls(const QLayout& layout, QList<QWidget*>& controls)
{
    for (int i = 0; i < layout.count(); ++i) {
        QLayoutItem* item = layout.itemAt(i);
        if (item->widget())
            collectControls(item->widget(), controls);
        else if (item->layout())
            collectControls(*item->layout(), controls);
    }
}

void collectControls(QWidget* widget, QList<QWidget*>& controls)
{
    if (widget->isHidden() || !widget->isEnabled() || widget->isWindow())
        return;
    const auto* area = qobject_cast<QScrollArea*>(widget);
    if (area && area->widget()) {
        collectControls(area->widget(), controls);
    } else if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy()) {
        controls << widget;
    } else if (widget->layout()) {
        collectControls(*widget->layout(), controls);
    } else {
        for (QWidget* child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            collectControls(child, controls);
    }
}

QBoxLayout* withoutMargins(QBoxLayout* layout, int spacing)
{
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

QToolButton* makeIconButton(const QString& name, const QString& icon, const QString& title)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(themedIcon(icon, Ink::Muted));
    button->setIconSize({18, 18});
    button->setToolTip(plainToolTip(title));
    button->setAccessibleName(title);
    // Taking the keyboard finishes whatever was being typed before the button acts.
    button->setFocusPolicy(Qt::StrongFocus);
    return button;
}

QPushButton* makeLinkButton(const QString& name, const QString& text, const QString& icon)
{
    QPushButton* button = makeButton("", text, themedIcon(icon, Ink::Accent), "link");
    button->setObjectName(name);
    button->setFocusPolicy(Qt::StrongFocus);
    return button;
}

QPushButton* makeChip(const QString& text)
{
    auto* chip = new Chip(withoutShortcuts(text));
    chip->setProperty("role", "chip");
    chip->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    chip->setToolTip(plainToolTip(text));
    return chip;
}

void giveMenu(QAbstractButton* button, std::function<void(QMenu&)> fill)
{
    QObject::connect(button, &QAbstractButton::clicked, button, [button, fill = std::move(fill)] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setToolTipsVisible(true);
        fill(*menu);
        unshadeAfter(menu, button);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
}

QMenu* addSubmenu(QMenu& menu, const QString& title)
{
    QMenu* submenu = menu.addMenu(withoutShortcuts(title));
    submenu->setToolTipsVisible(true);
    return submenu;
}

QAction* addEntry(QMenu& menu, const QString& name, const QString& text, std::function<void()> chosen,
                  const QString& help)
{
    QAction* action = menu.addAction(withoutShortcuts(text));
    action->setObjectName(name);
    action->setToolTip(plainToolTip(help));
    QObject::connect(action, &QAction::triggered, action, std::move(chosen));
    return action;
}

QBoxLayout* makeColumn(QWidget* owner, int spacing)
{
    return withoutMargins(new QVBoxLayout(owner), spacing);
}

QBoxLayout* makeRow(QWidget* owner, int spacing)
{
    return withoutMargins(new QHBoxLayout(owner), spacing);
}

void retire(QWidget* widget)
{
    // Hiding would pass the keyboard on, and scroll to wherever it went.
    if (QWidget* focus = QApplication::focusWidget(); focus && widget->isAncestorOf(focus))
        focus->clearFocus();
    widget->hide();
    widget->deleteLater();
}

QList<QWidget*> controlsOf(QWidget* widget)
{
    QList<QWidget*> controls;
    collectControls(widget, controls);
    return controls;
}

void keepingFocus(QWidget* form, const std::function<void()>& change)
{
    const QPointer<QWidget> focus = QApplication::focusWidget();
    if (!focus || !form->isAncestorOf(focus)) {
        change();
        return;
    }
    const QString name = focus->objectName();
    const qsizetype place = std::max<qsizetype>(controlsOf(form).indexOf(focus), 0);
    change();
    if (focus && focus->isVisible())
        return;
    const QList<QWidget*> controls = controlsOf(form);
    const auto namesake = std::ranges::find(controls, name, &QObject::objectName);
    if (namesake != controls.end())
        (*namesake)->setFocus();
    else if (!controls.empty())
        controls[std::min(place, controls.size() - 1)]->setFocus();
}

void bringIntoView(QWidget* widget)
{
    QWidget* control = controlsOf(widget).value(0, widget);
    control->setFocus(Qt::OtherFocusReason);
    // A row that has only just appeared has no place until the layouts have run.
    QTimer::singleShot(0, control, [control] {
        for (QWidget* outer = control->parentWidget(); outer; outer = outer->parentWidget()) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            if (auto* area = qobject_cast<QScrollArea*>(outer))
                area->ensureWidgetVisible(control, 0, 90);
        }
    });
}

void finishTyping()
{
    if (const QPointer<QWidget> focus = QApplication::focusWidget()) {
        focus->clearFocus();
        if (focus && focus->isVisible())
            focus->setFocus(Qt::OtherFocusReason);
    }
}

} // namespace tafla::gui::design
