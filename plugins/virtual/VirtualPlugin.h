// The root object of the virtual table's plug-in.
#pragma once

#include "device/Device.h"

// The folder's name is a keyword, so it cannot be the namespace's.
namespace tafla::simulation {

class VirtualPlugin final : public QObject, public device::Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TAFLA_PLUGIN_IID FILE "metadata.json")
    Q_INTERFACES(tafla::device::Plugin)

public:
    std::unique_ptr<QObject> create() override;
    std::vector<std::pair<QString, QString>> attached() override;
};

} // namespace tafla::simulation
