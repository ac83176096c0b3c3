#include "senseboard/SenseBoardPlugin.h"

#include "senseboard/SenseBoard.h"

namespace tafla::senseboard {

std::unique_ptr<QObject> SenseBoardPlugin::create()
{
    return std::make_unique<SenseBoard>();
}

std::vector<std::pair<QString, QString>> SenseBoardPlugin::attached()
{
    return serial::attachedPorts();
}

} // namespace tafla::senseboard
