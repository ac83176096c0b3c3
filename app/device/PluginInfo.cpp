// Checking a device's settings, and reading and writing them as key=value text.
#include "device/PluginInfo.h"

#include "device/Names.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tafla::device {
namespace {

const QRegularExpression& nextKey()
{
    static const QRegularExpression pattern(QStringLiteral(R"(,\s*[A-Za-z][\w-]*\s*=)"));
    return pattern;
}

/// How much of `rest` is the value, when it is not in quotes.
qsizetype bareLength(const Setting& setting, const QString& rest)
{
    if (setting.type != Setting::Type::Text && setting.type != Setting::Type::Path)
        return rest.contains(u',') ? rest.indexOf(u',') : rest.size();

    std::vector<qsizetype> ends;
    for (const QRegularExpressionMatch& match : nextKey().globalMatch(rest))
        ends.push_back(match.capturedStart());
    ends.push_back(rest.size());

    // What looks like the next setting is part of the value if a file is really called so.
    while (ends.size() > 1 && !QFileInfo::exists(setting.parse(rest.left(ends.back()))->toString()))
        ends.pop_back();
    return ends.back();
}

/// Takes a value, and the comma after it, from the front of `rest`.
Result<QString> takeValue(const Setting& setting, QString& rest)
{
    static const QRegularExpression inQuotes(QStringLiteral(R"re(\A"((?:[^"]++|"")*+)"\s*(?:,|\z))re"));
    if (!rest.startsWith(u'"')) {
        QString value = rest.left(bareLength(setting, rest));
        rest.remove(0, value.size() + 1);
        return value;
    }
    const QRegularExpressionMatch match = inQuotes.match(rest);
    if (!match.hasMatch())
        return fail(Message("device", "The value of \"%1\" begins with a quote, so it has to end with one.")
                        .with(setting.name.toStdString()));
    QString value = match.captured(1).replace(QLatin1String("\"\""), QLatin1String("\""));
    rest.remove(0, match.capturedLength());
    return value;
}

} // namespace

bool PluginInfo::can(Ability ability) const
{
    return std::ranges::find(abilities, ability) != abilities.end();
}

Result<const Setting*> PluginInfo::setting(const QString& key) const
{
    if (const auto found = std::ranges::find(settings, key, &Setting::name); found != settings.end())
        return &*found;
    if (settings.empty())
        return fail(Message("device", "The device \"%1\" has no settings, so \"%2\" cannot be set.")
                        .with(name.toStdString(), quotable(key)));
    const std::vector<std::string> names = namesOf(settings);
    if (const std::optional<std::string> meant = base::nearestName(key.toStdString(), names))
        return fail(Message("device", "The device \"%1\" has no setting \"%2\". Did you mean \"%3\"?")
                        .with(name.toStdString(), quotable(key), *meant));
    return fail(Message("device", "The device \"%1\" has no setting \"%2\". It has: %3.")
                    .with(name.toStdString(), quotable(key), base::joined(names)));
}

Result<QVariantMap> PluginInfo::complete(const QVariantMap& given) const
{
    for (const QString& key : given.keys()) {
        if (const Result<const Setting*> known = setting(key); !known)
            return fail(known.error());
    }
    QVariantMap values;
    for (const Setting& each : settings) {
        const QString text = each.text(given.value(each.name));
        if (each.required && text.isEmpty())
            return fail(Message("device", "The device \"%1\" needs the setting \"%2\". %3")
                            .with(name.toStdString(), each.name.toStdString(), each.help));
        const Result<QVariant> value = given.contains(each.name) ? each.parse(text) : each.usual;
        if (!value)
            return fail(value.error());
        values.insert(each.name, *value);
    }
    return values;
}

Result<QVariantMap> PluginInfo::parseSettings(const QString& text) const
{
    QVariantMap given;
    for (QString rest = text; !rest.trimmed().isEmpty();) {
        const qsizetype equals = rest.indexOf(u'=');
        const QString key = rest.left(equals).trimmed();
        if (equals < 0 || key.isEmpty() || key.contains(u','))
            return fail(Message("device", "Write each setting of the device \"%1\" as key=value, not as \"%2\".")
                            .with(name.toStdString(), quotable(rest)));
        const Result<const Setting*> known = setting(key);
        if (!known)
            return fail(known.error());
        if (given.contains(key))
            return fail(Message("device", "The setting \"%1\" is given twice.").with(quotable(key)));
        rest.remove(0, equals + 1);
        const Result<QString> value = takeValue(**known, rest);
        if (!value)
            return fail(value.error());
        given.insert(key, *value);
    }
    return complete(given);
}

QString PluginInfo::deviceText(const QVariantMap& values) const
{
    QStringList pairs;
    for (const Setting& each : settings) {
        QString value = each.text(values.value(each.name, each.usual));
        if (value == each.text(each.usual) && !each.required)
            continue;
        if (value.contains(u',') || value.startsWith(u'"'))
            value = quotedValue(value);
        pairs.push_back(each.name + u'=' + value);
    }
    return pairs.isEmpty() ? name : name + u':' + pairs.join(u',');
}

} // namespace tafla::device
