// What both ends of the Universal Chess Interface share.
#pragma once

#include "base/Text.h"

#include <algorithm>
#include <cmath>

namespace tafla::engines {

/// The lead, in hundredths of a pawn, that stands for a value of tanh(1).
constexpr double clearLeadInCentipawns = 600;

inline double valueOfCentipawns(double centipawns)
{
    return std::tanh(centipawns / clearLeadInCentipawns);
}

inline long centipawnsOfValue(double value)
{
    return std::lround(clearLeadInCentipawns * std::atanh(std::clamp(value, -0.9999, 0.9999)));
}

/// The words of a line, whose parts begin with keywords.
class UciLine {
public:
    explicit UciLine(std::string_view line) : m_words(base::split(line)) {}

    std::string_view command() const { return m_words.empty() ? std::string_view() : m_words.front(); }
    bool has(std::string_view keyword) const { return std::ranges::count(m_words, keyword) > 0; }

    /// The words after a keyword, up to another or to the end.
    std::string between(std::string_view keyword, std::string_view end = {}) const
    {
        const auto at = std::ranges::find(m_words, keyword);
        if (at == m_words.end())
            return {};
        return base::joined(std::vector<std::string>(at + 1, std::find(at + 1, m_words.end(), end)), " ");
    }

    std::string_view word(std::string_view keyword) const
    {
        const auto at = std::ranges::find(m_words, keyword);
        return m_words.end() - at < 2 ? std::string_view() : at[1];
    }

    std::optional<std::int64_t> number(std::string_view keyword) const { return base::parseInteger(word(keyword)); }

private:
    std::vector<std::string_view> m_words;
};

} // namespace tafla::engines
