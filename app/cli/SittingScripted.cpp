// The part of a sitting that serves scripted games, and tables whose buttons choose places.
#include "base/Text.h"
#include "cli/Sitting.h"
#include "device/Pressable.h"
#include "rules/Scripted.h"
#include "table/DeviceThread.h"
#include "table/Rig.h"

namespace tafla::cli {

void Sitting::brief()
{
    if (!m_session.match() || !isScripted())
        return;
    const std::pair now{static_cast<int>(m_session.match()->moves().size()), personToMove()};
    if (now.second.exists() && !m_session.personRolls() && std::exchange(m_briefed, now) != now)
        m_narrator->brief(now.second);
}

board::Seat Sitting::typist() const
{
    const board::Seat seat = personToMove();
    return seat.exists() ? seat : readerOf(*m_session.match());
}

/// A move that names no seat is the typist's. A refusal of another's could tell of a hidden hand.
Result<std::string> Sitting::asTypistsMove(const std::string& line) const
{
    const match::Match& match = *m_session.match();
    if (!isScripted() || base::lowerCase(line).starts_with("set/"))
        return line;
    const std::optional<std::int64_t> named = base::parseInteger(line.substr(0, line.find(':')));
    const bool namesASeat = named && *named >= 1 && *named <= match.game().seatCount();
    const board::Seat seat = namesASeat ? board::Seat::fromNumber(static_cast<int>(*named)) : typist();
    if (!seat.exists())
        return fail(Message("cli", "Say whose move that is, as in 1:%1.").with(base::excerpt(line)));
    if (!match.occupant(seat).isLocalPerson())
        return fail(Message("cli", "Seat %1 is not played from this terminal.").with(seat.number()));
    if (namesASeat || match.cursor().actors().chance || match.cursor().actors().seats == board::SeatSet(seat))
        return line;
    return std::to_string(seat.number()) + ':' + line;
}

bool Sitting::obeyButtonWord(const std::string& word)
{
    if (word == "cancel" && m_session.chooser().isChoosing()) {
        m_session.cancelChoice();
        m_narrator->remark(Message("cli", "Nothing has been done."));
        return true;
    }
    const std::vector<std::string_view> words = base::split(word);
    if (words.size() != 2 || words[0] != "press" || !m_session.hasPlaceButtons())
        return false;
    const board::Board& board = m_session.match()->game().board();
    const board::Site site = board.find(words[1]);
    if (!site.exists() || board[site].kind == board::SiteKind::OffBoard) {
        m_narrator->rejected(
            {.reason = Message("cli", "The board has no place \"%1\".").with(base::excerpt(words[1]))});
    } else if (m_session.rig()->hasRealPlaceButtons()) {
        m_narrator->rejected({.reason = Message("cli", "These buttons are real, so press them by hand.")});
    } else {
        m_pressIsOnItsWay = true;
        for (table::DeviceThread* simulator : m_session.rig()->threadsWith(device::Ability::Simulated))
            simulator->post<device::Pressable>([site](device::Pressable& buttons) { buttons.pick(site); });
    }
    return true;
}

/// The beginning of a move, up to its first place, leaves the rest to the buttons.
bool Sitting::wishFor(const std::string& line)
{
    const rules::Cursor& cursor = m_session.match()->cursor();
    if (!m_session.hasPlaceButtons() || !isScripted() || !typist().exists())
        return false;
    const std::string typed = base::lowerCase(line) + '/';
    for (const rules::SeatAction& action : rules::scripted(cursor.runner())->panel(cursor.state(), typist()).actions) {
        const bool isNameAlone = typed == base::lowerCase(action.name) + '/';
        if (isNameAlone && !action.whyNot.empty()) {
            m_narrator->rejected({.kind = table::Complaint::Kind::Illegal, .reason = action.whyNot});
            return true;
        }
        table::Wish wish{.seat = typist(), .action = action.name};
        for (const rules::SeatAction::Choice& choice : action.choices) {
            if (base::lowerCase(action.name + choice.text.substr(action.head.size())).starts_with(typed))
                wish.among.push_back(choice.move);
        }
        if (!wish.among.empty() && m_session.choose(wish)) {
            m_narrator->remark(m_session.chooser().prompt());
            return true;
        }
    }
    return false;
}

} // namespace tafla::cli
