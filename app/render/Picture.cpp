#include "render/Picture.h"

#include "render/Shapes.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace tafla::render {
namespace {

constexpr int deepestSvgNesting = 64;
constexpr int longestSide = 2048;
constexpr qint64 mostPixels = 16'000'000;

/// Qt opens any other reference as a file, and a nested SVG could name files of its own.
bool staysInside(QStringView reference, bool isImage)
{
    static const QRegularExpression embedded("^data:image/(png|jpe?g);base64,\\s*(iVBOR|/9j/)[^,]*$");
    return isImage ? embedded.match(reference.toString()).hasMatch() : reference.startsWith('#');
}

/// The same drawing without style sheets, entities and references to files. Empty if it is not well formed.
QByteArray selfContained(const QByteArray& svg)
{
    QByteArray result;
    QXmlStreamReader reader(svg);
    QXmlStreamWriter writer(&result);
    int depth = 0;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            if (++depth > deepestSvgNesting)
                return {};
            writer.writeStartElement(reader.name().toString());
            if (depth == 1)
                writer.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
            const bool isImage = reader.name() == u"image";
            for (const QXmlStreamAttribute& attribute : reader.attributes()) {
                if (attribute.name() != u"href") {
                    if (attribute.prefix().isEmpty())
                        writer.writeAttribute(attribute.name().toString(), attribute.value().toString());
                } else if (staysInside(attribute.value(), isImage)) {
                    writer.writeAttribute("xlink:href", attribute.value().toString());
                }
            }
        } else if (reader.isEndElement()) {
            --depth;
            writer.writeEndElement();
        } else if (reader.isCharacters() && depth > 0) {
            writer.writeCharacters(reader.text().toString());
        }
    }
    return reader.hasError() ? QByteArray() : result;
}

QImage decodeRaster(QByteArray bytes, const char* format)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > mostPixels)
        return {};
    if (size.width() > longestSide || size.height() > longestSide)
        reader.setScaledSize(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio));
    return reader.read();
}

} // namespace

Picture::Picture(std::string_view bytes, const QColor& colour)
{
    QByteArray data = QByteArrayView(bytes).toByteArray();
    if (data.startsWith("\x89PNG")) {
        m_image = decodeRaster(data, "png");
    } else if (data.startsWith("\xFF\xD8")) {
        m_image = decodeRaster(data, "jpeg");
    } else {
        data.replace("currentColor", colour.name().toLatin1());
        data.replace("contrastColor", contrastTo(colour).name().toLatin1());
        if (const QByteArray svg = selfContained(data.trimmed()); !svg.isEmpty()) {
            m_svg = std::make_unique<QSvgRenderer>();
            m_svg->setFramesPerSecond(0);
            m_svg->load(svg);
        }
    }
}

Picture::~Picture() = default;

QRectF Picture::naturalBox() const
{
    return m_svg && m_svg->isValid() ? m_svg->viewBoxF() : QRectF(m_image.rect());
}

bool Picture::isSlender() const
{
    return naturalBox().height() > 3 * naturalBox().width();
}

bool Picture::draw(QPainter& painter, const QRectF& box) const
{
    const QRectF natural = naturalBox();
    if (natural.isEmpty())
        return false;
    const PainterScope scope(painter);
    painter.setTransform(fit(natural, box), true);
    if (m_svg)
        m_svg->render(&painter, natural);
    else
        painter.drawImage(natural, m_image);
    return true;
}

} // namespace tafla::render
