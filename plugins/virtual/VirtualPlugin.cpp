#include "virtual/VirtualPlugin.h"

#include "virtual/VirtualTable.h"

namespace tafla::simulation {

std::unique_ptr<QObject> VirtualPlugin::create()
{
    return std::make_unique<VirtualTable>();
}

std::vector<std::pair<QString, QString>> VirtualPlugin::attached()
{
    return {};
}

} // namespace tafla::simulation
