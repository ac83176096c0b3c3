#include "gui/camera/ClusterPlot.h"

#include "gui/Plot.h"
#include "gui/Theme.h"
#include "gui/camera/LookNames.h"
#include "gui/camera/TableDraft.h"
#include "render/Renderer.h"
#include "vision/Colours.h"
#include "vision/Tuning.h"

namespace tafla::gui {
namespace {

/// Two of CIELAB's three channels.
struct Plane {
    int across = 1;
    int up = 2;

    QPointF operator()(const vision::Lab& colour) const { return {colour[across], colour[up]}; }
};

/// The plane in which the two closest looks lie furthest apart: hue for red and yellow, lightness for Go stones.
Plane clearestPlane(const std::vector<vision::Lab>& looks)
{
    return std::ranges::max({Plane{1, 2}, Plane{0, 2}, Plane{0, 1}}, {}, [&](Plane plane) {
        double closest = std::numeric_limits<double>::max();
        for (std::size_t one = 0; one < looks.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other)
                closest = std::min(closest, QLineF(plane(looks[one]), plane(looks[other])).length());
        }
        return closest;
    });
}

class ClusterPlot final : public Plot {
    Q_DECLARE_TR_FUNCTIONS(ClusterPlot)

public:
    explicit ClusterPlot(TableDraft& draft) : Plot("clusters", tr("Colour clusters")), m_draft(draft)
    {
        setToolTip(
            tr("A dot is a cell, and a ring is about as far as a look reaches. Clusters should lie well apart."));
        for (QCPAxis* axis : {xAxis, yAxis})
            axis->ticker()->setTickCount(4);
        connect(&draft.looks(), &LookDraft::found, this, [this] { redraw(); });
    }

private:
    void recolour() override { redraw(); }

    void redraw()
    {
        const vision::Calibration* calibration = m_draft.looks().calibration();
        if (!calibration)
            return;
        const std::vector<device::LookInfo>& looks = m_draft.looks().looks();
        std::vector<vision::Lab> centres;
        centres.reserve(looks.size());
        for (const device::LookInfo& look : looks)
            centres.push_back(vision::labOf(vision::learntColour(*calibration, look)));
        const Plane plane = clearestPlane(centres);

        clearGraphs();
        clearItems();
        QPolygonF shown;
        for (device::Look look = 0; look < std::ssize(looks); ++look) {
            const QColor colour = render::toQt(vision::colourOfLab(centres[look]));
            shown << addCells(look, plane, colour);
            double reach = 60;
            const float tolerance = calibration->toleranceOf(looks[look].id);
            for (device::Look other = 0; other < std::ssize(looks); ++other) {
                const double share = tolerance / (tolerance + calibration->toleranceOf(looks[other].id));
                if (other != look)
                    reach = std::min(reach, share * QLineF(plane(centres[look]), plane(centres[other])).length());
            }
            const QPointF half(reach, reach);
            const QRectF ring(plane(centres[look]) - half, plane(centres[look]) + half);
            addRing(look, ring, colour);
            shown << ring.topLeft() << ring.bottomRight();
        }
        frame(shown.boundingRect(), plane);
        refresh();
    }

    QPolygonF addCells(device::Look look, Plane plane, const QColor& colour)
    {
        constexpr std::array shapes{QCPScatterStyle::ssSquare, QCPScatterStyle::ssCircle, QCPScatterStyle::ssDiamond,
                                    QCPScatterStyle::ssTriangle, QCPScatterStyle::ssTriangleInverted};
        QCPGraph* cells = addGraph();
        cells->setLineStyle(QCPGraph::lsNone);
        cells->setAdaptiveSampling(false);
        cells->setScatterStyle({shapes[look % shapes.size()], QPen(colourOf(Ink::Text), 0.7), colour, 7});
        const Findings& findings = m_draft.looks().findings();
        QPolygonF points;
        for (std::size_t site = 0; site < findings.colours.size(); ++site) {
            const device::SiteReading& read = findings.reading.sites[site];
            if (findings.colours[site] && read.sensed() && !read.covered() && read.likeliest() == look) {
                points << plane(vision::labOf(*findings.colours[site]));
                cells->addData(points.back().x(), points.back().y());
            }
        }
        return points;
    }

    void addRing(device::Look look, const QRectF& box, QColor colour)
    {
        auto* ring = new QCPItemEllipse(this);
        ring->topLeft->setCoords(box.bottomLeft());
        ring->bottomRight->setCoords(box.topRight());
        colour.setAlpha(45);
        ring->setBrush(colour);
        ring->setPen(QPen(colourOf(Ink::Muted), 1, Qt::DotLine));
        ring->setLayer("grid");
        auto* name = new QCPItemText(this);
        name->position->setParentAnchor(ring->top);
        name->position->setCoords(0, 1);
        name->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        name->setClipToAxisRect(false);
        name->setText(lookName(*m_draft.table(), look));
        name->setFont(xAxis->labelFont());
        name->setColor(colourOf(Ink::Text));
    }

    /// In whole tens, so that a live picture's noise does not shake the axes.
    void frame(const QRectF& box, Plane plane)
    {
        const auto around = [](double least, double most) {
            return QCPRange(10 * std::floor(least / 10 - 0.3), 10 * std::ceil(most / 10 + 0.3));
        };
        const std::array names{tr("dark to light"), tr("green to red"), tr("blue to yellow")};
        xAxis->setRange(around(box.left(), box.right()));
        yAxis->setRange(around(box.top(), box.bottom() + 0.1 * box.height()));
        xAxis->setLabel(names[plane.across]);
        yAxis->setLabel(names[plane.up]);
    }

    TableDraft& m_draft;
};

} // namespace

QWidget* makeClusterPlot(TableDraft& draft)
{
    return new ClusterPlot(draft);
}

} // namespace tafla::gui
