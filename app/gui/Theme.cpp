#include "gui/Theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QStyle>
#include <QSvgRenderer>

/// A static library's resources are dropped by the linker unless something names them, outside any namespace.
static void registerGuiResources()
{
    Q_INIT_RESOURCE(icons);
    Q_INIT_RESOURCE(theme);
}

namespace tafla::gui {
namespace {

struct Swatch {
    const char* name; ///< As theme.qss spells it between braces.
    QRgb light;
    QRgb dark;
};

/// The first six are in the order of Ink. Each is readable on the grounds that it is used on (WCAG AA).
constexpr std::array<Swatch, 14> swatches{{
    {"text", 0x1c2230, 0xe8ebf2},
    {"muted", 0x5a6376, 0x9fa8ba},
    {"accent", 0x2857c8, 0x86a9ff},
    {"onAccent", 0xffffff, 0x0e1730},
    {"good", 0x187a45, 0x62d394},
    {"bad", 0xb3261e, 0xff9a92},
    {"window", 0xf2f4f8, 0x14171e},
    {"card", 0xffffff, 0x1e222c},
    {"field", 0xffffff, 0x272c38},
    {"hover", 0xe9edf5, 0x313746},
    {"border", 0xd3d9e4, 0x3a4152},
    {"accentWash", 0xe3ebfd, 0x222f4f},
    {"badWash", 0xfdeceb, 0x41242a},
    {"disabled", 0x9aa2b2, 0x666e80},
}};

Shade appliedShade = Shade::Light;

QColor swatchColour(const Swatch& swatch)
{
    return appliedShade == Shade::Dark ? swatch.dark : swatch.light;
}

QColor namedSwatch(std::string_view name)
{
    return swatchColour(*std::ranges::find(swatches, name, &Swatch::name));
}

QByteArray resourceBytes(const QString& path)
{
    registerGuiResources();
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QPalette themePalette()
{
    QPalette palette(namedSwatch("field"), namedSwatch("window"));
    for (const auto& [role, name] : {std::pair{QPalette::WindowText, "text"},
                                     {QPalette::Text, "text"},
                                     {QPalette::ButtonText, "text"},
                                     {QPalette::ToolTipText, "text"},
                                     {QPalette::ToolTipBase, "card"},
                                     {QPalette::Base, "field"},
                                     {QPalette::AlternateBase, "hover"},
                                     {QPalette::PlaceholderText, "muted"},
                                     {QPalette::Highlight, "accent"},
                                     {QPalette::HighlightedText, "onAccent"},
                                     {QPalette::Link, "accent"}})
        palette.setColor(role, namedSwatch(name));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, namedSwatch("disabled"));
    return palette;
}

class InkedIcon final : public QIconEngine {
public:
    InkedIcon(QByteArray svg, Ink ink) : m_svg(std::move(svg)), m_ink(ink) {}

    QIconEngine* clone() const override { return new InkedIcon(m_svg, m_ink); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor colour = mode == QIcon::Disabled ? namedSwatch("disabled") : colourOf(m_ink);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1())).render(painter, box);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        if (size.isEmpty())
            return {};
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QByteArray m_svg;
    Ink m_ink;
};

} // namespace

void applyTheme(Shade shade)
{
    appliedShade = shade;
    QString sheet = QString::fromUtf8(resourceBytes(":/theme.qss"));
    for (const Swatch& swatch : swatches)
        sheet.replace('{' + QString(swatch.name) + '}', swatchColour(swatch).name());
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    QApplication::setPalette(themePalette());
    qApp->setStyleSheet(sheet);
}

Shade currentShade()
{
    return appliedShade;
}

QColor colourOf(Ink ink)
{
    return swatchColour(swatches[static_cast<std::size_t>(ink)]);
}

QIcon themedIcon(const QString& name, Ink ink)
{
    return QIcon(new InkedIcon(resourceBytes(":/icons/" + name + ".svg"), ink));
}

} // namespace tafla::gui
