// Messages as Qt shows them.
#pragma once

#include "base/Message.h"

#include <QString>

namespace tafla::device {

inline QString toQString(const Message& message)
{
    return QString::fromStdString(message.text());
}

/// Loads the translations for the user's language, for tr() and Message alike. Call it once there is an application.
void installTranslations();

} // namespace tafla::device

namespace tafla {
using device::toQString;
}
