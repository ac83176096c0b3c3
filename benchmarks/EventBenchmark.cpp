// A day at a stand: event mode, with its journals and the real camera and LED plug-ins, in restless light and a crowd.
// docs/operator.md has the figures.
//
//     bench-event [VISITORS [HOURS [SEED]]]    300, 8 and 1 by default
//
// The event's clock is simulated. There are 30 frames a second around each move, and one in two seconds otherwise.
// With TAFLA_FRAMES=FOLDER, the frame of each wrong move is saved there.
#include "base/Text.h"
#include "platform/Programs.h"
#include "record/MatchFile.h"
#include "rules/Load.h"
#include "table/event/Event.h"
#include "trial/FedTable.h"
#include "trial/Rehearsal.h"
#include "vision/Still.h"

#include <QGuiApplication>
#include <QTemporaryDir>

#include <fmt/format.h>

namespace {

using namespace tafla;
using namespace std::chrono_literals;
using Phase = table::Event::Phase;

template <typename Value>
Value orThrow(Result<Value> result)
{
    if (!result)
        throw std::runtime_error(result.error().text());
    if constexpr (!std::is_void_v<Value>)
        return std::move(*result);
}

class Stand {
public:
    Stand(const rules::GamePtr& game, std::uint64_t seed)
        : m_rig(game, {.seed = seed, .size = {640, 480}, .restlessLight = true, .passers = true}),
          m_event(m_rig.session, m_clock, inFolder("event.json"),
                  {.table = inFolder("stand.tafla-table"),
                   .opponents = {"", "easy"},
                   .pin = orThrow(table::Pin::of("0000"))}),
          m_random(seed),
          m_real(game)
    {
        orThrow(m_rig.equip());
        orThrow(table::writeTable(m_rig.table, m_event.state().table));
        QObject::connect(&m_rig.session, &table::Session::moved, [this](const match::Played& move) {
            if (m_rig.session.match()->occupant(move.seat).isLocalPerson() && move.text != std::exchange(m_made, {}))
                note(m_wrong, "wrong move " + move.text);
        });
        m_event.begin();
        waitFor([this] { return m_rig.session.isCleared(); });
    }

    std::chrono::nanoseconds elapsed() const { return m_clock.now().time_since_epoch(); }

    void idle(std::chrono::nanoseconds time)
    {
        for (; time > 0s; time -= 2s)
            nextFrame(std::min<std::chrono::nanoseconds>(time, 2s));
    }

    /// One in ten walks off in mid-game.
    void receiveVisitor()
    {
        if (!waitFor([this] { return m_event.phase() == Phase::Waiting; }))
            throw std::runtime_error("The stand is not open: " + m_event.prompt().detail.text());
        const int number = m_event.state().game;
        const int lastPly = happens(10) ? 2 + 2 * static_cast<int>(m_random.below(4)) : INT_MAX;
        m_real = rules::Cursor(m_rig.table.game);
        m_texts.clear();
        while (!m_real.outcome().over && m_real.ply() < lastPly && m_event.state().game == number)
            m_real.ply() % 2 == 0 ? makeMove() : placeAnswer();
        for (const auto end = elapsed() + 5min; m_event.state().game == number && elapsed() < end;)
            idle(2s);
        checkJournal(number);
        reach(rules::Cursor(m_rig.table.game).view().piles);
    }

    int report(int visitors) const
    {
        const table::Tally tally = m_event.tally();
        fmt::print("{} games finished and {} abandoned; {} frames\n", tally.games, tally.abandoned, m_frames);
        fmt::print("{} moves by visitors: {} wrong, {} entered by hand. {} answers placed, {} not seen\n", m_moves,
                   m_wrong, m_entered, m_placed, m_unseen);
        fmt::print("{} stray pieces, {} bumps; {} journals differ from what was played\n", m_strays, m_bumps,
                   m_badJournals);
        return m_wrong + m_badJournals == 0 && tally.games + tally.abandoned == visitors ? 0 : 1;
    }

private:
    std::filesystem::path inFolder(const char* name) const { return m_folder.filePath(name).toStdString(); }
    bool happens(unsigned percent) { return m_random.below(100) < percent; }
    const match::Match& match() const { return *m_rig.session.match(); }

    void makeMove()
    {
        idle(1s + 1s * m_random.below(5));
        if (happens(1)) {
            ++m_bumps;
            m_rig.world.bump();
        }
        const rules::Move move = m_real.randomMove(m_random);
        if (happens(3))
            dropStrayPiece(move);
        ++m_moves;
        const int ply = m_real.ply();
        m_made = m_real.text(move);
        play(move);
        if (!waitFor([&] { return match().cursor().ply() > ply; })) {
            note(m_entered, "entered by hand");
            m_rig.session.play(move);
        }
        if (match().moves()[ply].text != m_texts.back())
            m_event.nextGame(); // As an operator would. The wrong move has been counted.
    }

    /// A piece of the computer's, which is taken out again once the table has objected.
    void dropStrayPiece(rules::Move move)
    {
        ++m_strays;
        std::vector<board::Pile> piles = m_real.view().piles;
        board::Transfer transfer = m_real.steps(move).transfers.back();
        transfer.piece.owner = board::Seat(1);
        piles[transfer.to.index()].push(transfer.piece, 1);
        reach(piles);
        waitFor([this] { return m_rig.session.complaint().has_value(); });
        reach(m_real.view().piles);
        idle(1s);
    }

    void placeAnswer()
    {
        while (match().cursor().ply() <= m_real.ply())
            nextFrame(trial::frameTime);
        for (int frame = 0; frame < 20; ++frame) // A visitor takes a moment to see the light.
            nextFrame(trial::frameTime);
        ++m_placed;
        play(orThrow(m_real.parse(match().moves()[m_real.ply()].text)));
        if (!waitFor([this] { return m_rig.session.isInStep(); }))
            note(m_unseen, "answer not seen");
    }

    void play(rules::Move move)
    {
        m_texts.push_back(m_real.text(move));
        m_real.play(move);
        reach(m_real.view().piles);
    }

    void checkJournal(int number)
    {
        const record::Record kept = orThrow(record::readMatchFile(table::journalOf(inFolder("event.json"), number)));
        std::vector<std::string> texts;
        for (auto node = record::MoveTree::root; !kept.tree[node].children.empty();)
            texts.push_back(kept.tree[node = kept.tree[node].children.front()].move);
        if (texts != m_texts)
            note(m_badJournals, "journal differs");
    }

    void reach(const std::vector<board::Pile>& piles)
    {
        m_rig.world.arrange(piles);
        while (m_rig.world.isBusy())
            nextFrame(trial::frameTime);
    }

    /// For up to four seconds.
    bool waitFor(const std::function<bool()>& holds)
    {
        for (int frame = 0; frame < 120 && !holds(); ++frame)
            nextFrame(trial::frameTime);
        return holds();
    }

    void nextFrame(std::chrono::nanoseconds after)
    {
        ++m_frames;
        m_clock.advance(after);
        const int wrong = m_wrong;
        const device::Frame frame = m_rig.draw(m_clock.now());
        orThrow(m_rig.feed(frame));
        if (const QString folder = qEnvironmentVariable("TAFLA_FRAMES"); m_wrong > wrong && !folder.isEmpty())
            vision::toImage(frame).save(QString("%1/wrong-%2.png").arg(folder).arg(m_wrong));
        m_event.tick();
    }

    void note(int& count, const std::string& what)
    {
        ++count;
        fmt::print("    Game {}, after {}: {}. {}\n", m_event.state().game, base::joined(m_texts, " "), what,
                   m_event.prompt().detail.text());
    }

    QTemporaryDir m_folder;
    base::ManualClock m_clock;
    trial::FedTable m_rig;
    table::Event m_event;
    base::Random m_random;
    rules::Cursor m_real;
    std::vector<std::string> m_texts;
    std::string m_made; // The visitor's move that the table has yet to see.
    int m_frames = 0;
    int m_moves = 0;
    int m_wrong = 0;
    int m_entered = 0;
    int m_placed = 0;
    int m_unseen = 0;
    int m_strays = 0;
    int m_bumps = 0;
    int m_badJournals = 0;
};

int runDay(int visitors, std::chrono::seconds length, std::uint64_t seed)
{
    Stand stand(orThrow(rules::openGame("connect-four")), seed);
    for (int visitor = 1; visitor <= visitors; ++visitor) {
        stand.receiveVisitor();
        stand.idle(length * visitor / visitors - stand.elapsed());
        if (visitor % std::max(visitors / 10, 1) == 0)
            fmt::print("{} visitors, {:.1f} hours, at most {:.1f} MB\n", visitor,
                       std::chrono::duration<double>(stand.elapsed()) / 1h,
                       platform::peakMegabytes(QCoreApplication::applicationPid()));
        std::fflush(stdout);
    }
    return stand.report(visitors);
}

} // namespace

int main(int argc, char** argv)
{
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto number = [&](std::size_t index, int usual) {
        return static_cast<int>(index < words.size() ? base::parseInteger(words[index]).value_or(usual) : usual);
    };
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    try {
        return runDay(number(0, 300), std::chrono::hours(number(1, 8)), number(2, 1));
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
