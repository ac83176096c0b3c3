// The root object of the LED simulator's plug-in.
#pragma once

#include "leds/simulator/VirtualLeds.h"

namespace tafla::leds {

class VirtualLedsPlugin final : public QObject, public device::Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TAFLA_PLUGIN_IID FILE "metadata.json")
    Q_INTERFACES(tafla::device::Plugin)

public:
    std::unique_ptr<QObject> create() override { return std::make_unique<VirtualLeds>(); }
    std::vector<std::pair<QString, QString>> attached() override { return {}; }
};

} // namespace tafla::leds
