// A design beside a game's features. DesignFile.cpp reads and writes it.
#include "ai/Design.h"

#include "base/Text.h"
#include "rules/file/Spec.h"

#include <algorithm>

namespace tafla::ai {

Design startingDesign(const rules::GamePtr& game)
{
    const std::shared_ptr<const Features> features = Features::of(game);
    Design design{.game = game->description().name, .method = Method::AlphaBeta};
    setWeights(design, *features, features->startingWeights());
    return design;
}

Result<Weights> weightsOf(const Design& design, const rules::GamePtr& game)
{
    const std::shared_ptr<const Features> features = Features::of(game);
    Weights weights = features->startingWeights();
    std::vector<std::string> lacking;
    for (const auto& [id, weight] : design.weights) {
        if (const std::optional<std::size_t> index = features->find(id))
            weights[*index] = weight;
        else if (weight != 0)
            lacking.push_back(id);
    }
    if (lacking.empty())
        return weights;

    const std::string name = base::excerpt(design.name);
    const std::string here = base::excerpt(game->description().name);
    const std::string listed = base::excerpt(base::joined(lacking), 300);
    if (!design.game.empty() && design.game != game->description().name) {
        return fail(Message("ai",
                            "The opponent \"%1\" was made for %2, and gives weight to features that %3 lacks: %4. "
                            "Choose another opponent, or remove those weights.")
                        .with(name, base::excerpt(design.game), here, listed));
    }
    std::vector<std::string> known;
    for (const Feature& feature : features->list())
        known.push_back(feature.id);
    return fail(rules::withSuggestion(
        Message("ai", "The opponent \"%1\" gives weight to features that %2 lacks: %3.").with(name, here, listed),
        lacking.front(), known));
}

void setWeights(Design& design, const Features& features, const Weights& weights)
{
    design.weights.clear();
    for (std::size_t index = 0; index < std::min(weights.size(), features.list().size()); ++index)
        design.weights[features.list()[index].id] = weights[index];
}

} // namespace tafla::ai
