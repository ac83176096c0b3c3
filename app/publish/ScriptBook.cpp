#include "publish/ScriptBook.h"

#include "base/Text.h"
#include "publish/Wording.h"
#include "rules/BlockGame.h"
#include "rules/Scripted.h"

#include <algorithm>
#include <map>
#include <set>

namespace tafla::publish {
namespace {

using board::Piece;
using board::Seat;

/// What a few games at random have shown.
struct Sightings {
    std::map<Piece, Batch> onBoard; ///< The most at one time.
    std::map<int, int> inHands;     ///< Likewise, by kind.
    std::vector<rules::SeatAction> actions;
    int dice = 0;
    std::set<int> faces;
    Diagram midGame;

    void look(const rules::Cursor& cursor)
    {
        const rules::ScriptedGame& game = *rules::scripted(cursor.game());
        const board::Position open = cursor.view();
        dice = std::max(dice, static_cast<int>(open.dice.size()));
        faces.insert(open.dice.begin(), open.dice.end());
        std::map<Piece, int> standing;
        for (int site = 0; site < game.equipment().program().siteCount(); ++site) {
            for (const board::Pile::Run& run : open.piles[site].runs()) {
                Batch& batch = onBoard[run.piece];
                batch = {run.piece,
                         {},
                         std::max(batch.count, standing[run.piece] += run.count),
                         0,
                         game.board()[board::Site(site)].kind};
            }
        }
        std::map<int, int> held;
        for (int index = 0; index < game.seatCount(); ++index) {
            const board::Position own = cursor.view(Seat(index));
            for (const board::Pile::Run& run : own[game.handOf(Seat(index))].runs())
                inHands[run.piece.kind] = std::max(inHands[run.piece.kind], held[run.piece.kind] += run.count);
        }
        for (rules::SeatAction& action :
             rules::scripted(cursor.runner())->panel(cursor.state(), cursor.actors().seats.first()).actions) {
            if (!action.cost.empty() && std::ranges::count(actions, action.name, &rules::SeatAction::name) == 0)
                actions.push_back(std::move(action));
        }
    }
};

Sightings watchGames(const rules::GamePtr& game, const std::stop_token& stop)
{
    constexpr int pliesInAll = 2500;
    constexpr int mostGames = 20;
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    Sightings seen;
    base::Random random(2);
    int plies = 0;
    for (int round = 0; round < mostGames && plies < pliesInAll; ++round) {
        rules::Cursor cursor(game);
        for (; !cursor.outcome().over && plies < pliesInAll; ++plies) {
            // Only a script that is nearly too slow to play meets the deadline.
            if (stop.stop_requested() || std::chrono::steady_clock::now() > end)
                return seen;
            seen.look(cursor);
            cursor.play(cursor.randomMove(random));
        }
        seen.look(cursor);
        while (round == 0 && cursor.ply() > plies / 2)
            cursor.undo();
        if (round == 0)
            seen.midGame = {cursor.view().piles};
    }
    return seen;
}

class ScriptAuthor {
public:
    ScriptAuthor(const rules::GamePtr& game, const std::stop_token& stop)
        : m_game(*rules::scripted(*game)), m_program(m_game.equipment().program()), m_seen(watchGames(game, stop))
    {
    }

    RuleBook write(const rules::GamePtr& game, const rules::Value& file)
    {
        const Diagram start{rules::Cursor(game).view().piles};
        RuleBook book{game, Message::fromGame(m_game.description().name),
                      Message::fromGame(m_game.description().summary), factsOf(m_game),
                      m_seen.midGame.piles.empty() ? start : m_seen.midGame};
        book.equipment = equipment();
        book.sections = {{Message("publish", "In the box"), contents(book.equipment), true},
                         {Message("publish", "The board at the start"), {{.figures = {{{start}}}}}, true}};
        for (const rules::Value& chapter : file["script"]["chapters"].each())
            book.sections.push_back(
                {Message::fromGame(chapter["title"].text), paragraphsOf(Message::fromGame(chapter["text"].text))});
        book.sections.push_back({Message("publish", "What things cost"), costs()});
        book.sections.push_back({Message("publish", "Options"), optionList(m_game, file)});
        std::erase_if(book.sections, [](const Section& section) { return section.passages.empty(); });
        return book;
    }

private:
    /// A chapter is translated whole, so it can be parted only afterwards.
    static std::vector<Passage> paragraphsOf(const Message& chapter)
    {
        std::vector<Passage> passages;
        const std::string text = chapter.text();
        for (std::size_t at = 0, end = 0; at < text.size(); at = end + 2) {
            end = std::min(text.find("\n\n", at), text.size());
            std::string paragraph(base::trimmed(std::string_view(text).substr(at, end - at)));
            std::ranges::replace(paragraph, '\n', ' ');
            if (!paragraph.empty())
                passages.push_back({.sentences = {Message::verbatim(paragraph)}});
        }
        return passages;
    }

    /// A piece's `supply`, or else as many as were seen.
    int countOf(int kind, Seat owner, int seen)
    {
        const int slot = m_program.kinds[kind].supplySlot;
        m_hasGuessed |= slot < 0 && seen > 0;
        return slot < 0 ? seen : m_program.start.stored[slot + (owner.exists() ? owner.index() : 0)];
    }

    /// What never stands on the board is a card.
    Equipment equipment()
    {
        Equipment all{.dice = m_seen.dice, .faces = {m_seen.faces.begin(), m_seen.faces.end()}};
        for (int kind = 0; std::cmp_less(kind, m_program.kinds.size()); ++kind) {
            Batch most;
            for (const auto& [piece, batch] : m_seen.onBoard)
                most = piece.kind == kind && batch.count > most.count ? batch : most;
            const Piece neutral{static_cast<std::uint8_t>(kind), {}};
            if (most.count == 0) {
                if (const int copies = countOf(kind, {}, m_seen.inHands[kind]); copies > 0)
                    all.cards.push_back(
                        {Message::fromGame(m_game.description().name), kindName(m_game, kind), {}, copies, neutral});
                continue;
            }
            for (int index = 0; index < (most.front.owner.exists() ? m_game.seatCount() : 1); ++index) {
                const Seat owner = most.front.owner.exists() ? Seat(index) : Seat();
                all.pieces.push_back({{neutral.kind, owner}, {}, countOf(kind, owner, most.count), 0, most.on});
            }
        }
        std::ranges::stable_sort(all.pieces, {}, [](const Batch& batch) { return batch.front.owner; });
        return all;
    }

    std::vector<Passage> contents(const Equipment& equipment) const
    {
        std::vector<Passage> passages = pieceLists(m_game, equipment);
        passages.insert(passages.begin(), {.sentences = sundriesOf(m_game, equipment)});
        if (m_hasGuessed)
            passages.front().sentences.push_back(
                Message("publish", "The numbers of pieces and cards are the most that trial games needed."));
        if (!equipment.cards.empty())
            passages.push_back({.heading = Message("publish", "Cards")});
        for (const Card& card : equipment.cards)
            passages.back().items.push_back(
                {card.picture, {}, Message("publish", "%1 × %2").with(card.copies, card.name)});
        return passages;
    }

    std::vector<Passage> costs() const
    {
        std::vector<Passage> passages;
        for (const rules::SeatAction& action : m_seen.actions) {
            Passage& passage = passages.emplace_back(Passage{.heading = action.label});
            if (!action.help.empty())
                passage.sentences = {action.help};
            for (const rules::Cards& cards : action.cost) {
                passage.items.push_back(
                    {{static_cast<std::uint8_t>(cards.kind), {}},
                     {},
                     Message("publish", "%1 × %2").with(cards.count, kindName(m_game, cards.kind))});
            }
        }
        return passages;
    }

    const rules::ScriptedGame& m_game;
    const rules::Program& m_program;
    Sightings m_seen;
    bool m_hasGuessed = false;
};

} // namespace

RuleBook writeScriptBook(const rules::GamePtr& game, const rules::Value& file, const std::stop_token& stop)
{
    return ScriptAuthor(game, stop).write(game, file);
}

} // namespace tafla::publish
