// The plug-ins that a program can use: found by their metadata, and loaded only when one is wanted.
#pragma once

#include "device/Device.h"
#include "device/PluginInfo.h"

#include <QStringList>

#include <map>

namespace tafla::device {

/// A device that somebody asked for.
struct DeviceChoice {
    QString plugin;       ///< Its name.
    QVariantMap settings; ///< Checked and complete, for Setup::settings.
};

/// Cheap to copy. Its const calls are safe from any thread, and what they loaded stays loaded.
class Catalogue {
public:
    /// Those listed in TAFLA_PLUGIN_PATH, then ../lib/tafla/plugins from the program. Needs an application object.
    static QStringList usualFolders();

    /// Of two plug-ins with one name, the one in the earlier folder is used.
    explicit Catalogue(QStringList folders = usualFolders());

    /// Adds one that is part of the program, such as a test's stand-in, in place of any other of its name.
    void add(PluginInfo info, std::shared_ptr<Plugin> plugin);

    /// In the order of their names.
    const std::vector<PluginInfo>& plugins() const { return m_plugins; }
    /// A sentence for each file that was passed over, as damaged or made for another version.
    const std::vector<Message>& problems() const { return m_problems; }

    /// Whether the only plug-in of that name is one of those.
    bool isPassedOver(const QString& name) const { return !find(name) && m_passedOver.contains(name); }
    /// Looks at the folders again, for plug-ins that have been mended or added since.
    void rescan();

    /// A refusal suggests the nearest name, or says why the file of that name was passed over.
    Result<const PluginInfo*> find(const QString& name) const;
    /// `name` or `name:key=value,…`. PluginInfo::deviceText is the way back.
    Result<DeviceChoice> parse(const QString& device) const;

    /// Loads a plug-in's code, which can be slow. The pointer is good for as long as this catalogue is.
    Result<Plugin*> load(const QString& name) const;
    /// A new object, not yet open, in the calling thread. qobject_cast gives its Device and every declared ability.
    Result<std::unique_ptr<QObject>> create(const QString& name) const;

private:
    void inspect(const QString& file);

    QStringList m_folders;
    std::vector<PluginInfo> m_plugins;
    std::vector<Message> m_problems;
    std::map<QString, Message> m_passedOver; // By the file's name without its extension.
    std::map<QString, std::shared_ptr<Plugin>> m_builtIn;
};

} // namespace tafla::device
