// The PIN that keeps the public away from an operator's controls.
#pragma once

#include "base/Clock.h"
#include "base/Result.h"

#include <QByteArray>
#include <QString>

namespace tafla::table {

/// Salted and hashed, so that the file does not show a number that the operator may use elsewhere.
struct Pin {
    static constexpr int leastDigits = 4;
    static constexpr int mostDigits = 12;

    QByteArray salt;
    QByteArray hash;

    static Result<Pin> of(const QString& digits);
    bool matches(const QString& digits) const;
    bool operator==(const Pin&) const = default;
};

/// Makes guessing slow.
class PinGuard {
public:
    static constexpr int freeTries = 5;
    static constexpr std::chrono::seconds pause{30};

    /// Borrows the clock.
    PinGuard(Pin pin, const base::Clock& clock) : m_pin(std::move(pin)), m_clock(clock) {}

    /// After several wrong ones, even the right one is refused for a while.
    Result<> check(const QString& digits);

private:
    Pin m_pin;
    const base::Clock& m_clock;
    int m_wrong = 0;
    std::optional<base::Instant> m_barredUntil;
};

} // namespace tafla::table
