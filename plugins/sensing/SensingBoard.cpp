#include "sensing/SensingBoard.h"

#include "base/Text.h"

namespace tafla::sensing {
namespace {

using namespace std::chrono_literals;
using State = device::Status::State;

/// The table counts readings where it waits, and expects a camera's 30 a second.
constexpr auto pulsePeriod = 33ms;
/// Once the table has had all the readings that it could be waiting for, it gets five a second.
constexpr int readingsBeforeIdling = 90;
constexpr int pulsesWhileIdle = 6;
constexpr auto patienceInProcedure = 6s;

bool isOccupied(const device::SiteReading& site)
{
    return site.sensed() && (site.likeliest() != device::emptyLook || !site.tags.empty());
}

} // namespace

void SensingBoard::attach(const device::Setup& setup, device::Listener& listener, int baud)
{
    m_setup = setup;
    m_listener = &listener;
    const auto wait = [&](const char* name) { return std::chrono::milliseconds(setup.settings.value(name).toInt()); };
    m_settler.emplace(setup, Settler::Waits{wait("rest"), wait("slide")});
    m_pulse.callOnTimeout(this, &SensingBoard::report);
    m_pulse.start(pulsePeriod);
    m_patience.setSingleShot(true);
    m_patience.setInterval(patienceInProcedure);
    m_patience.callOnTimeout(this, [this] {
        conclude({false, Message("sensing", "The board cannot be reached. %1").with(m_status.detail)});
    });

    m_line = new serial::Line(setup.settings.value("port").toString(), baud, this);
    connect(m_line, &serial::Line::opened, this, &SensingBoard::greet);
    connect(m_line, &serial::Line::received, this, &SensingBoard::hear);
    connect(m_line, &serial::Line::lost, this, [this](const Message& why) {
        hangUp();
        suspend({State::Retrying, why});
    });
    m_line->open();
}

void SensingBoard::requestReading(const device::ScenePtr& scene)
{
    m_readingIsDue = true;
    if (scene == m_scene || !scene || std::ssize(scene->sites) != m_setup.board->siteCount())
        return;
    m_scene = scene;
    m_settler->setScene(scene);
    m_idlePulses = pulsesWhileIdle;
    refresh();
}

void SensingBoard::report()
{
    if (!m_readingIsDue || (m_settler->readingsAtRest() > readingsBeforeIdling && ++m_idlePulses < pulsesWhileIdle))
        return;
    const base::Instant now = base::steadyClock().now();
    if (std::optional<Sites> sites = m_settler->next(now)) {
        m_readingIsDue = false;
        m_idlePulses = 0;
        m_listener->sensed({.sites = std::move(*sites), .captured = now});
    }
}

void SensingBoard::sense(Sites sites, const Message& remark, bool mayGoOn)
{
    m_sites = sites;
    m_settler->change(std::move(sites), base::steadyClock().now(), mayGoOn);
    setStatus({State::Ready, remark});
    guideOn();
}

void SensingBoard::suspend(const device::Status& status)
{
    m_settler->hold();
    setStatus(status);
    guideOn();
}

void SensingBoard::setStatus(const device::Status& status)
{
    if (std::exchange(m_status, status) != status)
        m_listener->statusChanged(status);
}

void SensingBoard::begin(const QString& procedure, device::Guide& guide)
{
    m_guide = &guide;
    m_procedure = procedure;
    m_tried.assign(m_setup.board->siteCount(), false);
    refresh();
    guideOn();
}

void SensingBoard::guideOn()
{
    if (m_procedure.isEmpty())
        return;
    if (isInTouch()) {
        m_patience.stop();
        advance();
    } else if (!m_patience.isActive()) {
        m_patience.start();
        prompt({.text = Message("sensing", "Waiting for the board…")});
    }
}

void SensingBoard::advance()
{
    if (m_procedure != "cells") {
        const Message found = Message("sensing", "%1 Occupied places of the game: %2.")
                                  .with(identity(), std::ranges::count_if(m_sites, isOccupied));
        return conclude(
            {true, m_status.detail.empty() ? found : Message("sensing", "%1 %2").with(found, m_status.detail)});
    }
    for (std::size_t site = 0; site < m_sites.size(); ++site)
        m_tried[site] = m_tried[site] || isOccupied(m_sites[site]);
    const std::vector<board::Site> untried = untriedSites();
    const auto all = std::ranges::count_if(m_sites, &device::SiteReading::sensed);
    if (untried.empty())
        return conclude({true, Message("sensing", "All %1 places sense a piece.").with(all)});
    prompt({.text = Message("sensing", "Move a piece over each marked place. Places left: %1.").with(untried.size()),
            .buttons = {{"stop", Message("sensing", "The rest do not respond")}},
            .marked = untried,
            .progress = 1 - static_cast<double>(untried.size()) / static_cast<double>(all)});
}

std::vector<board::Site> SensingBoard::untriedSites() const
{
    std::vector<board::Site> untried;
    for (int site = 0; site < std::ssize(m_sites); ++site) {
        if (m_sites[site].sensed() && !m_tried[site])
            untried.emplace_back(site);
    }
    return untried;
}

void SensingBoard::answer(const device::Answer& answer)
{
    if (m_procedure != "cells" || answer.button != "stop")
        return;
    std::vector<std::string> names;
    for (const board::Site site : untriedSites())
        names.push_back((*m_setup.board)[site].name);
    constexpr std::size_t longestList = 300;
    conclude({false, Message("sensing", "Nothing was sensed on %1. Try another piece there, and keep metal away from "
                                        "the board.")
                         .with(base::excerpt(base::joined(names), longestList))});
}

void SensingBoard::cancel()
{
    m_procedure.clear();
    m_patience.stop();
}

void SensingBoard::conclude(const device::Conclusion& conclusion)
{
    SensingBoard::cancel();
    m_guide->conclude(conclusion);
}

} // namespace tafla::sensing
