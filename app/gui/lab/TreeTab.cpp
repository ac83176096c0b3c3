#include "gui/lab/TreeTab.h"

#include "gui/Host.h"
#include "gui/Parts.h"
#include "gui/lab/Fields.h"
#include "gui/lab/PositionPane.h"
#include "gui/lab/TreePanel.h"
#include "gui/lab/TreeWindow.h"

namespace tafla::gui::lab {

TreeTab::TreeTab(Subject& subject, Host& host, std::function<ai::Design()> design)
    : m_design(std::move(design)), m_position(new PositionPane(subject, host)), m_panel(new TreePanel)
{
    QPushButton* live = makeButton("followMatch", tr("Follow the match…"));
    QHBoxLayout* row = layOutTab(this);
    QVBoxLayout* card = addCard(row);
    card->parentWidget()->setFixedWidth(46 * fontMetrics().averageCharWidth());
    m_position->setMaximumHeight(24 * fontMetrics().height());
    card->addWidget(m_position, 1);
    card->addWidget(makeLabel(tr("Each position at the bottom gets the points of the Design tab. MAX takes the highest "
                                 "value below it, and MIN the lowest. A cross marks a branch that cannot change the "
                                 "result, so it is pruned."),
                              "muted"));
    card->addStretch();
    card->addWidget(live);
    row->addWidget(m_panel, 1);

    connect(m_position, &PositionPane::changed, this, &TreeTab::search, Qt::QueuedConnection);
    connect(live, &QPushButton::clicked, this, [this, &host] { TreeWindow::open(host, this); });
}

void TreeTab::showEvent(QShowEvent* /*event*/)
{
    search();
}

void TreeTab::search()
{
    if (isVisible())
        m_panel->search(m_position->cursor(), m_design());
}

} // namespace tafla::gui::lab
