#include "net/QrCode.h"

#include <qrcodegen.hpp>

namespace tafla::net {

QStringList qrRows(const QString& text)
{
    // Beyond this, a phone could not read it from a screen.
    constexpr qsizetype longest = 600;
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > longest)
        return {};
    const auto code = qrcodegen::QrCode::encodeText(bytes.constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    QStringList rows(code.getSize());
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x)
            rows[y] += code.getModule(x, y) ? u'1' : u'0';
    }
    return rows;
}

} // namespace tafla::net
