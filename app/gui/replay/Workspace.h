// The parts of the Replay page, laid out and joined to the open game.
#pragma once

#include "gui/replay/Desk.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabWidget;
class QToolButton;

namespace tafla::gui {
class ClipPane;
class Notice;
class ShowButton;
} // namespace tafla::gui

namespace tafla::gui::replay {

class AnalysisCard;
class ChanceChart;
class Commands;
class GameList;
class MoveList;
class NotesCard;
class Stage;
class Standing;
class Transport;

class Workspace final : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Host& host);
    ~Workspace() override;

    Desk& desk() { return m_desk; }
    GameList& games() { return *m_games; }
    void showProblem(const Message& problem);

signals:
    void fileWanted();
    void pasteWanted();
    void attentionWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    QWidget* makeWelcome();
    QWidget* makeGamePart();
    QPushButton* makeExportButton();
    void connectParts();
    void adoptDocument();
    void showHeading();
    void showClip();
    void bringUpVideo();
    bool pressKey(int key, bool shifted);

    Desk m_desk;
    Commands* m_commands;
    QLabel* m_title;
    QLabel* m_subtitle;
    Notice* m_problem;
    Notice* m_remark;
    QTabWidget* m_side;
    GameList* m_games;
    ClipPane* m_clips;
    QStackedWidget* m_middle;
    Stage* m_stage;
    Transport* m_transport;
    ChanceChart* m_chart;
    Standing* m_standing;
    AnalysisCard* m_analysis;
    MoveList* m_moves;
    NotesCard* m_notes;
    ShowButton* m_show;
    QToolButton* m_turn;
    std::vector<QWidget*> m_needGame;
    NodeId m_clipShown = -1;
    bool m_videoIsDue = false;
};

} // namespace tafla::gui::replay
