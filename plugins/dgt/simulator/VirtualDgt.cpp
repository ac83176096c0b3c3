#include "dgt/simulator/VirtualDgt.h"

#include "dgt/ChessSet.h"
#include "dgt/simulator/Model.h"
#include "sensing/SimulatedBoard.h"

namespace tafla::dgt {
namespace {

class SimulatedDgt final : public sensing::SimulatedBoard {
public:
    Result<> open(const device::Setup& setup, device::Listener& listener) override
    {
        Result<sensing::Overlay> overlay = layOnSquares(*setup.board);
        if (!overlay)
            return fail(overlay.error());
        Result<ChessSet> set = ChessSet::forGame(setup);
        if (!set)
            return fail(set.error());
        m_set = std::move(*set);
        m_quarterTurns = setup.settings.value("turned").toBool() ? 2 : 0;
        return attach(setup, listener, std::move(*overlay));
    }

    std::vector<device::Companion> companions() override
    {
        return {{device::Companion::Role::Input, deviceText("dgt", {"rest", "slide"})}};
    }

private:
    QByteArray hear(const QByteArray& bytes) override { return m_model.hear(bytes); }
    QByteArray restart() override { return m_model.restart(); }

    QByteArray exchange(int cell, const board::Pile& /*before*/, const board::Pile& after) override
    {
        const int square = squareUnder(cell, m_quarterTurns);
        const QByteArray lifted = m_model.set(square, noPiece);
        return lifted + m_model.set(square, m_set->codeFor(after.top()));
    }

    std::optional<ChessSet> m_set;
    int m_quarterTurns = 0;
    Model m_model;
};

} // namespace

std::unique_ptr<QObject> VirtualDgt::create()
{
    return std::make_unique<SimulatedDgt>();
}

} // namespace tafla::dgt
