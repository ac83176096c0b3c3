#include "projector/Picture.h"

#include "render/Shapes.h"

namespace tafla::projector {

using board::Site;
using device::Highlight;

bool isProjected(const board::Board& board, const device::Scene& scene, Site site)
{
    const device::SiteScene& here = scene.sites[site.index()];
    return here.shown || (board[site].kind != board::SiteKind::Cell && here.standing == device::emptyLook);
}

Picture::Picture(device::Setup setup, Surface surface)
    : m_setup(std::move(setup)),
      m_surface(std::move(surface)),
      m_renderer(*m_setup.board, *m_setup.appearance),
      m_text(m_setup, m_renderer.extent())
{
}

void Picture::setScreen(QSize size)
{
    m_screen = size;
    m_backdrop = {};
}

void Picture::setKeystone(Keystone keystone)
{
    m_keystone = std::move(keystone);
    m_backdrop = {};
}

void Picture::seatBy(const device::Scene& scene)
{
    const QRectF before = m_text.extent();
    m_text.seatBy(scene);
    if (m_text.extent() != before)
        m_backdrop = {};
}

Keystone Picture::keystone() const
{
    return m_keystone.corners.empty() ? Keystone{m_surface.usualCorners(m_screen)} : m_keystone;
}

QTransform Picture::fromBoard() const
{
    return m_surface.fromBoard(keystone(), m_screen, m_text.extent());
}

bool Picture::fits() const
{
    const QTransform map = fromBoard();
    for (int cell = 0; cell < m_setup.board->cellCount(); ++cell) {
        if (!QRectF({}, m_screen).contains(map.map(render::toQt((*m_setup.board)[Site(cell)].centre))))
            return false;
    }
    return true;
}

Site Picture::siteAt(QPointF pixel) const
{
    return m_renderer.siteAt(fromBoard().inverted().map(pixel));
}

QImage Picture::blank(const QColor& colour) const
{
    QImage image(m_screen, QImage::Format_RGB32);
    image.fill(colour);
    return image;
}

QImage Picture::draw(const device::Scene& scene) const
{
    if (m_backdrop.isNull()) {
        m_backdrop = blank();
        if (m_setup.settings["surface"].toString() != u"board") {
            QPainter painter(&m_backdrop);
            painter.setTransform(fromBoard());
            m_renderer.drawBoard(painter);
        }
    }
    device::Scene light = scene;
    for (int index = 0; index < std::ssize(light.sites); ++index) {
        device::SiteScene& site = light.sites[index];
        if (!isProjected(*m_setup.board, scene, Site(index)))
            site.pile = {};
        // A picture of a piece on top of a real one would hide which it is.
        if (site.highlight >= Highlight::Take && site.standing != device::emptyLook)
            site.subject = {};
    }
    QImage image = m_backdrop;
    QPainter painter(&image);
    painter.setTransform(fromBoard());
    m_renderer.drawScene(painter, light);
    drawErrands(painter, scene);
    m_text.draw(painter, scene);
    painter.end();
    return image;
}

/// A dotted line from each piece that is still to be moved to where it goes.
void Picture::drawErrands(QPainter& painter, const device::Scene& scene) const
{
    const board::Board& board = *m_setup.board;
    const render::PainterScope scope(painter);
    for (const board::Transfer& step : scene.lastMove) {
        if (!step.from.exists() || !step.to.exists() || board[step.from].outline.empty()
            || board[step.to].outline.empty() || scene.sites[step.to.index()].highlight != Highlight::Put)
            continue;
        const QLineF way(render::toQt(board[step.from].centre), render::toQt(board[step.to].centre));
        const double pitch = board.pitch();
        painter.setPen(render::roundPen(Qt::black, 0.015 * pitch));
        painter.setBrush(Qt::white);
        for (int dot = 2; (dot + 1.5) * pitch / 4 < way.length(); ++dot)
            painter.drawEllipse(way.pointAt(dot * pitch / 4 / way.length()), 0.05 * pitch, 0.05 * pitch);
    }
}

} // namespace tafla::projector
