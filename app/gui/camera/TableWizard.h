// The page that leads through setting up a real table.
#pragma once

#include "gui/camera/TableDraft.h"

#include <QWidget>

class QPushButton;

namespace tafla::gui {

class CalibrationView;
class FinishStep;
class Host;
class Notice;
class WizardStep;

class TableWizard final : public QWidget {
    Q_OBJECT

public:
    explicit TableWizard(Host& host);
    ~TableWizard() override;

    /// From the first step, for a game with its options.
    void startFor(const rules::GamePtr& game);
    /// From the first step, for a saved table.
    void reopen(const QString& file);

signals:
    void eventWanted();
    /// The page has had to give way to another, and should come back.
    void attentionWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    bool cameraIsTaken() const;
    void freeCamera();
    void goTo(int step);
    void refresh();
    void finish();
    Result<> saveAndPlay(const QString& lights);

    Host& m_host;
    TableDraft m_draft;
    CalibrationView* m_view;
    QWidget* m_shelf;
    FinishStep* m_finish;
    std::vector<WizardStep*> m_steps;
    std::vector<QPushButton*> m_crumbs;
    int m_step = 0;
    Message m_refusal;
    bool m_waitsForLights = false;
    Notice* m_problem;
    QPushButton* m_reopen;
    QPushButton* m_free;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace tafla::gui
