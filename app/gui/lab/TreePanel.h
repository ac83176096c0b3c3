// A game tree with its controls: how it is searched, and the step that is shown.
#pragma once

#include "ai/Trace.h"
#include "gui/Errand.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QPushButton;
class QSlider;
class QSpinBox;

namespace tafla::gui::lab {

class TreeCanvas;

class TreePanel final : public QWidget {
    Q_OBJECT

public:
    TreePanel();

    /// Shows the finished search of a position, once it has been traced.
    void search(const rules::Cursor& position, const ai::Design& design);
    /// Instead of a tree.
    void explain(const QString& sentence);
    /// Of every board, clockwise.
    void setTurn(int degrees);
    /// At the far end of the settings.
    void addControl(QWidget* control);

private:
    QBoxLayout* makeSettings();
    QBoxLayout* makeStepper();
    void trace();
    void showTrace(const std::shared_ptr<const ai::Trace>& trace);
    void showStep(int step);
    void setPlaying(bool playing);

    std::optional<rules::Cursor> m_position;
    ai::Design m_design;
    std::shared_ptr<const ai::Trace> m_trace;
    QSpinBox* m_depth;
    QSpinBox* m_width;
    QCheckBox* m_pruning;
    QCheckBox* m_bestFirst;
    QBoxLayout* m_settings = nullptr;
    TreeCanvas* m_canvas;
    QLabel* m_sentence;
    QLabel* m_counts;
    QSlider* m_step;
    QPushButton* m_play;
    QTimer m_beat;
    Errand m_errand;
};

} // namespace tafla::gui::lab
