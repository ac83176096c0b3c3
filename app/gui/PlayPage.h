// The page on which the match is played.
#pragma once

#include "gui/BoardInput.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace tafla::gui {

class BoardView;
class ChoiceBar;
class HintBar;
class Notice;
class SeatPanel;

class PlayPage final : public QWidget {
    Q_OBJECT

public:
    explicit PlayPage(Host& host);

    void showProblem(const Message& problem);
    /// What the How to play button shows beside the board.
    void setGuide(QWidget* guide);
    /// Above the board.
    void addBanner(QWidget* banner);

signals:
    void printWanted(const tafla::rules::Cursor& position);
    void treeWanted();
    void reviewWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeHandsBar();
    void adoptMatch();
    void shareWidth();
    void offerTools();
    void connectBoard();
    void placeQuestion();
    void refresh();
    void markTable();
    QString placeText() const;
    QString hintText() const;

    Host& m_host;
    BoardInput m_input;
    QLabel* m_title;
    QLabel* m_place;
    QPushButton* m_turnBoard;
    QPushButton* m_takeBack;
    QPushButton* m_newGame;
    QPushButton* m_howToPlay;
    QPushButton* m_print;
    QPushButton* m_review;
    QBoxLayout* m_body;
    QBoxLayout* m_banners;
    Notice* m_hint;
    Notice* m_problem;
    BoardView* m_board;
    ChoiceBar* m_question;
    ChoiceBar* m_choices;
    QBoxLayout* m_tools;
    QWidget* m_handsBar;
    HintBar* m_hintBar;
    SeatPanel* m_seatPanel;
    QWidget* m_matchPanel = nullptr;
};

} // namespace tafla::gui
