#include "table/Prospects.h"

#include "rules/Scripted.h"

namespace tafla::table {
namespace {

/// Rolls and forced passes before one turn. It bounds the search where nobody can move for long.
constexpr std::size_t mostIdlePlies = 5;

std::uint64_t pathThrough(std::uint64_t path, std::uint64_t state)
{
    return base::scramble(path + 1) ^ state;
}

/// Whether its last move changes a look on the board itself.
bool changesBoard(const board::Board& board, const Prospect& prospect, const Prospect* before)
{
    const auto onBoard = [&](std::vector<LookChange> changes) {
        std::erase_if(changes,
                      [&](const LookChange& one) { return board[one.site].kind == board::SiteKind::OffBoard; });
        return changes;
    };
    return onBoard(prospect.changes) != onBoard(before->changes);
}

/// Plays moves on a cursor for as long as it exists.
class Excursion {
public:
    Excursion(rules::Cursor& cursor, std::span<const rules::Move> moves) : m_cursor(cursor), m_ply(cursor.ply())
    {
        for (const rules::Move move : moves)
            cursor.play(move);
    }
    Excursion(const Excursion&) = delete;
    Excursion& operator=(const Excursion&) = delete;
    ~Excursion()
    {
        while (m_cursor.ply() > m_ply)
            m_cursor.undo();
    }

private:
    rules::Cursor& m_cursor;
    int m_ply;
};

} // namespace

bool Prospect::changesSite(board::Site site) const
{
    return std::ranges::binary_search(changes, site, {}, &LookChange::site);
}

bool Prospect::continues(const Prospect& earlier) const
{
    return parent && (parent->hash == earlier.hash || parent->continues(earlier));
}

Prospects::Prospects(rules::Cursor cursor, const LookMap& looks, const Seating& seating, bool counting, int undoable)
    : m_cursor(std::move(cursor)),
      m_looks(looks),
      m_seating(seating),
      m_undoable(undoable),
      m_tops(m_cursor.game().board().siteCount()),
      m_scratch(m_tops.size()),
      m_expected(m_tops.size())
{
    m_cursor.runner().tops(m_cursor.state(), m_tops);
    std::ranges::transform(m_tops, m_expected.begin(), [this](board::Piece piece) { return lookOf(piece); });
    if (counting)
        m_counts = countsAt(m_cursor);
}

const std::vector<Prospect>& Prospects::after(const Prospect& prospect)
{
    const auto [entry, isNew] = m_after.try_emplace(&prospect);
    if (isNew) {
        const Excursion excursion(startOf(prospect), prospect.moves);
        extend(startOf(prospect),
               {.parent = &prospect,
                .undone = prospect.undone,
                .moves = prospect.moves,
                .turns = prospect.turns,
                .lostRolls = prospect.lostRolls,
                .hash = prospect.hash},
               false, entry->second);
    }
    return entry->second;
}

const Prospect* Prospects::takenBack()
{
    if (m_undoable <= 0 || m_undoable > m_cursor.ply())
        return nullptr;
    if (!m_earlier) {
        m_earlier = m_cursor;
        m_undoneHashes.resize(m_undoable);
        for (int ply = m_undoable - 1; ply >= 0; --ply) {
            m_undoneHashes[ply] = m_earlier->hash();
            m_earlier->undo();
        }
        m_takenBack = {.undone = m_undoable, .hash = m_earlier->hash()};
        std::uint64_t path = m_takenBack.hash;
        for (std::uint64_t& hash : m_undoneHashes)
            path = hash = pathThrough(path, hash);
        noteChanges(*m_earlier, m_takenBack);
    }
    return &m_takenBack;
}

bool Prospects::repeatsLastTurn(const Prospect& prospect) const
{
    return prospect.undone > 0 && std::ranges::count(m_undoneHashes, prospect.hash) > 0;
}

bool Prospects::laterMoveChanges(std::span<const board::Site> sites)
{
    // Enough to meet every roll of the dice, and replies that are not in the way.
    constexpr int tries = 48;
    const board::Board& board = m_cursor.game().board();
    std::vector<board::Piece> before(m_tops.size());
    const auto changesJustThose = [&](rules::Move move) {
        const Excursion excursion(m_cursor, {&move, 1});
        m_cursor.runner().tops(m_cursor.state(), m_scratch);
        for (int index = 0; index < std::ssize(before); ++index) {
            const board::Site site(index);
            const bool changes = before[index] != m_scratch[index] && lookOf(before[index]) != lookOf(m_scratch[index]);
            if (changes != (std::ranges::count(sites, site) > 0) && board[site].kind != board::SiteKind::OffBoard)
                return false;
        }
        return true;
    };

    base::Random random(m_cursor.hash());
    int movesLeft = 4000; // It bounds the time where there are many.
    for (int tried = 0; tried < tries && movesLeft > 0; ++tried) {
        const Excursion excursion(m_cursor, {});
        for (int ply = 0; ply < 3 * m_cursor.game().seatCount() && !m_cursor.outcome().over; ++ply) {
            if (ply > 0 && !m_cursor.actors().chance) {
                const std::vector<rules::Move> moves = m_cursor.moves();
                movesLeft -= static_cast<int>(moves.size());
                m_cursor.runner().tops(m_cursor.state(), before);
                if (std::ranges::any_of(moves, changesJustThose))
                    return true;
            }
            m_cursor.play(m_cursor.randomMove(random));
        }
    }
    return false;
}

board::Steps Prospects::steps(const Prospect& prospect)
{
    if (prospect.moves.empty())
        return {};
    const Excursion excursion(startOf(prospect), std::span(prospect.moves).first(prospect.moves.size() - 1));
    return startOf(prospect).steps(prospect.moves.back());
}

board::Piece Prospects::choiceIn(const Prospect& prospect)
{
    const std::vector<board::Click> clicks = steps(prospect).clicks;
    const auto choice = std::ranges::find(clicks, board::Click::Kind::Piece, &board::Click::kind);
    return choice == clicks.end() ? board::Piece() : choice->piece;
}

Answer Prospects::answerFor(const Prospect& prospect)
{
    Answer answer{prospect.undone, prospect.moves};
    rules::Cursor& cursor = startOf(prospect);
    const Excursion excursion(cursor, {});
    for (const rules::Move move : prospect.moves) {
        answer.text += (answer.text.empty() ? "" : " ") + cursor.text(move);
        cursor.play(move);
    }
    return answer;
}

device::Look Prospects::lookOf(board::Piece piece) const
{
    return m_seating.shown.contains(piece.owner) ? device::emptyLook : m_looks.lookOf(piece);
}

std::vector<int> Prospects::countsAt(const rules::Cursor& cursor) const
{
    const std::vector<board::Pile> piles = cursor.view().piles;
    std::vector<int> counts(piles.size());
    std::ranges::transform(piles, counts.begin(), [this](const board::Pile& pile) {
        return lookOf(pile.top()) == device::emptyLook ? 0 : pile.size();
    });
    return counts;
}

void Prospects::noteChanges(const rules::Cursor& cursor, Prospect& prospect)
{
    cursor.runner().tops(cursor.state(), m_scratch);
    for (int site = 0; site < std::ssize(m_scratch); ++site) {
        if (m_scratch[site] == m_tops[site])
            continue;
        if (const device::Look look = lookOf(m_scratch[site]); look != m_expected[site])
            prospect.changes.push_back({board::Site(site), look});
    }
    if (m_counts.empty())
        return;
    const std::vector<int> counts = countsAt(cursor);
    for (int site = 0; site < std::ssize(counts); ++site) {
        if (counts[site] != m_counts[site])
            prospect.counts.push_back({board::Site(site), counts[site]});
    }
}

/// Goes through rolls and forced passes, which no input sees, to each move that is made with pieces. In a scripted
/// game nothing unseen is inferred: such moves are made on a screen.
void Prospects::extend(rules::Cursor& cursor, const Prospect& draft, bool justRolled, std::vector<Prospect>& into)
{
    const bool rolls = cursor.actors().chance;
    const bool isScripted = rules::scripted(cursor.game()) != nullptr;
    if (rolls && !(m_seating.realDice && !isScripted && m_seating.movers.contains(cursor.view().toMove)))
        return;
    const std::vector<rules::Move> moves = cursor.moves();
    const bool passes =
        !rolls && !isScripted && moves.size() == 1 && !draft.moves.empty() && cursor.steps(moves[0]).transfers.empty();
    const bool idles = rolls || passes;
    const int lostRolls = draft.lostRolls + (idles && justRolled ? 1 : 0);
    if (idles
        && (draft.moves.size() - draft.parent->moves.size() >= mostIdlePlies
            || lostRolls >= std::max(cursor.game().seatCount(), 2)))
        return;

    for (const rules::Move move : moves) {
        if (!rolls && !m_seating.movers.contains(cursor.mover(move)))
            continue;
        const Excursion excursion(cursor, {&move, 1});
        Prospect next = draft;
        next.moves.push_back(move);
        next.lostRolls = lostRolls;
        next.hash = pathThrough(draft.hash, cursor.hash());
        if (idles) {
            extend(cursor, next, rolls, into);
            continue;
        }
        ++next.turns;
        noteChanges(cursor, next);
        if (!isScripted || changesBoard(cursor.game().board(), next, draft.parent))
            into.push_back(std::move(next));
    }
}

} // namespace tafla::table
