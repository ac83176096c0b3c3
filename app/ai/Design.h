// An opponent as somebody designed it, and its .tafla-opponent file.
#pragma once

#include "ai/Features.h"
#include "ai/Player.h"

#include <filesystem>

namespace tafla::ai {

constexpr std::string_view opponentExtension = ".tafla-opponent";

enum class Method : std::uint8_t { Automatic, AlphaBeta, MonteCarlo };

/// In a game with a script, only the limits and the carelessness count: the script judges its own positions.
struct Design {
    std::string name;
    std::string game; ///< The name of the game that it was made for. Only messages use it.
    Method method = Method::Automatic;
    /// Where a request has the same kind of limit, the tighter one holds.
    Limits limits;
    /// From 0 to 1: how much it misjudges positions, and how often it overlooks a reply.
    double carelessness = 0;
    /// By Feature::id. A feature that is not named keeps its starting weight.
    std::map<std::string, double> weights;
    /// As Features::clearLead, where it was measured for these weights.
    std::optional<double> clearLead;

    bool operator==(const Design&) const = default;
};

/// Alpha-beta with every feature of the game named, at its starting weight.
Design startingDesign(const rules::GamePtr& game);

/// Refuses a design that gives weight to a feature which the game lacks.
Result<Weights> weightsOf(const Design& design, const rules::GamePtr& game);
void setWeights(Design& design, const Features& features, const Weights& weights);

/// TOML. With `features`, each weight has its title as a comment.
std::string designText(const Design& design, const Features* features = nullptr);
/// `fileName` is for messages.
Result<Design> parseDesign(std::string_view text, std::string_view fileName);

/// A design with no name takes its file's.
Result<Design> loadDesign(const std::filesystem::path& path);
/// Replaces the file whole, or leaves it as it was.
Result<> saveDesign(const Design& design, const std::filesystem::path& path, const Features* features = nullptr);

} // namespace tafla::ai
