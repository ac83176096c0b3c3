#include "net/JoinSheet.h"

#include "device/QtText.h"
#include "net/QrCode.h"
#include "publish/Output.h"
#include "publish/Type.h"
#include "record/AtomicFile.h"

#include <QBuffer>
#include <QPageLayout>
#include <QPainter>
#include <QPainterPath>
#include <QPdfWriter>
#include <QRegularExpression>

namespace tafla::net {
namespace {

using publish::Type;

struct JoinStep {
    Message heading;
    QString code;
    /// For a phone whose camera reads no codes.
    std::vector<std::pair<Message, QString>> facts;
};

/// One path, since a printer may leave hairlines between squares that only touch.
void drawCode(QPainter& painter, const QString& text, const QRectF& box)
{
    const QStringList rows = qrRows(text);
    const double module = box.width() / static_cast<double>(rows.size());
    QPainterPath dark;
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows.size(); ++column) {
            if (rows[row][column] == u'1')
                dark.addRect(box.left() + column * module, box.top() + row * module, module, module);
        }
    }
    painter.fillPath(dark, Qt::black);
}

void drawJoinStep(QPainter& painter, const JoinStep& step, const QRectF& area)
{
    constexpr double side = 64;
    constexpr double gap = 14; // A code needs four light modules around it.
    constexpr double factHeight = 21;
    drawCode(painter, step.code, {area.topLeft(), QSizeF(side, side)});
    const QRectF words = area.adjusted(side + gap, 0, 0, 0);
    Type{.size = 6.5, .bold = true}.drawWrapped(painter, toQString(step.heading),
                                                {words.topLeft(), QSizeF(words.width(), 20)});
    for (double top = words.top() + 22; const auto& [label, value] : step.facts) {
        Type{.size = 3.8, .colour = publish::inkGrey}.draw(painter, toQString(label),
                                                           {words.left(), top, words.width(), 6});
        Type{.size = 5.5}.drawWrapped(painter, value, {words.left(), top + 6, words.width(), factHeight - 7});
        top += factHeight;
    }
}

void drawJoinSheet(QPainter& painter, const JoinSheet& sheet)
{
    std::vector<JoinStep> steps;
    if (!sheet.network.isEmpty()) {
        steps.push_back({Message("net", "1. Join the table's Wi-Fi"),
                         wifiText(sheet.network, sheet.password),
                         {{Message("net", "Network"), sheet.network}}});
        if (!sheet.password.isEmpty())
            steps.back().facts.emplace_back(Message("net", "Password"), sheet.password);
    }
    steps.push_back({steps.empty() ? Message("net", "Open the game") : Message("net", "2. Open the game"),
                     sheet.address,
                     {{Message("net", "Or type this into a browser"), sheet.address}}});
    const Message title("net", "Come and play");
    const Message advice =
        sheet.network.isEmpty()
            ? Message("net", "Give your name and take a seat. The phone shows what to do next.")
            : Message("net", "Give your name and take a seat. If the phone says that this Wi-Fi has no internet, stay "
                             "connected. If the page does not open, switch mobile data off.");

    constexpr double margin = 22;
    constexpr double stepHeight = 88; // So that a camera has only one code in view.
    const QRectF line(margin, margin, publish::sizeOf(sheet.paper).width() - 2 * margin, 18);
    Type{.size = 13, .bold = true}.drawWrapped(painter, toQString(title), line.adjusted(0, -3, 0, 0));
    Type{.size = 4.5, .colour = publish::inkGrey}.drawWrapped(
        painter, toQString(Message("net", "Point your phone's camera at a code. There is nothing to install.")),
        line.translated(0, 18));
    double top = 62;
    for (const JoinStep& step : steps) {
        drawJoinStep(painter, step, {margin, top, line.width(), stepHeight});
        top += stepHeight;
    }
    Type{.size = 4.2}.drawWrapped(painter, toQString(advice), {margin, top - 8, line.width(), 28});
}

} // namespace

QString wifiText(const QString& network, const QString& password)
{
    const auto escaped = [](QString text) { return text.replace(QRegularExpression(R"(([\\;,:"]))"), R"(\\1)"); };
    if (password.isEmpty())
        return "WIFI:T:nopass;S:" + escaped(network) + ";;";
    return "WIFI:T:WPA;S:" + escaped(network) + ";P:" + escaped(password) + ";;";
}

Result<> saveJoinSheet(const JoinSheet& sheet, const std::filesystem::path& path)
{
    if (sheet.network.toUtf8().size() > 32)
        return fail(Message("net", "A Wi-Fi network's name has 32 bytes at most."));
    if (const qsizetype length = sheet.password.toUtf8().size(); length > 0 && (length < 8 || length > 63))
        return fail(Message("net", "A Wi-Fi password has from 8 to 63 characters."));
    if (sheet.address.size() > 200)
        return fail(Message("net", "The address can have 200 characters at most."));

    if (Result<> writable = publish::checkPdfPath(path); !writable)
        return writable;

    constexpr double millimetresInAnInch = 25.4;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(QStringLiteral("Tafla"));
    writer.setPageLayout(publish::pageLayoutOf(sheet.paper, false));
    QPainter painter(&writer);
    painter.scale(writer.logicalDpiX() / millimetresInAnInch, writer.logicalDpiY() / millimetresInAnInch);
    drawJoinSheet(painter, sheet);
    painter.end();
    return record::writeAtomically(path, buffer.data().toStdString());
}

} // namespace tafla::net
