#include "simulation/World.h"

#include "simulation/Lessons.h"

#include <QPainter>

namespace tafla::simulation {

World::World(const device::Setup& setup, const Conditions& conditions)
    : m_setup(setup),
      m_conditions(conditions),
      m_random(base::scramble(conditions.seed)),
      m_stage(setup, conditions),
      m_sensor(conditions.seed, conditions.restlessLight),
      m_arm(Hand::paintArm(conditions)),
      m_standing(setup.board->siteCount()),
      m_wanted(m_standing),
      m_lights(setup.board->cellCount())
{
}

Result<vision::Calibration> World::calibrate()
{
    return calibrateOn(m_stage, m_setup);
}

Result<vision::Calibration> World::calibrateInHaste(const std::vector<device::Look>& looks)
{
    return simulation::calibrateInHaste(m_stage, m_sensor, m_setup, m_standing, looks, m_random);
}

void World::arrange(const std::vector<board::Pile>& piles)
{
    m_wanted = piles;
    m_wanted.resize(m_standing.size());
    if (m_conditions.handFrames == 0 || !m_hasBegun)
        m_standing = m_wanted;
}

void World::bump()
{
    // Each bump is from where the board first lay, so that it never wanders out of the picture.
    const QPointF middle = QRectF({}, m_conditions.size).center();
    const double reach = 0.05 * m_conditions.size.height();
    const double across = anyBetween(m_random, -reach, reach);
    const double down = anyBetween(m_random, -0.6 * reach, 0.6 * reach);
    const double turn = anyBetween(m_random, -2.5, 2.5);
    const double zoom = anyBetween(m_random, 0.97, 1.01);
    const bool camera = m_random.below(2) == 0;
    m_stage.displace(QTransform::fromTranslate(middle.x() + across, middle.y() + down)
                         .rotate(turn)
                         .scale(zoom, zoom)
                         .translate(-middle.x(), -middle.y()),
                     camera);
}

device::Frame World::nextFrame(base::Instant captured)
{
    m_hasBegun = true;
    moveHand();
    movePasser();
    QImage picture = m_stage.picture(m_standing, m_lights);
    if (m_hand || m_passer) {
        QPainter painter(&picture);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (m_passer) {
            m_passer->draw(painter);
            painter.drawImage(0, 0, m_stage.foreground());
        }
        if (m_hand)
            m_hand->draw(painter, m_arm);
    }
    return m_sensor.expose(picture, captured);
}

board::Site World::wantedSite() const
{
    for (int index = 0; index < std::ssize(m_standing); ++index) {
        const board::Site site(index);
        if (m_standing[index] != m_wanted[index] && (*m_setup.board)[site].kind != board::SiteKind::OffBoard)
            return site;
    }
    return {};
}

void World::moveHand()
{
    if (const board::Site site = m_hand ? board::Site() : wantedSite(); site.exists()) {
        const bool fromAbove = m_setup.appearance->style == board::BoardStyle::Frame
                               || (m_conditions.restlessLight && m_random.below(2) == 0);
        m_hand.emplace(m_stage.pixelOf((*m_setup.board)[site].centre), fromAbove, m_conditions);
    }
    if (!m_hand)
        return;
    m_hand->advance();
    if (m_hand->hasArrived())
        m_standing = m_wanted;
    if (m_hand->gone())
        m_hand.reset();
}

void World::movePasser()
{
    constexpr int framesBetweenPassers = 60; // On average.
    if (m_passer)
        m_passer->advance();
    if (m_passer && m_passer->gone())
        m_passer.reset();
    else if (!m_passer && m_conditions.passers && m_setup.appearance->style == board::BoardStyle::Frame
             && m_random.below(framesBetweenPassers) == 0)
        m_passer.emplace(m_conditions.size, *m_setup.appearance, m_random);
}

} // namespace tafla::simulation
