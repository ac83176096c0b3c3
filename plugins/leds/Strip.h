// An LED strip under a board, as an output.
#pragma once

#include "device/Guided.h"
#include "leds/Connection.h"
#include "leds/Dimmer.h"
#include "leds/Flash.h"
#include "leds/Procedure.h"

namespace tafla::leds {

class Strip final : public QObject, public device::Device, public device::Output, public device::Guided {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Output tafla::device::Guided)

public:
    Result<> open(const device::Setup& setup, device::Listener& listener) override;
    void show(const device::ScenePtr& scene) override;

    void begin(const QString& procedure, device::Guide& guide) override;
    void answer(const device::Answer& answer) override;
    void watch(const device::Reading& reading) override;
    void cancel() override;

private:
    void redraw();
    void send(Lights lights, const device::ScenePtr& announced = {});

    device::Setup m_setup;
    Lighting m_lighting;
    Dimmer m_dimmer;
    std::optional<Flash> m_flash;
    std::unique_ptr<Connection> m_connection;
    device::ScenePtr m_scene;
    bool m_sceneIsNew = false; // The link has not been given it yet.
    std::size_t m_length = 0;  // The most LEDs that were ever sent, since a shorter frame would leave the rest lit.
    std::unique_ptr<Procedure> m_procedure;
};

} // namespace tafla::leds
