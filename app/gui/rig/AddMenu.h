// The menu of devices that can be added to a table: what is attached, every plug-in, and the simulators.
#pragma once

#include "device/Catalogue.h"
#include "table/Table.h"

#include <QMenu>

namespace tafla::gui {

class AddMenu final : public QMenu {
    Q_OBJECT

public:
    AddMenu(const device::Catalogue& catalogue, QWidget* parent);

signals:
    /// `device` is as `name:key=value,…`, and may still lack settings that it needs.
    void chosen(tafla::table::Role role, const QString& device);

private:
    void offer(QMenu* menu, const device::PluginInfo& plugin, const QString& title, const QString& device);
    void lookForAttached();

    device::Catalogue m_catalogue;
    QMenu* m_attached;
};

} // namespace tafla::gui
