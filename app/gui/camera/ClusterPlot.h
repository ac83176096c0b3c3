// Plots each cell's colour, so that the looks show as clusters.
#pragma once

class QWidget;

namespace tafla::gui {

class TableDraft;

/// A Plot that follows the draft's findings, with a graph of cells for each look, in the order of the looks.
QWidget* makeClusterPlot(TableDraft& draft);

} // namespace tafla::gui
