#include "hextiles/SelfTests.h"

namespace tafla::hextiles {
namespace {

Message andThen(const Message& first, const Message& second)
{
    return first.empty() ? second : Message("hextiles", "%1 %2").with(first, second);
}

Message buttonsInWords(const Buttons& buttons, const Placement& placement, const board::Board& board)
{
    const std::array sides{Message("hextiles", "north-east on %1"), Message("hextiles", "east on %1"),
                           Message("hextiles", "south-east on %1"), Message("hextiles", "south-west on %1"),
                           Message("hextiles", "west on %1"),       Message("hextiles", "north-west on %1")};
    std::vector<Message> names;
    for (int button = 0; button < buttonCount; ++button) {
        if (buttons[button])
            names.push_back(Message(sides[button % sideCount]).with(placement.nameOf(button / sideCount, board)));
    }
    return listOf(names);
}

class SupplyTest final : public SelfTest {
public:
    explicit SupplyTest(const Workbench& given) : SelfTest(given)
    {
        // Under load, since a weak supply reads well while all is dark.
        Face lit{};
        std::fill_n(lit.begin(), lampCount, lampDuty);
        showNumber(lit, 8);
        Faces faces;
        faces.fill(lit);
        workbench.show(faces);
        bench.light(leds::Lights(ledCount, leds::whiteLight));
        bench.prompt({.text = Message("hextiles", "Everything is lit. Does a meter show 4.75 to 5.25 V at the far end "
                                                  "of the strip?"),
                      .buttons = leds::yesOrNo()});
    }

    void answer(const device::Answer& answer) override
    {
        if (answer.button == u"no") {
            bench.conclude({false, m_atLogic ? Message("hextiles", "Check the 3.3 V wire, and unplug one tile after "
                                                                   "another to find a short.")
                                             : Message("hextiles", "Check the 5 V supply, or feed the strip at both "
                                                                   "ends.")});
        } else if (answer.button == u"yes" && std::exchange(m_atLogic, true)) {
            bench.conclude({true, Message("hextiles", "Both supplies hold.")});
        } else if (answer.button == u"yes") {
            bench.prompt(
                {.text = Message("hextiles", "Does it show 3.1 to 3.5 V at the tile farthest from the supply?"),
                 .buttons = leds::yesOrNo()});
        }
    }

private:
    bool m_atLogic = false;
};

class ChipsTest final : public SelfTest {
public:
    explicit ChipsTest(const Workbench& given) : SelfTest(given)
    {
        bench.prompt({.text = Message("hextiles", "Looking for both chips of every tile…")});
    }

    void answer(const device::Answer& /*answer*/) override {}

    void polled(const Survey& survey) override
    {
        // By then each lamp chip has had its turn to be checked, and to fail again.
        if (++m_polls < tileCount + 2 && survey.busFault.empty())
            return;
        const Message trouble = survey.trouble(workbench.placement, *bench.setup.board);
        bench.conclude({trouble.empty(),
                        trouble.empty() ? Message("hextiles", "All 19 tiles answer, with both chips.") : trouble});
    }

private:
    int m_polls = 0;
};

/// Blinks one channel after another on every tile.
class BlinkTest final : public SelfTest {
public:
    BlinkTest(const Workbench& given, int firstChannel, int duty, std::vector<Message> questions)
        : SelfTest(given), m_firstChannel(firstChannel), m_duty(duty), m_questions(std::move(questions))
    {
        timer.callOnTimeout([this] { light(!m_isLit); });
        ask();
    }

    void answer(const device::Answer& answer) override
    {
        if (answer.button != u"yes" && answer.button != u"no")
            return;
        if (answer.button == u"no")
            m_failed.push_back(Message::verbatim(std::to_string(m_firstChannel + m_step)));
        if (++m_step < std::ssize(m_questions))
            return ask();
        bench.conclude({m_failed.empty(), m_failed.empty()
                                              ? Message("hextiles", "Each of them lights on every tile.")
                                              : Message("hextiles", "On the tiles that stayed dark, check the LEDs and "
                                                                    "joints of these channels: %1.")
                                                    .with(listOf(m_failed))});
    }

private:
    void ask()
    {
        light(true);
        timer.start(std::chrono::seconds(1));
        bench.prompt({.text = m_questions[m_step],
                      .buttons = leds::yesOrNo(),
                      .progress = m_step / static_cast<double>(m_questions.size())});
    }

    void light(bool lit)
    {
        m_isLit = lit;
        Faces faces{};
        for (Face& face : faces)
            face[m_firstChannel + m_step] = lit ? m_duty : 0;
        workbench.show(faces);
    }

    int m_firstChannel;
    int m_duty;
    std::vector<Message> m_questions;
    std::vector<Message> m_failed;
    int m_step = 0;
    bool m_isLit = false;
};

std::vector<Message> lampQuestions()
{
    return {Message("hextiles", "Does a green lamp blink on every tile?"),
            Message("hextiles", "Does an orange lamp blink on every tile?"),
            Message("hextiles", "Does a red lamp blink on every tile?"),
            Message("hextiles", "Does a blue lamp blink on every tile?"),
            Message("hextiles", "Does a violet lamp blink on every tile?"),
            Message("hextiles", "Does a white lamp blink on every tile?"),
            Message("hextiles", "Does a yellow lamp blink on every tile?")};
}

std::vector<Message> segmentQuestions()
{
    return {Message("hextiles", "Does the lower left bar blink on every display?"),
            Message("hextiles", "Does the bottom bar blink on every display?"),
            Message("hextiles", "Does the lower right bar blink on every display?"),
            Message("hextiles", "Does the dot blink on every display?"),
            Message("hextiles", "Does the upper right bar blink on every display?"),
            Message("hextiles", "Does the top bar blink on every display?"),
            Message("hextiles", "Does the upper left bar blink on every display?"),
            Message("hextiles", "Does the middle bar blink on every display?")};
}

class ButtonsTest final : public SelfTest {
public:
    explicit ButtonsTest(const Workbench& given) : SelfTest(given) { showWhatIsLeft(); }

    void answer(const device::Answer& answer) override
    {
        if (answer.button != u"finish")
            return;
        const auto named = [&](const Buttons& some) {
            return buttonsInWords(some, workbench.placement, *bench.setup.board);
        };
        Message text = Message("hextiles", "These buttons were not heard by themselves: %1.").with(named(~m_heard));
        if (const Buttons joined = m_together & ~m_heard; joined.any())
            text =
                andThen(text, Message("hextiles", "These came together, so look for a short: %1.").with(named(joined)));
        bench.conclude({false, text});
    }

    void polled(const Survey& survey) override
    {
        if ((survey.held & ~std::exchange(m_held, survey.held)).none())
            return;
        (m_held.count() == 1 ? m_heard : m_together) |= m_held;
        if (m_heard.all())
            bench.conclude({true, Message("hextiles", "All 114 buttons work, each on a bit of its own.")});
        else
            showWhatIsLeft();
    }

private:
    void showWhatIsLeft()
    {
        std::array<int, tileCount> left{};
        leds::Lights lights(ledCount);
        for (int button = 0; button < buttonCount; ++button) {
            if (!m_heard[button]) {
                ++left[button / sideCount];
                lights[edgeOfButton(button) * ledsPerEdge + ledsPerEdge / 2] = leds::whiteLight;
            }
        }
        Faces faces{};
        for (int tile = 0; tile < tileCount; ++tile) {
            faces[tile][left[tile] == 0 ? Green : Red] = lampDuty;
            showNumber(faces[tile], left[tile]);
        }
        workbench.show(faces);
        bench.light(std::move(lights));
        bench.prompt(
            {.text = Message("hextiles", "Press every button by itself, in any order. Each tile shows how many "
                                         "of its own are left. In all: %1.")
                         .with(buttonCount - m_heard.count()),
             .buttons = {{"finish", Message("hextiles", "The rest do nothing"), "F"}},
             .progress = static_cast<double>(m_heard.count()) / buttonCount});
    }

    Buttons m_held = ~Buttons(); // So that a press from before the test does not count.
    Buttons m_heard;
    Buttons m_together;
};

} // namespace

Message Survey::trouble(const Placement& placement, const board::Board& board) const
{
    if (!busFault.empty())
        return busFault;
    if (withoutLamps.all() && withoutButtons.all())
        return Message("hextiles", "No tile answers. Check the cable to the first one, and the 3.3 V supply.");
    const auto named = [&](const std::bitset<tileCount>& tiles) {
        std::vector<Message> names;
        for (int tile = 0; tile < tileCount; ++tile) {
            if (tiles[tile])
                names.push_back(placement.nameOf(tile, board));
        }
        return listOf(names);
    };
    Message all;
    if (const auto gone = withoutLamps & withoutButtons; gone.any())
        all = Message("hextiles", "Check the connector of %1. Until then, play can go on by phone or screen.")
                  .with(named(gone));
    if (const auto dark = withoutLamps & ~withoutButtons; dark.any())
        all = andThen(all, Message("hextiles", "The lamps' chip is missing on %1.").with(named(dark)));
    if (const auto deaf = withoutButtons & ~withoutLamps; deaf.any())
        all = andThen(all, Message("hextiles", "The buttons' chip is missing on %1.").with(named(deaf)));
    if (stuck.any())
        all = andThen(
            all, Message("hextiles", "Stuck buttons are ignored: %1.").with(buttonsInWords(stuck, placement, board)));
    return all;
}

std::unique_ptr<leds::Procedure> SelfTest::create(const QString& name, const Workbench& workbench)
{
    if (name == u"supply")
        return std::make_unique<SupplyTest>(workbench);
    if (name == u"chips")
        return std::make_unique<ChipsTest>(workbench);
    if (name == u"lamps")
        return std::make_unique<BlinkTest>(workbench, 0, lampDuty, lampQuestions());
    if (name == u"display")
        return std::make_unique<BlinkTest>(workbench, firstSegmentChannel, fullDuty, segmentQuestions());
    if (name == u"buttons")
        return std::make_unique<ButtonsTest>(workbench);
    return name == u"strip" ? leds::testChase(workbench.strip) : nullptr;
}

} // namespace tafla::hextiles
