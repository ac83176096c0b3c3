// Asks for the command that starts an outside engine.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace tafla::gui::lab {

/// `chosen` gets `uci:COMMAND` or `gtp:COMMAND`, unless the dialog is cancelled.
void askForEngine(QWidget* parent, std::function<void(const QString&)> chosen);

} // namespace tafla::gui::lab
