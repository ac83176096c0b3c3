#include "gui/replay/ChanceChart.h"

#include "gui/Parts.h"
#include "gui/Plot.h"
#include "markup/Moment.h"
#include "study/Verdict.h"

namespace tafla::gui::replay {
namespace {

bool hasChances(const study::Judgement& judgement, const rules::Game& game)
{
    return std::ssize(judgement.evaluation.chances) == game.seatCount();
}

} // namespace

ChanceChart::ChanceChart()
    : m_plot(new Plot("chances", tr("Winning chances through the game"))), m_here(new QCPItemStraightLine(m_plot))
{
    m_plot->setMinimumHeight(0);
    m_plot->setCursor(Qt::PointingHandCursor);
    m_plot->xAxis->setVisible(false);
    m_plot->yAxis->setRange(0, 100);
    auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    for (const int percent : {0, 50, 100})
        ticks->addTick(percent, tr("%1%").arg(percent));
    m_plot->yAxis->setTicker(ticks);
    m_plot->yAxis->grid()->setLayer("axes");
    m_plot->axisRect()->setMinimumMargins({0, 8, 6, 8});
    m_here->setLayer("overlay");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_plot);
    setFixedHeight(108);
    hide();
    for (const auto signal : {&QCustomPlot::mousePress, &QCustomPlot::mouseMove})
        connect(m_plot, signal, this, [this](QMouseEvent* event) { follow(*event); });
}

void ChanceChart::setDocument(Document* document)
{
    m_document = document;
    m_unfinished.clear();
    if (document) {
        connect(document, &Document::edited, this, &ChanceChart::fill);
        connect(document, &Document::moved, this, &ChanceChart::showNode);
    }
    fill();
}

void ChanceChart::setUnfinished(study::Analysis analysis)
{
    m_unfinished = std::move(analysis);
    fill();
}

void ChanceChart::fill()
{
    m_plot->clearGraphs();
    m_shown = m_unfinished;
    if (m_document && m_shown.empty()) {
        const record::MoveTree& tree = m_document->tree();
        std::vector<NodeId> line = tree.lineTo(m_document->record().current);
        line.insert(line.begin(), record::MoveTree::root);
        for (const NodeId node : line) {
            const record::Evaluation* evaluation = tree.notes(node).evaluation();
            m_shown.push_back({node, evaluation ? *evaluation : record::Evaluation(), tree.notes(node).judgement()});
        }
    }
    const auto isKnown = [this](const study::Judgement& judgement) {
        return hasChances(judgement, *m_document->game());
    };
    const bool any = m_document && (!m_unfinished.empty() || std::ranges::count_if(m_shown, isKnown) > 1);
    setVisible(any);
    if (!any)
        return;
    m_plot->xAxis->setRange(0, std::max<double>(std::ssize(m_shown) - 1, 1));
    addBands();
    addMarks();
    showNode();
}

/// The first side lies lowest. Each band is drawn from its top down to the axis, over those above it.
void ChanceChart::addBands()
{
    const rules::Game& game = *m_document->game();
    const std::vector<board::SeatSet> sides = study::sidesOf(game);
    for (std::size_t count = sides.size(); count > 0; --count) {
        QCPGraph* band = m_plot->addGraph();
        band->setName(QString::fromStdString(study::sideName(game, sides[count - 1])));
        band->setBrush(render::toQt(game.appearance().seats[sides[count - 1].first().index()].colour));
        band->setPen(QPen(QColor(128, 132, 142), 1));
        for (int depth = 0; depth < std::ssize(m_shown); ++depth) {
            if (!hasChances(m_shown[depth], game))
                continue;
            double below = 0;
            double all = 0;
            for (std::size_t side = 0; side < sides.size(); ++side) {
                const double chance = m_shown[depth].evaluation.chances[sides[side].first().index()];
                below += side < count ? chance : 0;
                all += chance;
            }
            band->addData(depth, 100 * (sides.size() > 1 && all > 0 ? below / all : below));
        }
    }
}

void ChanceChart::addMarks()
{
    const rules::Game& game = *m_document->game();
    const bool onTheLine = study::sidesOf(game).size() <= 2;
    std::map<int, QCPGraph*> dots;
    for (int depth = 0; depth < std::ssize(m_shown); ++depth) {
        const study::Judgement& judgement = m_shown[depth];
        if (judgement.mark == 0 || !hasChances(judgement, game))
            continue;
        QCPGraph*& graph = dots[judgement.mark];
        if (!graph) {
            graph = m_plot->addGraph();
            graph->setLineStyle(QCPGraph::lsNone);
            graph->setScatterStyle(
                {QCPScatterStyle::ssCircle, QPen(Qt::white, 1.2), markup::colourOfMark(judgement.mark), 8});
        }
        graph->addData(depth, onTheLine ? std::clamp(100 * judgement.evaluation.chances.front(), 5.0, 95.0) : 94);
    }
}

/// In a variation, the line stands where that left the game.
void ChanceChart::showNode()
{
    const record::MoveTree& tree = m_document->tree();
    NodeId node = m_document->node();
    while (tree[node].depth > 0 && (tree[node].depth >= std::ssize(m_shown) || m_shown[tree[node].depth].node != node))
        node = tree[node].parent;
    m_here->setPen(QPen(QColor(79, 134, 255), 2, node == m_document->node() ? Qt::SolidLine : Qt::DotLine));
    m_here->point1->setCoords(tree[node].depth, 0);
    m_here->point2->setCoords(tree[node].depth, 100);
    m_plot->refresh();
}

QPoint ChanceChart::placeOf(NodeId node) const
{
    return {qRound(m_plot->xAxis->coordToPixel(m_document->tree()[node].depth)), m_plot->height() / 2};
}

void ChanceChart::follow(const QMouseEvent& event)
{
    if (!m_document || m_shown.empty())
        return;
    const int depth = qRound(m_plot->xAxis->pixelToCoord(event.position().x()));
    const study::Judgement& judgement = m_shown[std::clamp<qsizetype>(depth, 0, std::ssize(m_shown) - 1)];
    if (judgement.node >= m_document->tree().size())
        return;
    const rules::Game& game = *m_document->game();
    QStringList lines{m_document->moveName(judgement.node)};
    for (int seat = 0; seat < game.seatCount() && hasChances(judgement, game); ++seat)
        lines << tr("%1: %2%").arg(seatName(game, board::Seat(seat)),
                                   QString::number(study::percentOf(judgement.evaluation.chances[seat])));
    QToolTip::showText(event.globalPosition().toPoint(), plainToolTip(lines.join('\n').trimmed()), m_plot);
    if (event.buttons().testFlag(Qt::LeftButton))
        m_document->goTo(judgement.node);
}

} // namespace tafla::gui::replay
