#include "table/Accord.h"

namespace tafla::table {
namespace {

bool hasChangedOn(board::Site site, const Glimpse& before, const Glimpse& now)
{
    return now.sees(site) && before.senses(site)
           && (before.likeliest(site) != now.likeliest(site) || before.sites[site.index()].count != now.count(site));
}

/// As far as both can tell.
bool agreeOn(board::Site site, const Glimpse& one, const Glimpse& other, const LookMap& looks)
{
    const auto coarse = [&](const Glimpse& glimpse) {
        const device::Look look = glimpse.likeliest(site);
        return look < std::ssize(looks.infos()) ? looks.coarse(look) : look;
    };
    return one.sees(site) && other.sees(site) && coarse(one) == coarse(other)
           && (!one.count(site) || !other.count(site) || one.count(site) == other.count(site));
}

} // namespace

std::optional<Glimpse> Accord::hear(Input input, bool isExact, const device::Reading& reading,
                                    const std::optional<Glimpse>& glimpse, const LookMap& looks)
{
    if (reading.sites.empty())
        return {};
    Source& source = m_sources[input];
    source.isExact = isExact;
    source.works = true;
    source.atRest = glimpse.has_value();
    source.covered = reading.anyCovered();
    if (!glimpse)
        return {};

    m_tellers.resize(std::max(m_tellers.size(), glimpse->sites.size()));
    for (auto& [key, each] : m_sources)
        each.behind.resize(m_tellers.size());
    for (int index = 0; index < std::ssize(m_tellers); ++index) {
        if (m_tellers[index] == input && !glimpse->senses(board::Site(index)))
            m_tellers[index].reset();
        if (!tellsNews(input, board::Site(index), *glimpse, looks))
            continue;
        // Nobody falls behind when a site only gets a teller, or a better one, and stays as it was.
        const std::optional<Input> former = std::exchange(m_tellers[index], input);
        const bool differs =
            former && (former == input || !agreeOn(board::Site(index), *glimpse, m_sources[*former].last, looks));
        m_lead = input;
        for (auto& [key, each] : m_sources)
            each.behind[index] = key != input && (differs || each.behind[index]);
    }
    source.last = *glimpse;
    if (!m_lead || !m_sources[*m_lead].works)
        m_lead = input;

    const Source& lead = m_sources[*m_lead];
    if (!lead.atRest)
        return {};
    Glimpse whole{std::vector<device::SiteReading>(m_tellers.size()), lead.last.lasting, lead.last.readings};
    for (std::size_t site = 0; site < m_tellers.size(); ++site) {
        if (const std::optional<Input> teller = m_tellers[site])
            whole.sites[site] = m_sources[*teller].last.sites[site];
    }
    return whole;
}

bool Accord::tellsNews(Input input, board::Site site, const Glimpse& now, const LookMap& looks)
{
    const std::optional<Input> told = m_tellers[site.index()];
    if (!now.senses(site) || !told)
        return now.senses(site);
    Source& source = m_sources[input];
    const bool hasChanged = hasChangedOn(site, source.last, now);
    if (*told == input)
        return hasChanged;
    if (!now.sees(site))
        return false;

    const Source& teller = m_sources[*told];
    if (source.isExact && !teller.isExact)
        return true;
    const bool wasBehind = source.behind[site.index()];
    if (agreeOn(site, now, teller.last, looks)) {
        source.behind[site.index()] = false;
        if (wasBehind)
            return false;
    }
    if (!teller.works)
        return hasChanged || !wasBehind;
    return hasChanged && !wasBehind && source.isExact == teller.isExact;
}

void Accord::lose(Input input)
{
    if (const auto source = m_sources.find(input); source != m_sources.end())
        source->second.works = source->second.covered = false;
}

bool Accord::isCovered() const
{
    return std::ranges::any_of(m_sources, [](const auto& source) { return source.second.covered; });
}

} // namespace tafla::table
