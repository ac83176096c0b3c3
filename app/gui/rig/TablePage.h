// The page on which a table's devices are added, set, tested, taught and saved.
#pragma once

#include "gui/rig/RigDraft.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QVBoxLayout;

namespace tafla::gui {

namespace lab {
class Subject;
}

class DevicePane;
class Notice;

class TablePage final : public QWidget {
    Q_OBJECT

public:
    explicit TablePage(Host& host);
    ~TablePage() override;

    /// False while it asks about unsaved changes. It then closes the window itself.
    bool mayClose();

signals:
    /// The table has been saved in this file, for its camera to be calibrated.
    void wizardWanted(const QString& file);
    void attentionWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QVBoxLayout* makeTableCard(QLayout* into);
    void chooseFirstTable();
    void open(const QString& file);
    bool save();
    void play();
    void afterAsking(const std::function<void()>& then);

    void showTable();
    void showHeading();
    void showRows();
    void showDevice();
    void showPane(QWidget* pane);
    void runProcedure(const device::Procedure& procedure);
    void showConclusion(const device::Conclusion& conclusion, bool taught);

    Host& m_host;
    RigDraft m_draft;
    lab::Subject* m_subject;
    QLabel* m_state;
    QLineEdit* m_name;
    QListWidget* m_list;
    QPushButton* m_remove;
    QPushButton* m_play;
    Notice* m_problem;
    Notice* m_news;
    Notice* m_inUse;
    QVBoxLayout* m_paneSlot = nullptr;
    QWidget* m_pane = nullptr;
    std::vector<RigDraft::Row> m_rows;
};

} // namespace tafla::gui
