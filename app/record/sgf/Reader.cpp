// From the nodes of an SGF game to a record.
#include "base/Text.h"
#include "record/sgf/Annotations.h"
#include "record/sgf/Root.h"
#include "record/sgf/Sgf.h"

#include <algorithm>

namespace tafla::record::sgf {
namespace {

class NodeReader {
public:
    NodeReader(const Syntax& syntax, Root root, Builder builder)
        : m_syntax(syntax), m_root(std::move(root)), m_dialect(*m_root.dialect), m_builder(std::move(builder))
    {
    }

    Reading read() &&
    {
        bool onMainLine = true;
        bool sidesExchanged = false;
        for (const Syntax::Node& node : m_syntax.nodes()) {
            m_here = node.parent < 0 ? Place() : m_places[node.parent];
            m_builder.goTo(m_here.node);
            m_onMainLine = onMainLine;
            Result<> done = readNode(node);
            if (done && m_details > mostDetails)
                done = fail(tooManyDetails());
            if (!done)
                return tl::unexpected(Fault{node.line, done.error()});
            m_here.node = m_builder.node();
            m_places.push_back(m_here);
            sidesExchanged = onMainLine ? m_here.mirrored : sidesExchanged;
            onMainLine = onMainLine && node.children > 0;
        }
        if (sidesExchanged != (m_root.coloursExchanged && !m_root.fromLittleGolem))
            exchangePlayers();
        return std::move(m_builder).finish();
    }

private:
    struct Place {
        MoveTree::NodeId node = MoveTree::root;
        /// The players of Hex have exchanged sides, where Tafla's swap mirrors the stone instead.
        bool mirrored = false;
    };

    struct Parts {
        const Syntax::Field* move = nullptr;
        Setup setup;
        std::vector<const Syntax::Field*> others;
    };

    bool isExchanged() const { return m_root.coloursExchanged != m_here.mirrored; }
    int seatOf(int colour) const { return colour ^ (isExchanged() ? 1 : 0); }
    Points points() const { return {m_dialect, m_root.game->board(), m_here.mirrored}; }

    void exchangePlayers()
    {
        Record& record = m_builder.record();
        std::swap(record.header.seats[0].name, record.header.seats[1].name);
        if (std::string result(record.tag("Result")); result.starts_with('B') || result.starts_with('W'))
            record.setTag("Result",
                          (result[0] == 'B' ? "W" : "B") + result.substr(std::min(result.find('+'), result.size())));
    }

    /// True if the property is the record's own from now on, and not just carried along.
    bool takeFromRoot(const Syntax::Field& field)
    {
        Record& record = m_builder.record();
        const std::string& name = field.name;
        const std::string value(base::trimmed(unescaped(m_syntax.values(field).front())));
        for (int seat = 0; seat < m_root.game->seatCount(); ++seat) {
            if (name == playerProperty(m_dialect, seat)) {
                record.header.seats[seat].name = value;
                return true;
            }
        }
        if (name == tagProperty) {
            for (const std::string_view raw : m_syntax.values(field)) {
                const std::string pair = unescaped(raw);
                record.tags.push_back({pair.substr(0, pair.find(':')), pair.substr(pair.find(':') + 1)});
            }
            return true;
        }
        const std::string_view tag =
            name == "GM" && &m_dialect != dialectOfGame(m_dialect.game) ? "Variant" : tagOfProperty(name);
        if (!tag.empty() && !value.empty())
            record.tags.push_back({std::string(tag), value});
        return !tag.empty() || name == "GM" || name == "FF" || name == "CA" || name == "SZ" || name == startProperty
               || (name == "KM" && m_dialect.game == "go");
    }

    Result<Parts> partsOf(const Syntax::Node& node)
    {
        Parts parts;
        for (const Syntax::Field& field : m_syntax.fields(node)) {
            const Result<bool> changes =
                addChanges(m_syntax, field, m_dialect, *m_root.game, points(), isExchanged(), parts.setup);
            if (!changes)
                return fail(changes.error());
            if (m_dialect.seatOf(field.name) >= 0) {
                // A node has one move, but some programs forget the semicolon between two.
                if (Result<> played = parts.move ? addMove(node, *parts.move, {}) : Result<>(); !played)
                    return fail(played.error());
                parts.move = &field;
            } else if (!*changes && field.name != "PL" && field.name != "KO"
                       && !(node.parent < 0 && takeFromRoot(field))) {
                parts.others.push_back(&field);
            }
        }
        if (node.parent < 0)
            parts.setup = {};
        else if (const int colour = seatToPlay(m_syntax, node, m_dialect); colour >= 0 && !parts.move)
            parts.setup.toMove = 1 + seatOf(colour);
        if (m_dialect.isBlokus() && !parts.setup.changes.empty())
            return fail(Message("record", "In Blokus, pieces can be set up only before the first move."));
        m_details += std::ssize(parts.setup.changes);
        return parts;
    }

    Result<> readNode(const Syntax::Node& node)
    {
        Result<Parts> parts = partsOf(node);
        if (!parts)
            return fail(parts.error());
        const bool isRoot = node.parent < 0;
        const Annotations found =
            readAnnotations(m_syntax, parts->others, points(), parts->move && !isRoot ? parts->move->name : "");
        m_details += std::ssize(found.notes.drawings);
        if (Result<> played = parts->move ? addMove(node, *parts->move, parts->setup) : Result<>(); !played)
            return played;
        // A node that says nothing is left out, unless it stands for a variation.
        const bool hasSetup = parts->setup != Setup();
        const bool matters = hasSetup || !found.notes.empty() || found.analysisLine > 0
                             || (!isRoot && m_syntax.nodes()[node.parent].children > 1);
        if (!isRoot && m_builder.node() == m_here.node && matters) {
            if (Result<> added = m_builder.add({}, node.line, hasSetup ? &parts->setup : nullptr); !added)
                return added;
        }
        if (!found.notes.empty())
            m_builder.tree().editNotes(isRoot ? MoveTree::root : m_builder.node()) = found.notes;
        if (found.analysisLine > 0)
            m_builder.creditAnalysis(found.analysisLine);
        return {};
    }

    Result<> addMove(const Syntax::Node& node, const Syntax::Field& field, Setup setup)
    {
        const std::string value(base::trimmed(unescaped(m_syntax.values(field).front())));
        const std::string plain = base::lowerCase(value);
        const int colour = m_dialect.seatOf(field.name);
        if (plain == "resign" || plain == "forfeit") {
            if (m_onMainLine && m_builder.record().tag("Result").empty())
                m_builder.record().setTag("Result",
                                          std::string((field.name == "B") != m_root.fromLittleGolem ? "W+" : "B+")
                                              + (plain == "resign" ? "R" : "F"));
            return {};
        }
        const std::string move = points().readMove(value);
        const Line& line = m_builder.line();
        const bool needless = m_dialect.game == "reversi"
                                  ? line.scribe().runner().count(line.state(), line.history()) == 0
                                  : m_dialect.game != "go";
        if (move == "pass" && needless)
            return {};
        const auto refuse = [&](const Message& why) {
            return fail(Message("record", "%1[%2]: %3").with(field.name, base::excerpt(value), why));
        };
        if (line.toMove().index() != seatOf(colour) && !(setup.changes.empty() && m_builder.addForcedPass(node.line))) {
            if (!m_dialect.anyOrder && setup.changes.empty())
                return refuse(Message("record", "It is the other colour's turn."));
            setup.toMove = 1 + seatOf(colour);
        }
        Result<> added = m_builder.add(move, node.line, setup == Setup() ? nullptr : &setup);
        if (!added && m_dialect.game == "go" && setup == Setup() && mayRepeat(node, move)
            && m_builder.add(move, node.line, &setup))
            added = {};
        if (const std::optional<Setup> removal = added ? std::nullopt : suicideAt(value, seatOf(colour), setup))
            added = m_builder.add("pass", node.line, &*removal);
        if (!added)
            return refuse(added.error());
        if (move == "swap" && (plain == "swap-sides" || movesAgain(node, field)))
            m_here.mirrored = true;
        return {};
    }

    /// Most rules of Go forbid only retaking a ko at once. Teachers' variations leave out the threats in between.
    bool mayRepeat(const Syntax::Node& node, const std::string& move) const
    {
        const Line& line = m_builder.line();
        const rules::History recent(line.history().end() - (line.history().empty() ? 0 : 1), line.history().end());
        return !m_onMainLine || m_syntax.find(node, "KO") || line.scribe().read(line.state(), recent, move);
    }

    /// Where RU names rules that allow suicide, a refused stone takes its group off the board.
    std::optional<Setup> suicideAt(std::string_view point, int seat, Setup setup) const
    {
        const std::string rules = base::lowerCase(m_syntax.text(m_syntax.nodes().front(), "RU"));
        const bool allowed = rules == "nz" || rules == "goe" || rules.starts_with("ing") || rules.starts_with("new")
                             || rules.starts_with("tromp");
        const board::Site site = points().find(point);
        if (m_dialect.game != "go" || !allowed || !site.exists() || !setup.changes.empty())
            return std::nullopt;
        const board::Grid& grid = *m_root.game->board().grid();
        board::Position position = m_builder.line().scribe().runner().view(m_builder.line().state(), {});
        std::vector<int> waiting(position[site].empty() ? 1 : 0, site.index());
        while (!waiting.empty()) {
            const int cell = waiting.back();
            waiting.pop_back();
            const int column = cell % grid.columns;
            for (const int next : {column > 0 ? cell - 1 : -1, column + 1 < grid.columns ? cell + 1 : -1,
                                   cell - grid.columns, cell + grid.columns}) {
                if (next < 0 || next >= std::ssize(grid.cells) || position.piles[next].top().owner.index() != seat)
                    continue;
                position.piles[next] = {};
                setup.changes.push_back({points().nameOf(board::Site(next))});
                waiting.push_back(next);
            }
        }
        return setup.changes.empty() ? std::nullopt : std::optional(setup);
    }

    /// Whatever a file calls its swap, if the same colour moves next then the players have exchanged sides.
    bool movesAgain(const Syntax::Node& node, const Syntax::Field& field) const
    {
        for (const Syntax::Node* earlier = &node; earlier->children > 0; ++earlier) {
            if (m_syntax.find(earlier[1], "B") || m_syntax.find(earlier[1], "W"))
                return m_syntax.find(earlier[1], field.name) != nullptr;
        }
        return false;
    }

    const Syntax& m_syntax;
    Root m_root;
    const Dialect& m_dialect;
    Builder m_builder;
    std::vector<Place> m_places; // By the syntax's nodes.
    Place m_here;
    bool m_onMainLine = true;
    std::ptrdiff_t m_details = 0;
};

} // namespace

Reading read(Passage passage)
{
    const auto syntax = Syntax::parse(passage);
    if (!syntax)
        return tl::unexpected(syntax.error());
    Result<Root> root = readRoot(*syntax);
    Result<Builder> builder = root ? Builder::start(root->game, root->position) : fail(root.error());
    if (!builder)
        return tl::unexpected(Fault{passage.line, builder.error()});
    builder->record().positionLine = passage.line;
    return NodeReader(*syntax, std::move(*root), std::move(*builder)).read();
}

Summary summarise(std::string_view text)
{
    const auto syntax = Syntax::parse({text}, true);
    if (!syntax)
        return {};
    const Syntax::Node& root = syntax->nodes().front();
    Summary summary{.event = syntax->text(root, syntax->text(root, "EV").empty() ? "GN" : "EV"),
                    .site = syntax->text(root, "PC"),
                    .date = syntax->text(root, "DT"),
                    .result = syntax->text(root, "RE")};
    if (const auto dialect = dialectOf(*syntax)) {
        summary.game = (*dialect)->game;
        for (int seat = 0; seat < std::ssize((*dialect)->colours); ++seat)
            summary.players.push_back(syntax->text(root, playerProperty(**dialect, seat)));
    }
    return summary;
}

} // namespace tafla::record::sgf
