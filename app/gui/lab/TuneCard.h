// Tunes an opponent's weights by self-play, and plots how it is getting on.
#pragma once

#include "ai/Design.h"
#include "study/Statistics.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tafla::gui::lab {

class Chart;
class RunBar;

class TuneCard final : public QWidget {
    Q_OBJECT

public:
    TuneCard();

    void tune(const rules::GamePtr& game, const ai::Design& design);
    /// Stops, and forgets the last tuning.
    void reset();

signals:
    void asked();
    /// With better weights, or with the old ones when the tuning is undone.
    void tuned(const tafla::ai::Design& design);

private:
    void plot(const study::Estimate& score);

    Chart* m_chart;
    QLabel* m_verdict;
    RunBar* m_run;
    QPushButton* m_undo;
    ai::Design m_before;
};

} // namespace tafla::gui::lab
