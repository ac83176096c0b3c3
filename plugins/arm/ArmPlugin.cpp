#include "arm/ArmPlugin.h"

#include "arm/Arm.h"

namespace tafla::arm {

std::unique_ptr<QObject> ArmPlugin::create()
{
    return std::make_unique<Arm>();
}

std::vector<std::pair<QString, QString>> ArmPlugin::attached()
{
    return serial::attachedPorts();
}

} // namespace tafla::arm
