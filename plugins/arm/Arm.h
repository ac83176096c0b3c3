// A robot arm as a device: it turns carries into routes for its machine, and counts its supplies.
#pragma once

#include "arm/Dialogue.h"
#include "device/Mover.h"

namespace tafla::arm {

class Arm final : public QObject, public device::Device, public device::Mover, public device::Guided {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Mover tafla::device::Guided)

public:
    ~Arm() override;

    Result<> open(const device::Setup& setup, device::Listener& listener) override;

    void reportTo(std::function<void(const device::MoverNews&)> listener) override;
    void carry(const device::Carry& carry) override;
    void stop() override;
    void resume() override;
    void abandon() override;
    void refilled() override;

    void begin(const QString& procedure, device::Guide& guide) override;
    void answer(const device::Answer& answer) override;
    void cancel() override;

private:
    using News = device::MoverNews::Kind;

    void watchMachine();
    void showStatus();
    void setOff(const Route& route);
    void endCarry(News how);
    void tell(News kind, const Message& detail = {}) const;

    device::Setup m_setup;
    device::Listener* m_listener = nullptr;
    std::function<void(const device::MoverNews&)> m_report;
    Result<Workplace> m_workplace;
    std::unique_ptr<Machine> m_machine;
    std::unique_ptr<Dialogue> m_dialogue;
    Message m_trouble;

    std::optional<device::Carry> m_carry;
    bool m_fetching = false; // On the way to a supply, whose piece counts as taken only once it is gripped.
    bool m_abandoned = false;
    std::map<QString, int> m_taken; // From each supply, since it was filled.
    QString m_lastSupply;
};

} // namespace tafla::arm
