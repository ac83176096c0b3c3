// The lines of a .tafla-match file.
#include "record/MatchFile.h"
#include "record/NotesJson.h"
#include "record/Walker.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace tafla::record {
namespace {

QString timeText(Time time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()).toUTC().toString(Qt::ISODateWithMs);
}

std::string lineOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + '\n';
}

std::string eventLine(const char* event, QJsonObject fields, std::optional<Time> time)
{
    fields["event"] = event;
    if (time)
        fields["time"] = timeText(*time);
    return lineOf(fields);
}

QJsonArray seatsJson(const std::vector<Occupant>& seats)
{
    QJsonArray array;
    for (const Occupant& seat : seats) {
        QJsonObject object{{"kind", toJson(occupantKinds[static_cast<std::size_t>(seat.kind)])}};
        if (!seat.opponent.empty())
            object["opponent"] = toJson(seat.opponent);
        if (!seat.name.empty())
            object["name"] = toJson(seat.name);
        if (seat.delivery == Occupant::Delivery::Shown)
            object["delivery"] = "shown";
        array.append(object);
    }
    return array;
}

QJsonObject headerJson(const Header& header)
{
    // The seed is text because a JSON number keeps only 53 bits.
    QJsonObject object{{"format", matchFormat},
                       {"game", toJson(header.game)},
                       {"options", toJson(header.options)},
                       {"position", toJson(header.position)},
                       {"rules", toJson(header.rules)},
                       {"seats", seatsJson(header.seats)},
                       {"seed", QString::number(header.seed)}};
    if (header.clock) {
        object["clock"] = QJsonObject{{"initial", qint64{header.clock->initial.count()}},
                                      {"increment", qint64{header.clock->increment.count()}}};
    }
    if (header.started)
        object["time"] = timeText(*header.started);
    return object;
}

std::string nodeLine(const MoveTree& tree, MoveTree::NodeId id, board::Seat seat)
{
    const MoveTree::Node& node = tree[id];
    QJsonObject fields;
    if (!node.move.empty())
        fields = {{"move", toJson(node.move)}, {"seat", seat.number()}};
    if (node.spent > Duration::zero())
        fields["spent"] = qint64{node.spent.count()};
    if (std::ranges::any_of(tree[node.parent].children,
                            [&](auto other) { return other != id && tree[other].move == node.move; }))
        fields["again"] = true;
    if (node.author == Author::Analysis)
        fields["by"] = "analysis";
    if (tree.setup(id))
        fields["set-up"] = toJson(*tree.setup(id));
    if (tree.hasNotes(id))
        fields["notes"] = toJson(tree.notes(id));
    return eventLine(node.move.empty() ? "position" : "move", fields, node.time);
}

/// As if the variations had been played and taken back, the last first, which leaves them in their order.
std::string treeLines(const Record& record, const std::vector<Spelling>& spellings)
{
    const MoveTree& tree = record.tree;
    std::string lines;
    int depth = 0;
    const auto backTo = [&](int wanted) {
        if (depth > wanted)
            lines += eventLine("take-back", {{"plies", depth - wanted}}, {});
    };
    for (std::vector<MoveTree::NodeId> waiting = tree[MoveTree::root].children; !waiting.empty();) {
        // The stack holds each node's children with the main line lowest.
        const MoveTree::NodeId node = waiting.back();
        waiting.pop_back();
        backTo(tree[node].depth - 1);
        lines += nodeLine(tree, node, spellings[node].seat);
        depth = tree[node].depth;
        waiting.insert(waiting.end(), tree[node].children.begin(), tree[node].children.end());
    }
    backTo(tree[record.current].depth);
    return lines;
}

} // namespace

Result<std::string> matchText(const Record& record)
{
    const MoveTree& tree = record.tree;
    const auto spellings = spellingsOf(record);
    if (!spellings)
        return fail(spellings.error());
    QJsonObject header = headerJson(record.header);
    for (const MoveTree::NodeId node : tree.inOrder()) {
        if (tree[node].children.size() > mostMatchVariations)
            return fail(
                Message("record", "One position has more than the limit of %1 variations.").with(mostMatchVariations));
        if (node != MoveTree::root && (tree.setup(node) || tree[node].move.empty()))
            header["format"] = newestMatchFormat;
    }
    QJsonArray tags;
    for (const Tag& tag : record.tags)
        tags.append(QJsonArray{toJson(tag.name), toJson(tag.value)});
    if (!tags.isEmpty())
        header["tags"] = tags;

    std::string text = lineOf(header);
    if (tree.hasNotes(MoveTree::root))
        text += eventLine("notes", toJson(tree.notes(MoveTree::root)), {});
    text += treeLines(record, *spellings);
    if (record.spent > Duration::zero())
        text += eventLine("pause", {{"spent", qint64{record.spent.count()}}}, {});
    if (record.forfeit)
        text += eventLine("forfeit", {{"seat", record.outOfTime.number()}, {"reason", toJson(*record.forfeit)}}, {});
    else if (record.outOfTime.exists())
        text += eventLine("out-of-time", {{"seat", record.outOfTime.number()}}, {});
    if (std::ranges::count(text, '\n') > mostMatchLines)
        return fail(Message("record", "The match has more than the limit of %1 lines.").with(mostMatchLines));
    return text;
}

std::string headerLine(const Header& header)
{
    return lineOf(headerJson(header));
}

std::string setupLine(const Setup& setup)
{
    return eventLine("position", {{"set-up", toJson(setup)}}, {});
}

std::string moveLine(std::string_view move, board::Seat seat, Time time, Duration spent)
{
    QJsonObject fields{{"move", toJson(move)}, {"seat", seat.number()}};
    if (spent > Duration::zero())
        fields["spent"] = qint64{spent.count()};
    return eventLine("move", fields, time);
}

std::string pauseLine(Duration spent, Time time)
{
    return eventLine("pause", {{"spent", qint64{spent.count()}}}, time);
}

std::string outOfTimeLine(board::Seat seat, Time time)
{
    return eventLine("out-of-time", {{"seat", seat.number()}}, time);
}

std::string forfeitLine(board::Seat seat, std::string_view reason, Time time)
{
    return eventLine("forfeit", {{"seat", seat.number()}, {"reason", toJson(reason)}}, time);
}

std::string drawLine(Time time)
{
    return eventLine("draw", {}, time);
}

std::string takeBackLine(int plies, Time time)
{
    return eventLine("take-back", {{"plies", plies}}, time);
}

std::string noteLine(std::string_view note, Time time)
{
    return eventLine("note", {{"text", toJson(note)}}, time);
}

std::string seatsLine(const std::vector<Occupant>& seats, Time time)
{
    return eventLine("seats", {{"seats", seatsJson(seats)}}, time);
}

std::string startLine(std::string_view position, Time time)
{
    return eventLine("start", {{"position", toJson(position)}}, time);
}

} // namespace tafla::record
