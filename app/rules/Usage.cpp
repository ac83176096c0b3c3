#include "rules/Usage.h"

#include "base/Text.h"
#include "rules/BlockRunner.h"
#include "rules/file/Spec.h"
#include "rules/plain/Interpreter.h"
#include "rules/script/Loading.h"

#include <algorithm>

namespace tafla::rules {
namespace {

std::string firstText(const Value& block, std::initializer_list<std::string_view> keys)
{
    for (const std::string_view key : keys) {
        if (block[key].type == Value::Type::Text)
            return block[key].text;
    }
    return {};
}

std::string moveBlockName(const Value& block)
{
    std::string name = firstText(block, {"name", "label"});
    for (const std::string action : {"place", "move", "take", "sow", "pass"}) {
        if (name.empty() && block[action])
            name = base::trimmed(action + ' ' + firstText(block, {action}));
    }
    return name;
}

bool isSamePart(const Part& one, const Part& other)
{
    const Action action = one.rule->action;
    if (one.rule != other.rule || one.from != other.from || one.count != other.count
        || (action == Action::Place && one.kind != other.kind))
        return false;
    if (action == Action::Move && !routeMatters(*one.rule))
        return one.to.back() == other.to.back();
    return action == Action::Take || action == Action::Pass || std::ranges::is_permutation(one.to, other.to);
}

/// A block game's runners are all block runners.
Play playOf(const Cursor& cursor, Move move)
{
    return static_cast<BlockRunner&>(cursor.runner()).describe(cursor.state(), cursor.history(), move);
}

} // namespace

Usage::Usage(GamePtr game) : m_game(std::move(game)), m_blocks(dynamic_cast<const BlockGame*>(m_game.get()))
{
    if (!m_blocks) {
        m_elements = script::elementsOf(*scripted(*m_game));
        return;
    }
    // The program has forgotten how its blocks were written. The text has been read once, so it throws no fault.
    const Value file = readSpec(m_game->description().source);
    Element::Kind kind{};
    const auto begin = [&](Element::Kind next) { m_first[static_cast<std::size_t>(kind = next)] = m_elements.size(); };
    const auto add = [&](int line, std::string_view name) {
        m_elements.push_back({kind, static_cast<int>(m_elements.size() - first(kind)) + 1, line, base::excerpt(name)});
    };
    begin(Element::Kind::Piece);
    for (const PieceKind& piece : m_blocks->program().kinds)
        add(piece.line, piece.name);
    begin(Element::Kind::Move);
    for (const Value& block : file["moves"].each())
        add(block.line, moveBlockName(block));
    begin(Element::Kind::Trigger);
    for (const Value& block : file["triggers"].each())
        add(block.line, firstText(block, {"name", "when"}));
    begin(Element::Kind::Card);
    for (const Deck& deck : m_blocks->program().decks) {
        m_firstCards.push_back(m_elements.size());
        const std::span<const Value> blocks = file["decks"][deck.name].each();
        for (std::size_t card = 0; card < deck.cards.size(); ++card)
            add(card < blocks.size() ? blocks[card].line : 0, deck.cards[card].name);
    }
    begin(Element::Kind::Ending);
    for (const Value& block : file["endings"].each())
        add(block.line, firstText(block, {"why", "when"}));
}

void Usage::markUsed(const Cursor& cursor, Move move, Marks& used) const
{
    if (!m_blocks) {
        if (const std::optional<std::size_t> element = script::elementOf(*scripted(*m_game), move))
            used[*element] = true;
        return;
    }
    const Play play = playOf(cursor, move);
    if (play.kind == Play::Kind::Card)
        used[m_firstCards[Layout::turnOf(cursor.state().words.data()).deck - 1] + play.index] = true;
    for (const Part& part : play.parts)
        used[first(Element::Kind::Move)
             + (part.rule - m_blocks->program().seats[cursor.mover(move).index()].rules.data())] = true;

    const auto anyUnused = [&](Element::Kind from, Element::Kind to) {
        const auto end = used.begin() + static_cast<std::ptrdiff_t>(first(to));
        return std::find(used.begin() + static_cast<std::ptrdiff_t>(first(from)), end, false) != end;
    };
    if (anyUnused(Element::Kind::Piece, Element::Kind::Move)) {
        for (const board::Transfer& transfer : cursor.steps(move).transfers) {
            if (transfer.piece.kind < first(Element::Kind::Move))
                used[transfer.piece.kind] = true;
        }
    }
    if (play.kind == Play::Kind::Move && anyUnused(Element::Kind::Trigger, Element::Kind::Card))
        markTriggers(cursor, move, used);
}

/// The compiled rules do not say which triggers went off, so the interpreter makes the same move.
void Usage::markTriggers(const Cursor& cursor, Move move, Marks& used) const
{
    const Program& program = m_blocks->program();
    const Interpreter rules(program, m_blocks->layout(), cursor.history(), Claims::Automatic);
    const Play made = playOf(cursor, move);
    for (const Candidate& candidate :
         rules.candidatesLike(m_blocks->layout().unpack(program, cursor.state()), made.parts.front())) {
        if (!candidate.legal() || candidate.play.choices != made.choices
            || !std::ranges::equal(candidate.play.parts, made.parts, isSamePart))
            continue;
        for (std::uint64_t bits = candidate.triggers; bits != 0; bits &= bits - 1)
            used[first(Element::Kind::Trigger) + std::countr_zero(bits)] = true;
        return;
    }
}

void Usage::markOffered(const Cursor& cursor, Marks& offered) const
{
    if (!m_blocks) {
        for (const Move move : cursor.moves())
            markUsed(cursor, move, offered);
        return;
    }
    const auto rules = offered.begin() + static_cast<std::ptrdiff_t>(first(Element::Kind::Move));
    const auto end = offered.begin() + static_cast<std::ptrdiff_t>(first(Element::Kind::Trigger));
    if (std::find(offered.begin(), rules, false) != rules) {
        std::vector<Piece> tops(m_game->board().siteCount());
        cursor.runner().tops(cursor.state(), tops);
        for (const Piece top : std::span(tops).first(m_blocks->program().siteCount())) {
            if (top.exists())
                offered[top.kind] = true;
        }
    }
    if (cursor.actors().chance || std::find(rules, end, false) == end)
        return;
    for (const Move move : cursor.moves()) {
        const Rule* firstRule = m_blocks->program().seats[cursor.mover(move).index()].rules.data();
        for (const Part& part : playOf(cursor, move).parts)
            rules[part.rule - firstRule] = true;
    }
}

Usage::Close Usage::closeOf(Runner& runner, const State& state, const History& history) const
{
    if (!m_blocks)
        return runner.outcome(state, history).over ? Close{.ending = m_elements.size() - 1} : Close{.atLimit = true};
    const Finish finish = static_cast<BlockRunner&>(runner).finish(state, history);
    if (finish.cause == Finish::Cause::Ending)
        return {.ending = first(Element::Kind::Ending) + finish.ending};
    return {.atLimit = finish.cause != Finish::Cause::NoMoves};
}

} // namespace tafla::rules
