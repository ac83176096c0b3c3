// The page on which the match is played.
#pragma once

#include "gui/BoardInput.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace tafla::gui {

class BoardView;
class Notice;

class PlayPage final : public QWidget {
    Q_OBJECT

public:
    explicit PlayPage(Host& host);

    void showProblem(const Message& problem);

private:
    QWidget* makeHandsBar();
    void adoptMatch();
    void offerTools();
    void offerChoices();
    void refresh();
    QString placeText() const;
    QString hintText() const;

    Host& m_host;
    BoardInput m_input;
    QLabel* m_title;
    QLabel* m_place;
    QPushButton* m_takeBack;
    QPushButton* m_newGame;
    Notice* m_hint;
    Notice* m_problem;
    BoardView* m_board;
    QBoxLayout* m_choices;
    QBoxLayout* m_tools;
    QWidget* m_handsBar;
};

} // namespace tafla::gui
