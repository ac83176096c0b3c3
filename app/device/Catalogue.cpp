// Finding plug-ins in folders, and loading them.
#include "device/Catalogue.h"

#include "device/Names.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>
#include <QPluginLoader>

#include <algorithm>
#include <mutex>

namespace tafla::device {
namespace {

std::string loaderError(const QPluginLoader& loader)
{
    constexpr std::size_t longest = 600;
    return base::excerpt(loader.errorString().toStdString(), longest);
}

Result<PluginInfo> readPlugin(const QString& file)
{
    const QPluginLoader loader(file);
    const QJsonObject outer = loader.metaData();
    if (outer.isEmpty())
        return fail(Message("device", "This is not a plug-in, or it is damaged."));
    const QString interface = outer[u"IID"].toString();
    if (interface != QLatin1String(TAFLA_PLUGIN_IID))
        return fail(Message("device", "This plug-in was made for \"%1\", but this version of Tafla needs \"%2\".")
                        .with(quotable(interface), TAFLA_PLUGIN_IID));
    Result<PluginInfo> info = PluginInfo::fromMetadata(outer[u"MetaData"].toObject());
    if (info)
        info->file = file;
    return info;
}

} // namespace

QStringList Catalogue::usualFolders()
{
    QStringList folders = qEnvironmentVariable("TAFLA_PLUGIN_PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders.push_back(
        QDir::cleanPath(QCoreApplication::applicationDirPath() + QStringLiteral("/../lib/tafla/plugins")));
    return folders;
}

Catalogue::Catalogue(QStringList folders) : m_folders(std::move(folders))
{
    rescan();
}

void Catalogue::rescan()
{
    m_problems.clear();
    m_passedOver.clear();
    for (const QString& folder : m_folders) {
        for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            if (QLibrary::isLibrary(entry.fileName()))
                inspect(entry.absoluteFilePath());
        }
    }
    std::ranges::sort(m_plugins, {}, &PluginInfo::name);
}

void Catalogue::inspect(const QString& file)
{
    Result<PluginInfo> info = readPlugin(file);
    if (!info) {
        m_problems.push_back(info.error().at(file.toStdString()));
        m_passedOver.emplace(QFileInfo(file).baseName(), m_problems.back());
    } else if (!find(info->name)) {
        m_plugins.push_back(std::move(*info));
    }
}

void Catalogue::add(PluginInfo info, std::shared_ptr<Plugin> plugin)
{
    std::erase_if(m_plugins, [&](const PluginInfo& other) { return other.name == info.name; });
    m_builtIn[info.name] = std::move(plugin);
    m_plugins.push_back(std::move(info));
    std::ranges::sort(m_plugins, {}, &PluginInfo::name);
}

Result<const PluginInfo*> Catalogue::find(const QString& name) const
{
    if (const auto found = std::ranges::find(m_plugins, name, &PluginInfo::name); found != m_plugins.end())
        return &*found;
    if (const auto problem = m_passedOver.find(name); problem != m_passedOver.end())
        return fail(problem->second);
    if (m_plugins.empty())
        return fail(
            Message("device", "There is no device \"%1\", since no plug-ins are installed.").with(quotable(name)));
    const std::vector<std::string> names = namesOf(m_plugins);
    if (const std::optional<std::string> meant = base::nearestName(name.toStdString(), names))
        return fail(Message("device", "There is no device \"%1\". Did you mean \"%2\"?").with(quotable(name), *meant));
    return fail(Message("device", "There is no device \"%1\". The installed ones are: %2.")
                    .with(quotable(name), base::joined(names)));
}

Result<DeviceChoice> Catalogue::parse(const QString& device) const
{
    const Result<const PluginInfo*> info = find(device.section(u':', 0, 0).trimmed());
    if (!info)
        return fail(info.error());
    const Result<QVariantMap> settings = (*info)->parseSettings(device.section(u':', 1));
    if (!settings)
        return fail(settings.error());
    return DeviceChoice{(*info)->name, *settings};
}

Result<Plugin*> Catalogue::load(const QString& name) const
{
    if (const auto builtIn = m_builtIn.find(name); builtIn != m_builtIn.end())
        return builtIn->second.get();
    const Result<const PluginInfo*> info = find(name);
    if (!info)
        return fail(info.error());

    // Each device loads its plug-in on its own thread, and Qt makes the root object without a lock.
    static std::mutex loading;
    const std::scoped_lock lock(loading);
    // Qt keeps one root object for each file, and the library with it, after this loader has gone.
    QPluginLoader loader((*info)->file);
    // A missing symbol is then a refusal now, and not a crash in the middle of a match.
    loader.setLoadHints(QLibrary::ResolveAllSymbolsHint | QLibrary::PreventUnloadHint);
    if (auto* plugin = qobject_cast<Plugin*>(loader.instance()))
        return plugin;
    if (loader.isLoaded())
        return fail(Message("device", "This is not a plug-in, or it is damaged.").at((*info)->file.toStdString()));
    return fail(Message("device", "The plug-in \"%1\" cannot be loaded: %2").with(quotable(name), loaderError(loader)));
}

Result<std::unique_ptr<QObject>> Catalogue::create(const QString& name) const
{
    const Result<Plugin*> plugin = load(name);
    if (!plugin)
        return fail(plugin.error());
    std::unique_ptr<QObject> object = (*plugin)->create();
    if (!qobject_cast<Device*>(object.get()))
        return fail(Message("device", "The plug-in \"%1\" made no device.").with(quotable(name)));
    for (const Ability ability : (*find(name))->abilities) {
        if (!implements(*object, ability))
            return fail(Message("device", "The plug-in \"%1\" declares the ability \"%2\", but does not have it.")
                            .with(quotable(name), nameOf(ability).toStdString()));
    }
    return object;
}

} // namespace tafla::device
