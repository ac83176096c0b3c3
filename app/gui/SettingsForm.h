// A form for any plug-in's settings, generated from its metadata.
#pragma once

#include "device/PluginInfo.h"

#include <QWidget>

#include <map>

namespace tafla::gui {

class SettingsForm final : public QWidget {
    Q_OBJECT

public:
    /// Each field has its setting's name as its object name.
    explicit SettingsForm(device::PluginInfo plugin, const QVariantMap& values = {});

    /// As `name:key=value,…`, or else what is wrong with the values.
    Result<QString> deviceText() const;

signals:
    /// A person has changed a value, and finished typing it.
    void edited();

private:
    QWidget* addField(const device::Setting& setting, const QVariant& value);
    QWidget* withBrowseButton(QWidget* field);

    device::PluginInfo m_plugin;
    std::map<QString, std::function<QVariant()>> m_readers;
};

} // namespace tafla::gui
