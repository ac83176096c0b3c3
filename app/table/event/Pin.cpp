#include "table/event/Pin.h"

#include <QPasswordDigestor>
#include <QRandomGenerator>

namespace tafla::table {
namespace {

/// Stored PINs depend on it.
QByteArray digestOf(const QString& digits, const QByteArray& salt)
{
    constexpr int rounds = 20'000;
    return QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, digits.toUtf8(), salt, rounds, 32);
}

} // namespace

Result<Pin> Pin::of(const QString& digits)
{
    const auto isDigit = [](QChar sign) { return sign >= u'0' && sign <= u'9'; };
    if (digits.size() < leastDigits || digits.size() > mostDigits || !std::ranges::all_of(digits, isDigit))
        return fail(Message("table", "Choose a PIN of %1 to %2 digits.").with(leastDigits, mostDigits));
    std::array<quint32, 4> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    const QByteArray salt(reinterpret_cast<const char*>(random.data()), sizeof random);
    return Pin{salt, digestOf(digits, salt)};
}

bool Pin::matches(const QString& digits) const
{
    return digestOf(digits, salt) == hash;
}

Result<> PinGuard::check(const QString& digits)
{
    const base::Instant now = m_clock.now();
    if (!m_barredUntil || now >= *m_barredUntil) {
        const bool right = m_pin.matches(digits);
        m_wrong = right ? 0 : m_wrong + 1;
        if (right)
            return {};
        if (m_wrong % freeTries != 0)
            return fail(Message("table", "That is not the PIN."));
        m_barredUntil = now + pause;
    }
    return fail(Message("table", "Too many wrong PINs. Try again in %1 s.")
                    .with(std::chrono::ceil<std::chrono::seconds>(*m_barredUntil - now).count()));
}

} // namespace tafla::table
