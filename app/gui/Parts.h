// The small widgets that every page is built from, so that all pages look and behave alike.
#pragma once

#include "gui/Theme.h"
#include "rules/Game.h"

#include <QFrame>

#include <functional>

class QComboBox;
class QFormLayout;
class QLabel;
class QLayout;
class QMenu;
class QPushButton;
class QVBoxLayout;

namespace tafla::gui {

/// Never reads its text as HTML. `role` is one of the label roles in theme.qss, or none.
QLabel* makeLabel(const QString& text = {}, const char* role = nullptr);
/// `name` is its object name. The `role` of a page's main button is `primary`.
QPushButton* makeButton(const char* name, const QString& text, const QIcon& icon = {}, const char* role = nullptr);
/// While its menu is open, a button does not hear that the pointer has left, and would stay shaded.
void unshadeAfter(QMenu* menu, QWidget* button);
/// It never grows to fit a long entry. `title` is its accessible name.
QComboBox* makeComboBox(const char* name, const QString& title);
void addFormRow(QFormLayout* form, const QString& label, QWidget* field);
/// Gives a page its margins and its heading, with buttons at the far end. Returns the layout for the rest.
QVBoxLayout* layOutPage(QWidget* page, QLabel* title, QLabel* subtitle, std::initializer_list<QWidget*> buttons = {});
/// A raised panel, which is added to `into`. Returns the layout for its contents.
QVBoxLayout* addCard(QLayout* into);
/// A column that scrolls when the window is too low for it.
QVBoxLayout* addScrollingColumn(QLayout* into);
/// Its widgets are deleted later, since one of them may be sending the signal that led here.
void clearLayout(QLayout* layout);

/// Lets the wheel scroll the column that a control is in, and not change its value, unless it has the keyboard.
void guardAgainstWheel(QWidget* control);
/// Sets a property that the style sheet asks about.
void setStyleFlag(QWidget* widget, const char* name, bool on);

/// Makes Tab go from `before` through a form that was made later than its neighbours.
void tabInto(QWidget* before, QWidget* form);
/// What Tab does in a window. Qt's own way stops at a container, whose focus proxy then skips the controls before it.
bool tabOnward(QWidget* window, bool forward);

enum class PathKind : std::uint8_t { File, Folder };

/// Opens a file dialog without waiting for it. `chosen` is not called if the dialog is cancelled.
void askForPath(QWidget* parent, const QString& title, const QString& filter, PathKind kind,
                std::function<void(const QString&)> chosen);
/// Asks without waiting. `confirmed` is called if the button `yes` is pressed.
void askToConfirm(QWidget* parent, const QString& question, const QString& yes, std::function<void()> confirmed);

/// Somebody's text as the label of a button, where & would mark a shortcut.
QString withoutShortcuts(QString text);
/// Somebody's text as a tool tip, which Qt may read as HTML.
QString plainToolTip(const QString& text);

QIcon pieceIcon(const rules::Game& game, board::Piece piece);
/// A seat's first kind of piece.
board::Piece pieceOf(board::Seat seat);
/// That piece, or a token in the seat's colour where the piece would not tell the seats apart.
QIcon seatIcon(const rules::Game& game, board::Seat seat);
/// By seat.
std::vector<QIcon> seatIcons(const rules::Game& game);
QString seatName(const rules::Game& game, board::Seat seat);
/// As a list in the user's language. Empty for no seats.
QString seatListText(const rules::Game& game, board::SeatSet seats);

/// Shows an icon that follows the theme, which a label's pixmap would not.
class IconView final : public QWidget {
public:
    explicit IconView(int side, const QIcon& icon = {});
    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

/// A hint or a problem, shown in place. It takes no room while it has no text.
class Notice final : public QFrame {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Hint, Problem };

    Notice(const char* name, Kind kind);

    void setText(const QString& text);
    QString text() const;
    /// Adds a button that closes it.
    void allowDismissing();

signals:
    void dismissed();

private:
    QLabel* m_label;
};

} // namespace tafla::gui
