#include "study/Report.h"

#include "base/Text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tafla::study {
namespace {

std::string figureText(double value, Figure::Unit unit, const Estimate& estimate)
{
    constexpr double narrow = 0.02;
    if (unit == Figure::Unit::Share)
        return percentText(value, estimate.high - estimate.low < narrow ? 1 : 0);
    if (estimate.low == estimate.high)
        return fixedText(value, value == std::round(value) ? 0 : 1);
    return fixedText(value, estimate.high - estimate.low < 10 * narrow ? 2 : 1);
}

Message effortOf(const ai::Limits& limits)
{
    if (limits.time)
        return Message("study", "Opponents had %1 ms a move.").with(limits.time->count());
    if (limits.nodes)
        return Message("study", "Opponents looked at up to %1 positions a move.").with(*limits.nodes);
    return limits.depth ? Message("study", "Opponents looked up to %1 plies ahead.").with(*limits.depth) : Message();
}

} // namespace

Estimate Lengths::mean() const
{
    Scores sums;
    for (std::size_t length = 0; length < games.size(); ++length)
        sums.add(static_cast<double>(length), static_cast<double>(games[length]));
    if (sums.count == 0)
        return {};
    const double mean = sums.sum / sums.count;
    // Student's t, by the first terms of its expansion.
    const double freedom = std::max(sums.count - 1, 1.0);
    const double t = z95 + 2.372 / freedom + 2.823 / (freedom * freedom) + 5.55 / (freedom * freedom * freedom);
    const double reach = t * std::sqrt(std::max(sums.squares / sums.count - mean * mean, 0.0) / freedom);
    return {mean, std::max(mean - reach, 0.0), mean + reach};
}

int Lengths::quantile(double share) const
{
    const double wanted = share * static_cast<double>(std::accumulate(games.begin(), games.end(), std::int64_t{0}));
    double seen = 0;
    for (int length = 0; length < std::ssize(games); ++length) {
        seen += static_cast<double>(games[length]);
        if (seen > 0 && seen >= wanted)
            return length;
    }
    return 0;
}

std::vector<Lengths::Bin> Lengths::bins(int most) const
{
    const int shortest = quantile(0);
    const int longest = quantile(1);
    int width = (longest - shortest) / most + 1;
    // Where only one seat's move ends games, bins of an odd width would alternate between tall and short.
    width += width > 1 ? width % 2 : 0;
    std::vector<Bin> result;
    for (int length = shortest; length <= longest && !games.empty(); ++length) {
        if ((length - shortest) % width == 0)
            result.push_back({length, length + width - 1});
        result.back().games += games[length];
    }
    return result;
}

std::string Figure::valueText() const
{
    return figureText(estimate.value, unit, estimate);
}

std::string Figure::intervalText() const
{
    if (!hasInterval)
        return {};
    return Message("study", "%1 to %2")
        .with(figureText(estimate.low, unit, estimate), figureText(estimate.high, unit, estimate))
        .text();
}

std::vector<Figure> figuresOf(const Report& report)
{
    std::vector<Figure> figures;
    if (report.games == 0)
        return figures;
    const auto share = [&](std::string id, Message label, const Estimate& estimate) {
        figures.push_back({std::move(id), std::move(label), Figure::Unit::Share, estimate});
    };
    const auto plain = [&](std::string id, Message label, double value) {
        figures.push_back({std::move(id), std::move(label), Figure::Unit::Number, {value, value, value}, false});
    };
    for (const SideResult& side : report.sides)
        share("wins_" + std::to_string(side.seats.first().number()), Message("study", "Won by %1").with(side.name),
              side.share);
    share("draws", Message("study", "Drawn"), shareOf(report.draws, report.games));
    share("unfinished", Message("study", "Never ended"), shareOf(report.unfinished, report.games));
    figures.push_back({"mean_plies", Message("study", "Mean length, in moves"), Figure::Unit::Number,
                       report.lengths.mean(), report.games > 1});
    plain("shortest", Message("study", "Shortest game"), report.lengths.quantile(0));
    plain("median", Message("study", "Median game"), report.lengths.quantile(0.5));
    plain("longest", Message("study", "Longest game"), report.lengths.quantile(1));

    const Sample& sample = report.sample;
    if (sample.decisions > 0)
        plain("branching", Message("study", "Moves to choose from"), sample.branching);
    if (sample.leadChanges)
        figures.push_back({"lead_changes", Message("study", "Lead changes a game"), Figure::Unit::Number,
                           *sample.leadChanges, sample.games > 1});
    if (sample.comebacks.count > 0)
        share("comebacks", Message("study", "Won from behind"), sample.comebacks.mean());
    for (const SkillTest& test : report.skill)
        share("strong_against_" + test.rival, Message("study", "Points of strong against %1").with(test.rival),
              test.scores.mean());
    return figures;
}

Message conditionsOf(const Report& report)
{
    const bool alike = std::ranges::count(report.opponents, report.opponents.front()) == std::ssize(report.opponents);
    const Message games = report.games < report.planned
                              ? Message("study", "Games: %1, of %2 planned.").with(report.games, report.planned)
                              : Message("study", "Games: %1.").with(report.games);
    const Message seats = alike ? Message("study", "In every seat: %1.").with(report.opponents.front())
                                : Message("study", "By seat: %1.").with(base::joined(report.opponents));
    std::vector<std::string> sentences{games.text(), seats.text(), effortOf(report.limits).text()};
    if (report.randomPlies > 0)
        sentences.push_back(Message("study", "Random moves at the start: %1.").with(report.randomPlies).text());
    sentences.push_back(Message("study", "Seed: %1.").with(report.seed).text());
    std::erase(sentences, "");
    return Message::verbatim(base::joined(sentences, " "));
}

std::string gameName(const rules::Game& game)
{
    return base::excerpt(Message::fromGame(game.description().name).text());
}

Message elementName(const rules::Element& element)
{
    using Kind = rules::Element::Kind;
    if (element.kind == Kind::Piece)
        return Message("study", "The piece \"%1\"").with(element.name);
    if (element.kind == Kind::Card)
        return Message("study", "The card \"%1\"").with(element.name);
    Message name = (element.kind == Kind::Move      ? Message("study", "Move %1")
                    : element.kind == Kind::Trigger ? Message("study", "Trigger %1")
                                                    : Message("study", "Ending %1"))
                       .with(element.number);
    return element.name.empty() ? name : Message("study", "%1 (\"%2\")").with(name, element.name);
}

std::string_view kindId(rules::Element::Kind kind)
{
    constexpr std::array<std::string_view, 5> ids{"piece", "move", "trigger", "card", "ending"};
    return ids[static_cast<std::size_t>(kind)];
}

std::string_view levelId(Finding::Level level)
{
    constexpr std::array<std::string_view, 3> ids{"warning", "note", "good"};
    return ids[static_cast<std::size_t>(level)];
}

Message levelTitle(Finding::Level level)
{
    return level == Finding::Level::Warning ? Message("study", "Warning")
           : level == Finding::Level::Note  ? Message("study", "Note")
                                            : Message("study", "Good");
}

} // namespace tafla::study
