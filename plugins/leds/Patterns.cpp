// The self-tests: patterns that a person compares with what they are told to expect.
#include "leds/Procedure.h"

#include <algorithm>

namespace tafla::leds {

std::vector<device::Prompt::Button> yesOrNo()
{
    return {{"yes", Message("leds", "Yes"), "Y"}, {"no", Message("leds", "No"), "N"}};
}

namespace {

bool isYesOrNo(const device::Answer& answer)
{
    return answer.button == u"yes" || answer.button == u"no";
}

/// Red, green and blue, from which the order of the colours follows; then white, which tries the supply.
class ColourTest final : public Procedure {
public:
    explicit ColourTest(const Bench& given) : Procedure(given) { ask(); }

    void answer(const device::Answer& answer) override
    {
        if (m_seen.size() == 3) {
            if (isYesOrNo(answer))
                finish(answer.button == u"yes");
        } else if (answer.button == u"dark") {
            bench.conclude({false, Message("leds", "The strip stays dark. Check its supply, that it shares a ground "
                                                   "with the controller, and that data goes in at its DIN end.")});
        } else if (answer.button == u"red" || answer.button == u"green" || answer.button == u"blue") {
            m_seen += answer.button.front();
            ask();
        }
    }

private:
    void ask()
    {
        constexpr std::array<board::Colour, 4> lights{{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, whiteLight}};
        bench.light(Lights(bench.wiring.size(), lights[m_seen.size()]));
        device::Prompt prompt{.text = Message("leds", "Is every LED an even white, to the very end of the strip?"),
                              .buttons = yesOrNo(),
                              .progress = static_cast<double>(m_seen.size()) / lights.size()};
        if (m_seen.size() < 3) {
            prompt.text = Message("leds", "Colour %1 of 3. Which colour is the strip now?").with(m_seen.size() + 1);
            prompt.buttons = {{"red", Message("leds", "Red"), "R"},
                              {"green", Message("leds", "Green"), "G"},
                              {"blue", Message("leds", "Blue"), "B"},
                              {"dark", Message("leds", "It is dark"), "D"}};
        }
        bench.prompt(prompt);
    }

    void finish(bool evenWhite) const
    {
        // Each byte on the wire is really the colour that was seen when it alone was set.
        QString order = bench.setup.settings.value("colours").toString();
        for (QChar& channel : order)
            channel = m_seen[QStringLiteral("rgb").indexOf(channel)];
        if (!order.contains('r') || !order.contains('g') || !order.contains('b'))
            bench.conclude({false, Message("leds", "One colour is missing. The strip may have a fourth, white LED "
                                                   "in each pixel, which its controller must be told of.")});
        else if (m_seen != u"rgb")
            bench.conclude({false, Message("leds", "The colours are swapped. Set the colour order to %1 (colours=%2).")
                                       .with(order.toUpper().toStdString(), order.toStdString())});
        else if (!evenWhite)
            bench.conclude({false, Message("leds", "White that fades to yellow or red is short of power. Feed the "
                                                   "strip at both ends, or lower the current cap.")});
        else
            bench.conclude({true, Message("leds", "The colours are right.")});
    }

    QString m_seen; // The first letter of each answer.
};

class ChaseTest final : public Procedure {
public:
    explicit ChaseTest(const Bench& given) : Procedure(given)
    {
        // Slow enough for Adalight, and once along even a long strip in ten seconds.
        constexpr std::chrono::milliseconds stepTime{125};
        m_stride = (bench.wiring.size() + 79) / 80;
        timer.callOnTimeout([this] { step(); });
        timer.start(stepTime);
        step();
        bench.prompt({.text = Message("leds", "Does a red light run along all %1 LEDs, from the first to the last?")
                                  .with(bench.wiring.size()),
                      .buttons = yesOrNo()});
    }

    void answer(const device::Answer& answer) override
    {
        if (answer.button == u"yes")
            bench.conclude({true, Message("leds", "Data reaches the end of the strip.")});
        else if (answer.button == u"no")
            bench.conclude({false, Message("leds", "Where the light stops, a joint or an LED is broken. If it stops "
                                                   "at none, the controller may be set up for fewer LEDs.")});
    }

private:
    void step()
    {
        Lights lights(std::min(m_first + m_stride, bench.wiring.size()));
        std::fill(lights.begin() + static_cast<std::ptrdiff_t>(m_first), lights.end(), board::Colour{255, 0, 0});
        m_first = lights.size() % bench.wiring.size();
        bench.light(std::move(lights));
    }

    std::size_t m_first = 0;
    std::size_t m_stride = 1;
};

/// Lights the first two places, the first after the turn, and the last, since each goes wrong for its own reason.
class LayoutTest final : public Procedure {
public:
    explicit LayoutTest(const Bench& given) : Procedure(given)
    {
        for (const std::vector<board::Site>& sites : bench.wiring) {
            if (!sites.empty() && (m_places.empty() || m_places.back() != sites))
                m_places.push_back(sites);
        }
        // The first place that is not in line with the first two begins the second row.
        const auto centre = [&](const auto& sites) { return (*bench.setup.board)[sites.front()].centre; };
        const std::size_t last = m_places.size() - 1;
        std::size_t turn = std::min<std::size_t>(2, last);
        for (; turn < last; ++turn) {
            const board::Point way = centre(m_places[1]) - centre(m_places[0]);
            const board::Point step = centre(m_places[turn]) - centre(m_places[turn - 1]);
            if (way.x * step.x + way.y * step.y <= 1)
                break;
        }
        m_trials = {0, std::min<std::size_t>(1, last), turn, last};
        ask();
    }

    void answer(const device::Answer& answer) override
    {
        if (answer.button == u"no")
            bench.conclude({false, advice()});
        else if (answer.button == u"yes" && ++m_done == m_trials.size())
            bench.conclude({true, Message("leds", "The layout fits the board.")});
        else if (answer.button == u"yes")
            ask();
    }

private:
    void ask()
    {
        const std::vector<board::Site>& place = m_places[m_trials[m_done]];
        Lights lights;
        for (const std::vector<board::Site>& sites : bench.wiring)
            lights.push_back(sites == place ? whiteLight : board::Colour());
        bench.light(std::move(lights));
        const std::string& name = (*bench.setup.board)[place.front()].name;
        bench.prompt({.text = (place.size() == 1 ? Message("leds", "Is %1 lit, and nothing else?")
                                                 : Message("leds", "Is the column of %1 lit, and nothing else?"))
                                  .with(name),
                      .buttons = yesOrNo(),
                      .marked = place,
                      .progress = static_cast<double>(m_done) / static_cast<double>(m_trials.size())});
    }

    Message advice() const
    {
        switch (m_done) {
        case 0: return Message("leds", "Check the first corner, the offset and the LEDs a cell, or map the LEDs.");
        case 1: return Message("leds", "Check the direction, the LEDs a cell and the spacing, or map the LEDs.");
        case 2: return Message("leds", "Check whether the strip runs back and forth, and the gap, or map the LEDs.");
        default: return Message("leds", "An LED is missing or extra along the way. Check the gap, or map the LEDs.");
        }
    }

    Wiring m_places;
    std::array<std::size_t, 4> m_trials{};
    std::size_t m_done = 0;
};

} // namespace

std::unique_ptr<Procedure> testColours(const Bench& bench)
{
    return std::make_unique<ColourTest>(bench);
}

std::unique_ptr<Procedure> testChase(const Bench& bench)
{
    return std::make_unique<ChaseTest>(bench);
}

std::unique_ptr<Procedure> testLayout(const Bench& bench)
{
    return std::make_unique<LayoutTest>(bench);
}

} // namespace tafla::leds
