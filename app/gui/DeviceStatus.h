// How a device is doing, in the same words and icons on every page.
#pragma once

#include "device/Catalogue.h"

#include <QIcon>

namespace tafla::gui {

/// The plug-in's title, or its name if it is not installed.
QString deviceTitle(const device::Catalogue& catalogue, const QString& plugin);
/// As in "Camera is ready.", followed by the device's own words.
QString statusText(const QString& title, const device::Status& status);
QIcon statusIcon(const device::Status& status);

} // namespace tafla::gui
