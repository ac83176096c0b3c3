#include "study/Comparison.h"

#include "base/Text.h"
#include "engines/Server.h"

#include <algorithm>
#include <cmath>

namespace tafla::study {
namespace {

/// No more than one beyond the limit.
Result<std::vector<std::string>> sweptValues(std::string_view text)
{
    std::vector<std::string> values;
    for (const std::string_view part : base::split(text.empty() ? "false,true" : text, ", ")) {
        const std::size_t dots = part.find("..");
        if (dots == std::string_view::npos) {
            values.emplace_back(part);
            continue;
        }
        const std::size_t colon = std::min(part.find(':', dots), part.size());
        const auto from = base::parseNumber(part.substr(0, dots));
        const auto to = base::parseNumber(part.substr(dots + 2, colon - dots - 2));
        const auto step = colon < part.size() ? base::parseNumber(part.substr(colon + 1)) : 1.0;
        if (!from || !to || !step || *step <= 0 || *to < *from)
            return fail(Message("study", "\"%1\" is not a range. Write one as 3..6, or with a step as 5..13:2.")
                            .with(base::excerpt(part)));
        constexpr double fine = 1e9;
        for (int steps = 0; *from + steps * *step <= *to + 1 / fine && values.size() <= mostVersions; ++steps)
            values.push_back(base::numberText(std::round((*from + steps * *step) * fine) / fine));
    }
    return values;
}

/// How far the sides are from even shares of the wins, and the most that the sample allows that to be.
Estimate imbalanceOf(const Report& report)
{
    Estimate worst;
    const double fair = 1 / static_cast<double>(report.sides.size());
    for (const SideResult& side : report.sides) {
        const Estimate share = side.ofDecided.mean();
        worst.value = std::max(worst.value, std::abs(share.value - fair));
        worst.low = std::max({worst.low, share.low - fair, fair - share.high});
        worst.high = std::max({worst.high, share.high - fair, fair - share.low});
    }
    return worst;
}

void addDifferences(Comparison& comparison)
{
    std::vector<Comparison::Row> rows = comparison.table();
    std::erase_if(rows, [](const Comparison::Row& row) { return !row.first.hasInterval; });
    // Among many comparisons some differ by chance, so each has to be the clearer.
    const double caution = zForAll(static_cast<int>(rows.size() * (comparison.reports.size() - 1))) / z95;
    for (std::size_t version = 1; version < comparison.reports.size(); ++version) {
        std::vector<std::string> changes;
        for (const Comparison::Row& row : rows) {
            const std::optional<Figure>& before = row.figures.front();
            const std::optional<Figure>& after = row.figures[version];
            if (!before || !after || !before->hasInterval || !after->hasInterval)
                continue;
            const Estimate gap = difference(before->estimate, after->estimate);
            if (std::abs(gap.value) > caution * (gap.value > 0 ? gap.value - gap.low : gap.high - gap.value))
                changes.push_back((gap.value > 0 ? Message("study", "%1: up from %2 to %3.")
                                                 : Message("study", "%1: down from %2 to %3."))
                                      .with(row.first.label, before->valueText(), after->valueText())
                                      .text());
        }
        const std::string& label = comparison.labels[version];
        if (changes.empty())
            comparison.findings.push_back({Finding::Level::Note, "same",
                                           Message("study", "These games show no clear difference between %1 and %2.")
                                               .with(comparison.labels.front(), label),
                                           Message("study", "A small one would take more games to show.")});
        else
            comparison.findings.push_back({Finding::Level::Note, "change",
                                           Message("study", "%1 differs from %2. %3")
                                               .with(label, comparison.labels.front(), base::joined(changes, " "))});
    }
}

void addFairest(Comparison& comparison)
{
    std::vector<std::pair<Estimate, std::string>> ranked;
    for (std::size_t version = 0; version < comparison.reports.size(); ++version) {
        const Report& report = comparison.reports[version];
        const bool alike =
            std::ranges::count(report.opponents, report.opponents.front()) == std::ssize(report.opponents);
        if (alike && report.sides.size() > 1 && report.draws < report.games)
            ranked.emplace_back(imbalanceOf(report), comparison.labels[version]);
    }
    if (ranked.size() < 2)
        return;
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first.value; });
    std::vector<std::string> close;
    for (const auto& [imbalance, label] : std::span(ranked).subspan(1)) {
        if (imbalance.low <= ranked.front().first.high)
            close.push_back(label);
    }
    if (close.size() + 1 == ranked.size())
        comparison.findings.push_back(
            {Finding::Level::Note, "fairest", Message("study", "No version is clearly fairer than another.")});
    else if (close.empty())
        comparison.findings.push_back(
            {Finding::Level::Good, "fairest",
             Message("study", "The wins are shared most evenly in %1.").with(ranked.front().second)});
    else
        comparison.findings.push_back(
            {Finding::Level::Note, "fairest",
             Message("study", "The wins were shared most evenly in %1, but these may be as fair: %2.")
                 .with(ranked.front().second, base::joined(close))});
}

} // namespace

std::vector<Comparison::Row> Comparison::table() const
{
    std::vector<Row> rows;
    for (std::size_t version = 0; version < reports.size(); ++version) {
        std::size_t next = 0;
        for (const Figure& figure : figuresOf(reports[version])) {
            auto row = std::ranges::find(rows, figure.id, [](const Row& each) { return each.first.id; });
            if (row == rows.end())
                row = rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(next),
                                  {figure, std::vector<std::optional<Figure>>(reports.size())});
            row->figures[version] = figure;
            next = row - rows.begin() + 1;
        }
    }
    return rows;
}

Result<std::vector<Version>> sweep(const rules::Game& game, const std::string& option, std::string_view values)
{
    const Result<std::vector<std::string>> each = sweptValues(values);
    if (!each)
        return fail(each.error());
    if (each->size() < 2 || each->size() > mostVersions)
        return fail(Message("study", "A sweep takes from 2 to %1 values.").with(mostVersions));
    std::vector<Version> versions;
    for (const std::string& value : *each) {
        Result<rules::Cursor> start = engines::withOption(game, option, value);
        if (!start)
            return fail(start.error());
        versions.push_back({std::string(option).append("=").append(value), std::move(*start)});
    }
    return versions;
}

Result<Comparison> compare(std::span<const Version> versions, const PlaytestPlan& plan, const Job& job)
{
    if (versions.size() < 2 || versions.size() > mostVersions)
        return fail(Message("study", "A comparison takes from 2 to %1 versions.").with(mostVersions));
    PlaytestPlan shared = plan;
    shared.limits = plan.limits.value_or(usualLimits(versions.front().start, plan));
    shared.patience = std::max(3 * plan.patience / (2 * std::ssize(versions)), plan.patience / 5);
    Comparison comparison;
    for (const Version& version : versions) {
        Job own = job;
        own.progress = [&](const Progress& progress) {
            if (job.progress)
                job.progress(
                    {Message("study", "%1, %2").with(version.label, progress.stage), progress.done, progress.total});
        };
        Result<Report> report = playtest(version.start, shared, own);
        if (!report)
            return fail(report.error().at(version.label));
        comparison.labels.push_back(version.label);
        comparison.reports.push_back(std::move(*report));
        if (job.stop.stop_requested())
            break;
    }
    addFairest(comparison);
    addDifferences(comparison);
    return comparison;
}

} // namespace tafla::study
