// The root object of the projector plug-in.
#pragma once

#include "device/Device.h"

namespace tafla::projector {

class ProjectorPlugin final : public QObject, public device::Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TAFLA_PLUGIN_IID FILE "metadata.json")
    Q_INTERFACES(tafla::device::Plugin)

public:
    std::unique_ptr<QObject> create() override;
    std::vector<std::pair<QString, QString>> attached() override;
};

} // namespace tafla::projector
