// Asks which saved table to open.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace tafla::gui {

/// Opens a menu under a button, without waiting for it. `chosen` gets the table's file.
void offerTables(QWidget* button, const std::function<void(const QString&)>& chosen);

} // namespace tafla::gui
