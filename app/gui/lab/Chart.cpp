#include "gui/lab/Chart.h"

#include "gui/Plot.h"
#include "gui/Theme.h"

namespace tafla::gui::lab {
namespace {

/// Of the room between two labels.
constexpr double groupWidth = 0.76;

QCPRange rangeOf(const ChartData& plotted)
{
    QCPRange range(plotted.mark.value_or(0), plotted.mark.value_or(0));
    for (const ChartData::Series& series : plotted.series) {
        for (const study::Estimate& estimate : series.values) {
            for (const double value : {estimate.low, estimate.value, estimate.high}) {
                if (std::isfinite(value))
                    range.expand(value);
            }
        }
    }
    if (plotted.shares && plotted.kind != ChartData::Kind::Bars)
        return {0, 1};
    const double margin = std::max(range.size() * 0.1, 0.01);
    return {plotted.kind == ChartData::Kind::Bars ? 0 : range.lower - margin, range.upper + margin};
}

} // namespace

class Chart::Canvas final : public Plot {
public:
    using Plot::Plot;

    ChartData shown;

    void recolour() override
    {
        clearPlottables();
        clearItems();
        const double scale = shown.shares ? 100 : 1;
        const QCPRange range = rangeOf(shown);
        yAxis->setRange(range.lower * scale, range.upper * scale);
        yAxis->setLabel(shown.up);
        yAxis->ticker()->setTickCount(4);
        setUpKeys();
        for (int index = 0; index < std::ssize(shown.series); ++index)
            addSeries(index, scale);
        if (shown.mark) {
            auto* level = new QCPItemStraightLine(this);
            level->point1->setCoords(0, *shown.mark * scale);
            level->point2->setCoords(1, *shown.mark * scale);
            level->setPen(QPen(colourOf(Ink::Muted), 1, Qt::DashLine));
        }
        legend->setVisible(shown.series.size() > 1);
    }

protected:
    /// The sheet that the chart is on scrolls instead.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    void setUpKeys()
    {
        std::size_t count = std::max<std::size_t>(shown.room, 1);
        for (const ChartData::Series& series : shown.series)
            count = std::max(count, series.values.size());
        xAxis->setRange(shown.first - 0.6 * shown.step, shown.first + (static_cast<double>(count) - 0.4) * shown.step);
        xAxis->setLabel(shown.across);
        xAxis->grid()->setVisible(false);
        if (shown.labels.empty()) {
            auto whole = QSharedPointer<QCPAxisTickerFixed>::create();
            whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
            return xAxis->setTicker(whole);
        }
        auto named = QSharedPointer<QCPAxisTickerText>::create();
        for (int index = 0; index < shown.labels.size(); ++index)
            named->addTick(shown.first + index * shown.step,
                           fontMetrics().elidedText(shown.labels[index], Qt::ElideRight, 110));
        xAxis->setTicker(named);
    }

    void addSeries(int index, double scale)
    {
        const ChartData::Series& series = shown.series[index];
        const bool bars = shown.kind == ChartData::Kind::Bars;
        const double width = groupWidth * shown.step / static_cast<double>(shown.series.size());
        const double offset = bars ? (index + 0.5) * width - groupWidth * shown.step / 2 : 0;
        QVector<double> keys;
        QVector<double> values;
        QVector<double> below;
        QVector<double> above;
        // An interval with no end runs off the chart.
        const double longest = yAxis->range().size();
        for (const study::Estimate& estimate : series.values) {
            keys << shown.first + static_cast<double>(keys.size()) * shown.step + offset;
            values << estimate.value * scale;
            below << std::min((estimate.value - estimate.low) * scale, longest);
            above << std::min((estimate.high - estimate.value) * scale, longest);
        }

        const QColor colour = seriesColour(index);
        QCPAbstractPlottable* drawn = nullptr;
        if (bars) {
            auto* columns = new QCPBars(xAxis, yAxis);
            columns->setWidth(width * 0.94);
            columns->setPen(Qt::NoPen);
            columns->setBrush(colour);
            columns->setData(keys, values, true);
            drawn = columns;
        } else {
            QCPGraph* graph = addGraph();
            graph->setPen(QPen(colour, 2));
            graph->setLineStyle(shown.kind == ChartData::Kind::Lines ? QCPGraph::lsLine : QCPGraph::lsNone);
            graph->setScatterStyle({QCPScatterStyle::ssDisc, shown.kind == ChartData::Kind::Lines ? 6.0 : 10.0});
            graph->setData(keys, values, true);
            drawn = graph;
        }
        drawn->setName(series.name);
        if (std::ranges::all_of(series.values, [](const study::Estimate& some) { return some.low == some.high; }))
            return;
        auto* whiskers = new QCPErrorBars(xAxis, yAxis);
        whiskers->removeFromLegend();
        whiskers->setDataPlottable(drawn);
        whiskers->setSymbolGap(0);
        whiskers->setPen(QPen(bars ? colourOf(Ink::Text) : colour, 1.3));
        whiskers->setData(below, above);
    }
};

Chart::Chart(const char* name, const QString& title) : m_canvas(new Canvas("", title))
{
    setObjectName(name);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_canvas);
}

void Chart::setData(ChartData plotted)
{
    m_canvas->shown = std::move(plotted);
    m_canvas->recolour();
    m_canvas->refresh();
}

const ChartData& Chart::chartData() const
{
    return m_canvas->shown;
}

} // namespace tafla::gui::lab
