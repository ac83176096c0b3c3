#include "sensing/SimulatedBoard.h"

#include "device/Setting.h"
#include "render/Renderer.h"
#include "vision/Still.h"

#include <QImage>
#include <QPainter>
#include <QThreadPool>

namespace tafla::sensing {
namespace {

constexpr std::chrono::milliseconds framePeriod{100};
constexpr int pictureHeight = 480;

device::Frame pictureOf(const device::Setup& setup, const Overlay& overlay, const std::vector<board::Pile>& piles)
{
    const Mat& mat = overlay.mat();
    const int cell = pictureHeight / mat.rows;
    QImage image(mat.columns * cell, mat.rows * cell, QImage::Format_RGB888);
    image.fill(QColor(0xE8, 0xE8, 0xE4));
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

    const auto pixelOf = [&](board::Point point) { return render::toQt(overlay.toMat(point) * cell); };
    const QPointF origin = pixelOf({0, 0});
    const QPointF across = pixelOf({1, 0}) - origin;
    const QPointF down = pixelOf({0, 1}) - origin;
    const QTransform fromGame(across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y());
    const render::Renderer renderer(*setup.board, *setup.appearance);
    painter.setTransform(fromGame);
    renderer.drawBoard(painter);

    painter.resetTransform();
    painter.setPen(QColor(0, 0, 0, 40));
    for (int index = 0; index < mat.cellCount(); ++index)
        painter.drawRect(index % mat.columns * cell, index / mat.columns * cell, cell, cell);

    painter.setTransform(fromGame);
    renderer.drawPieces(painter, piles, render::Finish::Screen);
    painter.end();
    return vision::toFrame(image);
}

} // namespace

Result<> SimulatedBoard::attach(const device::Setup& setup, device::Listener& listener, Overlay overlay)
{
    m_setup = setup;
    m_listener = &listener;
    m_overlay = std::move(overlay);
    m_piles.resize(setup.board->siteCount());
    m_shutter.setSingleShot(true);
    m_shutter.callOnTimeout(this, &SimulatedBoard::develop);
    connect(&m_cable, &serial::FarEnd::received, this, [this](const QByteArray& bytes) { m_cable.send(hear(bytes)); });
    connect(&m_cable, &serial::FarEnd::restarted, this, [this] { m_cable.send(restart()); });
    if (const Result<> opened = m_cable.open(); !opened)
        return opened;
    listener.statusChanged({device::Status::State::Ready});
    return {};
}

QString SimulatedBoard::deviceText(const QString& plugin, const QStringList& passedOn) const
{
    QString text = QStringLiteral("%1:port=%2").arg(plugin, device::quotedValue(m_cable.path()));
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
    m_hasChanged = true;
}

void SimulatedBoard::requestFrame()
{
    if (!m_shutter.isActive())
        m_shutter.start(framePeriod);
}

/// Painting can take longer than the host waits for an answer, so the cable's thread leaves it to another.
void SimulatedBoard::develop()
{
    if (m_painting.valid() && m_painting.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        m_frame = m_painting.get();
    if (!m_painting.valid() && std::exchange(m_hasChanged, false)) {
        const auto task = std::make_shared<std::packaged_task<device::Frame()>>(
            [setup = m_setup, overlay = *m_overlay, piles = m_piles] { return pictureOf(setup, overlay, piles); });
        m_painting = task->get_future();
        QThreadPool::globalInstance()->start([task] { (*task)(); });
    }
    if (m_frame.empty())
        return requestFrame();
    m_frame.captured = base::steadyClock().now();
    m_listener->captured(m_frame);
}

} // namespace tafla::sensing
