#include "record/sgf/Root.h"

#include "base/Text.h"
#include "rules/BlockGame.h"
#include "rules/Scripted.h"

#include <algorithm>
#include <cmath>

namespace tafla::record::sgf {
namespace {

bool isFromLittleGolem(const Syntax& syntax)
{
    const Syntax::Node& root = syntax.nodes().front();
    return !syntax.find(root, "GM") && syntax.text(root, "SO").find("littlegolem") != std::string::npos;
}

/// The seat of the main line's first move, unless a set-up after the root comes first. -1 if there is none.
int firstMover(const Syntax& syntax, const Dialect& dialect)
{
    for (const Syntax::Node& node : syntax.nodes()) {
        for (const Syntax::Field& field : syntax.fields(node)) {
            if (dialect.seatOf(field.name) >= 0)
                return dialect.seatOf(field.name);
            if (node.parent >= 0 && (field.name == "AB" || field.name == "AW" || field.name == "PL"))
                return -1;
        }
        if (node.children == 0)
            break;
    }
    return -1;
}

double komiOf(const Syntax& syntax)
{
    std::string text = syntax.text(syntax.nodes().front(), "KM");
    std::ranges::replace(text, ',', '.');
    const double komi = base::parseNumber(text.substr(0, text.find_first_not_of("-0123456789."))).value_or(0);
    // Fox writes hundredths, and under Chinese rules of stones, which are two points each.
    const bool hundredths = komi > 150 && std::fmod(komi, 25) == 0 && komi <= 950;
    const double points = !hundredths ? komi : std::fmod(komi, 50) == 0 ? komi / 100 : komi / 50;
    return std::clamp(points, -400.0, 400.0);
}

Result<rules::GamePtr> gameWithOptions(const Syntax& syntax, const Dialect& dialect)
{
    const std::string written = syntax.text(syntax.nodes().front(), "SZ");
    const std::vector<std::string_view> sides = base::split(written, ":x ");
    const std::optional<std::int64_t> size = sides.empty() ? dialect.size : base::parseInteger(sides.front());
    if (dialect.size > 0
        && (!size || (!sides.empty() && sides.front() != sides.back())
            || (!dialect.sizeIsOption && size != dialect.size)))
        return fail(Message("record", "Tafla's %1 has no board of the size \"%2\".")
                        .with(dialect.game, base::excerpt(written)));
    rules::Options options;
    if (dialect.sizeIsOption)
        options["size"] = std::to_string(*size);
    if (dialect.game == "go")
        options["komi"] = base::numberText(komiOf(syntax));
    return bundledGame(std::string(dialect.game), options);
}

/// Where custom puts them, for the servers that give only their number.
std::vector<Setup::Change> handicapStones(const board::Board& board, std::int64_t count)
{
    const board::Grid& grid = *board.grid();
    if (count < 2 || count > 9 || grid.columns < 7 || (count > 4 && grid.columns % 2 == 0))
        return {};
    const int low = grid.columns < 12 ? 2 : 3;
    const int high = grid.columns - 1 - low;
    const int middle = grid.columns / 2;
    std::vector<std::pair<int, int>> places{{high, low},   {low, high},    {high, high},  {low, low},
                                            {low, middle}, {high, middle}, {middle, low}, {middle, high}};
    places.resize(count > 4 ? count / 2 * 2 : count);
    if (std::ssize(places) < count)
        places.emplace_back(middle, middle);
    std::vector<Setup::Change> stones;
    stones.reserve(places.size());
    for (const auto& [column, row] : places)
        stones.push_back({board[grid.at(column, row)].name, 1, 0});
    return stones;
}

Result<std::string> composed(const rules::Game& game, const Setup& setup, bool fromEmpty)
{
    const board::Board& board = game.board();
    const auto runner = game.newRunner();
    board::Position position = runner->view(game.start(), {});
    if (fromEmpty)
        std::fill_n(position.piles.begin(), board.cellCount(), board::Pile());
    for (const Setup::Change& change : setup.changes) {
        const board::Piece piece{static_cast<std::uint8_t>(change.kind.value_or(0)),
                                 change.seat == 0 ? board::Seat() : board::Seat::fromNumber(change.seat)};
        position[board.find(change.site)] = change.kind ? board::Pile(piece) : board::Pile();
        for (int supply = board.cellCount(); change.kind && supply < board.siteCount(); ++supply)
            position.piles[supply].remove(piece);
    }
    position.toMove = board::Seat::fromNumber(setup.toMove);
    const Result<rules::State> state = runner->compose(position);
    if (!state)
        return fail(state.error());
    return runner->positionText(*state);
}

std::optional<int> kindCovering(const rules::Game& game, std::vector<board::Site> sites)
{
    std::ranges::sort(sites);
    const auto& kinds = rules::blocksOf(game).program().kinds;
    for (int kind = 0; kind < std::ssize(kinds); ++kind) {
        const board::Polyform& form = kinds[kind].form;
        for (int index = 0; form.size == std::ssize(sites) && index < form.placementCount(); ++index) {
            if (std::ranges::equal(form.placement(index), sites))
                return kind;
        }
    }
    return std::nullopt;
}

} // namespace

Result<const Dialect*> dialectOf(const Syntax& syntax)
{
    const Syntax::Node& root = syntax.nodes().front();
    std::string gm = syntax.text(root, "GM");
    if (isFromLittleGolem(syntax)) {
        const std::string event = syntax.text(root, "EV");
        gm = event.substr(0, event.find_first_of(".0123456789"));
        gm = dialectWithNumber(gm) ? gm : syntax.find(root, "KM") ? "go" : "hex";
    }
    if (const Dialect* dialect = dialectWithNumber(gm.empty() ? "1" : gm))
        return dialect;
    return fail(Message("record", "Tafla has no rules for the game GM[%1].").with(base::excerpt(gm)));
}

std::string playerProperty(const Dialect& dialect, int seat)
{
    if (!dialect.gm.ends_with("Two-Player"))
        return {'P', dialect.colours[seat]};
    return seat == 0 ? "PB" : seat == 1 ? "PW" : "";
}

int seatToPlay(const Syntax& syntax, const Syntax::Node& node, const Dialect& dialect)
{
    const std::string colour = syntax.text(node, "PL").substr(0, 1);
    if (dialect.colours.size() == 2 && (colour == "1" || colour == "2"))
        return dialect.seatOf(colour == "1" ? "B" : "W");
    return dialect.seatOf(colour == "b" ? "B" : colour == "w" ? "W" : colour);
}

Result<bool> addChanges(const Syntax& syntax, const Syntax::Field& field, const Dialect& dialect,
                        const rules::Game& game, const Points& points, bool coloursExchanged, Setup& setup)
{
    const bool arrows = field.name == "AA" && dialect.game == "amazons";
    const int seat = field.name.size() == 2 && field.name[0] == 'A' ? dialect.seatOf(field.name.substr(1)) : -1;
    if (seat < 0 && !arrows && field.name != "AE")
        return false;
    for (const std::string_view value : syntax.values(field)) {
        if (base::trimmed(value).empty() || (value == "tt" && !points.find(value).exists()))
            continue;
        std::vector<board::Site> sites = points.findAll(value);
        std::optional<int> kind = arrows ? 1 : seat >= 0 ? std::optional(0) : std::optional<int>();
        if (dialect.isBlokus()) {
            sites.clear();
            for (const std::string_view name : base::split(value, ", \r\n"))
                sites.push_back(points.find(name));
            kind = kindCovering(game, sites);
        }
        if (sites.empty() || !dialect.setsUp || (dialect.isBlokus() && !kind))
            return fail(
                Message("record", "%1[%2] cannot be set up on this board.").with(field.name, base::excerpt(value)));
        if (std::ssize(setup.changes) > mostDetails)
            return fail(tooManyDetails());
        for (const board::Site site : sites)
            setup.changes.push_back({points.nameOf(site), seat < 0 ? 0 : 1 + (seat ^ (coloursExchanged ? 1 : 0)),
                                     field.name == "AE" ? std::nullopt : kind});
    }
    return true;
}

Result<Root> readRoot(const Syntax& syntax)
{
    const auto dialect = dialectOf(syntax);
    const auto game = dialect ? gameWithOptions(syntax, **dialect) : fail(dialect.error());
    if (!game)
        return fail(game.error());
    const Syntax::Node& node = syntax.nodes().front();
    Root root{*dialect, *game, syntax.text(node, startProperty), false, isFromLittleGolem(syntax)};
    if (!root.position.empty())
        return root;

    Setup setup;
    const Points points(**dialect, (*game)->board());
    for (const Syntax::Field& field : syntax.fields(node)) {
        if (const Result<bool> added = addChanges(syntax, field, **dialect, **game, points, false, setup); !added)
            return fail(added.error());
    }
    const int first = firstMover(syntax, **dialect);
    const int named = seatToPlay(syntax, node, **dialect);
    const bool isGo = (*dialect)->game == "go";
    const std::int64_t handicap = isGo ? base::parseInteger(syntax.text(node, "HA")).value_or(0) : 0;
    if (isGo && setup.changes.empty() && first == 1)
        setup.changes = handicapStones((*game)->board(), handicap);
    const bool isBare = setup.changes.empty();
    root.coloursExchanged = isBare && first == 1 && named < 0 && !isGo && !(*dialect)->isBlokus();

    const int toMove = root.coloursExchanged     ? 0
                       : named >= 0              ? named
                       : first >= 0              ? first
                       : handicap > 1 && !isBare ? 1
                                                 : 0;
    if (isBare && toMove == 0)
        return root;
    setup.toMove = toMove + 1;
    Result<std::string> position = composed(**game, setup, !isBare);
    if (!position)
        return fail(position.error());
    root.position = std::move(*position);
    return root;
}

} // namespace tafla::record::sgf
