#include "cli/Records.h"

#include "cli/Console.h"

#include <climits>

namespace tafla::cli {

Parameter recordFile(std::string name)
{
    return {.name = std::move(name),
            .help = Message("cli", "A file of PGN, PDN, SGF, Pentobi's games, Othello transcripts or Tafla's matches."),
            .required = true};
}

Parameter gameNumberOption()
{
    return {.name = "--game",
            .value = "N",
            .help = Message("cli", "Only this game of the file, counting from 1."),
            .range = Parameter::Range{1, INT_MAX}};
}

Result<ChosenGames> chooseGames(const Arguments& arguments, const std::string& parameter)
{
    const Result<record::Collection> file = record::Collection::open(arguments.text(parameter));
    if (!file)
        return fail(file.error());
    const auto number = static_cast<int>(arguments.integer("--game").value_or(0));
    if (number > file->size())
        return fail(Message("cli", "There is no game %1: the last is %2.")
                        .with(number, file->size())
                        .at(arguments.text(parameter)));
    return ChosenGames{*file, std::max(number - 1, 0), number > 0 ? number : file->size()};
}

Result<Message> forEachGame(const ChosenGames& games,
                            const std::function<Result<>(const record::Replayed&, int)>& visit)
{
    constexpr std::size_t mostNamedBytes = 1200;
    /// Explaining a refusal is slow, and a file with so many in a row is no record.
    constexpr int mostInARow = 1000;
    ProgressLine progress;
    std::string named;
    int unnamed = 0;
    for (int index = games.first, inARow = 0; index < games.end && !outputError(); ++index) {
        progress.show(index - games.first, games.count());
        const Result<record::Replayed> game = games.file.replay(index);
        if (Result<> visited = game ? visit(*game, index + 1) : Result<>(); !visited)
            return fail(visited.error());
        inARow = game ? 0 : inARow + 1;
        if (!game && (named.empty() || named.size() + game.error().text().size() < mostNamedBytes))
            named += (named.empty() ? "" : "\n") + game.error().text();
        else if (!game)
            ++unnamed;
        if (inARow == mostInARow)
            return fail(Message("cli", "%1\nReading was given up after %2 broken games in a row.").with(named, inARow));
    }
    return unnamed == 0 ? Message::verbatim(named) : Message("cli", "%1\nMore broken games: %2.").with(named, unnamed);
}

} // namespace tafla::cli
