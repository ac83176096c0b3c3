// Where devices come from: plug-ins, or a test's own classes.
#pragma once

#include "base/Result.h"

#include <QObject>
#include <QVariantMap>

#include <functional>
#include <memory>

namespace tafla::table {

struct DeviceRecipe {
    QString name; ///< The plug-in's.
    QVariantMap settings;
    /// It plays back a file, which waits for its reader, where a live source would move on.
    bool recorded = false;
    /// Called on the device's own thread. The object implements device::Device.
    std::function<std::unique_ptr<QObject>()> create;
};

/// From `name:key=value,…`.
using DeviceFactory = std::function<Result<DeviceRecipe>(const QString& device)>;

/// The installed plug-ins.
DeviceFactory pluginDevices();

} // namespace tafla::table
