// Runs a playtest, and shows its report.
#pragma once

#include "gui/lab/Subject.h"
#include "study/Report.h"

#include <QWidget>

class QBoxLayout;

namespace tafla::gui::lab {

class ReportSheet;

class PlaytestTab final : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestTab(Subject& subject);

private:
    void showReport(const study::Report& report);
    static void addResults(QBoxLayout* row, const study::Report& report);
    static void addLengths(QBoxLayout* row, const study::Report& report);
    static void addSkill(QBoxLayout* row, const study::Report& report);
    static void addSample(QBoxLayout* row, const study::Sample& sample);
    static void addTables(QBoxLayout* row, const study::Report& report);

    ReportSheet* m_sheet;
};

} // namespace tafla::gui::lab
