#include "vision/Classifier.h"

#include "vision/Median.h"

#include <limits>
#include <numeric>

namespace tafla::vision {
namespace {

using device::Look;

constexpr float unreached = std::numeric_limits<float>::infinity();
/// Descriptions this close differ by noise alone.
constexpr float noise = 2;

/// A guess must be clearly nearer than something that was really seen.
constexpr float guessHandicap = 7;
/// Pieces from one mould are all alike, but anything may show through a frame's empty hole.
constexpr float seeThroughScale = 0.85F;
/// A cell of this clarity keeps its look, even among the less clear half.
constexpr float beyondDoubt = 0.7F;

/// From 0 for a tie between the two nearest looks, to 1.
float clarity(const Match& match)
{
    float runnerUp = unreached;
    for (Look look = 0; look < std::ssize(match.distances); ++look)
        runnerUp = look == match.look() ? runnerUp : std::min(runnerUp, match.distances[look]);
    return 1 - (match.distance() + noise) / (runnerUp + noise);
}

/// The looks of each look's clearer half, and of any other cell that leaves no doubt.
std::vector<std::optional<Look>> clearLooks(const std::vector<std::optional<Match>>& matches, int lookCount)
{
    std::vector<std::vector<float>> clarities(lookCount);
    for (const std::optional<Match>& match : matches) {
        if (match)
            clarities[match->look()].push_back(clarity(*match));
    }
    std::vector<float> needed;
    needed.reserve(lookCount);
    for (std::vector<float>& values : clarities)
        needed.push_back(values.empty() ? 0 : std::min(median(values), beyondDoubt));

    std::vector<std::optional<Look>> looks(matches.size());
    for (std::size_t cell = 0; cell < matches.size(); ++cell) {
        if (matches[cell] && clarity(*matches[cell]) >= needed[matches[cell]->look()])
            looks[cell] = matches[cell]->look();
    }
    return looks;
}

} // namespace

Yardstick::Yardstick(const board::Appearance& appearance)
    : m_emptyScale(appearance.style == board::BoardStyle::Frame ? seeThroughScale : 1)
{
}

float Yardstick::squared(const Exemplar& exemplar, const Description& cell) const
{
    const float square = squaredDistance(exemplar.description, cell) / (exemplar.tolerance * exemplar.tolerance);
    if (exemplar.guessed)
        return square + guessHandicap * guessHandicap;
    return exemplar.look == device::emptyLook ? square * m_emptyScale * m_emptyScale : square;
}

Look Match::look() const
{
    return static_cast<Look>(std::ranges::min_element(distances) - distances.begin());
}

std::vector<float> Match::likelihoods() const
{
    // A look twice as far as the nearest gets under 2%; one a quarter further gets about 20%.
    const auto spread = [](float away) { return away * away + 4 * noise * noise; };
    const float nearest = spread(distance());
    std::vector<float> result;
    result.reserve(distances.size());
    for (const float away : distances)
        result.push_back(std::pow(nearest / spread(away), 3.F));
    const float total = std::accumulate(result.begin(), result.end(), 0.F);
    for (float& likelihood : result)
        likelihood /= total;
    return result;
}

std::vector<float> grow(Yardstick yardstick, const Descriptions& cells, std::vector<std::optional<Look>>& looks,
                        std::span<const Exemplar> seeds)
{
    struct Waiting {
        std::size_t cell = 0;
        Look look = device::emptyLook;
        float square = unreached;
        float stepBefore = 0;
    };
    std::vector<Waiting> waiting;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell] && !looks[cell])
            waiting.push_back({cell});
    }
    const auto offer = [&](const Exemplar& from, float stepBefore) {
        for (Waiting& one : waiting) {
            if (const float square = yardstick.squared(from, *cells[one.cell]); square < one.square)
                one = {one.cell, from.look, square, stepBefore};
        }
    };
    for (const Exemplar& seed : seeds)
        offer(seed, 0);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell] && looks[cell])
            offer({*looks[cell], *cells[cell]}, 0);
    }

    std::vector<float> steps(cells.size());
    while (!waiting.empty()) {
        std::iter_swap(std::ranges::min_element(waiting, {}, &Waiting::square), waiting.end() - 1);
        const Waiting next = waiting.back();
        waiting.pop_back();
        looks[next.cell] = next.look;
        steps[next.cell] = std::max(next.stepBefore, std::sqrt(next.square));
        offer({next.look, *cells[next.cell]}, steps[next.cell]);
    }
    return steps;
}

Classifier::Classifier(const device::Setup& setup, std::span<const Exemplar> exemplars)
    : m_lookCount(static_cast<int>(setup.looks.size())), m_yardstick(*setup.appearance)
{
    for (const Exemplar& exemplar : exemplars) {
        const auto repeats = [&](const Exemplar& kept) {
            return kept.look == exemplar.look && distance(kept.description, exemplar.description) < noise;
        };
        if (std::ranges::none_of(m_exemplars, repeats))
            m_exemplars.push_back(exemplar);
    }
    m_taught = m_exemplars.size();
}

void Classifier::learn(Look look, const Description& cell)
{
    constexpr std::size_t mostLearnt = 256;
    const Exemplar like = nearest(cell, look);
    if (!like.guessed && distance(like.description, cell) < 2.5F * noise)
        return;
    if (m_exemplars.size() == m_taught + mostLearnt)
        m_exemplars.erase(m_exemplars.begin() + static_cast<std::ptrdiff_t>(m_taught));
    m_exemplars.push_back({look, cell, false, like.tolerance});
}

Match Classifier::match(const Description& cell) const
{
    Match result{std::vector<float>(m_lookCount, unreached)};
    for (const Exemplar& exemplar : m_exemplars)
        result.distances[exemplar.look] =
            std::min(result.distances[exemplar.look], m_yardstick.squared(exemplar, cell));
    for (float& square : result.distances)
        square = std::sqrt(square);
    return result;
}

const Exemplar& Classifier::nearest(const Description& cell, Look look) const
{
    return *std::ranges::min_element(m_exemplars, {}, [&](const Exemplar& exemplar) {
        return exemplar.look == look ? m_yardstick.squared(exemplar, cell) : unreached;
    });
}

Classifier Classifier::adaptedTo(const Descriptions& cells) const
{
    Classifier result = *this;
    for (int round = 0; round < 2; ++round) {
        // For each look and trait, how far the cells lie from their nearest exemplars.
        std::vector<std::array<std::vector<float>, Description::TraitCount>> errors(m_lookCount);
        for (const std::optional<Description>& cell : cells) {
            if (!cell)
                continue;
            const Exemplar& exemplar = *std::ranges::min_element(
                result.m_exemplars, {}, [&](const Exemplar& one) { return m_yardstick.squared(one, *cell); });
            for (int trait = 0; trait < Description::TraitCount; ++trait)
                errors[exemplar.look][trait].push_back(cell->traits[trait] - exemplar.description.traits[trait]);
        }
        for (Look look = 0; look < m_lookCount; ++look) {
            const auto count = static_cast<float>(errors[look][0].size());
            for (int trait = 0; count > 0 && trait < Description::TraitCount; ++trait) {
                // One or two cells may be misread, so they move their look only part of the way.
                const float shift = median(errors[look][trait]) * count / (count + 2);
                for (Exemplar& exemplar : result.m_exemplars)
                    exemplar.description.traits[trait] += exemplar.look == look ? shift : 0;
            }
        }
    }
    return result;
}

std::vector<std::optional<Match>> Classifier::matchTogether(const Descriptions& cells) const
{
    std::vector<std::optional<Match>> matches;
    matches.reserve(cells.size());
    for (const std::optional<Description>& cell : cells)
        matches.push_back(cell ? std::optional(match(*cell)) : std::nullopt);

    const std::vector<std::optional<Look>> clear = clearLooks(matches, m_lookCount);
    std::vector<std::optional<Look>> looks = clear;
    const std::vector<float> steps = grow(m_yardstick, cells, looks, m_exemplars);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (!cells[cell] || clear[cell])
            continue;
        // The grown look stays ahead, if only just when the exemplars say otherwise.
        std::vector<float>& distances = matches[cell]->distances;
        const float own = std::min(std::exchange(distances[*looks[cell]], unreached), steps[cell]);
        distances[*looks[cell]] = std::min(own, 0.95F * std::ranges::min(distances));
    }
    return matches;
}

} // namespace tafla::vision
