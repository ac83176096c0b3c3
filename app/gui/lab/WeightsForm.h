// A slider for each feature, beside that feature's share of a position's value.
#pragma once

#include "ai/Features.h"

#include <QWidget>

class QDoubleSpinBox;
class QGridLayout;
class QLabel;
class QSlider;

namespace tafla::gui::lab {

class WeightsForm final : public QWidget {
    Q_OBJECT

public:
    explicit WeightsForm(std::shared_ptr<const ai::Features> features);

    const ai::Weights& weights() const { return m_weights; }
    void setWeights(const ai::Weights& weights);
    /// `seat` is whom the valuation speaks for.
    void showTerms(const ai::Valuation& valuation, const QString& seat);

signals:
    /// By the user.
    void changed();

private:
    class PointsBar;

    struct Row {
        QSlider* slider;
        QDoubleSpinBox* number;
        QLabel* ours;
        QLabel* theirs;
        PointsBar* points;
    };

    void addRow(QGridLayout& grid, std::size_t index);
    void showWeight(std::size_t index, double weight);

    std::shared_ptr<const ai::Features> m_features;
    ai::Weights m_weights;
    std::vector<Row> m_rows;
    QLabel* m_seat;
};

} // namespace tafla::gui::lab
