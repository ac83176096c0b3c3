#include "gui/design/Seating.h"

#include "base/Text.h"
#include "gui/design/FieldWords.h"

#include <QRegularExpression>

namespace tafla::gui::design {
namespace {

using editor::Patch;
using editor::Path;
using rules::Field;
using rules::Value;

/// Of the fields in a block, and in the blocks within it, that list one value for each of so many seats.
void findSeatLists(const Value& table, const Path& path, std::string_view block, std::size_t seats,
                   std::vector<Path>& found)
{
    const auto visit = [&](const Value& value, const Path& at, const Field& field) {
        const bool isList = value.type == Value::Type::List;
        if (wordsFor(block, field).flags & FieldWords::BySeat) {
            if (isList && value.items.size() == seats && seats > 1)
                found.push_back(at);
        } else if (field.type == Field::Type::Block) {
            for (std::size_t index = 0; index < value.each().size(); ++index)
                findSeatLists(value.each()[index], isList ? at / index : at, field.detail, seats, found);
        }
    };
    if (table.type != Value::Type::Table)
        return;
    for (const Value& entry : table.items) {
        const Field* field = fieldNamed(block, entry.key);
        if (field && !(field->flags & Field::Named)) {
            visit(entry, path / entry.key, *field);
        } else if (field && entry.type == Value::Type::Table) {
            for (const Value& named : entry.items)
                visit(named, path / entry.key / named.key, *field);
        }
    }
}

std::size_t seatCountOf(const Patch& patch)
{
    return patch.file()["seats"].each().size();
}

std::vector<Path> seatLists(const Patch& patch, std::size_t seats)
{
    std::vector<Path> found;
    findSeatLists(patch.file(), {}, "game", seats, found);
    return found;
}

/// In `as_seat(2, …)` and `seat == 2`. A seat that is gone becomes 0, which nobody plays and which `as_seat` refuses,
/// so that its rules never pass to another seat unnoticed.
std::string withSeatsRenumbered(const std::string& expression, std::int64_t first, int step)
{
    static const QRegularExpression seatNumber(
        R"((?|\bas_seat\s*\(\s*(\d+)\s*,|(?:^|[(,]|\band|\bor|\bnot)\s*\bseat\s*[=!]=\s*(\d+)(?=\s*(?:$|[),]|and\b|or\b))))");
    QString text = QString::fromStdString(expression);
    for (auto found = seatNumber.match(text); found.hasMatch();
         found = seatNumber.match(text, found.capturedStart(1))) {
        const std::int64_t seat = found.captured(1).toInt();
        const std::int64_t number = seat >= first ? seat + step : step < 0 && seat == first - 1 ? 0 : seat;
        text.replace(found.capturedStart(1), found.capturedLength(1), QString::number(number));
    }
    return text.toStdString();
}

void renumberExpressions(Patch& patch, const Value& value, const Path& path, std::int64_t first, int step)
{
    for (std::size_t index = 0; index < value.items.size(); ++index) {
        const Value& item = value.items[index];
        renumberExpressions(patch, item, value.type == Value::Type::List ? path / index : path / item.key, first, step);
    }
    const Field* field = editor::isSingle(value) ? editor::fieldAt(path) : nullptr;
    using enum Field::Type;
    constexpr std::array expressions{Sites, Number, Range, Test, Directions, Expression};
    if (!field || std::ranges::count(expressions, field->type) == 0)
        return;
    if (std::string text = withSeatsRenumbered(value.text, first, step); text != value.text)
        patch.set(path, editor::textValue(std::move(text)));
}

/// The turn and the rules name seats by number, from 1. Those from `first` on move by `step`, and the turn leaves out
/// one that is gone.
void renumberSeats(Patch& patch, std::int64_t first, int step)
{
    const Value file = patch.file(); // A copy, since the patch's own changes on the way.
    renumberExpressions(patch, file, {}, first, step);
    for (const Path& path : {Path("turn") / "order", Path("turn") / "first"}) {
        std::vector<Value> numbers;
        for (const Value& item : patch.at(path).each()) {
            const std::int64_t seat = base::parseInteger(item.text).value_or(0);
            if (step > 0 || seat != first - 1)
                numbers.push_back(seat < first ? item : editor::numberValue(static_cast<double>(seat + step)));
        }
        const bool single = numbers.size() == 1 && patch.at(path).type != Value::Type::List;
        patch.set(path, single ? numbers.front() : editor::listValue(numbers));
    }
}

} // namespace

void followAddedSeat(Patch& patch, std::size_t index)
{
    for (const Path& list : seatLists(patch, seatCountOf(patch) - 1)) {
        const bool placesPieces = list.isWithin(Path("pieces")) && editor::fieldAt(list)->name == "start";
        const Value value = placesPieces ? editor::textValue("nowhere") : patch.at(list / (index - 1));
        patch.insert(list, index, value);
    }
    const auto number = static_cast<std::int64_t>(index) + 1;
    renumberSeats(patch, number, 1);
    if (patch.at(Path("turn") / "order"))
        patch.append(Path("turn") / "order", editor::numberValue(static_cast<double>(number)));
}

void followRemovedSeat(Patch& patch, std::size_t index)
{
    for (const Path& list : seatLists(patch, seatCountOf(patch) + 1))
        patch.remove(list / index);
    renumberSeats(patch, static_cast<std::int64_t>(index) + 2, -1);
}

void followMovedSeat(Patch& patch, std::size_t from, std::size_t to)
{
    // A seat that says which way it faces has a side of the board of its own.
    const bool keepsSide = patch.at(Path("seats") / from / "facing") && patch.at(Path("seats") / to / "facing");
    for (const Path& list : seatLists(patch, seatCountOf(patch))) {
        const Field::Type type = editor::fieldAt(list)->type;
        const bool isLook = type == Field::Type::Colour || type == Field::Type::Picture || type == Field::Type::Choice;
        if (keepsSide ? type != Field::Type::Number : isLook)
            patch.reorder(list, from, to);
    }
}

} // namespace tafla::gui::design
