#include "cli/PictureOptions.h"

#include "base/Text.h"

namespace tafla::cli {

Parameter imageParameter()
{
    return {.name = "IMAGE", .help = Message("cli", "A photograph of the board."), .required = true};
}

Parameter cornersOption(Message help)
{
    return {.name = "--corners",
            .value = "X,Y X,Y X,Y X,Y",
            .help = std::move(help),
            .wellFormed = [](std::string_view text) { return parsePoint(text).has_value(); }};
}

std::optional<board::Point> parsePoint(std::string_view text)
{
    const auto pair = splitPair(text, ',');
    const std::optional<double> x = pair ? base::parseNumber(pair->first) : std::nullopt;
    const std::optional<double> y = pair ? base::parseNumber(pair->second) : std::nullopt;
    return x && y ? std::optional(board::Point{*x, *y}) : std::nullopt;
}

std::optional<vision::Corners> chosenCorners(const Arguments& arguments)
{
    const std::vector<std::string> words = arguments.all("--corners");
    vision::Corners corners;
    if (words.size() != corners.size())
        return std::nullopt;
    std::ranges::transform(words, corners.begin(), [](const std::string& word) { return *parsePoint(word); });
    return corners;
}

} // namespace tafla::cli
