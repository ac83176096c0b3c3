#include "publish/GamePages.h"

#include "device/QtText.h"
#include "publish/ChanceChart.h"
#include "publish/Galley.h"
#include "publish/Wording.h"
#include "record/Notes.h"
#include "render/Shapes.h"
#include "study/Verdict.h"

#include <QPainter>

#include <algorithm>

namespace tafla::publish {
namespace {

using NodeId = record::MoveTree::NodeId;

constexpr Type mainMoveType{3.1, inkBlack, true};
constexpr Type commentType{3.1, inkBlack, false, true};
constexpr Type sideMoveType{2.7, inkGrey, true};
constexpr Type sideCommentType{2.8, inkGrey, false, true};
constexpr Type smallType{2.8};

void appendComments(std::vector<Word>& words, const std::vector<record::Comment>& comments, const Type& type)
{
    for (const record::Comment& comment : comments) {
        for (const QString& word : QString::fromStdString(comment.text).simplified().split(' ', Qt::SkipEmptyParts))
            words.push_back({word, type});
    }
}

class GameSetter {
public:
    GameSetter(const Story& story, Paper paper)
        : m_story(story), m_tree(story.record.tree), m_galley(story.game, paper, 1.1)
    {
        addDetails();
        addChart();
        addMoves();
    }

    const std::vector<Strip>& strips() const { return m_galley.strips(); }

private:
    /// A name with its value beside it, and a seat's colour before it if that is valid.
    void addRow(const QString& name, const QString& value, QColor seat = {})
    {
        constexpr double tab = 27;
        const double width = m_galley.width();
        const QStringList lines = smallType.wrap(value, width - tab).mid(0, 4);
        const double height = smallType.lineHeight();
        const auto drawing = [=](QPainter& painter, const Illustrator&) {
            const double indent = seat.isValid() ? 4 : 0;
            painter.setPen(QPen(inkGrey, 0.2));
            painter.setBrush(seat);
            if (seat.isValid())
                painter.drawEllipse(QPointF(1.4, height / 2), 1.3, 1.3);
            Type{smallType.size, inkGrey}.draw(painter, name, {indent, 0, tab - indent - 1, height});
            for (int line = 0; line < lines.size(); ++line)
                smallType.draw(painter, lines[line], {tab, line * height, width - tab, height});
        };
        m_galley.add({height * std::max<qsizetype>(1, lines.size()), drawing, 0.9});
    }

    /// Such as `1 × Blunder (??)`.
    QStringList marksOf(board::Seat seat) const
    {
        using record::Mark;
        QStringList counts;
        for (const int nag :
             {Mark::brilliant, Mark::good, Mark::interesting, Mark::dubious, Mark::mistake, Mark::blunder}) {
            const auto count = std::ranges::count_if(m_story.moments, [&](const Moment& moment) {
                return moment.seat == seat && m_tree.notes(moment.node).judgement() == nag;
            });
            if (count > 0)
                counts << QStringLiteral("%1 × %2 (%3)")
                              .arg(count)
                              .arg(toQString(study::titleOfMark(nag)), QString::fromStdString(record::signOf(nag)));
        }
        return counts;
    }

    QColor colourOf(board::Seat seat) const
    {
        return render::toQt(m_story.game->appearance().seats[seat.index()].colour);
    }

    /// For a seat that has no player's name.
    QString occupantOf(int seat) const
    {
        const std::vector<record::Occupant>& seats = m_story.record.header.seats;
        if (seat >= std::ssize(seats) || seats[seat].kind != record::Occupant::Kind::Computer)
            return {};
        // A command or a file's path is nothing to publish.
        const std::string& level = seats[seat].opponent;
        const bool isLevel = level.find_first_of(":/.") == std::string::npos && level != "computer";
        return toQString(isLevel ? Message("publish", "Computer (%1)").with(level) : Message("publish", "Computer"));
    }

    void addDetails()
    {
        m_galley.addTitle(toQString(Message("publish", "The game")));
        for (int index = 0; index < m_story.game->seatCount(); ++index) {
            const board::Seat seat(index);
            const QString name = toQString(seatName(*m_story.game, seat));
            addRow(name, m_story.players[index] == name ? occupantOf(index) : m_story.players[index], colourOf(seat));
        }
        for (const record::Tag& tag : m_story.record.tags) {
            if (tag.value.find_first_not_of("?.-* ") != std::string::npos)
                addRow(QString::fromStdString(tag.name), QString::fromStdString(tag.value));
        }
    }

    void addChart()
    {
        const ChanceChart chart(m_story);
        if (chart.empty())
            return;
        constexpr double height = 30;
        constexpr int mostTicks = 8;
        const auto numberAt = [&](std::size_t index) { return m_story.spellings[m_story.moments[index].node].number; };
        const int rounds = numberAt(m_story.moments.size() - 1) - numberAt(1);
        const int step = rounds <= mostTicks ? 1 : 5 * (rounds / (5 * mostTicks) + 1);
        std::vector<std::pair<double, int>> ticks;
        for (std::size_t index = 1; index < m_story.moments.size(); ++index) {
            if (const int number = numberAt(index);
                number % step == 0 && number > (ticks.empty() ? 0 : ticks.back().second))
                ticks.emplace_back(chart.placeOf(index), number);
        }
        m_galley.addTitle(toQString(Message("publish", "Winning chances")));
        const auto drawing = [chart, ticks, width = m_galley.width()](QPainter& painter, const Illustrator&) {
            chart.draw(painter, {0, 0, width, height});
            for (const auto& [across, number] : ticks) {
                painter.fillRect(QRectF(across * width - 0.1, height, 0.2, 0.8), inkGrey);
                Type{2.3, inkGrey}.draw(painter, QString::number(number), {across * width - 5, height + 1, 10, 3},
                                        Qt::AlignHCenter);
            }
        };
        m_galley.add({height + 4, drawing, 3});
        for (int index = 0; index < m_story.game->seatCount(); ++index) {
            const board::Seat seat(index);
            const QStringList marks = marksOf(seat);
            addRow(toQString(seatName(*m_story.game, seat)), marks.value(0), colourOf(seat));
            for (const QString& further : marks.mid(1))
                addRow({}, further);
        }
    }

    /// A line from its first move on, with the lines that branch from it in brackets. It does not recurse, since a file
    /// may nest them very deeply.
    std::vector<Word> variation(NodeId first) const
    {
        enum class Job : std::uint8_t { Open, Continue, Close };
        std::vector<Word> words;
        std::vector<std::pair<Job, NodeId>> jobs{{Job::Open, first}};
        bool numbered = true;
        while (!jobs.empty()) {
            const auto [job, node] = jobs.back();
            jobs.pop_back();
            if (job == Job::Close) {
                words.back().text += ')';
                numbered = true;
                continue;
            }
            const bool bracketed = job == Job::Open && node != first;
            const record::Notes& notes = m_tree.notes(node);
            const std::size_t begin = words.size();
            appendComments(words, notes.before, sideCommentType);
            if (!m_tree[node].move.empty())
                words.push_back({moveLabel(m_story, node, numbered || bracketed || begin < words.size()), sideMoveType,
                                 m_story.spellings[node].opensRound});
            appendComments(words, notes.after, sideCommentType);
            numbered = !notes.after.empty();
            if (bracketed && begin == words.size())
                words.push_back({{}, sideMoveType});
            if (bracketed) {
                words[begin].text.prepend('(');
                jobs.emplace_back(Job::Close, node);
            }
            if (!m_tree[node].children.empty())
                jobs.emplace_back(Job::Continue, m_tree[node].children.front());
            const std::vector<NodeId>& siblings = m_tree[m_tree[node].parent].children;
            for (std::size_t other = siblings.size() - 1; job == Job::Continue && other > 0; --other)
                jobs.emplace_back(Job::Open, siblings[other]);
        }
        return words;
    }

    void addMove(NodeId node)
    {
        const board::Seat seat = m_story.spellings[node].seat;
        if (!seat.exists()) {
            m_moves.push_back({moveLabel(m_story, node, false), {mainMoveType.size, inkGrey}});
            ++m_rolls;
            return;
        }
        // With more than two seats, a move's place in its round does not tell whose it is.
        Type type = mainMoveType;
        if (m_story.game->seatCount() > 2) {
            for (type.colour = colourOf(seat); render::contrastRatio(type.colour, Qt::white) < 4.5;)
                type.colour = type.colour.darker(108);
        }
        const auto rolls = m_moves.end() - std::exchange(m_rolls, 0);
        const bool numbered = rolls == m_moves.begin() || m_story.spellings[node].opensRound;
        const QString label = moveLabel(m_story, node, numbered);
        // The number stands before the roll with which the turn began.
        if (numbered && rolls != m_moves.end()) {
            m_moves.insert(rolls, {label.section(' ', 0, 0), type, true});
            m_moves.push_back({label.section(' ', 1), type});
        } else {
            m_moves.push_back({label, type, numbered});
        }
    }

    void endParagraph(bool keepsWithNext)
    {
        m_rolls = 0;
        m_galley.addWords(std::exchange(m_moves, {}), 0, 2, keepsWithNext);
    }

    void addComments(const std::vector<record::Comment>& comments)
    {
        std::vector<Word> words;
        appendComments(words, comments, commentType);
        if (words.empty())
            return;
        endParagraph(true);
        m_galley.addWords(words, 0, 1, false);
    }

    void addVariations(const std::vector<NodeId>& nodes, std::optional<NodeId> played)
    {
        for (const NodeId node : nodes) {
            if (node == played)
                continue;
            endParagraph(true);
            m_galley.keepWithNext();
            m_galley.addWords(variation(node), 4, 1, false);
        }
    }

    void addDiagram(const Moment& moment)
    {
        endParagraph(true);
        Diagram diagram = moment.diagram;
        diagram.dice = moment.dice;
        Message caption = Message("publish", "After %1").with(moment.move.toStdString());
        if (moment.move.isEmpty())
            caption = moment.node == record::MoveTree::root ? Message("publish", "The starting position") : Message();
        else if (moment.seat.exists() && m_story.game->seatCount() > 2)
            caption = Message("publish", "After %1 by %2")
                          .with(moment.move.toStdString(), seatName(*m_story.game, moment.seat));
        m_galley.addFigure({{std::move(diagram)}, caption});
    }

    bool deservesDiagram(const Moment& moment) const
    {
        if (moment.node == record::MoveTree::root && !m_story.record.header.position.empty())
            return true;
        // PGN's two marks that ask for one.
        const auto asks = [](const record::Mark& mark) { return mark.nag == 201 || mark.nag == 220; };
        const record::Notes& notes = m_tree.notes(moment.node);
        return moment.turningPoint || &moment == &m_story.moments.back() || m_tree.setup(moment.node)
               || std::ranges::any_of(notes.marks, asks)
               || std::ranges::count(notes.drawings, record::Author::Person, &record::Drawing::author) > 0;
    }

    /// By moment.
    std::vector<bool> chooseDiagrams() const
    {
        const int count = static_cast<int>(m_story.moments.size());
        const int longestStretch = std::max(24, count / 6);
        std::vector<bool> chosen(count);
        for (int index = 0, last = 0; index < count; ++index) {
            if (!deservesDiagram(m_story.moments[index]))
                continue;
            const int parts = (index - last - 1) / longestStretch + 1;
            for (int part = 1; part < parts; ++part)
                chosen[last + (index - last) * part / parts] = true;
            chosen[last = index] = true;
        }
        return chosen;
    }

    void addMoves()
    {
        m_galley.addTitle(toQString(Message("publish", "The moves")));
        const std::vector<bool> diagrams = chooseDiagrams();
        std::vector<NodeId> line = m_tree.lineTo(m_story.record.current);
        line.insert(line.begin(), record::MoveTree::root);
        std::size_t next = 0;
        for (const NodeId node : line) {
            addComments(m_tree.notes(node).before);
            if (!m_tree[node].move.empty())
                addMove(node);
            if (next < diagrams.size() && m_story.moments[next].node == node) {
                if (diagrams[next])
                    addDiagram(m_story.moments[next]);
                ++next;
            }
            addComments(m_tree.notes(node).after);
            if (node != record::MoveTree::root)
                addVariations(m_tree[m_tree[node].parent].children, node);
        }
        endParagraph(true);
        addVariations(m_tree[line.back()].children, {});
        m_galley.keepWithNext();
        m_galley.addText(toQString(m_story.result), {3.4, m_galley.accent(), true, true}, 3, false, Qt::AlignHCenter);
    }

    const Story& m_story;
    const record::MoveTree& m_tree;
    Galley m_galley;
    std::vector<Word> m_moves; // Of the main line, since whatever last broke it.
    int m_rolls = 0;           // How many of those, at the end, are rolls.
};

} // namespace

Result<Booklet> typesetGame(const Story& story, Paper paper)
{
    const Masthead head{story.title, story.facts, toQString(story.result), story.moments.back().diagram};
    Booklet booklet = inColumns({story.game, Message::verbatim(story.title.toStdString()), paper}, head,
                                GameSetter(story, paper).strips());
    if (std::ssize(booklet.pages) > mostPages)
        return fail(
            Message("publish", "The game would take more than %1 pages.").with(mostPages).at(story.record.fileName));
    return booklet;
}

} // namespace tafla::publish
