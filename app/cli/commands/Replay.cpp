// replay: plays the games of a file again under their rules.
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/Records.h"
#include "cli/Report.h"
#include "cli/commands/Commands.h"
#include "record/Walker.h"

namespace tafla::cli {
namespace {

void appendQuoted(std::string& json, std::string_view text)
{
    constexpr std::string_view hex = "0123456789abcdef";
    json += '"';
    for (const char sign : text) {
        if (static_cast<unsigned char>(sign) < ' ' || sign == '"' || sign == '\\')
            json += {'\\', 'u', '0', '0', hex[sign >> 4], hex[sign & 15]};
        else
            json += sign;
    }
    json += '"';
}

/// By hand, since a QJsonObject for each game would take longer than replaying it.
void appendGame(std::string& json, const record::Replayed& game, int number)
{
    const auto separate = [&] { json += json.ends_with('[') ? "" : ","; };
    const record::MoveTree& tree = game.record.tree;
    json += R"({"game":)";
    appendQuoted(json, game.record.header.game);
    json += R"(,"moves":[)";
    for (const record::MoveTree::NodeId node : tree.lineTo(game.record.current)) {
        if (!tree[node].move.empty()) {
            separate();
            appendQuoted(json, tree[node].move);
        }
    }
    json += R"(],"number":)" + std::to_string(number) + R"(,"over":)" + (game.outcome.over ? "true" : "false")
            + R"(,"plies":)" + std::to_string(game.plies) + R"(,"position":)";
    appendQuoted(json, game.position);
    json += R"(,"winners":[)";
    for (const board::Seat seat : game.outcome.winners) {
        separate();
        json += std::to_string(seat.number());
    }
    json += "]}";
}

Message headline(const record::Replayed& game)
{
    const std::string name = Message::fromGame(game.record.loaded->description().name).text();
    return Message("cli", "%1. Plies: %2.").with(base::excerpt(name), game.plies);
}

/// Who played, where, and how it ended, as far as the file says.
std::string particulars(const record::Record& record)
{
    std::vector<std::string> players;
    for (const record::Occupant& seat : record.header.seats) {
        if (!seat.name.empty())
            players.push_back(base::excerpt(seat.name, 40));
    }
    std::vector<std::string> parts;
    if (!players.empty())
        parts.push_back(base::joined(players, " – "));
    for (const char* tag : {"Event", "Date", "Result"}) {
        if (record.tag(tag).find_first_not_of("?.* ") != std::string_view::npos)
            parts.push_back(base::excerpt(record.tag(tag), 40));
    }
    return base::joined(parts);
}

Result<> showGame(const record::Replayed& game)
{
    const record::Record& record = game.record;
    const auto spellings = record::spellingsOf(record);
    const auto end = spellings ? record::replay(record) : fail(spellings.error());
    if (!end)
        return fail(end.error());
    std::vector<std::string> moves;
    for (const record::MoveTree::NodeId node : record.tree.lineTo(record.current)) {
        if (!record.tree[node].move.empty())
            moves.push_back((*spellings)[node].text);
    }
    print(headline(game));
    if (const std::string about = particulars(record); !about.empty())
        print(about);
    print(wrapped(base::joined(moves, " ")) + "\n\n" + boardTextOf(end->game()).describe(end->view())
          + standing(record, *end));
    return {};
}

Result<> replayFile(const Arguments& arguments)
{
    constexpr std::size_t batchBytes = 65536;
    const Result<ChosenGames> chosen = chooseGames(arguments, "FILE");
    if (!chosen)
        return fail(chosen.error());
    const bool asJson = arguments.has("--json");
    std::string output;
    bool any = false;
    const Result<Message> broken = forEachGame(*chosen, [&](const record::Replayed& game, int number) -> Result<> {
        if (!asJson && chosen->count() == 1)
            return showGame(game);
        if (asJson) {
            output += std::exchange(any, true) ? "," : R"({"games":[)";
            appendGame(output, game, number);
        } else {
            const std::string about = particulars(game.record);
            output += std::to_string(number) + ". " + headline(game).text() + (about.empty() ? "" : " ") + about + '\n';
        }
        if (output.size() > batchBytes)
            prompt(std::exchange(output, {}));
        return {};
    });
    prompt(any ? output + "]}\n" : output);
    if (!broken || !broken->empty())
        return fail(broken ? *broken : broken.error());
    return {};
}

} // namespace

Command replayCommand()
{
    return {.name = "replay",
            .summary = Message("cli", "Check the games in a file against their rules, and show how they stand."),
            .parameters = {recordFile("FILE"), gameNumberOption(), jsonSwitch()},
            .example = "friday.pgn",
            .run = replayFile};
}

} // namespace tafla::cli
