// Chooses who plays whom, and runs the tournament.
#pragma once

#include "gui/lab/Subject.h"

#include <QSet>
#include <QWidget>

class QListWidget;
class QPushButton;
class QSpinBox;

namespace tafla::gui {
class Host;
}

namespace tafla::gui::lab {

class RunBar;
class TournamentView;

class TournamentTab final : public QWidget {
    Q_OBJECT

public:
    TournamentTab(Subject& subject, Host& host);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listContestants();
    void addEngine();
    void removeEngine();
    void start();

    Subject& m_subject;
    QSet<QString> m_entered{"easy", "medium"};
    QSet<QString> m_seen; // An opponent that is new since the last look is entered at once.
    QListWidget* m_contestants;
    QPushButton* m_removeEngine;
    QSpinBox* m_games;
    QSpinBox* m_time;
    RunBar* m_run;
    TournamentView* m_view;
};

} // namespace tafla::gui::lab
