#include "net/Gate.h"

#include <algorithm>

namespace tafla::net {

Gate::Gate(QList<QHostAddress> trusted, const base::Clock& clock)
    : m_trusted(std::move(trusted)), m_clock(clock), m_swept(clock.now())
{
}

QString Gate::callerAt(const QHostAddress& address) const
{
    if (std::ranges::any_of(m_trusted, [&](const QHostAddress& each) {
            return each.isEqual(address, QHostAddress::ConvertV4MappedToIPv4);
        }))
        return {};
    bool isOld = false;
    if (const quint32 old = address.toIPv4Address(&isOld); isOld)
        return QHostAddress(old).toString();
    Q_IPV6ADDR network = address.toIPv6Address();
    std::ranges::fill(std::span(network.c).subspan(8), 0);
    return QHostAddress(network).toString();
}

void Gate::Bucket::refill(base::Instant moment)
{
    const std::chrono::duration<double> passed = moment - std::exchange(filled, moment);
    level = std::min(rate.burst, level + passed.count() * rate.perSecond);
}

void Gate::noteWrongCode(const QString& caller)
{
    take("code " + caller, limits::wrongCodesOfAddress);
}

bool Gate::take(const QString& key, limits::Rate rate, double cost)
{
    const base::Instant moment = m_clock.now();
    if (moment - m_swept > std::chrono::seconds(5)) {
        m_swept = moment;
        for (auto each = m_buckets.begin(); each != m_buckets.end();) {
            each->second.refill(moment);
            each = each->second.level >= each->second.rate.burst ? m_buckets.erase(each) : std::next(each);
        }
    }
    Bucket& bucket = m_buckets.try_emplace(key, Bucket{rate, rate.burst, moment}).first->second;
    bucket.refill(moment);
    if (bucket.level < 1)
        return false;
    bucket.level -= cost;
    return true;
}

Outcome<> Gate::admit(const Call& call, const QString& caller)
{
    constexpr qsizetype longestToken = 64;
    const auto exceeds = [&](const char* kind, limits::Rate rate) {
        return !caller.isEmpty() && !take(kind + caller, rate);
    };
    if (exceeds("call ", limits::callsOfAddress)
        || (!call.token.isEmpty()
            && !take("bearer " + QString::fromLatin1(call.token.left(longestToken)), limits::callsOfToken)))
        return refuse(Status::TooMany, Message("net", "You are calling too often. Wait a moment."));
    if ((call.is("POST players") || call.is("POST tokens")) && exceeds("token ", limits::tokensOfAddress))
        return refuse(Status::TooMany,
                      Message("net", "Too many players have signed up from your address. Wait a minute."));
    if (call.path.value(0) == u"classes" && !caller.isEmpty()
        && !take("code " + caller, limits::wrongCodesOfAddress, 0))
        return refuse(Status::TooMany,
                      Message("net", "Too many wrong codes have come from your address. Wait a minute."));
    if ((call.is("POST matches") || call.is("POST matches/*/again") || call.is("POST classes")
         || call.is("POST classes/*/rounds"))
        && exceeds("match ", limits::matchesOfAddress))
        return refuse(Status::TooMany,
                      Message("net", "Too many matches have been made from your address. Wait a minute."));
    if (call.is("POST games") && exceeds("chunk ", limits::chunksOfAddress))
        return refuse(Status::TooMany,
                      Message("net", "Too much has been uploaded from your address. Wait a few minutes."));
    return {};
}

} // namespace tafla::net
