// Thinks for the computer seats of a server's matches, away from the thread that answers people.
#pragma once

#include "net/Room.h"

#include <QThreadPool>

#include <set>
#include <stop_token>

namespace tafla::net {

class Computers {
public:
    struct Choice {
        QString match;
        int version = 0; ///< Of the room that it was made for.
        board::Seat seat;
        Result<std::string> move;
    };

    /// `chosen` is called on the thread of `receiver`, which must outlive this.
    Computers(QObject* receiver, std::function<void(const Choice&)> chosen);
    ~Computers();

    /// Only the built-in ones: any other name would be a file or a command on the server.
    static bool isOpponent(const std::string& name);

    /// Begins to think, if a computer is to move there and is not thinking yet.
    void attend(const Room& room);

private:
    QObject* m_receiver;
    std::function<void(const Choice&)> m_chosen;
    std::set<QString> m_thinking;
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace tafla::net
