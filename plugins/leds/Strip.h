// An LED strip under a board, as an output.
#pragma once

#include "device/Device.h"
#include "leds/Lighting.h"
#include "leds/Link.h"

namespace tafla::leds {

class Strip final : public QObject, public device::Device, public device::Output {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Output)

public:
    Result<> open(const device::Setup& setup, device::Listener& listener) override;
    void show(const device::ScenePtr& scene) override;

private:
    Lighting m_lighting;
    std::unique_ptr<Link> m_link;
};

} // namespace tafla::leds
