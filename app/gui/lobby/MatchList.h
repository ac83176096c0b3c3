// A server's matches, with the ways into the one that is chosen.
#pragma once

#include "board/Seat.h"
#include "net/remote/Summary.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace tafla::gui {

class MatchList final : public QWidget {
    Q_OBJECT

public:
    MatchList();

    /// The chosen match and seat stay chosen. `whyEmpty` shows if there are none.
    void setMatches(std::vector<net::Summary> matches, const QString& whyEmpty);

signals:
    void joinWanted(const QString& match, tafla::board::Seat seat);
    void watchWanted(const QString& match);
    void invitationWanted(const QString& match);

private:
    const net::Summary* chosen() const;
    QString describe(const net::Summary& match) const;
    void showChosen();
    void join();

    std::vector<net::Summary> m_matches;
    QLabel* m_empty;
    QListWidget* m_list;
    QComboBox* m_seat;
    QPushButton* m_join;
    QPushButton* m_watch;
    QPushButton* m_invite;
};

} // namespace tafla::gui
