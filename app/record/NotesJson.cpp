#include "record/NotesJson.h"

#include "base/Limits.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace tafla::record {
namespace {

// By Drawing::Shape and Drawing::Colour.
constexpr std::array<std::string_view, 8> shapeNames{"highlight", "arrow",    "line",  "circle",
                                                     "square",    "triangle", "cross", "label"};
constexpr std::array<std::string_view, 4> colourNames{"green", "red", "yellow", "blue"};

std::string stringAt(const QJsonObject& object, const char* key)
{
    return object[QLatin1StringView(key)].toString().toStdString();
}

template <typename Enum>
Enum named(std::span<const std::string_view> names, std::string_view name)
{
    return static_cast<Enum>(static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()) % names.size());
}

QJsonObject fieldsOf(const Mark& mark)
{
    return {{"nag", mark.nag}};
}

QJsonObject fieldsOf(const Comment& comment)
{
    return {{"text", toJson(comment.text)}};
}

QJsonObject fieldsOf(const Drawing& drawing)
{
    QJsonObject fields{{"shape", toJson(shapeNames[static_cast<std::size_t>(drawing.shape)])},
                       {"site", toJson(drawing.site)},
                       {"colour", toJson(colourNames[static_cast<std::size_t>(drawing.colour)])}};
    if (!drawing.to.empty())
        fields["to"] = toJson(drawing.to);
    if (!drawing.label.empty())
        fields["label"] = toJson(drawing.label);
    return fields;
}

QJsonObject fieldsOf(const Evaluation& evaluation)
{
    QJsonArray chances;
    for (const double chance : evaluation.chances)
        chances.append(std::round(chance * 1e4) / 1e4);
    QJsonObject fields{{"chances", chances}};
    if (evaluation.pawns)
        fields["pawns"] = *evaluation.pawns;
    if (evaluation.mate)
        fields["mate"] = *evaluation.mate;
    if (evaluation.depth > 0)
        fields["depth"] = evaluation.depth;
    return fields;
}

bool readFields(const QJsonObject& fields, Mark& mark)
{
    mark.nag = fields["nag"].toInt();
    return mark.nag > 0 && mark.nag < 256;
}

bool readFields(const QJsonObject& fields, Comment& comment)
{
    comment.text = stringAt(fields, "text");
    return !comment.text.empty();
}

bool readFields(const QJsonObject& fields, Drawing& drawing)
{
    drawing = {.shape = named<Drawing::Shape>(shapeNames, stringAt(fields, "shape")),
               .site = stringAt(fields, "site"),
               .to = stringAt(fields, "to"),
               .colour = named<Drawing::Colour>(colourNames, stringAt(fields, "colour")),
               .label = stringAt(fields, "label")};
    return !drawing.site.empty();
}

bool readFields(const QJsonObject& fields, Evaluation& evaluation)
{
    for (const auto& chance : fields["chances"].toArray())
        evaluation.chances.push_back(std::clamp(chance.toDouble(), 0.0, 1.0));
    if (fields["pawns"].isDouble())
        evaluation.pawns = fields["pawns"].toDouble();
    if (fields["mate"].isDouble())
        evaluation.mate = fields["mate"].toInt();
    evaluation.depth = fields["depth"].toInt();
    return evaluation.chances.size() <= base::limits::seats;
}

template <typename Note>
void putList(QJsonObject& object, const char* key, const std::vector<Note>& notes)
{
    QJsonArray array;
    for (const Note& note : notes) {
        QJsonObject fields = fieldsOf(note);
        if (note.author == Author::Analysis)
            fields["by"] = "analysis";
        array.append(fields);
    }
    if (!array.isEmpty())
        object[QLatin1StringView(key)] = array;
}

template <typename Note>
void takeList(const QJsonObject& object, const char* key, std::vector<Note>& notes)
{
    for (const auto& entry : object[QLatin1StringView(key)].toArray()) {
        const QJsonObject fields = entry.toObject();
        if (Note note; readFields(fields, note)) {
            note.author = fields["by"] == "analysis" ? Author::Analysis : Author::Person;
            notes.push_back(std::move(note));
        }
    }
}

} // namespace

QJsonObject toJson(const Notes& notes)
{
    QJsonObject object;
    putList(object, "marks", notes.marks);
    putList(object, "before", notes.before);
    putList(object, "after", notes.after);
    putList(object, "drawings", notes.drawings);
    putList(object, "evaluations", notes.evaluations);
    if (notes.clock)
        object["left"] = qint64{notes.clock->count()};
    QJsonArray unknown;
    for (const Property& property : notes.unknown) {
        QJsonArray words{toJson(property.name)};
        for (const std::string& value : property.values)
            words.append(toJson(value));
        unknown.append(words);
    }
    if (!unknown.isEmpty())
        object["properties"] = unknown;
    return object;
}

void addNotes(const QJsonObject& object, Notes& notes)
{
    takeList(object, "marks", notes.marks);
    takeList(object, "before", notes.before);
    takeList(object, "after", notes.after);
    takeList(object, "drawings", notes.drawings);
    std::vector<Evaluation> evaluations;
    takeList(object, "evaluations", evaluations);
    for (Evaluation& evaluation : evaluations)
        notes.setEvaluation(std::move(evaluation));
    if (const qint64 left = object["left"].toInteger(-1); left >= 0)
        notes.clock = Duration(left);
    for (const auto& entry : object["properties"].toArray()) {
        const QJsonArray words = entry.toArray();
        if (words.size() < 2)
            continue;
        Property& property = notes.unknown.emplace_back(Property{words[0].toString().toStdString()});
        for (qsizetype index = 1; index < words.size(); ++index)
            property.values.push_back(words[index].toString().toStdString());
    }
}

QJsonObject toJson(const Setup& setup)
{
    QJsonArray changes;
    for (const Setup::Change& change : setup.changes)
        changes.append(change.kind ? QJsonArray{toJson(change.site), change.seat, *change.kind}
                                   : QJsonArray{toJson(change.site)});
    return {{"changes", changes}, {"turn", setup.toMove}};
}

Setup setupOf(const QJsonObject& object)
{
    Setup setup{.toMove = object["turn"].toInt()};
    for (const auto& entry : object["changes"].toArray()) {
        const QJsonArray words = entry.toArray();
        setup.changes.push_back({words.at(0).toString().toStdString(), words.at(1).toInt(),
                                 words.size() > 2 ? std::optional(words[2].toInt(-1)) : std::nullopt});
    }
    return setup;
}

} // namespace tafla::record
