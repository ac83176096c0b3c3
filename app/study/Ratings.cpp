#include "study/Ratings.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace tafla::study {
namespace {

constexpr double infinite = std::numeric_limits<double>::infinity();

double expectedScore(double lead)
{
    return 1 / (1 + std::pow(10.0, -lead / 400));
}

/// The rating at which a contestant would expect a share of the points from these games.
double performance(const std::vector<Tally>& row, const std::vector<double>& ratings, double share)
{
    if (share <= 0 || share >= 1)
        return share <= 0 ? -infinite : infinite;
    double low = -1e5;
    double high = 1e5;
    while (high - low > 1e-4) {
        const double rating = (low + high) / 2;
        double surplus = 0;
        for (std::size_t rival = 0; rival < row.size(); ++rival) {
            surplus += row[rival].games() * (expectedScore(rating - ratings[rival]) - share);
        }
        (surplus < 0 ? low : high) = rating;
    }
    return low;
}

/// Bradley and Terry's model, fitted by Zermelo's iteration.
std::vector<double> likeliestRatings(const CrossTable& table)
{
    constexpr int mostRounds = 20'000;
    std::vector<double> strengths(table.size(), 1);
    double change = 1;
    for (int round = 0; round < mostRounds && change > 1e-8; ++round) {
        change = 0;
        for (std::size_t one = 0; one < table.size(); ++one) {
            double points = 0;
            double weight = 0;
            for (std::size_t rival = 0; rival < table.size(); ++rival) {
                if (const Tally& tally = table[one][rival]; tally.games() > 0) {
                    points += tally.scores.sum + 0.5;
                    weight += (tally.games() + 1) / (strengths[one] + strengths[rival]);
                }
            }
            if (weight > 0) {
                change = std::max(change, std::abs(points / weight / strengths[one] - 1));
                strengths[one] = points / weight;
            }
        }
    }
    std::vector<double> ratings(table.size());
    std::ranges::transform(strengths, ratings.begin(), [](double strength) { return 400 * std::log10(strength); });
    const double mean = std::accumulate(ratings.begin(), ratings.end(), 0.0) / static_cast<double>(ratings.size());
    for (double& rating : ratings)
        rating -= mean;
    return ratings;
}

} // namespace

void Tally::add(double score, bool forfeited)
{
    ++(score > 0.5 ? wins : score < 0.5 ? losses : draws);
    forfeits += forfeited ? 1 : 0;
    scores.add(score);
}

Tally totalOf(const std::vector<Tally>& row)
{
    Tally total;
    for (const Tally& tally : row) {
        total.wins += tally.wins;
        total.draws += tally.draws;
        total.losses += tally.losses;
        total.forfeits += tally.forfeits;
        total.scores.count += tally.scores.count;
        total.scores.sum += tally.scores.sum;
        total.scores.squares += tally.scores.squares;
    }
    return total;
}

std::vector<Estimate> ratingsOf(const CrossTable& table)
{
    const std::vector<double> ratings = likeliestRatings(table);
    // A contestant's own rating is part of the mean that it is measured from.
    const double fromMean = 1 - 1 / static_cast<double>(table.size());
    std::vector<Estimate> estimates;
    for (std::size_t one = 0; one < table.size(); ++one) {
        const Estimate share = totalOf(table[one]).scores.mean();
        const auto bound = [&](double at) {
            return ratings[one] + fromMean * (performance(table[one], ratings, at) - ratings[one]);
        };
        estimates.push_back(
            {ratings[one], std::min(bound(share.low), ratings[one]), std::max(bound(share.high), ratings[one])});
    }
    return estimates;
}

} // namespace tafla::study
