// The steps of setting up a table. Each is a column of controls beside the picture.
#pragma once

#include "gui/camera/CalibrationView.h"
#include "rules/Game.h"

class QVBoxLayout;

namespace tafla::gui {

class WizardStep : public QWidget {
public:
    /// A word for the row of steps.
    const QString& title() const { return m_title; }
    CalibrationView::Task task() const { return m_task; }

    /// Called each time that it comes up.
    virtual void enter() {}
    /// Whether the next step can come.
    virtual bool isComplete() const { return true; }
    /// What stands in the way, if that needs saying.
    virtual Message obstacle() const { return {}; }

protected:
    WizardStep(QString title, const QString& heading, const QString& help, CalibrationView::Task task);
    QVBoxLayout* column() const;

private:
    QString m_title;
    CalibrationView::Task m_task;
};

/// The last step, which also keeps the choices that need no picture.
class FinishStep : public WizardStep {
public:
    virtual QString name() const = 0;
    /// As `name:key=value,…`, or empty for none.
    virtual Result<QString> lights() const = 0;

protected:
    using WizardStep::WizardStep;
};

WizardStep* makeSourceStep(TableDraft& draft);
WizardStep* makeGridStep(TableDraft& draft);
WizardStep* makeSamplesStep(TableDraft& draft, CalibrationView& view);
/// It fills `shelf`, which lies under the picture.
WizardStep* makeVerifyStep(TableDraft& draft, CalibrationView& view, QWidget& shelf);
FinishStep* makeFinishStep(TableDraft& draft);

} // namespace tafla::gui
