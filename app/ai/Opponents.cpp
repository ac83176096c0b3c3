// The built-in opponents: one that moves at random, and three strengths of search.
#include "ai/Opponents.h"

#include "ai/Search.h"
#include "base/Text.h"

#include <algorithm>

namespace tafla::ai {
namespace {

constexpr std::chrono::seconds usualTime{1};

struct Strength {
    int depth = 0; ///< 0 for no search at all.
    Score blur = 0;
};

struct Level {
    OpponentInfo info;
    Strength strength;
};

std::vector<Level> levels()
{
    return {
        {{"random", Message("ai", "Random"), Message("ai", "Plays any legal move.")}, {}},
        {{"easy", Message("ai", "Easy"), Message("ai", "Takes a win and blocks a threat, but makes no plans.")},
         {.depth = 2, .blur = 150}},
        {{"medium", Message("ai", "Medium"), Message("ai", "Looks two turns ahead.")}, {.depth = 4, .blur = 15}},
        {{"strong", Message("ai", "Strong"), Message("ai", "Looks as far ahead as its time allows.")},
         {.depth = longestLine}},
    };
}

class BuiltInPlayer final : public Player {
public:
    explicit BuiltInPlayer(Strength strength) : m_strength(strength) {}

    Result<Answer> choose(const rules::Cursor& cursor, const Request& request) override
    {
        std::vector<rules::Move> moves = cursor.moves();
        if (moves.empty())
            return fail(Message("ai", "The game is over, so there is no move to choose."));
        // The ply is mixed in, so that one seed can serve a whole match.
        base::Random random(base::scramble(request.seed) + cursor.ply());
        if (cursor.actors().chance)
            return Answer{.move = cursor.randomMove(random)};

        const board::Seat seat = request.seat.exists() ? request.seat : cursor.actors().seats.first();
        std::erase_if(moves, [&](rules::Move move) { return cursor.mover(move) != seat; });
        if (moves.empty())
            return fail(Message("ai", "It is not the turn of seat %1.").with(seat.number()));
        const Answer anyMove{.move = moves[random.below(static_cast<std::uint32_t>(moves.size()))]};
        if (m_strength.depth == 0)
            return anyMove;

        const Request own = withinStrength(request, seat);
        if (cursor.game().traits().hidden)
            return searchOneDeal(cursor, own, random).value_or(anyMove);
        return Search(cursor, own, m_strength.blur).run();
    }

private:
    Request withinStrength(Request request, board::Seat seat) const
    {
        Limits& limits = request.limits;
        if (!limits.time && !limits.depth && !limits.nodes)
            limits.time = usualTime;
        limits.depth = std::min(limits.depth.value_or(longestLine), m_strength.depth);
        request.seat = seat;
        return request;
    }

    /// Searches a guess at what the seat cannot see, so as not to cheat.
    std::optional<Answer> searchOneDeal(const rules::Cursor& cursor, Request request, base::Random& random) const
    {
        rules::State state = cursor.state();
        cursor.runner().sample(state, request.seat, random);
        const rules::Cursor dealt(cursor.sharedGame(), std::move(state));
        if (!dealt.actors().seats.contains(request.seat) || dealt.outcome().over)
            return std::nullopt;
        request.progress = nullptr; // Its moves would belong to the wrong state.
        Answer answer = Search(dealt, request, m_strength.blur).run();
        const Result<rules::Move> move = cursor.parse(dealt.text(answer.move));
        if (!move)
            return std::nullopt;
        answer.move = *move;
        answer.proof.reset();
        return answer;
    }

    Strength m_strength;
};

} // namespace

std::vector<OpponentInfo> opponents()
{
    std::vector<OpponentInfo> infos;
    for (Level& level : levels())
        infos.push_back(std::move(level.info));
    return infos;
}

Result<std::unique_ptr<Player>> makeOpponent(std::string_view name)
{
    const std::string wanted = name == "computer" ? std::string(defaultOpponent) : std::string(name);
    std::vector<std::string> names;
    for (const Level& level : levels()) {
        if (level.info.name == wanted)
            return std::make_unique<BuiltInPlayer>(level.strength);
        names.push_back(level.info.name);
    }
    return fail(Message("ai", "There is no opponent \"%1\". Choose one of: %2.")
                    .with(base::excerpt(name), base::joined(names)));
}

} // namespace tafla::ai
