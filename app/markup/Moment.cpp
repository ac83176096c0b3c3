#include "markup/Moment.h"

namespace tafla::markup {
namespace {

board::Steps stepsAt(const record::Walker& walker)
{
    const std::optional<rules::Move> move = walker.move();
    return move ? walker.cursorBeforeMove().steps(*move) : board::Steps();
}

render::Markup::Form formOf(record::Drawing::Shape shape)
{
    using Form = render::Markup::Form;
    using enum record::Drawing::Shape;
    switch (shape) {
    case Highlight: return Form::Tint;
    case Line: return Form::Line;
    case Square: return Form::Square;
    case Triangle: return Form::Triangle;
    case Cross: return Form::Cross;
    case Label: return Form::Label;
    case Arrow:
    case Circle: break;
    }
    return Form::Arrow;
}

} // namespace

device::Scene sceneAt(const record::Record& record, const record::Walker& walker)
{
    const rules::Cursor cursor = walker.cursor();
    board::Position position = cursor.view();
    const rules::Outcome outcome =
        walker.node() == record.current ? record::outcomeOf(record, cursor) : cursor.outcome();
    device::Scene scene{.counters = std::move(position.counters),
                        .dice = std::move(position.dice),
                        .toMove = position.toMove,
                        .over = outcome.over,
                        .winners = outcome.winners,
                        .lastMove = stepsAt(walker).transfers,
                        .ply = record.tree[walker.node()].ply};
    for (board::Pile& pile : position.piles)
        scene.sites.push_back({.pile = std::move(pile), .shown = true});
    for (const board::Transfer& transfer : scene.lastMove) {
        for (const board::Site site : {transfer.from, transfer.to}) {
            if (!site.exists() || cursor.game().board()[site].kind == board::SiteKind::OffBoard)
                continue;
            scene.sites[site.index()].highlight = device::Highlight::LastMove;
            scene.sites[site.index()].subject = transfer.piece;
        }
    }
    return scene;
}

render::Markup markupOf(const board::Board& board, std::span<const record::Drawing> drawings)
{
    render::Markup markup;
    for (const record::Drawing& drawing : drawings) {
        const board::Site from = board.find(drawing.site);
        const board::Site to = drawing.to.empty() ? from : board.find(drawing.to);
        if (from.exists() && to.exists())
            markup.strokes.push_back(
                {from, to, colourOf(drawing.colour), formOf(drawing.shape), QString::fromStdString(drawing.label)});
    }
    return markup;
}

render::Markup markupAt(const record::Record& record, const record::Walker& walker)
{
    const rules::GamePtr game = walker.cursor().sharedGame();
    const record::Notes& notes = record.tree.notes(walker.node());
    render::Markup markup = markupOf(game->board(), notes.drawings);
    if (const int mark = notes.judgement(); mark != 0) {
        board::Site end;
        for (const board::Click& click : stepsAt(walker).clicks)
            end = click.sites.empty() ? end : click.sites.back();
        markup.badges.push_back({end, QString::fromStdString(record::signOf(mark)), colourOfMark(mark)});
    }
    return markup;
}

QColor colourOf(record::Drawing::Colour colour)
{
    constexpr std::array<QRgb, 4> colours{0x1c9440, 0xd32f2f, 0xe8a000, 0x1f63d6};
    return colours[static_cast<std::size_t>(colour)];
}

QColor colourOfMark(int nag)
{
    // By NAG: none, !, ?, !!, ??, !? and ?!.
    constexpr std::array<QRgb, 7> colours{0x5a6376, 0x1c8238, 0xb85c00, 0x007f80, 0xc62828, 0xa23bb5, 0x1f6fc4};
    return colours[nag > 0 && nag < std::ssize(colours) ? nag : 0];
}

} // namespace tafla::markup
