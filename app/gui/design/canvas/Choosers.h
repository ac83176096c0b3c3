// The small controls beside a canvas: for a name, a colour, a seat, a picture or a page.
#pragma once

#include "gui/design/canvas/Workspace.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace tafla::gui {
class Notice;
}

namespace tafla::gui::design {

/// Of the column of controls beside a canvas.
constexpr int sideWidth = 350;

/// Shows the name of one entry of a table, and renames it wherever it is used.
class NameEdit final : public QWidget {
    Q_OBJECT

public:
    NameEdit(Workspace& workspace, const QString& name, const editor::Path& table);

    /// Empty for none.
    void setEntry(const std::string& entry);

signals:
    /// Before the document changes, and with the old name again if it refuses.
    void renaming(const std::string& name);

private:
    QLineEdit* m_edit;
    std::string m_entry;
};

/// Picks one entry of a table, with its name to edit and a button that deletes it.
class EntryChooser final : public QWidget {
    Q_OBJECT

public:
    EntryChooser(Workspace& workspace, const QString& name, const QString& title, const editor::Path& table);

    void setEntries(const std::vector<std::string>& entries);
    /// Empty if there are none.
    const std::string& current() const { return m_current; }
    /// It may be one that is about to be made.
    void prefer(const std::string& entry) { m_current = entry; }

signals:
    void chosen();
    void removalAsked();

private:
    QComboBox* m_list;
    NameEdit* m_name;
    std::string m_current;
};

class ColourChooser final : public QWidget {
    Q_OBJECT

public:
    explicit ColourChooser(const QString& name);

    const std::string& colour() const { return m_colour; }
    void setColour(const std::string& colour);

signals:
    void chosen();

private:
    QButtonGroup* m_swatches;
    std::string m_colour;
};

/// Keeps the choice where it can, and does nothing if the entries are these already.
void offerEntries(QComboBox* box, const QStringList& entries);
/// On a cell of the board's colour, so that it shows in either theme.
QIcon pieceOnCell(const rules::Game& game, board::Piece piece);
QStringList seatNames(const rules::Game& game);
/// The wheel scrolls past it, as past a spin box of these.
QComboBox* makeChoiceBox(const char* name, const QString& title);
QCheckBox* makeCheckBox(const QString& name, const QString& text);
/// It reports a typed number only when it is complete.
QSpinBox* makeSpinBox(const QString& name, const QString& title, int least, int most);
/// Without a signal.
void showNumber(QSpinBox* box, int number);
/// A row with a short label before a control. It is a widget, so that both can be hidden.
QWidget* labelled(const QString& label, QWidget* control);

/// Adds a row of buttons of which one is down. Their ids count from 0, and their names are `name:id`.
QButtonGroup* addSwitch(QBoxLayout* into, const QString& name, const QStringList& titles);
/// Adds such a row and, for each button, a scrolling page that shows while it is down.
QButtonGroup* addPages(QBoxLayout* into, const QString& name, const QStringList& titles, const QList<QWidget*>& pages);
/// Says why the workspace's last edit was refused.
Notice* makeRefusalNotice(Workspace& workspace, const char* name);

/// Asks for a picture file and embeds it in the background. `done` gets the value for a picture field.
void askForPicture(QWidget* parent, Workspace& workspace, int longestSide,
                   std::function<void(const std::string&)> done);

} // namespace tafla::gui::design
