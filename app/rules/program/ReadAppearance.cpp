// Reads how a game looks.
#include "base/Text.h"
#include "rules/file/Bundled.h"
#include "rules/program/Stages.h"

namespace tafla::rules {
namespace {

using board::Appearance;
using board::Colour;

constexpr std::array usualSeatColours{"red", "blue", "green", "yellow", "purple", "orange", "pink", "brown"};
constexpr std::size_t mostPaints = 2048;
constexpr std::size_t mostPaintedBytes = std::size_t{64} << 20;

Colour colourOr(const Value& value, Colour usual)
{
    return value ? *Colour::parse(value.text) : usual;
}

std::string fromBase64(const Value& where, std::string_view text)
{
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    unsigned bits = 0;
    int held = 0;
    for (const char sign : text) {
        if (sign == '=' || sign == ' ' || sign == '\n' || sign == '\t')
            continue;
        if (digits.find(sign) == std::string_view::npos)
            where.refuse(Message("rules", "The picture is damaged: it is not base64."));
        bits = bits << 6 | static_cast<unsigned>(digits.find(sign));
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes += static_cast<char>(bits >> held);
        }
    }
    return bytes;
}

/// SVG text, a data: address, or the name of one of Tafla's own pictures.
std::string pictureOf(const Value& value)
{
    const std::string_view text = base::trimmed(value.text);
    if (text.empty() || text.starts_with('<'))
        return std::string(text);
    if (const std::size_t comma = text.find(";base64,"); text.starts_with("data:") && comma != std::string_view::npos)
        return fromBase64(value, text.substr(comma + 8));
    std::vector<std::string> names;
    for (const BundledFile& picture : bundledPictures()) {
        if (picture.name == text)
            return std::string(picture.content);
        names.emplace_back(picture.name);
    }
    value.refuse(
        withSuggestion(Message("rules", "There is no picture \"%1\".").with(base::excerpt(text)), text, names));
}

board::PieceStyle pieceStyle(Workbench& bench, const Value& entry, const PieceKind& kind, const Appearance& appearance)
{
    const bool fillsSite = kind.hasForm() || (entry["on"] && entry["on"].text != "cells");
    board::PieceStyle style{kind.name, kind.letter, {}, kind.form.outlines};
    for (int seat = 0; seat <= bench.program.seatCount(); ++seat) {
        const bool owned = seat < bench.program.seatCount();
        const auto own = [&](std::string_view field) -> const Value& {
            return bench.binder.forSeat(entry[field], owned ? seat : 0);
        };
        style.looks.push_back(
            {choiceOf(own("shape"),
                      {"disc", "stone", "ring", "cross", "square", "triangle", "diamond", "star", "pawn", "tile"},
                      fillsSite ? board::PieceShape::Tile : board::PieceShape::Disc),
             colourOr(own("colour"), owned ? appearance.seats[seat].colour : *Colour::parse("grey")),
             pictureOf(own("picture"))});
    }
    return style;
}

void paintCells(Workbench& bench, const Value& paint, Appearance& appearance, std::size_t& paintedBytes)
{
    const std::string picture = pictureOf(paint["picture"]);
    for (int seat = 0; seat < bench.program.seatCount(); ++seat) {
        for (const Site site : bench.binder.fixedSites(bench.binder.forSeat(paint["at"], seat), seat)) {
            paintedBytes += picture.size() + paint["text"].text.size();
            if (paintedBytes > mostPaintedBytes)
                paint.refuse(Message("rules", "The pictures on the cells add up to more than the limit of 64 MiB."));
            board::SiteStyle& style = appearance.sites[site.index()];
            if (paint["colour"])
                style.colour = Colour::parse(bench.binder.forSeat(paint["colour"], seat).text);
            if (paint["picture"])
                style.picture = picture;
            if (paint["text"])
                style.text = paint["text"].text;
            if (const std::size_t at = style.text.find("{name}"); at != std::string::npos)
                style.text.replace(at, 6, bench.program.nameOf(site));
        }
    }
}

void paintTrack(Workbench& bench, const Value& paint, Appearance& appearance)
{
    constexpr std::size_t mostDecorations = 20'000;
    const board::Terrain& terrain = bench.program.terrain;
    const auto kind = choiceOf<board::Decoration::Kind>(paint["as"], {"line", "arrow", "ladder", "snake"});
    const int seats = paint["colour"].type == Value::Type::List ? bench.program.seatCount() : 1;
    for (int seat = 0; seat < seats; ++seat) {
        const Colour colour = colourOr(bench.binder.forSeat(paint["colour"], seat), appearance.lines);
        for (const int way : bench.binder.ways(paint["along"], {seat})) {
            for (const Site site : bench.program.all) {
                const Site next = terrain.ways[way].next[site.index()];
                if (next.exists() && appearance.decorations.size() < mostDecorations)
                    appearance.decorations.push_back({kind, {terrain[site].centre, terrain[next].centre}, colour});
            }
        }
    }
}

board::BoardPicture boardPicture(Workbench& bench, const Value& block)
{
    constexpr double farthestSide = 2000;
    if (!block["picture"])
        return {};
    const Value& given = block["picture_box"];
    board::Box box = bench.program.terrain.board().bounds();
    if (given) {
        std::vector<double> numbers;
        for (const Value& number : given.each()) {
            numbers.push_back(std::clamp(bench.binder.number(number), -farthestSide, farthestSide)
                              * bench.program.terrain.parts.pitch);
        }
        if (numbers.size() != 4 || numbers[2] <= 0 || numbers[3] <= 0)
            given.refuse(Message("rules", "A picture's box is its left, top, width and height, as in: [0, 0, 12, 8]"));
        box = {{numbers[0], numbers[1]}, {numbers[0] + numbers[2], numbers[1] + numbers[3]}};
    }
    return {pictureOf(block["picture"]), (box.topLeft + box.bottomRight) * 0.5, box.width(), box.height()};
}

} // namespace

Appearance readAppearance(Workbench& bench)
{
    const Value& block = bench.file["board"];
    const bool graph = bench.program.terrain.parts.shape == board::CellShape::Graph;
    Appearance appearance;
    appearance.style = choiceOf(block["style"], {"cells", "lines", "pits", "frame"},
                                graph ? board::BoardStyle::Lines : board::BoardStyle::Cells);
    appearance.background = colourOr(block["colour"], appearance.background);
    appearance.cells = colourOr(block["cell_colour"], appearance.cells);
    appearance.lines = colourOr(block["line_colour"], appearance.lines);
    appearance.holes = Colour::parse(block["hole_colour"].text);
    bench.problems.attempt([&] { appearance.picture = boardPicture(bench, block); });
    appearance.labels = bench.program.terrain.labels;
    if (bench.program.notation.moves == Notation::Moves::Column) {
        std::erase_if(appearance.labels,
                      [](const board::Label& label) { return base::parseInteger(label.text).has_value(); });
        for (std::size_t column = 0; column < appearance.labels.size(); ++column)
            appearance.labels[column].text = std::to_string(column + 1);
    }

    // A seat called Red needs no colour.
    for (const Value& seat : bench.file["seats"].each()) {
        const Colour usual =
            Colour::parse(seat["name"].text).value_or(*Colour::parse(usualSeatColours[appearance.seats.size()]));
        appearance.seats.push_back({seat["name"].text, colourOr(seat["colour"], usual)});
    }
    for (std::size_t kind = 0; kind < bench.program.kinds.size(); ++kind) {
        bench.problems.attempt([&] {
            appearance.pieces.push_back(
                pieceStyle(bench, bench.file["pieces"].items[kind], bench.program.kinds[kind], appearance));
        });
    }

    appearance.sites.resize(bench.program.siteCount());
    std::size_t paintedBytes = 0;
    for (const Value& paint : limitedList(bench.file["paint"], mostPaints))
        bench.problems.attempt([&] {
            paint["at"] ? paintCells(bench, paint, appearance, paintedBytes) : paintTrack(bench, paint, appearance);
        });
    return appearance;
}

} // namespace tafla::rules
