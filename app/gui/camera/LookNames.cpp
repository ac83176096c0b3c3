#include "gui/camera/LookNames.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "render/Renderer.h"

#include <QPainter>
#include <QRegularExpression>

namespace tafla::gui {

QString lookName(const table::Table& table, device::Look look)
{
    return toQString(look == device::emptyLook ? Message("gui", "Empty")
                                               : Message::fromGame(table.looks.infos()[look].name));
}

QIcon lookIcon(const table::Table& table, device::Look look)
{
    const board::Piece piece = table.looks.infos()[look].piece;
    return piece.exists() ? pieceIcon(*table.game, piece) : themedIcon("empty");
}

QString rgbText(board::Colour colour)
{
    return QString("%1, %2, %3").arg(colour.red).arg(colour.green).arg(colour.blue);
}

std::optional<board::Colour> parseRgb(const QString& text)
{
    static const QRegularExpression three(R"(^\s*([0-9]{1,3})[\s,;]+([0-9]{1,3})[\s,;]+([0-9]{1,3})\s*$)");
    const QRegularExpressionMatch numbers = three.match(text);
    if (!numbers.hasMatch())
        return board::Colour::parse(text.trimmed().toStdString());
    std::array<std::uint8_t, 3> levels{};
    for (int channel = 0; channel < 3; ++channel) {
        const int level = numbers.captured(channel + 1).toInt();
        if (level > 255)
            return std::nullopt;
        levels[channel] = static_cast<std::uint8_t>(level);
    }
    return board::Colour{levels[0], levels[1], levels[2]};
}

QIcon swatchIcon(board::Colour colour)
{
    QPixmap pixmap(36, 36);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::gray, 2));
    painter.setBrush(render::toQt(colour));
    painter.drawRoundedRect(pixmap.rect().adjusted(1, 1, -1, -1), 7, 7);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // Or it would be tinted.
    return icon;
}

} // namespace tafla::gui
