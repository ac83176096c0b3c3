// Reads a list of effects.
#include "base/Text.h"
#include "rules/program/Stages.h"

namespace tafla::rules {
namespace {

constexpr std::size_t mostEffects = 64;

class EffectReader {
public:
    EffectReader(Workbench& bench, const Value& block, Viewpoint viewpoint, unsigned allowed)
        : m_program(bench.program), m_binder(bench.binder), m_block(block), m_viewpoint(viewpoint), m_allowed(allowed)
    {
    }

    Effect read()
    {
        Effect effect = readAction();
        effect.when = m_binder.bindOr(m_block["if"], Type::Test, m_viewpoint, m_allowed);
        effect.under = m_block["put"].text == "under";
        if (m_block["add"] && m_block["count"].text == "all")
            m_block["count"].refuse(
                Message("rules", "Say how many pieces to add: \"all\" goes only with \"remove\" and \"carry\"."));
        if (m_block["count"] && m_block["count"].text != "all")
            effect.count = bound("count", Type::Number);
        return effect;
    }

private:
    using enum Effect::Kind;

    ExprId bound(std::string_view field, Type type = Type::Sites)
    {
        if (!m_block[field])
            m_block.refuse(Message("rules", "This effect needs \"%1\".").with(field));
        return m_binder.bind(m_block[field], type, m_viewpoint, m_allowed);
    }

    std::vector<int> kinds(std::string_view field) const
    {
        std::vector<int> result;
        for (const Value& name : m_block[field].each()) {
            const int kind = m_binder.indexOf(name, Binder::Meaning::Piece);
            if (std::ranges::count(result, kind) == 0)
                result.push_back(kind);
        }
        return result;
    }

    int nextSeat() const { return (m_viewpoint.seat + 1) % m_program.seatCount(); }

    int owner(int usual) const
    {
        const std::string& who = m_block["owner"].text;
        return who == "mine" ? m_viewpoint.seat : who == "next" ? nextSeat() : who == "nobody" ? neutralOwner : usual;
    }

    Effect readAction()
    {
        if (m_block["add"])
            return {.kind = Add,
                    .sites = bound("at"),
                    .count = m_binder.maker().number(1),
                    .kinds = kinds("add"),
                    .owner = owner(m_viewpoint.seat)};
        if (m_block["remove"]) {
            const std::string& supply = m_block["supply"].text;
            const int keeper = supply == "mine"    ? m_viewpoint.seat
                               : supply == "owner" ? Effect::theOwner
                                                   : Effect::unchanged;
            return {.kind = Remove, .sites = bound("remove"), .owner = keeper};
        }
        if (m_block["change"]) {
            if (!m_block["into"] && !m_block["owner"])
                m_block.refuse(Message("rules", "A change needs \"into\", \"owner\" or both."));
            return {
                .kind = Change, .sites = bound("change"), .kinds = kinds("into"), .owner = owner(Effect::unchanged)};
        }
        if (m_block["carry"])
            return readCarry();
        if (m_block["mark"] || m_block["unmark"]) {
            const bool marking = static_cast<bool>(m_block["mark"]);
            return {.kind = marking ? Mark : Unmark,
                    .sites = marking || m_block["at"] ? bound("at") : m_binder.maker().everywhere(),
                    .index = m_binder.indexOf(m_block[marking ? "mark" : "unmark"], Binder::Meaning::Mark)};
        }
        if (m_block["set"]) {
            const CounterKind& counter = m_program.counters[m_binder.indexOf(m_block["set"], Binder::Meaning::Counter)];
            return {.kind = Set,
                    .value = bound("to", Type::Number),
                    .index = counter.slot + (counter.shared ? 0 : m_viewpoint.seat)};
        }
        if (m_block["draw"])
            return {.kind = Draw, .index = deck(m_block["draw"])};
        const std::string& turn = m_block["turn"].text;
        return {.kind = turn == "again"  ? Again
                        : turn == "miss" ? Miss
                        : turn == "skip" ? Skip
                                         : Reverse,
                .index = m_viewpoint.seat};
    }

    Effect readCarry()
    {
        if (static_cast<bool>(m_block["to"]) == static_cast<bool>(m_block["go"]))
            m_block.refuse(Message("rules", "Carrying needs either \"to\" or \"go\"."));
        if (m_block["to"])
            return {.kind = Carry, .sites = bound("carry"), .value = bound("to")};
        const std::vector<int> ways = m_binder.ways(m_block["go"], m_viewpoint);
        if (ways.size() != 1)
            m_block["go"].refuse(Message("rules", "Pieces are carried in a single direction."));
        return {.kind = Push, .sites = bound("carry"), .index = ways[0]};
    }

    int deck(const Value& name) const
    {
        std::vector<std::string> names;
        for (const Deck& each : m_program.decks) {
            if (each.name == name.text)
                return static_cast<int>(names.size());
            names.push_back(each.name);
        }
        name.refuse(withSuggestion(Message("rules", "There is no deck \"%1\".").with(base::excerpt(name.text)),
                                   name.text, names));
    }

    const Program& m_program;
    Binder& m_binder;
    const Value& m_block;
    Viewpoint m_viewpoint;
    unsigned m_allowed;
};

} // namespace

std::vector<Effect> readEffects(Workbench& bench, const Value& list, Viewpoint viewpoint, unsigned allowed, bool onCard)
{
    std::vector<Effect> effects;
    for (const Value& block : limitedList(list, mostEffects)) {
        effects.push_back(EffectReader(bench, block, viewpoint, allowed).read());
        if (onCard && (effects.back().kinds.size() > 1 || effects.back().kind == Effect::Kind::Draw))
            block.refuse(Message("rules", "A card's effect cannot offer a choice or draw another card."));
    }
    return effects;
}

} // namespace tafla::rules
