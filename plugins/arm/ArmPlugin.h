// The root object of the arm's plug-in.
#pragma once

#include "device/Device.h"

namespace tafla::arm {

class ArmPlugin final : public QObject, public device::Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TAFLA_PLUGIN_IID FILE "metadata.json")
    Q_INTERFACES(tafla::device::Plugin)

public:
    std::unique_ptr<QObject> create() override;
    std::vector<std::pair<QString, QString>> attached() override;
};

} // namespace tafla::arm
