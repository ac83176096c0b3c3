#include "senseboard/SenseBoard.h"

namespace tafla::senseboard {

Result<> SenseBoard::open(const device::Setup& setup, device::Listener& listener)
{
    Result<sensing::Overlay> overlay =
        sensing::Overlay::lay(*setup.board, sensing::senseBoard, sensing::Laying::fromSettings(setup.settings));
    if (!overlay)
        return fail(overlay.error());
    Result<Legend> legend = Legend::fromSetup(setup);
    if (!legend)
        return fail(legend.error());
    m_overlay = std::move(*overlay);
    m_legend = std::move(*legend);
    connect(&m_poller, &Poller::changed, this, &SenseBoard::refresh);
    connect(&m_poller, &Poller::troubled, this, &SenseBoard::suspend);
    attach(setup, listener, baud);
    return {};
}

void SenseBoard::refresh()
{
    const Tokens* tokens = m_poller.tokens();
    if (!tokens)
        return;
    // A board that has been taught nothing learns for the time being, as soon as the position has been set up.
    if (m_legend->tagCount() == 0 && scene() && procedure().isEmpty())
        std::ignore = m_legend->teachFrom(*scene(), *tokens, *m_overlay);
    auto [sites, remark] = m_legend->read(*tokens, *m_overlay);
    if (!remark.empty() && m_legend->tagCount() == 0)
        remark = Message("senseboard", "No tags are known yet. Teach them, or set up the whole position.");
    sense(std::move(sites), remark);
}

Message SenseBoard::identity() const
{
    const auto lying = std::ranges::count_if(*m_poller.tokens(), [](const Token& token) { return token.tag != 0; });
    return Message("senseboard", "The Sense Board answers. Tokens on it: %1. Tags known: %2. Answers lost: %3.")
        .with(lying, m_legend->tagCount(), m_poller.recoveries());
}

void SenseBoard::begin(const QString& procedure, device::Guide& guide)
{
    m_lesson.reset();
    SensingBoard::begin(procedure, guide);
}

void SenseBoard::advance()
{
    if (procedure() == "position")
        return offerPosition();
    if (procedure() != "tags")
        return SensingBoard::advance();
    if (!m_lesson)
        m_lesson.emplace(*m_legend, setup().looks, *m_poller.tokens());
    m_lesson->see(*m_poller.tokens());
    prompt(m_lesson->prompt());
}

/// It waits for a word even when every site is right, since only a person can tell that the colours are.
void SenseBoard::offerPosition()
{
    device::Prompt asking;
    for (int site = 0; scene() && site < std::ssize(scene()->sites); ++site) {
        if (!scene()->sites[site].pile.empty() && m_overlay->cellOf(board::Site(site)))
            asking.marked.emplace_back(site);
    }
    if (asking.marked.empty())
        return conclude({false, Message("senseboard", "This game begins with an empty board. Teach the tags by "
                                                      "placing them instead.")});
    if (const Result<> ready = Legend(*m_legend).teachFrom(*scene(), *m_poller.tokens(), *m_overlay); !ready) {
        asking.text = Message("senseboard", "Set up the starting position. %1").with(ready.error());
    } else {
        asking.text = Message("senseboard", "Every token is in place. Is each the piece that the game has there?");
        asking.buttons = {{"yes", Message("senseboard", "Yes, learn them"), "Return"}};
    }
    prompt(asking);
}

void SenseBoard::answer(const device::Answer& answer)
{
    if (procedure() == "tags" && m_lesson) {
        if (m_lesson->press(answer.button))
            keep(m_lesson->legend());
        else
            prompt(m_lesson->prompt());
    } else if (procedure() == "position" && answer.button == "yes" && m_poller.tokens() && scene()) {
        if (Legend legend = *m_legend; legend.teachFrom(*scene(), *m_poller.tokens(), *m_overlay))
            keep(std::move(legend));
    } else {
        SensingBoard::answer(answer);
    }
}

void SenseBoard::keep(Legend legend)
{
    m_legend = std::move(legend);
    conclude({true, Message("senseboard", "Tags known: %1.").with(m_legend->tagCount()), m_legend->toJson()});
    refresh();
}

} // namespace tafla::senseboard
