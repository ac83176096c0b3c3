// The features of games in which pieces are lined up.
#include "ai/eval/Gauge.h"
#include "ai/eval/OpenLines.h"

namespace tafla::ai {
namespace {

class LineGauge final : public GaugeOf<LineGauge> {
public:
    explicit LineGauge(Model& model) : m_profile(*model.profile()), m_lines(m_profile, m_profile.aims.lines)
    {
        const Aims& aims = m_profile.aims;
        const std::size_t length = aims.lines.front().size();
        const double sign = aims.lineSign * (aims.linesEndGame ? 1 : 0.25);
        m_oneShort = model.offer("lines.one_short", Feature::Group::Lines, Message("ai", "Lines that lack one piece"),
                                 Message("ai", "Lines that a side can still fill, and that need only one more piece."),
                                 sign * 80, 80);
        if (length > 2)
            m_twoShort =
                model.offer("lines.two_short", Feature::Group::Lines, Message("ai", "Lines that lack two pieces"),
                            Message("ai", "Lines that a side can still fill, and that need two more pieces."),
                            sign * (length > 4 ? 40 : 20), 30);
        if (length > 3)
            m_begun = model.offer("lines.begun", Feature::Group::Lines, Message("ai", "Lines begun"),
                                  Message("ai", "Other lines that a side has begun and can still fill. The fuller "
                                                "count for more."),
                                  sign * (length > 4 ? 12 : 5), 10);
    }

    void measure(Look& look, Tally& tally) override
    {
        m_lines.update(look.words());
        for (int seat = 0; seat < m_profile.seatCount; ++seat) {
            // Where a full line does not end the game, it can be opened and closed again.
            tally.add(seat, m_oneShort, m_lines.count(seat, 0) + m_lines.count(seat, 1));
            tally.add(seat, m_twoShort, m_lines.count(seat, 2));
            double begun = 0;
            for (int lacking = OpenLines::farOff; lacking > 2; --lacking)
                begun = begun / 5 + m_lines.count(seat, lacking);
            tally.add(seat, m_begun, begun);
        }
    }

private:
    const Profile& m_profile;
    OpenLines m_lines;
    Slot m_oneShort;
    Slot m_twoShort = noSlot;
    Slot m_begun = noSlot;
};

} // namespace

void fitLines(Model& model)
{
    if (!model.profile()->aims.lines.empty())
        model.fit<LineGauge>();
}

} // namespace tafla::ai
