// Playtests two versions of a game, or one game over the values of an option, side by side.
#pragma once

#include "gui/lab/Subject.h"
#include "study/Comparison.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace tafla::gui::lab {

class GameChooser;
class PlaytestForm;
class ReportSheet;
class RunBar;

class CompareTab final : public QWidget {
    Q_OBJECT

public:
    explicit CompareTab(Subject& subject);

private:
    void keepEarlierVersion();
    void listWays();
    void showWay();
    /// Null when the game is compared with another.
    const rules::Option* sweptOption() const;
    void start();
    void showComparison(const study::Comparison& comparison);

    Subject& m_subject;
    Subject m_other;
    rules::GamePtr m_seen;    // The subject's game, until it is known to have changed.
    rules::GamePtr m_earlier; // What that game was before its last change.
    QComboBox* m_way;
    GameChooser* m_otherChooser;
    QLineEdit* m_values;
    PlaytestForm* m_form;
    RunBar* m_run;
    ReportSheet* m_sheet;
};

} // namespace tafla::gui::lab
