// The parameters that say which table a match is played at.
#pragma once

#include "cli/Command.h"
#include "table/Session.h"

namespace tafla::cli {

Parameter inputOption();
Parameter outputOption();

/// GAME with its options. Where the table or the match is of that game, their options hold unless --set differs.
Result<rules::GamePtr> namedGame(const Arguments& arguments, const rules::GamePtr& known);
/// That of --table, for GAME and --set if they are given.
Result<table::Table> tableFromFile(const Arguments& arguments);
/// Puts --input and --output in the place of the table's own.
Result<> connectDevices(const Arguments& arguments, table::Table& table);
/// Nobody else can put a piece on a simulated board from a terminal. A server's match is set up on it too.
void helpSimulatedHands(table::Session& session);

} // namespace tafla::cli
