// The built-in opponents: one that moves at random, and three designs.
#include "ai/Opponents.h"

#include "ai/AnyMove.h"
#include "ai/DesignedPlayer.h"
#include "ai/mcts/MonteCarlo.h"
#include "base/Text.h"

namespace tafla::ai {
namespace {

constexpr std::string_view randomOpponent = "random";

struct Level {
    OpponentInfo info;
    Design design;
};

std::vector<Level> levels()
{
    return {
        {{"random", Message("ai", "Random"), Message("ai", "Plays any legal move.")}, {}},
        {{"easy", Message("ai", "Easy"), Message("ai", "Plays what looks good, and sometimes overlooks the reply.")},
         {.name = "easy", .limits = {.depth = 2, .nodes = 3000}, .carelessness = 0.7}},
        {{"medium", Message("ai", "Medium"), Message("ai", "Looks two turns ahead, and misjudges a little.")},
         {.name = "medium", .limits = {.depth = 4, .nodes = 6000}, .carelessness = 0.2}},
        {{"strong", Message("ai", "Strong"), Message("ai", "Looks as far ahead as its time allows.")},
         {.name = "strong"}},
    };
}

class RandomPlayer final : public Player {
public:
    Result<Answer> choose(const rules::Cursor& cursor, const Request& request) override
    {
        return chooseAtRandom(cursor, request);
    }
};

} // namespace

std::vector<OpponentInfo> opponents()
{
    std::vector<OpponentInfo> infos;
    for (Level& level : levels())
        infos.push_back(std::move(level.info));
    return infos;
}

Result<Design> designOf(std::string_view name)
{
    if (name == randomOpponent)
        return fail(Message("ai", "The opponent \"random\" does not judge positions. Choose another."));
    std::vector<std::string> names;
    for (Level& level : levels()) {
        if (level.info.name == (name == "computer" ? defaultOpponent : name))
            return std::move(level.design);
        names.push_back(level.info.name);
    }
    const std::filesystem::path path(name);
    std::error_code error;
    if (path.has_extension() || path.has_parent_path() || std::filesystem::is_regular_file(path, error))
        return loadDesign(path);
    return fail(Message("ai", "There is no opponent \"%1\". Choose one of: %2, or an opponent file.")
                    .with(base::excerpt(name), base::joined(names)));
}

Result<std::unique_ptr<Player>> makeOpponent(std::string_view name)
{
    if (name == randomOpponent)
        return std::make_unique<RandomPlayer>();
    Result<Design> design = designOf(name);
    if (!design)
        return fail(design.error());
    return makeOpponent(std::move(*design));
}

std::unique_ptr<Player> makeOpponent(Design design)
{
    return std::make_unique<DesignedPlayer>(std::move(design));
}

Method methodFor(const rules::GamePtr& game)
{
    return mcts::suits(*game) ? Method::MonteCarlo : Method::AlphaBeta;
}

} // namespace tafla::ai
