#include "net/remote/Pointing.h"

#include "device/Pressable.h"
#include "table/Rig.h"

#include <QJsonArray>

namespace tafla::net {

Pointing::Pointing(table::Session& session, std::chrono::milliseconds patience) : m_session(session)
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(patience);
    connect(&m_patience, &QTimer::timeout, this, &Pointing::timedOut);
    connect(&session, &table::Session::sensed, this, [this](const device::Reading& reading) { hear(reading.presses); });
}

std::vector<board::Site> Pointing::sitesOf(const char* key) const
{
    std::vector<board::Site> sites;
    for (const QJsonValue index : m_aim.value(QLatin1String(key)).toArray())
        sites.emplace_back(index.toInt());
    return sites;
}

void Pointing::follow(const QJsonObject& aim)
{
    // Where nothing is hidden, the session may be asking by itself.
    const QJsonObject wanted = m_session.hasPlaceButtons() && !m_session.chooser().isChoosing() ? aim : QJsonObject();
    if (wanted.isEmpty())
        m_patience.stop();
    else if (wanted != m_aim)
        m_patience.start();
    m_aim = wanted;
    table::Rig::Marks marks;
    for (const board::Site site : sitesOf("legal"))
        marks[site] = device::Highlight::Target;
    for (const board::Site site : sitesOf("sites"))
        marks[site] = device::Highlight::Selected;
    if (m_session.rig())
        m_session.rig()->mark(std::move(marks));
}

/// One gesture may mean an edge or its tile, so it is taken for the sort of place that is being asked for.
void Pointing::hear(const std::vector<device::ButtonPress>& presses)
{
    const board::Board& board = m_session.table()->game->board();
    std::vector<board::Site> meanings;
    for (const device::ButtonPress& press : presses) {
        if (press.name == device::placePress && press.site.exists() && press.site.index() < board.siteCount())
            meanings.push_back(press.site);
    }
    const std::vector<board::Site> legal = sitesOf("legal");
    if (meanings.empty() || legal.empty())
        return;
    const auto kindOf = [&](board::Site site) { return board[site].kind; };
    auto meant = std::ranges::find_first_of(meanings, legal);
    if (meant == meanings.end())
        meant = std::ranges::find_first_of(meanings, legal, {}, kindOf, kindOf);
    m_patience.start();
    emit pointed(meant == meanings.end() ? meanings.front() : *meant);
}

} // namespace tafla::net
