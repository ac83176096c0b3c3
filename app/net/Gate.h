// Limits how often an address or a token may call, before a call costs anything.
#pragma once

#include "base/Clock.h"
#include "net/Call.h"
#include "net/Limits.h"

#include <QHostAddress>

#include <map>

namespace tafla::net {

class Gate {
public:
    /// A trusted address, such as a proxy's, has no limits of its own. The clock must outlive the gate.
    explicit Gate(QList<QHostAddress> trusted, const base::Clock& clock = base::steadyClock());

    /// Who an address counts as: a whole IPv6 network is one caller. Empty for a trusted one.
    QString callerAt(const QHostAddress& address) const;
    Outcome<> admit(const Call& call, const QString& caller);
    void noteWrongCode(const QString& caller);

private:
    struct Bucket {
        limits::Rate rate;
        double level = 0;
        base::Instant filled;

        void refill(base::Instant moment);
    };

    bool take(const QString& key, limits::Rate rate, double cost = 1);

    QList<QHostAddress> m_trusted;
    const base::Clock& m_clock;
    std::map<QString, Bucket> m_buckets;
    base::Instant m_swept;
};

} // namespace tafla::net
