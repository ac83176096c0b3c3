#include "dgt/DgtBoard.h"

#include "base/Text.h"

namespace tafla::dgt {
namespace {

using namespace std::chrono_literals;
using State = device::Status::State;

/// A board says nothing while nobody moves, so only asking tells that it is alive.
constexpr auto checkPeriod = 1s;
constexpr int checksBeforeDead = 3;
constexpr auto timeForResult = 1s;

/// d5, e4, e5 and d4: the light ones first.
constexpr std::array centre{27, 36, 28, 35};

bool isKing(Code code)
{
    return code == whiteKing || code == blackKing;
}

} // namespace

Result<> DgtBoard::open(const device::Setup& setup, device::Listener& listener)
{
    Result<sensing::Overlay> overlay = layOnSquares(*setup.board);
    if (!overlay)
        return fail(overlay.error());
    Result<ChessSet> set = ChessSet::forGame(setup);
    if (!set)
        return fail(set.error());
    m_overlay = std::move(*overlay);
    m_set = std::move(*set);
    const std::optional<int> turns = sensing::Laying::fromSettings(setup.settings).quarterTurns;
    m_findsTurn = !turns;
    m_quarterTurns = turns.value_or(0);

    m_watch.callOnTimeout(this, &DgtBoard::checkOn);
    m_resultStands.setSingleShot(true);
    m_resultStands.callOnTimeout(this, [this] {
        if (m_known)
            suspend({State::Ended, signalledResult()});
    });
    attach(setup, listener, baud);
    return {};
}

void DgtBoard::send(std::initializer_list<Command> commands)
{
    QByteArray bytes;
    for (const Command command : commands)
        bytes += static_cast<char>(command);
    line().write(bytes);
}

void DgtBoard::greet()
{
    m_decoder = {};
    m_unanswered = 0;
    m_watch.start(checkPeriod);
    send({Command::Stop, Command::Version, Command::SerialNumber, Command::Updates, Command::Dump});
}

void DgtBoard::hangUp()
{
    m_watch.stop();
    m_known = false;
}

/// A board that has restarted has forgotten to report changes, and gives no sign of it.
void DgtBoard::checkOn()
{
    if (++m_unanswered > checksBeforeDead)
        return line().drop(
            Message("dgt", "No DGT board answers on %1. Check its cable and its power.").with(line().name()));
    send({Command::Updates, Command::Dump});
}

void DgtBoard::hear(const QByteArray& bytes)
{
    const Decoder::Heard heard = m_decoder.hear(bytes);
    if (heard.damaged && std::exchange(m_known, false)) {
        suspend(
            {State::Retrying,
             Message("dgt", "The board on %1 sent something garbled, and is being read again.").with(line().name())});
        send({Command::Updates, Command::Dump});
    }
    for (const Packet& packet : heard.packets)
        take(packet);
}

void DgtBoard::take(const Packet& packet)
{
    const QByteArray& body = packet.body;
    switch (packet.report) {
    case Report::Version: m_version = QStringLiteral("%1.%2").arg(+body[0]).arg(+body[1]).toStdString(); return;
    case Report::SerialNumber: m_serialNumber = base::excerpt(body.toStdString()); return;
    case Report::Update: {
        const auto code = static_cast<Code>(body[1]);
        m_squares[static_cast<std::uint8_t>(body[0])] = code;
        m_kingCameToCentre = isKing(code) && m_set->hasKings() && std::ranges::count(centre, body[0]) > 0;
        break;
    }
    case Report::Dump: {
        const Squares before = m_squares;
        std::ranges::copy(body, m_squares.begin());
        m_unanswered = 0;
        if (std::exchange(m_known, true) && m_squares == before)
            return;
        // Nothing has a checksum, so a dump that is news is only believed if the next one does not overtake it.
        send({Command::Dump});
        break;
    }
    default: return;
    }
    refresh();
}

void DgtBoard::refresh()
{
    if (!m_known)
        return;
    findTurn();
    const Message result = signalledResult();
    m_sawPlay = m_sawPlay || result.empty();
    if (!result.empty() && m_sawPlay && scene() && procedure().isEmpty()) {
        suspend({State::Ready, result});
        m_resultStands.stop();
        if (scene()->ply > 0 && !scene()->over)
            m_resultStands.start(timeForResult);
        return;
    }
    m_resultStands.stop();

    sensing::Sites sites(setup().board->siteCount());
    for (int site = 0; site < std::ssize(sites); ++site) {
        if (m_overlay->cellOf(board::Site(site)))
            sites[site] = sensing::oneOf({device::emptyLook}, setup().looks.size());
    }
    for (int cell = 0; cell < squareCount; ++cell) {
        if (const board::Site site = m_overlay->siteOn(cell); site.exists() && codeOn(cell) != noPiece)
            sites[site.index()] = sensing::oneOf(m_set->looksOf(codeOn(cell)), setup().looks.size());
    }
    // A king that comes to the centre may be the first half of a result.
    sense(std::move(sites),
          m_quarterTurns == 0 ? Message() : Message("dgt", "The game is turned by %1°.").with(90 * m_quarterTurns),
          std::exchange(m_kingCameToCentre, false));
}

void DgtBoard::findTurn()
{
    if (!m_findsTurn || !scene())
        return;
    const auto isBare = [](const device::SiteScene& site) { return site.pile.empty(); };
    if (m_set->hasKings() && std::ranges::all_of(scene()->sites, isBare)) {
        // A position is being adopted, and there is nothing to compare it with.
        if (whiteLead() < 0)
            m_quarterTurns = (m_quarterTurns + 2) % 4;
        return;
    }
    // Only a far better fit counts, so that no move or slip can turn the game round.
    for (int turns = 0; turns < 4; ++turns) {
        if (2 * misfits(turns) + 2 < misfits(m_quarterTurns))
            m_quarterTurns = turns;
    }
}

/// How many squares differ from the match, if the game lies so.
int DgtBoard::misfits(int quarterTurns) const
{
    int count = 0;
    for (int cell = 0; cell < squareCount; ++cell) {
        const board::Site site = m_overlay->siteOn(cell);
        const bool stands = site.exists() && !scene()->sites[site.index()].shown;
        const board::Piece due = stands ? scene()->sites[site.index()].pile.top() : board::Piece();
        count += m_set->mayBe(m_squares[squareUnder(cell, quarterTurns)], due) ? 0 : 1;
    }
    return count;
}

/// Positive if White's pieces stand, on the whole, nearer to the first rank than Black's.
int DgtBoard::whiteLead() const
{
    int lead = 0;
    for (int cell = 0; cell < squareCount; ++cell) {
        const Code code = codeOn(cell);
        const int belowMiddle = 2 * (cell / side) - (side - 1);
        if (code != noPiece && code < drawMarker)
            lead += code <= typeNames.size() ? belowMiddle : -belowMiddle;
    }
    return lead;
}

/// Empty if there is none. Two kings can never stand side by side in play, as they do anywhere in the centre.
Message DgtBoard::signalledResult() const
{
    const auto kingsOn = [this](int first, int second) {
        return (isKing(codeOn(first)) ? 1 : 0) + (isKing(codeOn(second)) ? 1 : 0);
    };
    const int onLight = kingsOn(centre[0], centre[1]);
    const bool kingsMeet = m_set->hasKings() && onLight + kingsOn(centre[2], centre[3]) == 2;
    const auto shows = [&](Code marker, int kingsOnLight) {
        return std::ranges::count(m_squares, marker) > 0 || (kingsMeet && onLight == kingsOnLight);
    };
    if (shows(whiteWinsMarker, 2))
        return Message("dgt", "The board signals that White has won.");
    if (shows(blackWinsMarker, 0))
        return Message("dgt", "The board signals that Black has won.");
    return shows(drawMarker, 1) ? Message("dgt", "The board signals a draw.") : Message();
}

Message DgtBoard::identity() const
{
    if (m_version.empty() || m_serialNumber.empty())
        return Message("dgt", "A DGT board answers on %1.")
            .with(setup().settings.value("port").toString().toStdString());
    return Message("dgt", "DGT board %1 answers, with firmware %2.").with(m_serialNumber, m_version);
}

} // namespace tafla::dgt
