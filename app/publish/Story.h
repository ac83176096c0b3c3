// A recorded game as every export tells it: who played, each position of the main line, and what mattered.
#pragma once

#include "publish/Diagram.h"
#include "record/Walker.h"

#include <QStringList>

#include <functional>

namespace tafla::publish {

/// Told how far long work has come. Answering false gives up, and leaves no unfinished file.
using Advance = std::function<bool(int done, int parts)>;

struct Moment {
    record::MoveTree::NodeId node = record::MoveTree::root;
    QString move;                ///< Such as `12… Nf6??`. Empty at the start.
    board::Seat seat;            ///< Whose turn it was, also for a roll.
    Diagram diagram;             ///< After the move, which is marked, with what annotators drew. It has no dice.
    std::vector<int> dice;       ///< Those with which the move was made.
    std::vector<double> chances; ///< By seat, after the move. Empty if they are not known.
    bool turningPoint = false;
    Message caption; ///< Of a turning point.
};

struct Story {
    record::Record record;
    rules::GamePtr game;
    std::vector<record::Spelling> spellings; ///< By node.
    QString title;                           ///< The players, or the game if they have no names.
    QStringList facts;                       ///< The game, the event, the place and the date, as far as known.
    QStringList players;                     ///< By seat: a name, or else the seat's.
    Message result;
    /// The start, and then the main line without the rolls that change nothing on the board.
    std::vector<Moment> moments;
};

constexpr int mostPliesInAStory = 10'000;

Result<Story> tellStory(record::Record record);

/// A move with its marks. It has its number if it opens a round, or if `numbered`.
QString moveLabel(const Story& story, record::MoveTree::NodeId node, bool numbered);

} // namespace tafla::publish
