// The game tree of the match that is being played, in a window of its own for a second screen.
#pragma once

#include <QWidget>

class QComboBox;
class QMenu;

namespace tafla::table {
class Session;
}

namespace tafla::gui {
class Host;
}

namespace tafla::gui::lab {

class TreePanel;

class TreeWindow final : public QWidget {
    Q_OBJECT

public:
    /// Raises the one that `owner`'s window has, or makes it.
    static void open(Host& host, QWidget* owner);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    TreeWindow(Host& host, QWidget* owner);

    void listScreens(QMenu& menu);
    void fillScreen(const QScreen& target);
    void leaveFullScreen();
    void follow(bool always);

    table::Session& m_session;
    TreePanel* m_panel;
    QComboBox* m_when;
    QRect m_windowed; // Where it was before it filled a screen.
};

} // namespace tafla::gui::lab
