// What a server allows. docs/server.md lists these for users.
#pragma once

#include <chrono>

namespace tafla::net::limits {

/// So many at once, and then so many a second.
struct Rate {
    double burst = 0;
    double perSecond = 0;
};

constexpr int messageBytes = 64 * 1024;
/// Of a game file. In base 64 it still fits a message.
constexpr int chunkBytes = 45 * 1024;
/// What may wait to be sent to one client.
constexpr int backlogBytes = 2 * 1024 * 1024;
constexpr int nameCharacters = 40;

constexpr int connections = 8000;
/// A class of 40 behind one router, whose browsers open six each.
constexpr int connectionsOfAddress = 400;
constexpr int callsInFlight = 64;
constexpr int watchedMatches = 64;
constexpr std::chrono::seconds silence{30};

constexpr Rate callsOfAddress{20'000, 5000};
constexpr Rate callsOfToken{2000, 500};
constexpr Rate tokensOfAddress{300, 0.5};
constexpr Rate matchesOfAddress{200, 0.2};
/// Guessing one of the 113 million codes then takes years.
constexpr Rate wrongCodesOfAddress{200, 0.5};
constexpr Rate chunksOfAddress{500, 0.5};

constexpr int pupils = 60;
constexpr int rounds = 50;
constexpr int matchesInADay = 20'000;
constexpr int eventsOfMatch = 20'000;
/// How long a computer can be asked to take for a move.
constexpr int paceMs = 10'000;
constexpr int listedMatches = 200;
constexpr int uploadedChunks = 20'000;
/// Of processor time, for one call about an uploaded game, and for loading it.
constexpr std::chrono::milliseconds gameTime{500};
constexpr std::chrono::milliseconds loadingTime{2000};

} // namespace tafla::net::limits
