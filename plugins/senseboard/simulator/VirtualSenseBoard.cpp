#include "senseboard/simulator/VirtualSenseBoard.h"

#include "senseboard/Legend.h"
#include "senseboard/simulator/Model.h"
#include "sensing/SimulatedBoard.h"

namespace tafla::senseboard {
namespace {

/// Every token has a dial. Each seat has a box of them, and a token that is taken off goes back on top.
class SimulatedSenseBoard final : public sensing::SimulatedBoard {
public:
    Result<> open(const device::Setup& setup, device::Listener& listener) override
    {
        Result<sensing::Overlay> overlay =
            sensing::Overlay::lay(*setup.board, sensing::senseBoard, sensing::Laying::fromSettings(setup.settings));
        if (!overlay)
            return fail(overlay.error());
        device::Setup untaught = setup;
        untaught.calibration = {};
        Legend legend = *Legend::fromSetup(untaught);
        m_counts = legend.counts();

        const int boxSize = std::min(setup.board->siteCount(), sensing::senseBoard.cellCount());
        for (const device::LookInfo& look : setup.looks) {
            if (!look.piece.exists() || m_boxes.contains(look.piece.owner))
                continue;
            for (int number = boxSize; number > 0; --number) {
                const std::uint64_t tag = (look.piece.owner.number() + 1) * tagsPerSeat + number;
                m_boxes[look.piece.owner].push_back(tag);
                legend.teach(tag, look.piece);
            }
        }
        m_calibration = setup.settings.value("taught").toBool() ? legend.toJson() : QJsonObject();
        return attach(setup, listener, std::move(*overlay));
    }

    std::vector<device::Companion> companions() override
    {
        return {{device::Companion::Role::Input,
                 deviceText("senseboard", {"turn", "span", "column", "row", "dial", "rest", "slide"}), m_calibration}};
    }

private:
    static constexpr std::uint64_t tagsPerSeat = 0x10000;

    QByteArray hear(const QByteArray& bytes) override { return m_model.hear(bytes); }
    QByteArray restart() override { return m_model.restart(); }

    QByteArray exchange(int cell, const board::Pile& before, const board::Pile& after) override
    {
        Token token = m_model.at(cell);
        const board::Piece piece = after.top();
        if (token.tag != 0 && (after.empty() || piece.owner != before.top().owner)) {
            m_boxes[before.top().owner].push_back(token.tag);
            token = {};
            m_model.set(cell, token);
        }
        std::vector<std::uint64_t>& box = m_boxes[piece.owner];
        if (after.empty() || (token.tag == 0 && box.empty()))
            return {};
        if (token.tag == 0) {
            token.tag = box.back();
            box.pop_back();
        }
        token.dial = std::min(m_counts ? after.size() : piece.kind + 1, highestDial);
        m_model.set(cell, token);
        return {};
    }

    Model m_model;
    std::map<board::Seat, std::vector<std::uint64_t>> m_boxes;
    bool m_counts = false;
    QJsonObject m_calibration;
};

} // namespace

std::unique_ptr<QObject> VirtualSenseBoard::create()
{
    return std::make_unique<SimulatedSenseBoard>();
}

} // namespace tafla::senseboard
