#include "publish/Output.h"

#include "base/Text.h"
#include "device/QtText.h"
#include "publish/Illustrator.h"
#include "record/AtomicFile.h"
#include "record/Paths.h"
#include "render/Shapes.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace tafla::publish {
namespace {

constexpr double millimetresPerInch = 25.4;

std::string extensionOf(const std::filesystem::path& path)
{
    return base::lowerCase(path.extension().string());
}

void drawPage(QPainter& painter, const Page& page, const Illustrator& illustrator)
{
    for (const Drawing& drawing : page.drawings) {
        const render::PainterScope scope(painter);
        drawing(painter, illustrator);
    }
}

Result<> store(const std::filesystem::path& path, const QByteArray& bytes)
{
    return record::writeAtomically(path, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace

Result<> checkWritable(const std::filesystem::path& path)
{
    const QFileInfo file(fromPath(path));
    const QFileInfo folder(file.absolutePath());
    if (file.exists() && !file.isFile())
        return fail(Message("publish", "This is a folder or a device, not a file.").at(path.string()));
    if (!folder.isDir())
        return fail(Message("publish", "The file cannot be written: its folder does not exist.").at(path.string()));
    if (!folder.isWritable() || (file.exists() && !file.isWritable()))
        return fail(Message("publish", "The file cannot be written: you have no permission.").at(path.string()));
    return {};
}

Result<> checkPdfPath(const std::filesystem::path& path)
{
    if (extensionOf(path) != ".pdf")
        return fail(Message("publish", "This is written as a PDF, so the name has to end in .pdf.").at(path.string()));
    return checkWritable(path);
}

Result<> checkDiagramPath(const std::filesystem::path& path)
{
    if (extensionOf(path) != ".png" && extensionOf(path) != ".svg")
        return fail(Message("publish", "A diagram's name has to end in .png or .svg.").at(path.string()));
    return checkWritable(path);
}

QPageLayout pageLayoutOf(Paper paper, bool landscape)
{
    QPageLayout layout(QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter),
                       landscape ? QPageLayout::Landscape : QPageLayout::Portrait, {});
    layout.setMode(QPageLayout::FullPageMode);
    return layout;
}

bool printBooklet(const Booklet& booklet, QPagedPaintDevice& device, const Progress& progress)
{
    const Illustrator illustrator(booklet.game);
    QPainter painter;
    int done = 0;
    for (const Page& page : booklet.pages) {
        device.setPageLayout(pageLayoutOf(booklet.paper, page.landscape));
        if (!(done == 0 ? painter.begin(&device) : device.newPage()))
            return false;
        painter.setTransform(QTransform::fromScale(device.logicalDpiX() / millimetresPerInch,
                                                   device.logicalDpiY() / millimetresPerInch));
        drawPage(painter, page, illustrator);
        if (++done; progress && !progress(done))
            return false;
    }
    return painter.end();
}

Result<> savePdf(const Booklet& booklet, const std::filesystem::path& path, const Progress& progress)
{
    if (Result<> checked = checkPdfPath(path); !checked)
        return checked;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(toQString(booklet.title));
    writer.setCreator(QStringLiteral("Tafla"));
    if (!printBooklet(booklet, writer, progress))
        return fail(Message("publish", "The PDF was not finished, so nothing was written.").at(path.string()));
    return store(path, buffer.data());
}

Result<> saveDiagram(const rules::GamePtr& game, const Diagram& diagram, const std::filesystem::path& path, int pixels)
{
    if (Result<> checked = checkDiagramPath(path); !checked)
        return checked;
    const Illustrator illustrator(game);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (extensionOf(path) == ".png") {
        if (!illustrator.image(diagram, pixels).save(&buffer, "png"))
            return fail(Message("publish", "There is not enough memory for a picture of this size.").at(path.string()));
        return store(path, buffer.data());
    }
    const QSizeF size = illustrator.extentOf(diagram).size().scaled(pixels, pixels, Qt::KeepAspectRatio);
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(size.toSize());
    generator.setViewBox(QRectF({}, size));
    // Whether the generator escapes a title depends on the version of Qt, so this one needs no escaping.
    QString title = toQString(Message::fromGame(game->description().name));
    title.removeIf([](QChar sign) { return sign < u' ' || QStringView(u"<>&\"").contains(sign); });
    generator.setTitle(title);
    generator.setDescription(QString());
    QPainter painter(&generator);
    illustrator.draw(painter, diagram, {{}, size});
    painter.end();
    return store(path, buffer.data());
}

QImage pageImage(const Booklet& booklet, int page, QSize size)
{
    const QSizeF sheet = sizeOf(booklet.paper, booklet.pages[page].landscape);
    QImage image(sheet.scaled(size, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setTransform(render::fit({{}, sheet}, image.rect()));
    drawPage(painter, booklet.pages[page], Illustrator(booklet.game));
    return image;
}

} // namespace tafla::publish
