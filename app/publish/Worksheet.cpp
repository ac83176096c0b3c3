#include "publish/Worksheet.h"

#include "base/Text.h"
#include "device/QtText.h"
#include "publish/Illustrator.h"
#include "publish/Type.h"
#include "publish/Wording.h"

#include <QPainter>

#include <algorithm>
#include <cstdlib>

namespace tafla::publish {
namespace {

constexpr double sheetMargin = 16;
constexpr double headHeight = 24;
constexpr double writingLine = 8;

void drawBlank(QPainter& painter, const Message& label, const QRectF& box)
{
    const Type type{3.1, inkGrey};
    type.draw(painter, toQString(label), box);
    const double left = box.left() + type.widthOf(toQString(label)) + 2;
    painter.fillRect(QRectF(left, box.bottom() - 1, box.right() - left, 0.2), inkGrey);
}

Drawing sheetHead(const Message& title, const QRectF& area, bool forPupils)
{
    return [=](QPainter& painter, const Illustrator&) {
        Type{6, inkBlack, true, true}.draw(painter, toQString(title), {area.left(), area.top(), area.width(), 8});
        if (!forPupils)
            return;
        drawBlank(painter, Message("publish", "Name"), {area.left(), area.top() + 12, area.width() - 62, 6});
        drawBlank(painter, Message("publish", "Date"), {area.right() - 55, area.top() + 12, 55, 6});
    };
}

Drawing exerciseIn(const Exercise& exercise, std::size_t number, const QRectF& box)
{
    return [=](QPainter& painter, const Illustrator& illustrator) {
        const Message heading = Message("publish", "%1. %2").with(number, exercise.situation);
        Type{3.4, inkBlack, true}.draw(painter, toQString(heading), {box.left(), box.top(), box.width(), 5});
        Type().drawWrapped(painter, toQString(exercise.question), {box.left(), box.top() + 5, box.width(), 9});
        const QRectF room = box.adjusted(0, 15, 0, -2 * writingLine - 1);
        const QSizeF size = illustrator.extentOf(exercise.diagram).size().scaled(room.size(), Qt::KeepAspectRatio);
        illustrator.draw(painter, exercise.diagram, {room.topLeft(), size});
        for (const int line : {1, 2})
            painter.fillRect(QRectF(box.left(), room.top() + size.height() + line * writingLine, box.width(), 0.2),
                             inkFaint);
    };
}

/// Columns and rows: as many exercises as leave the cells large enough to write in.
QSize gridFor(const Illustrator& illustrator, std::size_t exercises)
{
    const QRectF extent = illustrator.renderer().extent();
    if (exercises == 1)
        return {1, 1};
    if (extent.width() > 1.8 * extent.height())
        return {1, 3};
    if (extent.width() > 17 * illustrator.game().board().pitch() || exercises == 2)
        return {1, 2};
    return extent.width() < 5.5 * illustrator.game().board().pitch() && exercises > 4 ? QSize(2, 3) : QSize(2, 2);
}

std::vector<Page> answerPages(std::span<const Exercise> exercises, const Message& title, const QRectF& area)
{
    std::vector<Page> pages;
    const Type type{3.4};
    QRectF line(area.left(), area.bottom(), area.width(), type.lineHeight());
    for (std::size_t index = 0; index < exercises.size(); ++index) {
        if (exercises[index].answer.empty())
            continue;
        const Message answer = Message("publish", "%1. %2").with(index + 1, exercises[index].answer);
        for (const QString& text : type.wrap(toQString(answer), area.width())) {
            if (line.bottom() > area.bottom()) {
                pages.push_back({false, {sheetHead(Message("publish", "%1: answers").with(title), area, false)}});
                line.moveTop(area.top() + 14);
            }
            pages.back().drawings.emplace_back(
                [=](QPainter& painter, const Illustrator&) { type.draw(painter, text, line); });
            line.translate(0, line.height());
        }
        line.translate(0, 2.5);
    }
    return pages;
}

} // namespace

Exercise exerciseAt(const rules::Cursor& position)
{
    const board::Position view = position.view();
    return {diagramOf(view), position.outcome().over
                                 ? Message("publish", "The game is over.")
                                 : Message("publish", "%1 to move.").with(seatName(position.game(), view.toMove))};
}

Result<Exercise> readExercise(const rules::Cursor& from, std::string_view text)
{
    text = base::trimmed(text);
    const std::vector<rules::NamedPosition>& positions = from.game().description().positions;
    const auto named = std::ranges::find(positions, text, &rules::NamedPosition::name);
    rules::Cursor played = from;
    const Result<> moves = named == positions.end() ? played.playAll(text) : fail({});
    if (moves)
        return exerciseAt(played);
    const Result<rules::Cursor> position = rules::Cursor::open(from.sharedGame(), text);
    if (!position) {
        const bool meantMoves = named == positions.end()
                                && (played.ply() > from.ply() || text.find_first_of("/:=@") == std::string_view::npos);
        return fail(meantMoves ? moves.error() : position.error());
    }
    Exercise exercise = exerciseAt(*position);
    if (named != positions.end()) {
        exercise.question = Message::fromGame(named->question);
        exercise.answer = Message::fromGame(named->answer);
    }
    return exercise;
}

Result<Booklet> makeWorksheet(const rules::GamePtr& game, std::span<const Exercise> exercises,
                              const WorksheetOptions& options)
{
    if (exercises.empty())
        return fail(Message("publish", "A worksheet needs at least one position."));
    const Message title = options.title.empty() ? Message::fromGame(game->description().name) : options.title;
    const QRectF area =
        QRectF({}, sizeOf(options.paper)).adjusted(sheetMargin, sheetMargin, -sheetMargin, -sheetMargin);
    const QSize grid = gridFor(Illustrator(game), exercises.size());
    constexpr double gap = 8;
    const QSizeF cell((area.width() + gap) / grid.width(), (area.height() - headHeight + gap / 2) / grid.height());

    Booklet booklet{game, title, options.paper};
    for (std::size_t index = 0; index < exercises.size(); ++index) {
        const int place = static_cast<int>(index) % (grid.width() * grid.height());
        if (place == 0)
            booklet.pages.push_back({false, {sheetHead(title, area, true)}});
        const auto [row, column] = std::div(place, grid.width());
        const QPointF corner(area.left() + column * cell.width(), area.top() + headHeight + row * cell.height());
        booklet.pages.back().drawings.push_back(
            exerciseIn(exercises[index], index + 1, {corner, cell - QSizeF(gap, gap / 2)}));
    }
    if (const Result<> repeated = repeatPages(booklet, options.copies); !repeated)
        return fail(repeated.error());
    std::ranges::move(answerPages(exercises, title, area), std::back_inserter(booklet.pages));
    return booklet;
}

} // namespace tafla::publish
