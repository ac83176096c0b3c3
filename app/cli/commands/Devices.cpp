// devices: the plug-ins, their settings and what is attached.
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/Report.h"
#include "cli/commands/Commands.h"
#include "device/Catalogue.h"
#include "device/QtText.h"

namespace tafla::cli {
namespace {

using device::Setting;
using Attached = std::vector<std::pair<QString, QString>>;

std::vector<std::string> choicesOf(const Setting& setting)
{
    std::vector<std::string> values;
    values.reserve(setting.choices.size());
    for (const Setting::Choice& choice : setting.choices)
        values.push_back(choice.value.toStdString());
    return values;
}

/// As in `1..100` or `true|false`.
std::string formOf(const Setting& setting)
{
    switch (setting.type) {
    case Setting::Type::Text: return "TEXT";
    case Setting::Type::Path: return "PATH";
    case Setting::Type::Switch: return "true|false";
    case Setting::Type::Choice: return base::joined(choicesOf(setting), "|");
    case Setting::Type::Integer:
    case Setting::Type::Number: break;
    }
    if (setting.least && setting.most)
        return base::numberText(*setting.least) + ".." + base::numberText(*setting.most);
    return "N";
}

std::string pluginText(const device::PluginInfo& plugin, const Attached& attached)
{
    const std::string name = plugin.name.toStdString();
    Rows rows;
    for (const Setting& setting : plugin.settings) {
        const std::string usual = setting.text(setting.usual).toStdString();
        const Message help = setting.required ? Message("cli", "%1 Required.").with(setting.help)
                             : usual.empty()  ? setting.help
                                              : Message("cli", "%1 Default: %2.").with(setting.help, usual);
        rows.emplace_back("  " + setting.name.toStdString() + '=' + formOf(setting), help.text());
    }
    std::vector<std::string> lines{twoColumns({{name, plugin.summary.text()}})};
    if (!rows.empty())
        lines.push_back(twoColumns(rows));
    for (const auto& [settings, title] : attached)
        lines.push_back("  "
                        + Message("cli", "Attached: %1, as %2")
                              .with(base::excerpt(title.toStdString()), name + ':' + settings.toStdString())
                              .text());
    if (attached.empty())
        lines.push_back("  " + Message("cli", "Nothing was found attached.").text());
    return base::joined(lines, "\n");
}

QJsonObject settingJson(const Setting& setting)
{
    QJsonObject json{{"name", setting.name},
                     {"type", device::nameOf(setting.type)},
                     {"help", toQString(setting.help)},
                     {"default", QJsonValue::fromVariant(setting.usual)},
                     {"required", setting.required}};
    if (setting.least)
        json["min"] = *setting.least;
    if (setting.most)
        json["max"] = *setting.most;
    if (!setting.choices.empty())
        json["choices"] = toJson(choicesOf(setting));
    return json;
}

QJsonObject pluginJson(const device::PluginInfo& plugin, const Attached& attached)
{
    QJsonArray abilities;
    for (const device::Ability ability : plugin.abilities)
        abilities.append(device::nameOf(ability));
    QJsonArray settings;
    for (const Setting& setting : plugin.settings)
        settings.append(settingJson(setting));
    QJsonArray found;
    for (const auto& [values, title] : attached)
        found.append(QJsonObject{{"device", QString(plugin.name + u':' + values)}, {"title", title}});
    QJsonArray procedures;
    for (const device::Procedure& each : plugin.procedures)
        procedures.append(QJsonObject{
            {"name", each.name}, {"kind", each.teaches ? "teach" : "test"}, {"help", toQString(each.help)}});
    return {{"name", plugin.name},
            {"procedures", procedures},
            {"title", toQString(plugin.title)},
            {"summary", toQString(plugin.summary)},
            {"abilities", abilities},
            {"settings", settings},
            {"attached", found}};
}

Result<> listDevices(const Arguments& arguments)
{
    const device::Catalogue catalogue;
    std::vector<Message> problems = catalogue.problems();
    std::vector<std::string> texts;
    QJsonArray plugins;
    for (const device::PluginInfo& info : catalogue.plugins()) {
        const Result<device::Plugin*> plugin = catalogue.load(info.name);
        if (!plugin) {
            problems.push_back(plugin.error());
            continue;
        }
        const Attached attached = (*plugin)->attached();
        texts.push_back(pluginText(info, attached));
        plugins.append(pluginJson(info, attached));
    }

    if (arguments.has("--json")) {
        QJsonArray sentences;
        for (const Message& problem : problems)
            sentences.append(toQString(problem));
        print(QJsonObject{{"devices", plugins}, {"problems", sentences}});
        return {};
    }
    if (texts.empty())
        problems.push_back(Message("cli", "No plug-ins were found in: %1")
                               .with(device::Catalogue::usualFolders().join(u", ").toStdString()));
    else
        print(base::joined(texts, "\n\n"));
    for (const Message& problem : problems)
        warn(problem);
    return {};
}

} // namespace

Command devicesCommand()
{
    return {.name = "devices",
            .summary = Message("cli", "List the plug-ins, their settings and what is attached."),
            .parameters = {jsonSwitch()},
            .paints = true,
            .needsScreen = [](const Arguments& /*arguments*/) { return true; }, // To list them.
            .run = listDevices};
}

} // namespace tafla::cli
