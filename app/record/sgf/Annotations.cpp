#include "record/sgf/Annotations.h"

#include "base/Text.h"
#include "record/NotesJson.h"

#include <QJsonDocument>

#include <algorithm>
#include <cmath>

namespace tafla::record::sgf {
namespace {

/// By Drawing::Shape.
constexpr auto shapeProperties = std::to_array<std::string_view>({"SL", "AR", "LN", "CR", "SQ", "TR", "MA", "LB"});
/// By NAG, from 1.
constexpr auto markProperties = std::to_array<std::string_view>({"TE[1]", "BM[1]", "TE[2]", "BM[2]", "IT[]", "DO[]"});
/// A node's own property is small, and parsing JSON takes many times its size.
constexpr std::size_t longestExtras = std::size_t{16} << 20;
constexpr std::size_t mostMatched = 4096;

std::string commentText(const Notes& notes)
{
    std::string text;
    for (const auto* comments : {&notes.before, &notes.after}) {
        for (const Comment& comment : *comments)
            text += (text.empty() ? "" : "\n\n") + comment.text;
    }
    return text;
}

bool addDrawings(Drawing::Shape shape, std::span<const std::string_view> values, const Points& points, Notes& notes)
{
    std::vector<Drawing> found;
    for (const std::string_view raw : values) {
        const std::string value = unescaped(raw);
        const bool joins = shape == Drawing::Shape::Arrow || shape == Drawing::Shape::Line;
        const bool composed = joins || shape == Drawing::Shape::Label;
        const std::size_t colon = composed ? value.find(':') : std::string::npos;
        const std::vector<board::Site> sites = points.findAll(value.substr(0, colon));
        const board::Site to = joins ? points.find(value.substr(colon + 1)) : board::Site();
        if (sites.empty() || (composed && colon == std::string::npos) || joins != to.exists()
            || notes.drawings.size() + found.size() > mostMatched)
            return false;
        for (const board::Site site : sites)
            found.push_back({.shape = shape,
                             .site = points.nameOf(site),
                             .to = joins ? points.nameOf(to) : "",
                             .label = shape == Drawing::Shape::Label ? value.substr(colon + 1) : ""});
    }
    notes.drawings.insert(notes.drawings.end(), found.begin(), found.end());
    return true;
}

/// False for a property that is only to be carried along.
bool addStandard(const std::string& name, std::span<const std::string_view> values, const Points& points,
                 std::string_view colour, Notes& notes)
{
    const std::string_view first = base::trimmed(values.front());
    if (name == "C") {
        for (const std::string_view value : values) {
            if (std::string text(base::trimmed(unescaped(value))); !text.empty())
                notes.after.push_back({std::move(text)});
        }
    } else if (name == "TE" || name == "BM") {
        notes.marks.push_back({(name == "TE" ? Mark::good : Mark::mistake) + (first == "2" ? 2 : 0)});
    } else if (name == "IT" || name == "DO") {
        notes.marks.push_back({name == "IT" ? Mark::interesting : Mark::dubious});
    } else if (!colour.empty() && name == std::string(colour) + "L") {
        const double seconds = base::parseNumber(first).value_or(-1);
        if (!(seconds >= 0 && seconds < 1e9))
            return false;
        notes.clock = Duration(std::llround(1000 * seconds));
    } else {
        const auto* shape = std::ranges::find(shapeProperties, name);
        return shape != shapeProperties.end()
               && addDrawings(static_cast<Drawing::Shape>(shape - shapeProperties.begin()), values, points, notes);
    }
    return true;
}

/// Another program may have changed the standard properties since. Then they count, and are a person's.
void applyComments(Notes& extras, Notes& notes)
{
    std::string shown = commentText(notes);
    if (shown != base::trimmed(commentText(extras))) {
        for (auto* comments : {&extras.before, &extras.after}) {
            std::erase_if(*comments, [&, tried = 0](const Comment& comment) mutable {
                const bool sought = comment.author == Author::Analysis && ++tried < 16;
                const std::size_t at = sought ? shown.find(comment.text) : std::string::npos;
                if (at != std::string::npos)
                    shown.erase(at, comment.text.size());
                return at == std::string::npos;
            });
        }
        if (const std::string_view rest = base::trimmed(shown); !rest.empty())
            extras.after.insert(extras.after.begin(), {std::string(rest)});
    }
    notes.before = std::move(extras.before);
    notes.after = std::move(extras.after);
}

void applyExtras(Notes extras, Notes& notes)
{
    if (!extras.before.empty() || !extras.after.empty())
        applyComments(extras, notes);
    if (extras.judgement() != notes.judgement())
        std::erase_if(extras.marks, [](const Mark& mark) { return mark.judgesTheMove(); });
    else if (!extras.marks.empty())
        notes.marks.clear();
    notes.marks.insert(notes.marks.end(), extras.marks.begin(), extras.marks.end());
    extras.drawings.resize(std::min(extras.drawings.size(), mostMatched));
    for (const Drawing& drawing : extras.drawings) {
        const Drawing plain{.shape = drawing.shape, .site = drawing.site, .to = drawing.to, .label = drawing.label};
        if (const auto shown = std::ranges::find(notes.drawings, plain); shown != notes.drawings.end())
            *shown = drawing;
    }
    notes.evaluations = std::move(extras.evaluations);
    notes.clock = notes.clock ? notes.clock : extras.clock;
    notes.unknown.insert(notes.unknown.end(), extras.unknown.begin(), extras.unknown.end());
}

bool isPropertyName(std::string_view name)
{
    return !name.empty() && name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == std::string_view::npos;
}

Notes extrasOf(const Notes& notes, std::string_view colour)
{
    Notes extras = notes;
    if (notes.marks.size() == 1 && notes.marks[0].judgesTheMove() && notes.marks[0].author == Author::Person)
        extras.marks.clear();
    if (notes.before.empty() && notes.after.size() == 1 && notes.after[0].author == Author::Person)
        extras.after.clear();
    std::erase_if(extras.drawings, [](const Drawing& drawing) {
        return drawing.author == Author::Person && drawing.colour == Drawing::Colour::Green;
    });
    if (!colour.empty())
        extras.clock.reset();
    std::erase_if(extras.unknown, [](const Property& property) { return isPropertyName(property.name); });
    return extras;
}

std::string drawingProperties(const Notes& notes, const Points& points)
{
    std::array<std::string, shapeProperties.size()> values;
    for (const Drawing& drawing : notes.drawings) {
        std::string value = points.write(drawing.site);
        if (value.empty())
            continue;
        if (drawing.shape == Drawing::Shape::Label || !drawing.to.empty())
            value += ':' + (drawing.shape == Drawing::Shape::Label ? drawing.label : points.write(drawing.to));
        values[static_cast<std::size_t>(drawing.shape)] += bracketed(value);
    }
    std::string text;
    for (std::size_t shape = 0; shape < values.size(); ++shape)
        text += values[shape].empty() ? "" : std::string(shapeProperties[shape]) + values[shape];
    return text;
}

} // namespace

Annotations readAnnotations(const Syntax& syntax, std::span<const Syntax::Field* const> fields, const Points& points,
                            std::string_view colour)
{
    Annotations found;
    std::optional<QJsonObject> extras;
    for (const Syntax::Field* field : fields) {
        const std::span<const std::string_view> values = syntax.values(*field);
        if (field->name == notesProperty && values.front().size() <= longestExtras) {
            extras = parseObject(unescaped(values.front())).value_or(QJsonObject());
        } else if (!addStandard(field->name, values, points, colour, found.notes)) {
            Property& property = found.notes.unknown.emplace_back(Property{field->name});
            std::ranges::transform(values, std::back_inserter(property.values), unescaped);
        }
    }
    if (extras) {
        Notes more;
        addNotes(*extras, more);
        applyExtras(std::move(more), found.notes);
        found.analysisLine = extras->value("line").toInt();
    }
    return found;
}

std::string writeAnnotations(const Notes& notes, int analysisLine, const Points& points, std::string_view colour)
{
    std::string text;
    for (const Property& property : notes.unknown) {
        if (!isPropertyName(property.name) || property.values.empty())
            continue;
        text += property.name;
        for (const std::string& value : property.values)
            text += bracketed(value);
    }
    if (notes.clock && !colour.empty())
        text +=
            std::string(colour) + "L" + bracketed(base::numberText(static_cast<double>(notes.clock->count()) / 1000));
    if (const int nag = notes.judgement(); nag != 0)
        text += markProperties[nag - 1];
    text += drawingProperties(notes, points);
    if (const std::string comment = commentText(notes); !comment.empty())
        text += "C" + bracketed(comment);

    QJsonObject extras = toJson(extrasOf(notes, colour));
    if (analysisLine > 0)
        extras["line"] = analysisLine;
    if (!extras.isEmpty())
        text +=
            std::string(notesProperty) + bracketed(QJsonDocument(extras).toJson(QJsonDocument::Compact).toStdString());
    return text;
}

} // namespace tafla::record::sgf
