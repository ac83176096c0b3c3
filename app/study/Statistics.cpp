#include "study/Statistics.h"

#include <QString>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tafla::study {

Estimate shareOf(double hits, double trials, double z)
{
    if (trials <= 0)
        return {0, 0, 1};
    const double share = std::clamp(hits / trials, 0.0, 1.0);
    const double pull = z * z / trials;
    const double centre = (share + pull / 2) / (1 + pull);
    const double reach = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return {share, share == 0 ? 0 : centre - reach, share == 1 ? 1 : centre + reach};
}

void Scores::add(double score, double times)
{
    count += times;
    sum += times * score;
    squares += times * score * score;
}

Estimate Scores::mean(double z) const
{
    if (count <= 0)
        return shareOf(0, 0);
    // Four imagined wins and losses each keep a short run of draws from looking certain.
    constexpr double imagined = 4;
    const double centre = (sum + imagined) / (count + 2 * imagined);
    const double variance = (squares + imagined) / (count + 2 * imagined) - centre * centre;
    const double worth = count * centre * (1 - centre) / variance;
    return shareOf(worth * (sum / count), worth, z);
}

double zForAll(int comparisons)
{
    const double outside = 0.05 / std::max(comparisons, 1);
    double low = 0;
    double high = 10;
    while (high - low > 1e-7)
        (std::erfc((low + high) / 2 / std::numbers::sqrt2) > outside ? low : high) = (low + high) / 2;
    return low;
}

Estimate difference(const Estimate& first, const Estimate& second)
{
    const double gap = second.value - first.value;
    return {gap, gap - std::hypot(second.value - second.low, first.high - first.value),
            gap + std::hypot(second.high - second.value, first.value - first.low)};
}

double eloOf(double share)
{
    return 400 * (std::log10(share) - std::log10(1 - share));
}

std::string percentText(double share, int decimals)
{
    const double step = std::pow(10.0, -decimals);
    if (share > 0 && 100 * share < step / 2)
        return '<' + fixedText(step, decimals) + '%';
    if (share < 1 && 100 * share >= 100 - step / 2)
        return '>' + fixedText(100 - step, decimals) + '%';
    return fixedText(100 * share, decimals) + '%';
}

std::string fixedText(double number, int decimals)
{
    const double scale = std::pow(10.0, decimals);
    return QString::number(std::round(number * scale) / scale + 0.0, 'f', decimals).toStdString();
}

} // namespace tafla::study
