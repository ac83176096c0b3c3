#include "table/Procedure.h"

#include "table/DeviceThread.h"

namespace tafla::table {

class Procedure::Ear final : public device::Guide {
public:
    Ear(Procedure* owner, DeviceThread::Relay relay) : m_owner(owner), m_relay(std::move(relay)) {}

    void prompt(const device::Prompt& prompt) override
    {
        m_relay([owner = m_owner, prompt] {
            if (owner->m_concluded)
                return;
            owner->m_prompt = prompt;
            emit owner->prompted(prompt);
        });
    }

    void conclude(const device::Conclusion& conclusion) override
    {
        m_relay([owner = m_owner, conclusion] { owner->conclude(conclusion); });
    }

private:
    Procedure* m_owner; // The relay drops what comes after it has gone.
    DeviceThread::Relay m_relay;
};

Procedure::Procedure(DeviceThread& device, device::Procedure procedure)
    : m_device(&device), m_info(std::move(procedure))
{
    const auto ear = std::make_shared<Ear>(this, device.relayTo(this));
    device.keep(ear);
    device.post<device::Guided>([ear, name = m_info.name](device::Guided& guided) { guided.begin(name, *ear); });
    connect(&device, &DeviceThread::statusChanged, this, [this](const device::Status& status) {
        if (status.state == device::Status::State::Failed)
            conclude({.succeeded = false, .text = status.detail});
    });
}

Procedure::~Procedure()
{
    if (m_device && !m_concluded)
        m_device->post<device::Guided>([](device::Guided& guided) { guided.cancel(); });
}

void Procedure::answer(const device::Answer& answer)
{
    if (m_device && !m_concluded)
        m_device->post<device::Guided>([answer](device::Guided& guided) { guided.answer(answer); });
}

void Procedure::watch(const device::Reading& reading)
{
    if (!m_device || m_concluded || !m_info.watches || std::exchange(m_readingIsOnItsWay, true))
        return;
    m_device->post<device::Guided>([this, reading, relay = m_device->relayTo(this)](device::Guided& guided) {
        guided.watch(reading);
        relay([this] { m_readingIsOnItsWay = false; });
    });
}

void Procedure::conclude(const device::Conclusion& conclusion)
{
    if (!std::exchange(m_concluded, true))
        emit concluded(conclusion);
}

} // namespace tafla::table
