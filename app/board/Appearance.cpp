#include "board/Appearance.h"

#include "base/Text.h"

#include <array>
#include <charconv>

namespace tafla::board {
namespace {

constexpr std::array<std::pair<std::string_view, Colour>, 12> namedColours{{
    {"black", {34, 34, 38}},
    {"white", {245, 243, 238}},
    {"grey", {140, 140, 145}},
    {"gray", {140, 140, 145}},
    {"red", {214, 48, 49}},
    {"orange", {240, 140, 30}},
    {"yellow", {247, 202, 24}},
    {"green", {46, 160, 80}},
    {"blue", {40, 100, 215}},
    {"purple", {140, 80, 190}},
    {"pink", {240, 130, 175}},
    {"brown", {135, 90, 50}},
}};

} // namespace

std::optional<Colour> Colour::parse(std::string_view text)
{
    const std::string lower = base::lowerCase(base::trimmed(text));
    for (const auto& [name, colour] : namedColours) {
        if (name == lower)
            return colour;
    }
    if (!lower.starts_with('#') || (lower.size() != 4 && lower.size() != 7))
        return std::nullopt;
    unsigned value = 0;
    const char* end = lower.data() + lower.size();
    if (std::from_chars(lower.data() + 1, end, value, 16).ptr != end)
        return std::nullopt;
    const auto channel = [&](int place) {
        return static_cast<std::uint8_t>(lower.size() == 7 ? value >> (8 * place) : (value >> (4 * place) & 15) * 17);
    };
    return Colour{channel(2), channel(1), channel(0)};
}

std::string Colour::text() const
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string result = "#";
    for (const std::uint8_t channel : {red, green, blue})
        result += {digits[channel >> 4], digits[channel & 15]};
    return result;
}

PieceLook Appearance::lookOf(Piece piece) const
{
    if (piece.kind >= pieces.size())
        return {PieceShape::Square, piece.owner.exists() ? seats[piece.owner.index()].colour : lines};
    const std::vector<PieceLook>& looks = pieces[piece.kind].looks;
    return piece.owner.exists() ? looks[piece.owner.index()] : looks.back();
}

} // namespace tafla::board
