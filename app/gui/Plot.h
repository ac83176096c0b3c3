// A chart in the theme's colours.
#pragma once

#include <qcustomplot.h>

namespace tafla::gui {

/// Its ground is transparent, and its axes, grid and legend follow the theme. The header is slow to compile, so
/// include it only in the source that fills the chart.
class Plot : public QCustomPlot {
public:
    /// `name` is its object name, and `title` its accessible name.
    Plot(const char* name, const QString& title);

    /// For the `index`th of several lines or bars: colours that the colour-blind can tell apart, in either shade.
    static QColor seriesColour(int index);

    /// Replots once the event loop is idle, however often it is called. It also styles axes that were added since.
    void refresh();

protected:
    void changeEvent(QEvent* event) override;
    /// The theme has changed. Override it to colour the data again.
    virtual void recolour() {}
};

} // namespace tafla::gui
