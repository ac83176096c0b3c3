// The moves so far and, in a scripted game, its notices. Of both, only what the viewer may know.
#pragma once

#include "table/Telling.h"

#include <QIcon>
#include <QWidget>

#include <map>

class QLabel;
class QListWidget;
class QPushButton;

namespace tafla::table {
class Session;
}

namespace tafla::gui {

class SeatInput;

class MatchLog final : public QWidget {
    Q_OBJECT

public:
    MatchLog(table::Session& session, const SeatInput& input);

    void adoptMatch();

private:
    void refresh();
    void recall(int firstPly);
    table::Telling::Version versionOf(int ply) const;
    void showMoves(int firstPly);
    void showNotices(int firstPly);

    table::Session& m_session;
    const SeatInput& m_input;
    std::vector<QIcon> m_seatIcons;
    std::map<int, table::Telling> m_told; // By ply.
    board::Seat m_viewer;
    QLabel* m_caption;
    QPushButton* m_switch;
    QListWidget* m_moves;
    QListWidget* m_notices;
    bool m_wantsMoves = false;
};

} // namespace tafla::gui
