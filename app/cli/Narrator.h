// Tells what happens at a table, as it happens.
#pragma once

#include "table/Session.h"

namespace tafla::cli {

class Narrator {
public:
    /// One JSON object a line, or else sentences and boards. The session must outlive the narrator.
    static std::unique_ptr<Narrator> create(const table::Session& session, bool json);

    virtual ~Narrator() = default;

    virtual void positionSet(const board::Position& position) = 0;
    /// `told` is all that may be said of it here.
    virtual void moved(const match::Played& move, const table::Telling& told) = 0;
    /// A seat's hand and what it can do, in a scripted game.
    virtual void brief(board::Seat seat) = 0;
    virtual void rejected(const table::Complaint& complaint) = 0;
    virtual void questioned(const table::Question& question) = 0;
    virtual void deviceChanged(const QString& name, const device::Status& status) = 0;
    virtual void sceneChanged(const device::Scene& scene) = 0;
    virtual void over() = 0;
    /// Something that only a person would want to know.
    virtual void remark(const Message& message) = 0;
    /// Waits for a person to type a move.
    virtual void ask(board::Seat seat) = 0;
};

/// Whose secrets the terminal may tell at any time: those of the only person here, or else nobody's.
board::Seat readerOf(const match::Match& match);

} // namespace tafla::cli
