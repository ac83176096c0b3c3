#include "plugins/boards/Sitting.h"

#include "table/Steadiness.h"

namespace tafla::test {

Sitting::Sitting()
{
    using table::Session;
    QObject::connect(&session, &Session::moved, [this](const match::Played& move) { announced.push_back(move.text); });
    QObject::connect(&session, &Session::rejected,
                     [this](const table::Complaint& complaint) { complaints.push_back(complaint.reason.text()); });
    QObject::connect(&session, &Session::finished, [this] { finished = true; });
    QObject::connect(&session, &Session::deviceChanged, [this](const QString& name, const device::Status& status) {
        if (name == "dgt" || name == "senseboard")
            m_statuses.push_back(status);
    });
    QObject::connect(&session, &Session::sensed, [this](const device::Reading& now) {
        const bool same = std::ranges::equal(reading.sites, now.sites, [](const auto& a, const auto& b) {
            return a.likelihoods == b.likelihoods && a.count == b.count && a.hidden == b.hidden;
        });
        m_sinceChange = same ? m_sinceChange + 1 : 0;
        m_changes += same ? 0 : 1;
        reading = now;
    });
}

void Sitting::sit(const std::string& game, const QString& input, const table::Plan& plan,
                  const QJsonObject& calibration)
{
    table::Table table(must(rules::openGame(game)));
    table.devices = {{table::Role::Input, input, calibration}};
    sit(table, plan);
}

void Sitting::sit(const table::Table& table, const table::Plan& plan)
{
    slowly([&] {
        must(session.open(table));
        must(session.start(plan));
    });
}

void Sitting::slowly(const std::function<void()>& deed)
{
    const int before = m_changes;
    deed();
    if (!eventually([&] { return m_changes > before && m_sinceChange >= table::Steadiness::readingsToComplain; }))
        throw std::runtime_error("The board was not read again.");
}

std::string Sitting::record() const
{
    std::vector<std::string> moves;
    for (const match::Played& move : session.match()->moves())
        moves.push_back(move.text);
    return base::joined(moves, " ");
}

std::string Sitting::recordOnceItIs(const std::string& wanted)
{
    eventually([&] { return record() == wanted; });
    return record();
}

bool Sitting::reports(State state, const std::string& words)
{
    const auto fits = [&](const device::Status& status) {
        return status.state == state && status.detail.text().find(words) != std::string::npos;
    };
    if (!eventually([&] { return std::ranges::any_of(m_statuses, fits); }))
        return false;
    m_statuses.erase(m_statuses.begin(), std::ranges::find_if(m_statuses, fits) + 1);
    return true;
}

} // namespace tafla::test
