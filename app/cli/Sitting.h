// One match at a table, followed from a terminal until it ends.
#pragma once

#include "cli/Keyboard.h"
#include "cli/Narrator.h"

#include <QEventLoop>

namespace tafla::net {
class RemoteMatch;
}

namespace tafla::cli {

class Sitting {
public:
    explicit Sitting(bool json);

    table::Session& session() { return m_session; }
    Narrator& narrator() { return *m_narrator; }

    /// Tells of a match on a server, and takes the words for its offers. The session must be following it.
    void visit(net::RemoteMatch& match);
    /// Lets the people in a started match type their moves. Computers with no arm leave standard input unread.
    void takeTyping();

    /// Returns at `end`, when the session finishes, on Ctrl-C, or when nobody reads the output any more.
    Result<> run();
    void end(Message failure = {});

private:
    void openKeyboard();
    void serveSoon();
    void serve();
    void obey(const std::string& line);
    board::Seat personToMove() const;
    bool isForServer(const std::string& line) const;
    bool isScripted() const;
    /// Those that an input would follow are typed too where nobody else can make their moves.
    bool typesForPhysicalSeats() const;

    // SittingScripted.cpp
    void brief();
    board::Seat typist() const;
    Result<std::string> asTypistsMove(const std::string& line) const;
    bool obeyButtonWord(const std::string& word);
    bool wishFor(const std::string& line);

    table::Session m_session;
    std::unique_ptr<Narrator> m_narrator;
    std::unique_ptr<Keyboard> m_keyboard;
    std::optional<Message> m_ending;
    net::RemoteMatch* m_remote = nullptr;
    bool m_json;
    table::Telling m_told;                                // Of the move that is about to be announced.
    std::optional<std::pair<int, board::Seat>> m_briefed; // At which ply, and whom.
    bool m_pressIsOnItsWay = false;
    int m_askedAtPly = -1;
    QEventLoop m_loop; // Last, so that its connections are cut before anything that they use is destroyed.
};

} // namespace tafla::cli
