#include "net/Call.h"

#include "base/Text.h"
#include "net/Limits.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>

namespace tafla::net {

bool Call::is(std::string_view pattern) const
{
    const std::vector<std::string_view> parts = base::split(pattern, " /");
    const auto fits = [](std::string_view part, const QString& given) {
        return part == "*" || given == QLatin1String(QByteArrayView(part));
    };
    return fits(parts.front(), method) && std::ranges::equal(std::span(parts).subspan(1), path, fits);
}

tl::unexpected<Refusal> noSuchCall(const Call& call)
{
    return refuse(Status::Missing, Message("net", "There is no call %1 /api/%2.")
                                       .with(base::excerpt(call.method.toStdString()),
                                             base::excerpt(call.path.join(u'/').toStdString())));
}

Moment now()
{
    return QDateTime::currentMSecsSinceEpoch();
}

QJsonObject clockJson(const record::TimeControl& clock)
{
    return {{"initial_ms", qint64{clock.initial.count()}}, {"increment_ms", qint64{clock.increment.count()}}};
}

std::optional<record::TimeControl> clockFrom(const QJsonValue& json)
{
    if (!json.isObject())
        return std::nullopt;
    return record::TimeControl{record::Duration(json[u"initial_ms"].toInteger()),
                               record::Duration(json[u"increment_ms"].toInteger())};
}

QByteArray randomText(int bytes)
{
    std::vector<quint32> words((bytes + 3) / 4);
    QRandomGenerator::system()->fillRange(words.data(), std::ssize(words));
    return QByteArray(reinterpret_cast<const char*>(words.data()), bytes).toHex();
}

QString digestOf(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

Outcome<QString> nameIn(const QJsonObject& body, bool required)
{
    // Marks of direction could turn round the text that stands beside a name.
    static const QRegularExpression unseen(
        QStringLiteral(R"([\p{Cc}\x{200B}\x{200E}\x{200F}\x{202A}-\x{202E}\x{2066}-\x{2069}])"));
    const QJsonValue given = body[u"name"];
    QString name = given.toString().normalized(QString::NormalizationForm_C).simplified().remove(unseen).trimmed();
    if (!name.isValidUtf16() || (name.isEmpty() && required) || !(given.isString() || given.isUndefined()))
        return refuse(Status::Bad, Message("net", "Give a \"name\", as text."));
    if (name.toUcs4().size() > limits::nameCharacters)
        return refuse(Status::Bad,
                      Message("net", "A name can have %1 characters at most.").with(limits::nameCharacters));
    return name;
}

Outcome<int> numberIn(const QJsonObject& body, const char* key, int least, int most, std::optional<int> usual)
{
    const QJsonValue value = body[QLatin1String(key)];
    if (value.isUndefined() && usual)
        return *usual;
    const qint64 number = value.toInteger(qint64{least} - 1);
    if (number < least || number > most)
        return refuse(Status::Bad,
                      Message("net", "\"%1\" must be a whole number from %2 to %3.").with(key, least, most));
    return static_cast<int>(number);
}

} // namespace tafla::net
