#include "sensing/SimulatedBoard.h"

#include "render/Renderer.h"
#include "vision/Still.h"

#include <QImage>
#include <QPainter>

namespace tafla::sensing {
namespace {

constexpr std::chrono::milliseconds framePeriod{200};
constexpr int pictureHeight = 480;

} // namespace

Result<> SimulatedBoard::attach(const device::Setup& setup, device::Listener& listener, Overlay overlay)
{
    m_setup = setup;
    m_listener = &listener;
    m_overlay = std::move(overlay);
    m_piles.resize(setup.board->siteCount());
    m_shutter.setSingleShot(true);
    m_shutter.callOnTimeout(this, [this] {
        if (m_frame.empty())
            draw();
        m_frame.captured = base::steadyClock().now();
        m_listener->captured(m_frame);
    });
    connect(&m_cable, &serial::FarEnd::received, this, [this](const QByteArray& bytes) { m_cable.send(hear(bytes)); });
    connect(&m_cable, &serial::FarEnd::restarted, this, [this] { m_cable.send(restart()); });
    if (const Result<> opened = m_cable.open(); !opened)
        return opened;
    listener.statusChanged({device::Status::State::Ready});
    return {};
}

QString SimulatedBoard::deviceText(const QString& plugin, const QStringList& passedOn) const
{
    QString text = QStringLiteral("%1:port=\"%2\"").arg(plugin, m_cable.path().replace('"', "\"\""));
    for (const QString& name : passedOn)
        text += QStringLiteral(",%1=%2").arg(name, m_setup.settings.value(name).toString());
    return text;
}

void SimulatedBoard::arrange(const std::vector<board::Pile>& piles)
{
    if (piles.size() != m_piles.size())
        return;
    for (const bool emptied : {true, false}) {
        for (int site = 0; site < std::ssize(piles); ++site) {
            const std::optional<int> cell = m_overlay->cellOf(board::Site(site));
            if (cell && piles[site] != m_piles[site] && piles[site].empty() == emptied)
                m_cable.send(exchange(*cell, m_piles[site], piles[site]));
        }
    }
    m_piles = piles;
    m_frame = {};
}

void SimulatedBoard::requestFrame()
{
    if (!m_shutter.isActive())
        m_shutter.start(framePeriod);
}

void SimulatedBoard::draw()
{
    const Mat& mat = m_overlay->mat();
    const int cell = pictureHeight / mat.rows;
    QImage image(mat.columns * cell, mat.rows * cell, QImage::Format_RGB888);
    image.fill(QColor(0xE8, 0xE8, 0xE4));
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

    const auto pixelOf = [&](board::Point point) { return render::toQt(m_overlay->toMat(point) * cell); };
    const QPointF origin = pixelOf({0, 0});
    const QPointF across = pixelOf({1, 0}) - origin;
    const QPointF down = pixelOf({0, 1}) - origin;
    const QTransform fromGame(across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y());
    const render::Renderer renderer(*m_setup.board, *m_setup.appearance);
    painter.setTransform(fromGame);
    renderer.drawBoard(painter);

    painter.resetTransform();
    painter.setPen(QColor(0, 0, 0, 40));
    for (int index = 0; index < mat.cellCount(); ++index)
        painter.drawRect(index % mat.columns * cell, index / mat.columns * cell, cell, cell);

    painter.setTransform(fromGame);
    renderer.drawPieces(painter, m_piles, render::Finish::Screen);
    painter.end();
    m_frame = vision::toFrame(image);
}

} // namespace tafla::sensing
