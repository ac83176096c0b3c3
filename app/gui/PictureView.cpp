#include "gui/PictureView.h"

#include "render/Renderer.h"
#include "vision/Still.h"

#include <QPainter>
#include <QPainterPath>

namespace tafla::gui {

PictureView::PictureView()
{
    setObjectName("picture");
    setAccessibleName(tr("Camera picture"));
    setMinimumSize(160, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureView::setSetup(device::Setup setup)
{
    m_setup = std::move(setup);
    m_marked.clear();
    setFrame({});
}

void PictureView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    update();
}

void PictureView::setFrame(const device::Frame& frame)
{
    m_image = frame.empty() ? QImage() : vision::toImage(frame);
    m_reading = {};
    update();
}

void PictureView::setReading(const device::Reading& reading)
{
    if (!reading.picture)
        return;
    setFrame(reading.picture->frame);
    m_reading = reading;
}

void PictureView::setMarked(std::vector<board::Site> sites)
{
    m_marked = std::move(sites);
    update();
}

std::optional<vision::Perspective> PictureView::closeUp() const
{
    return m_reading.picture ? std::optional(vision::Perspective(m_reading.picture->fromBoard)) : std::nullopt;
}

/// The board with enough around it to see hands coming, since it is often a small part of a photograph.
QRectF PictureView::shownPart() const
{
    const std::optional<vision::Perspective> fromBoard = closeUp();
    if (!fromBoard || !m_setup.board)
        return m_image.rect();
    const auto [first, last] = m_setup.board->bounds();
    QPolygonF outline;
    for (const board::Point corner : {first, {last.x, first.y}, last, {first.x, last.y}})
        outline << render::toQt((*fromBoard)(corner));
    QRectF part({},
                QSizeF(size()).scaled(outline.boundingRect().size() * m_surroundings, Qt::KeepAspectRatioByExpanding));
    part.moveCenter(outline.boundingRect().center());
    return part.intersects(m_image.rect()) ? part.intersected(m_image.rect()) : m_image.rect();
}

QTransform PictureView::fromPicture() const
{
    return render::fit(shownPart(), rect());
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF box = hasPicture() ? fromPicture().mapRect(shownPart()) : QRectF(rect());
    QPainterPath rounded;
    rounded.addRoundedRect(box, 7, 7);
    if (!hasPicture()) {
        painter.fillPath(rounded, QColor(28, 32, 42));
        painter.setPen(QColor(190, 197, 210));
        painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    painter.setClipPath(rounded);
    painter.drawImage(box, m_image, shownPart());
    painter.setClipping(false);
    paintOverlay(painter);
}

void PictureView::paintLook(QPainter& painter, device::Look look, QPointF centre, double radius) const
{
    const device::LookInfo& info = m_setup.looks[look];
    const QColor colour = look == device::emptyLook ? QColor(40, 44, 54) : render::toQt(info.colour);
    painter.setPen(QPen(Qt::white, std::clamp(radius / 6, 1.0, 2.0)));
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
    if (look == device::emptyLook || radius < 4)
        return;
    QFont lettering = font();
    lettering.setBold(true);
    lettering.setPixelSize(qRound(radius * 1.45));
    painter.setFont(lettering);
    painter.setPen(render::contrastTo(colour));
    const QPointF half(radius, radius);
    painter.drawText(QRectF(centre - half, centre + half), Qt::AlignCenter, QString::fromStdString(info.id).left(1));
}

void PictureView::paintOverlay(QPainter& painter)
{
    if (!m_reading.picture || !m_setup.board)
        return;
    const board::Board& board = *m_setup.board;
    const vision::Perspective fromBoard(m_reading.picture->fromBoard);
    const auto onScreen = [&](board::Point point) { return fromPicture().map(render::toQt(fromBoard(point))); };

    for (int index = 0; index < std::min<int>(board.siteCount(), std::ssize(m_reading.sites)); ++index) {
        const device::SiteReading& read = m_reading.sites[index];
        const board::Point at = board[board::Site(index)].centre;
        if (!read.sensed())
            continue;
        const QPointF centre = onScreen(at);
        const double pitch = QLineF(centre, onScreen(at + board::Point{board.pitch(), 0})).length();
        if (read.covered()) {
            painter.setPen(QPen(Qt::white, 1.5));
            painter.drawLine(centre - QPointF(pitch, -pitch) / 8, centre + QPointF(pitch, -pitch) / 8);
        } else if (read.likeliest() < std::ssize(m_setup.looks)) {
            const bool empty = read.likeliest() == device::emptyLook;
            paintLook(painter, read.likeliest(), centre,
                      empty ? std::min(pitch * 0.07, 3.0) : std::min(pitch * 0.25, 13.0));
        }
        if (std::ranges::find(m_marked, board::Site(index)) != m_marked.end()) {
            painter.setBrush(Qt::NoBrush);
            for (const auto& [colour, width] : {std::pair{QColor(Qt::white), 5}, {QColor(226, 40, 40), 3}}) {
                painter.setPen(QPen(colour, width));
                painter.drawEllipse(centre, pitch / 2, pitch / 2);
            }
        }
    }
}

} // namespace tafla::gui
