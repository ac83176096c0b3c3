// Our side of a conversation with an outside engine, in either protocol.
#pragma once

#include "ai/Player.h"
#include "engines/Launch.h"
#include "engines/Process.h"

namespace tafla::engines {

/// After any refusal but a resignation the conversation is over, and the process has to be replaced.
class Client {
public:
    virtual ~Client() = default;

    /// Greets the engine and sets its options.
    virtual Result<> greet(const Launch& launch, const Deadline& deadline) = 0;
    /// A legal move of `request.seat`, which has one. The request has at least one limit.
    virtual Result<ai::Answer> think(const rules::Cursor& cursor, const ai::Request& request,
                                     const Deadline& deadline) = 0;
};

/// A client borrows its process.
std::unique_ptr<Client> uciClient(Process& process);
std::unique_ptr<Client> gtpClient(Process& process);

/// The move that an engine named for its seat, or the rule that it breaks.
Result<rules::Move> legalMove(const rules::Cursor& cursor, board::Seat seat, std::string_view text);

} // namespace tafla::engines
