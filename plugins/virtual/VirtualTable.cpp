#include "virtual/VirtualTable.h"

#include "virtual/Lessons.h"

#include <QPainter>

namespace tafla::simulation {

using namespace std::chrono_literals;

Result<> VirtualTable::open(const device::Setup& setup, device::Listener& listener)
{
    m_setup = setup;
    m_listener = &listener;
    m_usesHand = setup.settings.value("hand").toBool();
    m_interval = std::chrono::nanoseconds(1s) / std::max(1, setup.settings.value("rate").toInt());
    m_standing = m_wanted = std::vector<board::Pile>(setup.board->siteCount());

    const Result<int> port = m_strip.emplace(*setup.board).listen();
    if (!port)
        return fail(port.error());
    m_port = *port;

    const std::uint64_t seed = setup.settings.value("seed").toULongLong();
    m_sensor.emplace(seed);
    const Result<vision::Calibration> calibration = calibrateOn(m_stage.emplace(setup, seed), setup);
    if (!calibration)
        return fail(calibration.error());
    m_calibration = vision::toJson(*calibration);

    m_shutter.setSingleShot(true);
    m_shutter.callOnTimeout(this, &VirtualTable::capture);
    listener.statusChanged({device::Status::State::Ready});
    return {};
}

std::vector<device::Companion> VirtualTable::companions()
{
    return {{device::Companion::Role::Input, "camera:source=feed", m_calibration},
            {device::Companion::Role::Output, QString("leds:host=127.0.0.1:%1,protocol=ddp,layout=rows").arg(m_port)}};
}

void VirtualTable::arrange(const std::vector<board::Pile>& piles)
{
    m_wanted = piles;
    m_wanted.resize(m_standing.size());
    // What is set out before the first picture was always there.
    if (!m_usesHand || !m_lastCapture)
        m_standing = m_wanted;
}

void VirtualTable::requestFrame()
{
    if (!m_stage || m_shutter.isActive())
        return;
    const auto wait = m_lastCapture ? *m_lastCapture + m_interval - base::steadyClock().now() : 0ns;
    m_shutter.start(std::max(0ms, std::chrono::round<std::chrono::milliseconds>(wait)));
}

void VirtualTable::capture()
{
    m_lastCapture = base::steadyClock().now();
    moveHand();
    QImage picture = m_stage->picture(m_standing, m_strip->lights());
    if (m_hand) {
        QPainter painter(&picture);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        m_hand->draw(painter);
    }
    m_listener->captured(m_sensor->expose(picture));
}

void VirtualTable::moveHand()
{
    const board::Board& board = *m_setup.board;
    for (int index = 0; !m_hand && index < board.siteCount(); ++index) {
        const board::SiteInfo& site = board[board::Site(index)];
        if (m_standing[index] != m_wanted[index] && site.kind != board::SiteKind::OffBoard)
            m_hand.emplace(m_stage->pixelOf(site.centre), m_setup.appearance->style == board::BoardStyle::Frame);
    }
    if (!m_hand)
        return;
    m_hand->advance();
    if (m_hand->arrived())
        m_standing = m_wanted;
    if (m_hand->gone())
        m_hand.reset();
}

} // namespace tafla::simulation
