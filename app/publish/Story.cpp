#include "publish/Story.h"

#include "device/QtText.h"
#include "markup/Moment.h"
#include "publish/Wording.h"
#include "record/Tags.h"
#include "study/TurningPoints.h"

#include <QDateTime>
#include <QLocale>

#include <algorithm>

namespace tafla::publish {
namespace {

/// An arrow for a piece that moved, an outline round one that came, and else a mark on where pieces were taken from.
void markMove(Diagram& diagram, const board::Board& board, const board::Position& before, const board::Steps& steps)
{
    const auto isOnBoard = [&](board::Site site) {
        return site.exists() && board[site].kind != board::SiteKind::OffBoard;
    };
    std::vector<Arrow> arrows;
    board::Site source;
    for (const board::Transfer& transfer : steps.transfers) {
        if (!source.exists() && isOnBoard(transfer.from))
            source = transfer.from;
        if (isOnBoard(transfer.from) && isOnBoard(transfer.to)) {
            if (!arrows.empty() && arrows.back().path.back() == transfer.from)
                arrows.back().path.push_back(transfer.to);
            else
                arrows.push_back({{transfer.from, transfer.to}});
        } else if (isOnBoard(transfer.to) && !diagram.piles[transfer.to.index()].empty()
                   && (before[transfer.to].empty() || steps.transfers.size() == 1)) {
            diagram.marks.push_back({Mark::Kind::Changed, transfer.to});
        }
    }
    // More are a sowing or the like, and would hide the board.
    if (arrows.size() <= 2)
        diagram.arrows = std::move(arrows);
    if (diagram.arrows.empty() && diagram.marks.empty() && source.exists())
        diagram.marks.push_back({Mark::Kind::Chosen, source});
}

/// PGN writes what is not known as question marks.
QString dateOf(const record::Record& record)
{
    QString tag = QString::fromStdString(std::string(record.tag("Date"))).remove(".??");
    QDate date = QDate::fromString(QString(tag).replace('.', '-'), Qt::ISODate);
    if (tag.isEmpty() && record.header.started)
        date = QDateTime::fromMSecsSinceEpoch(record.header.started->time_since_epoch().count()).date();
    return date.isValid() ? QLocale().toString(date, "d MMMM yyyy") : tag.remove('?');
}

void introduce(Story& story)
{
    const QString game = toQString(Message::fromGame(story.game->description().name));
    const std::vector<record::Occupant>& seats = story.record.header.seats;
    bool named = false;
    for (int seat = 0; seat < story.game->seatCount(); ++seat) {
        QString name = seat < std::ssize(seats) ? QString::fromStdString(seats[seat].name).simplified() : QString();
        if (name == u"?")
            name.clear();
        named |= !name.isEmpty();
        story.players << (name.isEmpty() ? toQString(seatName(*story.game, board::Seat(seat))) : name);
    }
    named &= story.players.size() <= 2;
    story.title = named ? story.players.join(QStringLiteral(" – ")) : game;
    if (named)
        story.facts << game;
    for (const char* tag : {"Event", "Site"}) {
        const QString value = QString::fromStdString(std::string(story.record.tag(tag))).simplified();
        if (!value.contains("://"))
            story.facts << value;
    }
    story.facts << dateOf(story.record);
    story.facts.removeIf([](const QString& fact) { return fact.isEmpty() || fact == u"?"; });
}

Message resultOf(const Story& story, const rules::Cursor& end)
{
    const rules::Outcome byTheRules = record::outcomeOf(story.record, end);
    const rules::Outcome outcome = byTheRules.over ? byTheRules : record::statedOutcome(story.record);
    if (!outcome.over)
        return Message("publish", "The game is unfinished.");
    std::vector<Message> names;
    for (const board::Seat seat : outcome.winners)
        names.push_back(Message::verbatim(story.players[seat.index()].toStdString()));
    const Message result = names.empty()       ? Message("publish", "The game is drawn.")
                           : names.size() == 1 ? Message("publish", "%1 has won.").with(names.front())
                                               : Message("publish", "%1 have won.").with(listed(names));
    std::vector<Message> points;
    for (const double score : byTheRules.over ? end.scores() : std::vector<double>()) {
        const board::Seat seat(static_cast<int>(points.size()));
        points.push_back(Message("publish", "%1 %2").with(seatName(*story.game, seat), score));
    }
    if (!points.empty() && !story.record.outOfTime.exists())
        return Message("publish", "%1 Points: %2.").with(result, listed(points));
    const Message ending = byTheRules.over ? record::endingOf(story.record, end) : Message();
    return ending.empty() ? result : Message("publish", "%1 %2").with(result, ending);
}

/// None for a node that shows nothing new.
std::optional<Moment> momentAt(const Story& story, const record::Walker& walker, bool isWanted)
{
    const record::MoveTree& tree = story.record.tree;
    const record::MoveTree::NodeId node = walker.node();
    Moment moment{.node = node, .diagram = diagramOf(walker.cursor().view())};
    moment.dice = std::exchange(moment.diagram.dice, {});
    board::Steps steps;
    if (const std::optional<rules::Move> move = walker.move()) {
        const rules::Cursor cursor = walker.cursorBeforeMove();
        const board::Position before = cursor.view();
        const board::Seat mover = cursor.mover(*move);
        steps = cursor.steps(*move);
        if (!mover.exists() && steps.transfers.empty() && !isWanted)
            return {};
        markMove(moment.diagram, story.game->board(), before, steps);
        moment.move = moveLabel(story, node, true);
        moment.seat = mover.exists() ? mover : before.toMove;
        if (mover.exists())
            moment.dice = before.dice;
    } else if (!tree.setup(node) && !isWanted) {
        return {};
    }
    moment.diagram.markup = markup::markupAt(story.record, walker);
    if (const record::Evaluation* known = tree.notes(node).evaluation();
        known && std::ssize(known->chances) == story.game->seatCount())
        moment.chances = known->chances;
    return moment;
}

} // namespace

Result<Story> tellStory(record::Record record)
{
    if (record.tree[record.current].depth > mostPliesInAStory) {
        return fail(Message("publish", "A game of more than %1 moves is too long to be exported.")
                        .with(mostPliesInAStory)
                        .at(record.fileName));
    }
    Story story{.record = std::move(record)};
    Result<record::Walker> walker = record::Walker::open(story.record);
    if (!walker)
        return fail(walker.error());
    Result<std::vector<record::Spelling>> spellings = record::spellingsOf(story.record);
    if (!spellings)
        return fail(spellings.error());
    story.game = walker->cursor().sharedGame();
    story.spellings = std::move(*spellings);
    introduce(story);

    const std::vector<study::TurningPoint> points = study::turningPoints(story.record);
    std::vector<record::MoveTree::NodeId> line = story.record.tree.lineTo(story.record.current);
    line.insert(line.begin(), record::MoveTree::root);
    for (const record::MoveTree::NodeId node : line) {
        if (const Result<> reached = walker->goTo(node); !reached)
            return fail(reached.error());
        const auto point = std::ranges::find(points, node, &study::TurningPoint::node);
        if (std::optional<Moment> moment = momentAt(story, *walker, point != points.end() || node == line.front())) {
            moment->turningPoint = point != points.end();
            moment->caption = moment->turningPoint ? point->caption : Message();
            story.moments.push_back(std::move(*moment));
        }
    }
    story.result = resultOf(story, walker->cursor());
    return story;
}

QString moveLabel(const Story& story, record::MoveTree::NodeId node, bool numbered)
{
    const record::Spelling& spelling = story.spellings[node];
    if (spelling.text.empty())
        return {};
    QString label = QString::fromStdString(spelling.text);
    if (!spelling.seat.exists())
        return '[' + label.remove(QStringLiteral("roll:")) + ']';
    if (spelling.opensRound || numbered)
        label.prepend(QString::number(spelling.number)
                      + (spelling.opensRound ? QStringLiteral(". ") : QStringLiteral("… ")));
    const record::Notes& notes = story.record.tree.notes(node);
    if (notes.judgement() != 0)
        label += QString::fromStdString(record::signOf(notes.judgement()));
    for (const record::Mark& mark : notes.marks) {
        if (const std::string sign = record::signOf(mark.nag); !mark.judgesTheMove() && !sign.starts_with('$'))
            label += ' ' + QString::fromStdString(sign);
    }
    return label;
}

} // namespace tafla::publish
