// Text as a QR code, for a phone's camera.
#pragma once

#include <QStringList>

namespace tafla::net {

/// Its rows of `1` for a dark module and `0` for a light one, without the light margin of four that it needs.
/// Empty for text that is too long.
QStringList qrRows(const QString& text);

} // namespace tafla::net
