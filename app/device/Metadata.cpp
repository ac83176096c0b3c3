// Reading the JSON in which a plug-in describes itself.
#include "device/Names.h"
#include "device/PluginInfo.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace tafla::device {
namespace {

// In the order of their enumerations.
constexpr std::array abilityNames{"input",   "output", "frame-source", "frame-sink", "simulated",
                                  "buttons", "guided", "wired",        "mover",      "recorder"};
constexpr std::array interfaceNames{"Input", "Output", "FrameSource", "FrameSink", "Simulated",
                                    "Input", "Guided", "Wired",       "Mover",     "Recorder"};
constexpr std::array typeNames{"text", "path", "integer", "number", "switch", "choice"};

template <typename Enumeration, std::size_t Size>
std::optional<Enumeration> enumerator(const std::array<const char*, Size>& names, const QJsonValue& name)
{
    const auto found = std::ranges::find_if(names, [&](const char* each) { return name == QLatin1String(each); });
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enumeration>(found - names.begin()));
}

Message translatable(const QJsonValue& text, const QString& otherwise = {})
{
    constexpr const char* context = "plugins";
    return text.isString() ? Message{context, text.toString().toStdString()}
                           : Message::verbatim(otherwise.toStdString());
}

Result<QString> readName(const QJsonObject& object)
{
    QString name = object[u"name"].toString();
    const auto allowed = [](QChar c) {
        return (c >= u'a' && c <= u'z') || (c >= u'0' && c <= u'9') || c == u'-' || c == u'_';
    };
    if (name.isEmpty() || !std::ranges::all_of(name, allowed))
        return fail(Message("device", "\"%1\" cannot be a name. Use lower-case letters, digits, - and _.")
                        .with(quotable(name)));
    return name;
}

std::optional<double> readBound(const QJsonValue& value)
{
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

QString implicitDefault(const Setting& setting)
{
    switch (setting.type) {
    case Setting::Type::Text:
    case Setting::Type::Path: break;
    case Setting::Type::Integer:
    case Setting::Type::Number: {
        const double raised = std::max(0.0, setting.least.value_or(0));
        return setting.text(std::min(raised, setting.most.value_or(raised)));
    }
    case Setting::Type::Switch: return QStringLiteral("false");
    case Setting::Type::Choice: return setting.choices.front().value;
    }
    return {};
}

Result<Setting> readSetting(const QJsonObject& object)
{
    const Result<QString> name = readName(object);
    if (!name)
        return fail(name.error());
    const auto type = enumerator<Setting::Type>(typeNames, object[u"type"]);
    if (!type)
        return fail(Message("device", "The setting \"%1\" has the unknown type \"%2\".")
                        .with(quotable(*name), quotable(object[u"type"].toString())));

    Setting setting{.name = *name,
                    .type = *type,
                    .label = translatable(object[u"label"], *name),
                    .help = translatable(object[u"help"]),
                    .least = readBound(object[u"min"]),
                    .most = readBound(object[u"max"]),
                    .required = object[u"required"].toBool(),
                    .advanced = object[u"advanced"].toBool()};
    for (const QJsonValue choice : object[u"choices"].toArray()) {
        const QString value = choice.isString() ? choice.toString() : choice[u"value"].toString();
        setting.choices.push_back({value, translatable(choice[u"label"], value)});
    }
    if (setting.type == Setting::Type::Choice && setting.choices.empty())
        return fail(Message("device", "The setting \"%1\" lists no choices.").with(quotable(*name)));

    const QJsonValue declared = object[u"default"];
    const Result<QVariant> usual =
        setting.parse(declared.isUndefined() ? implicitDefault(setting) : setting.text(declared.toVariant()));
    if (!usual)
        return fail(usual.error());
    setting.usual = *usual;
    return setting;
}

} // namespace

QString nameOf(Ability ability)
{
    return QLatin1String(abilityNames.at(static_cast<std::size_t>(ability)));
}

QString nameOf(Setting::Type type)
{
    return QLatin1String(typeNames.at(static_cast<std::size_t>(type)));
}

bool implements(QObject& object, Ability ability)
{
    const std::string id = std::string("org.tafla.") + interfaceNames.at(static_cast<std::size_t>(ability)) + "/1";
    return object.qt_metacast(id.c_str()) != nullptr;
}

Result<PluginInfo> PluginInfo::fromMetadata(const QJsonObject& metadata)
{
    const Result<QString> name = readName(metadata);
    if (!name)
        return fail(name.error());
    PluginInfo info{.name = *name,
                    .title = translatable(metadata[u"title"], *name),
                    .summary = translatable(metadata[u"summary"]),
                    .metadata = metadata};

    // An ability of a later release is passed over, so that the plug-in still offers the others.
    for (const QJsonValue each : metadata[u"abilities"].toArray()) {
        if (const auto ability = enumerator<Ability>(abilityNames, each))
            info.abilities.push_back(*ability);
    }
    for (const QJsonValue each : metadata[u"settings"].toArray()) {
        Result<Setting> setting = readSetting(each.toObject());
        if (!setting)
            return fail(setting.error());
        if (info.setting(setting->name))
            return fail(Message("device", "The setting \"%1\" is declared twice.").with(quotable(setting->name)));
        info.settings.push_back(std::move(*setting));
    }
    for (const QJsonValue each : metadata[u"procedures"].toArray()) {
        const Result<QString> procedure = readName(each.toObject());
        if (!procedure)
            return fail(procedure.error());
        info.procedures.push_back({.name = *procedure,
                                   .title = translatable(each[u"title"], *procedure),
                                   .help = translatable(each[u"help"]),
                                   .teaches = each[u"kind"] == QLatin1String("teach"),
                                   .watches = each[u"watches"].toBool()});
    }
    return info;
}

} // namespace tafla::device
