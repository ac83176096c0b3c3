// Going through the games of a record file, for the commands that take one.
#pragma once

#include "cli/Command.h"
#include "record/Collection.h"

#include <functional>

namespace tafla::cli {

Parameter recordFile(std::string name);
/// `--game N`.
Parameter gameNumberOption();

struct ChosenGames {
    record::Collection file;
    int first = 0;
    int end = 0;

    int count() const { return end - first; }
};

/// All the games in the file that a parameter names, or the one that `--game` picks.
Result<ChosenGames> chooseGames(const Arguments& arguments, const std::string& parameter);

/// Visits each sound game, with its number from 1, until a visit is refused. The value names the first few broken
/// games, and is empty if there are none.
Result<Message> forEachGame(const ChosenGames& games,
                            const std::function<Result<>(const record::Replayed&, int)>& visit);

/// Adds what the format leaves out of a record, unless it has been said already.
void addLosses(std::vector<Message>& losses, record::Format format, const record::Record& record);

} // namespace tafla::cli
