// Asks where to write a file.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace tafla::gui {

/// Opens a file dialog without waiting for it. A name that is typed without an extension gets that of `suggested`,
/// or of the filter that the user turns to.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const QString& filter,
                    std::function<void(const QString&)> chosen);

} // namespace tafla::gui
