#include "dgt/DgtPlugin.h"

#include "dgt/DgtBoard.h"

namespace tafla::dgt {

std::unique_ptr<QObject> DgtPlugin::create()
{
    return std::make_unique<DgtBoard>();
}

std::vector<std::pair<QString, QString>> DgtPlugin::attached()
{
    return serial::attachedPorts();
}

} // namespace tafla::dgt
