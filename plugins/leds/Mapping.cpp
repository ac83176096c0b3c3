// Mapping by hand: each LED is lit in turn, and a person says where it is.
#include "leds/Procedure.h"

#include <algorithm>
#include <set>

namespace tafla::leds {
namespace {

class HandMapping final : public Procedure {
public:
    explicit HandMapping(const Bench& given) : Procedure(given) { ask(); }

    void answer(const device::Answer& answer) override
    {
        const board::Board& board = *bench.setup.board;
        const std::size_t before = m_wiring.size();
        if (answer.button == u"done")
            return bench.conclude(concludeMapping(bench.setup, m_wiring));
        if (answer.button == u"back" && !m_steps.empty()) {
            m_wiring.resize(m_steps.back());
            m_steps.pop_back();
            return ask();
        }
        if (answer.button == u"skip")
            m_wiring.emplace_back();
        else if (answer.button == u"line")
            std::ranges::move(restOfLine(), std::back_inserter(m_wiring));
        else if (answer.site.index() < board.siteCount() && board[answer.site].kind != board::SiteKind::OffBoard)
            m_wiring.push_back({answer.site});

        if (std::ssize(m_wiring) >= longestStrip) {
            m_wiring.resize(longestStrip);
            bench.conclude(concludeMapping(bench.setup, m_wiring));
        } else if (m_wiring.size() > before) {
            m_steps.push_back(before);
            ask();
        }
    }

private:
    /// The sites that follow the last two in a straight line, up to the edge or to one that has its LED.
    Wiring restOfLine() const
    {
        const board::Board& board = *bench.setup.board;
        const std::size_t count = m_wiring.size();
        if (count < 2 || m_wiring[count - 1].empty() || m_wiring[count - 2].empty())
            return {};
        const board::SiteInfo& last = board[m_wiring.back().front()];
        const board::Point step = last.centre - board[m_wiring[count - 2].front()].centre;
        Wiring rest;
        for (board::Point at = last.centre + step;; at = at + step) {
            const std::vector<board::Site> place{board.siteAt(at)};
            if (!place.front().exists() || board[place.front()].kind != last.kind
                || distance(board[place.front()].centre, at) > board.pitch() / 4
                || std::ranges::count(m_wiring, place) + std::ranges::count(rest, place) > 0)
                return rest;
            rest.push_back(place);
        }
    }

    void ask()
    {
        Lights lights(m_wiring.size());
        lights.push_back(whiteLight);
        bench.light(std::move(lights));

        device::Prompt prompt{.text = Message("leds", "LED %1 is lit. Choose where it is.").with(m_wiring.size() + 1),
                              .buttons = {{"skip", Message("leds", "Not on the board"), "S"}},
                              .wantsSite = true};
        if (const Wiring rest = restOfLine(); rest.size() > 1) {
            const board::Board& board = *bench.setup.board;
            prompt.buttons.push_back({"line",
                                      Message("leds", "%1, and straight on to %2")
                                          .with(board[rest.front().front()].name, board[rest.back().front()].name),
                                      "L"});
        }
        if (!m_steps.empty()) {
            prompt.buttons.push_back({"back", Message("leds", "Back"), "Backspace", 1});
            prompt.buttons.push_back({"done", Message("leds", "That was the last"), "D", 1});
        }
        std::set<board::Site> mapped;
        for (const std::vector<board::Site>& sites : m_wiring)
            mapped.insert(sites.begin(), sites.end());
        prompt.marked.assign(mapped.begin(), mapped.end());
        prompt.progress = std::min(1.0, static_cast<double>(mapped.size()) / bench.setup.board->cellCount());
        bench.prompt(prompt);
    }

    Wiring m_wiring;
    std::vector<std::size_t> m_steps; // How many LEDs were known before each answer.
};

} // namespace

std::unique_ptr<Procedure> mapByHand(const Bench& bench)
{
    return std::make_unique<HandMapping>(bench);
}

device::Conclusion concludeMapping(const device::Setup& setup, Wiring wiring)
{
    while (!wiring.empty() && wiring.back().empty())
        wiring.pop_back();
    if (wiring.empty())
        return {false, Message("leds", "No LED was found on the board, so the layout stays as it was.")};

    int darkCells = 0;
    for (int cell = 0; cell < setup.board->cellCount(); ++cell)
        darkCells += std::ranges::count(wiring, std::vector{board::Site(cell)}) == 0 ? 1 : 0;
    Message text = Message("leds", "LEDs mapped: %1. Cells without an LED: %2.").with(wiring.size(), darkCells);
    if (setup.settings.value("layout").toString() != u"auto")
        text = Message("leds", "%1 To go on using this mapping, set the layout to \"As mapped\" (layout=auto).")
                   .with(text);
    return {true, text, mappingToJson(*setup.board, wiring)};
}

} // namespace tafla::leds
