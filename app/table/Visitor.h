// A scripted person at the virtual table, for demonstrations.
#pragma once

#include "table/Session.h"

#include <QTimer>

namespace tafla::table {

/// Plays every physical seat with the session's hands, and puts down the computer's pieces. It takes a win and
/// avoids a loss that is one move away, and otherwise plays at random.
class Visitor : public QObject {
    Q_OBJECT

public:
    struct Manner {
        std::chrono::milliseconds pause{600}; ///< Before each thing that it does.
        std::uint64_t seed = 0;
        bool slips = true; ///< Once it plays the wrong colour, and takes it away when the table complains.
    };

    /// Make it after Session::open, with a simulator among the devices. The session must outlive it.
    Visitor(Session& session, const Manner& manner, QObject* parent = nullptr);

signals:
    /// What it has just done, as a sentence.
    void acted(const QString& what);

private:
    void act();

    Session& m_session;
    base::Random m_random;
    bool m_slipIsDue;
    std::optional<rules::Move> m_meant; // What its hands have just done.
    int m_actedAtPly = -1;
    QTimer m_timer;
};

} // namespace tafla::table
