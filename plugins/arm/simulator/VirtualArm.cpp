#include "arm/simulator/VirtualArm.h"

#include "arm/simulator/GrblModel.h"
#include "arm/simulator/MeArmModel.h"
#include "arm/simulator/Portrait.h"
#include "vision/Still.h"

#include <QThreadPool>

namespace tafla::arm {
namespace {

constexpr std::chrono::milliseconds frameInterval{60};

} // namespace

VirtualArm::~VirtualArm()
{
    if (m_painting.valid())
        m_painting.wait();
}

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
    if (m_painting.valid() && m_painting.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        m_frame = m_painting.get();
    const Model& model = m_simulation->model();
    const Bench& bench = m_simulation->bench();
    if (auto now = std::tuple(model.tip(), model.magnet(), bench.piles(), bench.supplies());
        !m_painting.valid() && now != m_portrayed) {
        // On a busy computer painting takes so long that the machine would seem to have fallen silent.
        const auto task = std::make_shared<std::packaged_task<device::Frame()>>(
            [this, bench, tip = model.tip(), isOn = model.magnet()] {
                return vision::toFrame(portray(bench, tip, isOn, m_machine == u"grbl", *m_renderer));
            });
        m_painting = task->get_future();
        m_portrayed = std::move(now);
        QThreadPool::globalInstance()->start([task] { (*task)(); });
    }
    if (m_frame.empty())
        return requestFrame();
    m_frame.captured = base::steadyClock().now();
    m_listener->captured(m_frame);
}

} // namespace tafla::arm
