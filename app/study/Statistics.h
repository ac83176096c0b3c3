// What a sample shows, and how surely.
#pragma once

#include <string>

namespace tafla::study {

/// So many standard errors hold 95% of a normal distribution.
constexpr double z95 = 1.959964;

/// A value with its 95% confidence interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    bool operator==(const Estimate&) const = default;
};

/// A share with Wilson's interval, which is still sound at none and at all. With no trials it is 0 to 1.
Estimate shareOf(double hits, double trials, double z = z95);

/// Scores from 0 to 1, where draws and shared wins lie between.
struct Scores {
    double count = 0;
    double sum = 0;
    double squares = 0;

    void add(double score, double times = 1);
    /// As shareOf, and narrower to the degree that the scores vary less than wins and losses would.
    Estimate mean(double z = z95) const;
};

/// The standard errors for which all of so many intervals hold together 95 times in 100 (Bonferroni).
double zForAll(int comparisons);

/// The second share less the first, by Newcombe's method.
Estimate difference(const Estimate& first, const Estimate& second);

/// The rating difference that a share of the points stands for. Infinite at none and at all.
double eloOf(double share);

/// "58%", or with `decimals` "58.5%". It is 0% or 100% only if that is exact.
std::string percentText(double share, int decimals = 0);
/// Never in the user's locale.
std::string fixedText(double number, int decimals);

} // namespace tafla::study
