#include "leds/LedsPlugin.h"

#include "leds/Strip.h"
#include "serial/Line.h"

namespace tafla::leds {

std::unique_ptr<QObject> LedsPlugin::create()
{
    return std::make_unique<Strip>();
}

std::vector<std::pair<QString, QString>> LedsPlugin::attached()
{
    return serial::attachedPorts();
}

} // namespace tafla::leds
