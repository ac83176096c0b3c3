// Bars or lines, each value with its confidence interval.
#pragma once

#include "study/Statistics.h"

#include <QStringList>
#include <QWidget>

#include <optional>

namespace tafla::gui::lab {

struct ChartData {
    enum class Kind : std::uint8_t { Bars, Lines, Points };

    struct Series {
        QString name; ///< For a legend, which shows where there are several.
        std::vector<study::Estimate> values;
    };

    Kind kind = Kind::Bars;
    /// Along the bottom: a label for each value, or else numbers that go up from `first` by `step`.
    QStringList labels;
    double first = 0;
    double step = 1;
    std::size_t room = 0; ///< For so many values, where more are to come.
    std::vector<Series> series;
    QString across;
    QString up;
    bool shares = false;        ///< The values are from 0 to 1, and are shown as percentages.
    std::optional<double> mark; ///< A level to compare them with.
};

/// Keeps QCustomPlot's slow header out of the pages.
class Chart final : public QWidget {
public:
    Chart(const char* name, const QString& title);

    void setData(ChartData plotted);
    const ChartData& chartData() const;

private:
    class Canvas;
    Canvas* m_canvas;
};

} // namespace tafla::gui::lab
