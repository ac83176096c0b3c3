// One device of a table: how it is doing, what it senses or shows, its settings and its procedures.
#pragma once

#include "gui/rig/RigDraft.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace tafla::gui {

class IconView;
class Notice;

class DevicePane final : public QWidget {
    Q_OBJECT

public:
    DevicePane(RigDraft& draft, const RigDraft::Row& row);

    const RigDraft::Row& row() const { return m_row; }
    /// The draft is restarting for a setting that was changed here. The pane then stays, with the keyboard's focus.
    bool isApplying() const { return m_applying; }
    /// After that restart.
    void setRow(const RigDraft::Row& row);
    void setStatus(const device::Status& status);

signals:
    void procedureWanted(const tafla::device::Procedure& procedure);
    void wizardWanted();

private:
    QWidget* makeView(table::DeviceThread& thread) const;
    void addProcedures(QVBoxLayout* column, const device::PluginInfo& plugin);
    void addSettings(QVBoxLayout* column, const device::PluginInfo& plugin);

    RigDraft& m_draft;
    RigDraft::Row m_row;
    IconView* m_icon;
    QLabel* m_status;
    QVBoxLayout* m_viewSlot;
    std::vector<QWidget*> m_procedures;
    bool m_applying = false;
};

} // namespace tafla::gui
