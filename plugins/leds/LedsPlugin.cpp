#include "leds/LedsPlugin.h"

#include "leds/Strip.h"

#include <QSerialPortInfo>

namespace tafla::leds {

std::unique_ptr<QObject> LedsPlugin::create()
{
    return std::make_unique<Strip>();
}

std::vector<std::pair<QString, QString>> LedsPlugin::attached()
{
    // Only listed, never opened: that would restart whatever is plugged in there.
    std::vector<std::pair<QString, QString>> ports;
    for (const QSerialPortInfo& port : QSerialPortInfo::availablePorts()) {
        if (port.hasVendorIdentifier())
            ports.emplace_back(QStringLiteral("port=") + port.systemLocation(),
                               port.description().isEmpty() ? port.portName() : port.description());
    }
    return ports;
}

} // namespace tafla::leds
