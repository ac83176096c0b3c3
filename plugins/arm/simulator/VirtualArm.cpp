#include "arm/simulator/VirtualArm.h"

#include "arm/simulator/GrblModel.h"
#include "arm/simulator/MeArmModel.h"
#include "arm/simulator/Portrait.h"
#include "vision/Still.h"

namespace tafla::arm {
namespace {

constexpr std::chrono::milliseconds frameInterval{60};

} // namespace

Result<> VirtualArm::open(const device::Setup& setup, device::Listener& listener)
{
    const auto number = [&](const char* name) { return setup.settings.value(name).toInt(); };
    m_listener = &listener;
    m_machine = setup.settings.value("machine").toString();
    std::unique_ptr<Model> model;
    if (m_machine == u"grbl")
        model = std::make_unique<GrblModel>();
    else
        model = std::make_unique<MeArmModel>();
    m_simulation.emplace(std::move(model), Bench(setup, {number("miss"), number("lose"), number("supply")}),
                         number("haste"));
    if (Result<> opened = m_simulation->port().open(); !opened)
        return opened;

    m_renderer.emplace(*setup.board, *setup.appearance);
    m_shutter.setSingleShot(true);
    m_shutter.callOnTimeout(this, &VirtualArm::capture);
    listener.statusChanged({device::Status::State::Ready});
    return {};
}

std::vector<device::Companion> VirtualArm::companions()
{
    return {{device::Companion::Role::Output,
             QStringLiteral("arm:machine=%1,thickness=%2,port=%3")
                 .arg(m_machine, QString::number(Bench::thickness), m_simulation->port().path()),
             m_simulation->bench().workplace(m_simulation->model().origin()).toJson(m_machine)}};
}

void VirtualArm::requestFrame()
{
    if (!m_shutter.isActive())
        m_shutter.start(frameInterval);
}

void VirtualArm::capture()
{
    const Model& model = m_simulation->model();
    const Bench& bench = m_simulation->bench();
    auto now = std::tuple(model.tip(), model.magnet(), bench.piles(), bench.supplies());
    if (m_frame.empty() || now != m_portrayed)
        m_frame = vision::toFrame(portray(bench, model, m_machine == u"grbl", *m_renderer));
    m_portrayed = std::move(now);
    m_frame.captured = base::steadyClock().now();
    m_listener->captured(m_frame);
}

} // namespace tafla::arm
