#include "gui/design/canvas/SitePicker.h"

#include "base/Text.h"
#include "editor/board/Reshaping.h"
#include "editor/board/SiteText.h"
#include "editor/board/Tracks.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/Watch.h"
#include "gui/design/canvas/BoardCanvas.h"
#include "gui/design/canvas/Choosers.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace tafla::gui::design {

using board::Site;
using board::SiteSet;
using editor::Path;
using editor::Track;

SitePicker::SitePicker(editor::Document& document, Path path) : SitePicker(document, std::move(path), {}, false) {}

SitePicker::SitePicker(editor::Document& document, std::string expression, bool track)
    : SitePicker(document, {}, std::move(expression), track)
{
}

SitePicker::SitePicker(editor::Document& document, Path path, std::string expression, bool track)
    : m_workspace(document),
      m_path(std::move(path)),
      m_expression(std::move(expression)),
      m_canvas(new BoardCanvas("sitePicker", tr("Cells to choose from"))),
      m_fromOwnSide(makeCheckBox("fromOwnSide", tr("From each seat's side")))
{
    const BoardSource source = [this] { return board(); };
    if (track) {
        m_tool = std::make_unique<Chain>(Chain::Job{
            source, [this](Site from, Site to) { changeTrack([&](Track& steps) { steps[from.index()] = to; }); },
            [this](board::Point at) {
                if (const Site site = board()->siteAt(at); site.exists())
                    changeTrack([&](Track& steps) { steps[site.index()] = Site(); });
            },
            [this] { return editor::readTrack(survey(), m_expression).value_or(Track()); }});
    } else {
        m_tool = std::make_unique<Brush>(Brush::Job{
            source, [this](const SiteSet& sites, bool add) { choose(add ? chosen() | sites : chosen() - sites); },
            [this] { return chosen(); }, true});
    }
    m_canvas->setTool(m_tool.get());
    m_canvas->setMinimumHeight(240);
    m_fromOwnSide->setChecked(true);
    m_fromOwnSide->setToolTip(tr("Whole rows are then chosen for the first seat, and turn with the others."));
    QLabel* hint = makeLabel(tr("Click or drag over the cells."), "muted");
    QBoxLayout* column = makeColumn(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_canvas, makeCanvasBar(m_canvas), hint, m_fromOwnSide,
                                                           makeRefusalNotice(m_workspace, "siteRefusal")})
        column->addWidget(widget);
    m_fromOwnSide->setVisible(!m_path.empty() && !picksHoles());
    setFocusProxy(m_canvas);

    connect(m_canvas, &BoardCanvas::strokeEnded, &document, &editor::Document::endGesture);
    connect(m_fromOwnSide, &QCheckBox::clicked, this, [this, &document] {
        if (const SiteSet sites = chosen(); !sites.empty()) {
            m_expression = part(false);
            choose(sites);
            document.endGesture();
        }
    });
    watch(this, document, [this] { refresh(); });
}

/// Wider than it has to be, since it must also fit the narrow forms beside a board.
QSize SitePicker::sizeHint() const
{
    return QWidget::sizeHint().expandedTo({300, 0});
}

bool SitePicker::picksHoles() const
{
    return m_path == Path("board") / "holes";
}

const editor::Survey& SitePicker::survey() const
{
    return picksHoles() ? m_workspace.survey()->whole() : *m_workspace.survey();
}

std::shared_ptr<const board::Board> SitePicker::board() const
{
    return {m_workspace.survey(), &survey().board()};
}

int SitePicker::seat() const
{
    const std::size_t* index = m_path.empty() ? nullptr : std::get_if<std::size_t>(&m_path.steps().back());
    return index && std::cmp_less(*index, survey().seatCount()) ? static_cast<int>(*index) : 0;
}

std::string SitePicker::part(bool fixed) const
{
    if (m_expression.empty() || survey().sites(m_expression, seat()))
        return fixed ? m_expression : "";
    if (editor::operandsOf(m_expression, "or").size() > 1)
        return fixed ? "" : "(" + m_expression + ")";
    std::vector<std::string> parts = editor::operandsOf(m_expression, "and");
    std::erase_if(parts, [&](const std::string& text) {
        const bool isFixed = survey().sites(text, seat()).has_value();
        // A list with a cell that is gone is put right by choosing afresh.
        return isFixed != fixed || (!isFixed && text.starts_with("sites("));
    });
    return base::joined(parts, " and ");
}

SiteSet SitePicker::chosen() const
{
    const std::string fixed = part(true);
    return fixed.empty() ? SiteSet() : survey().sites(fixed, seat()).value_or(SiteSet());
}

void SitePicker::choose(const SiteSet& sites)
{
    if (picksHoles()) {
        const SiteSet before = chosen();
        m_workspace.stroke(tr("Choose cells"), [&](editor::Patch& patch, const editor::Survey& all) {
            editor::setHoles(patch, all, (sites - before) | (before - sites), sites.size() > before.size());
        });
        return;
    }
    if (m_path.empty())
        return store("sites(" + editor::listText(survey().terrain(), sites) + ")");
    const std::string others = part(false);
    const std::string text =
        editor::describeSites(survey(), sites, others.empty() ? part(true) : "", seat(), m_fromOwnSide->isChecked());
    const std::string joinable = editor::operandsOf(text, "or").size() > 1 ? "(" + text + ")" : text;
    store(others.empty() ? text : sites.empty() ? others : others + " and " + joinable);
}

void SitePicker::changeTrack(const std::function<void(Track&)>& change)
{
    Track track = editor::readTrack(survey(), m_expression).value_or(Track(survey().terrain().siteCount()));
    change(track);
    store(editor::trackText(survey().terrain(), track));
}

void SitePicker::store(const std::string& expression)
{
    m_expression = expression;
    if (!m_path.empty())
        m_workspace.stroke(tr("Choose cells"),
                           [&](editor::Patch& patch, auto&) { patch.set(m_path, editor::textValue(expression)); });
    refresh();
    emit picked(QString::fromStdString(expression));
}

void SitePicker::refresh()
{
    if (!m_path.empty())
        m_expression = m_workspace.document().at(m_path).text;
    setEnabled(m_workspace.survey() != nullptr);
    m_canvas->showGame(m_workspace.document().sketch());
}

} // namespace tafla::gui::design
