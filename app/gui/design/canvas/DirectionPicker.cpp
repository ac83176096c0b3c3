#include "gui/design/canvas/DirectionPicker.h"

#include "base/Text.h"
#include "editor/board/DirectionDiagram.h"
#include "editor/board/PieceMoves.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/Watch.h"
#include "gui/design/canvas/BoardCanvas.h"
#include "gui/design/canvas/Choosers.h"
#include "gui/design/canvas/MovePreview.h"
#include "render/Shapes.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace tafla::gui::design {

using board::Site;
using editor::Path;

DirectionPicker::DirectionPicker(editor::Document& document, Path path, Preview preview)
    : m_workspace(document),
      m_path(std::move(path)),
      m_canvas(new BoardCanvas("directionDiagram", tr("Directions from the middle cell"))),
      m_caption(makeLabel({}, "muted")),
      m_relative(makeCheckBox("turnsWithSeat", tr("Turn with each seat"))),
      m_words(new QGridLayout)
{
    m_canvas->setTool(this);
    m_canvas->setFixedHeight(210);
    m_relative->setToolTip(
        tr("The piece in the middle points forward. Without this, every seat goes the same way on the screen."));
    QBoxLayout* column = makeColumn(this);
    QBoxLayout* boards = makeRow();
    column->addLayout(boards);
    boards->addWidget(m_canvas);
    if (preview == Preview::Beside && moveIndex()) {
        auto* real = new BoardCanvas("movePreview", tr("Where the piece can go"));
        real->setToolTip(tr("Click to put the piece somewhere else, and right-click to put an enemy in its way."));
        m_preview = std::make_unique<MovePreview>(*real);
        real->setTool(m_preview.get());
        m_canvas->setMinimumWidth(210);
        real->setMinimumWidth(210);
        boards->addWidget(real);
    }
    column->addWidget(m_caption);
    column->addLayout(m_words);
    column->addWidget(m_relative);
    column->addWidget(makeRefusalNotice(m_workspace, "directionRefusal"));
    setFocusProxy(m_canvas);

    connect(m_relative, &QCheckBox::clicked, this, [this](bool relative) {
        m_diagram->setRelative(relative);
        store();
    });
    watch(this, document, [this] { refresh(); });
}

DirectionPicker::~DirectionPicker() = default;

std::optional<std::size_t> DirectionPicker::moveIndex() const
{
    const std::vector<Path::Step>& steps = m_path.steps();
    const bool inMove = m_path.isWithin(Path("moves")) && steps.size() > 2
                        && (steps[2] == Path::Step("go") || steps[2] == Path::Step("legs"))
                        && m_workspace.document().at(Path("moves").with(steps[1]) / "move");
    return inMove ? std::optional(std::get<std::size_t>(steps[1])) : std::nullopt;
}

void DirectionPicker::refresh()
{
    const std::shared_ptr<const editor::Survey> survey = m_workspace.survey();
    setEnabled(survey != nullptr);
    if (!survey)
        return;
    const std::string& text = m_workspace.document().at(m_path).text;
    m_diagram = std::make_shared<editor::DirectionDiagram>(*survey, text);
    m_canvas->showDiagram({m_diagram, &m_diagram->board()});
    m_caption->setText(text.empty() && moveIndex() && m_path.steps().size() == 3
                           ? tr("With no direction, it may go to any cell.")
                           : tr("Click the cells that it leads to."));
    m_relative->setChecked(m_diagram->isRelative());
    offerWords();

    const rules::Value& file = m_workspace.file();
    const std::optional<std::size_t> move = moveIndex();
    if (!m_preview || !move)
        return;
    const auto moved = std::ranges::find_if(file["pieces"].items, [&](const rules::Value& piece) {
        return std::ranges::count(editor::movesOf(file, piece.key), *move) > 0;
    });
    m_preview->show(m_workspace.document(),
                    {static_cast<std::uint8_t>(moved - file["pieces"].items.begin()), board::Seat(0)}, move);
}

void DirectionPicker::offerWords()
{
    std::vector<std::pair<std::string, QString>> words{{"side", tr("Along every line")}};
    if (m_diagram->board().shape() != board::CellShape::Graph)
        words = {{"side", tr("All sides")}, {"diagonal", tr("All corners")}};
    for (const rules::Value& entry : m_workspace.file()["directions"].items) {
        if (!m_path.isWithin(Path("directions") / entry.key))
            words.emplace_back(entry.key, withoutShortcuts(QString::fromStdString(entry.key)));
    }
    const auto first = [](const auto& pair) { return pair.first; };
    if (!std::ranges::equal(words, m_wordBoxes, {}, first, first)) {
        clearLayout(m_words);
        m_wordBoxes.clear();
        for (const auto& [word, title] : words) {
            QCheckBox* box = makeCheckBox("direction:" + QString::fromStdString(word), title);
            static_cast<QGridLayout*>(m_words)->addWidget(box, m_words->count() / 2, m_words->count() % 2);
            m_wordBoxes.emplace_back(word, box);
            connect(box, &QCheckBox::clicked, this, [this, own = word](bool chosen) {
                m_diagram->set(own, chosen);
                store();
            });
        }
    }
    for (const auto& [word, box] : m_wordBoxes)
        box->setChecked(m_diagram->has(word));
}

void DirectionPicker::store()
{
    const std::string text = m_diagram->expression();
    const bool mayBeLeftOut = m_path.isWithin(Path("moves")) && m_path.steps().size() == 3;
    const bool done = m_workspace.edit(tr("Change directions"), [&](editor::Patch& patch, auto&) {
        patch.set(m_path, !text.empty()  ? editor::textValue(text)
                          : mayBeLeftOut ? rules::Value()
                                         : editor::textValue("track()"));
    });
    if (!done)
        refresh();
}

void DirectionPicker::press(const Stroke& stroke)
{
    const Site cell = m_diagram->board().siteAt(stroke.at);
    if (m_diagram->toggle(cell))
        store();
    else if (cell.exists() && cell != m_diagram->middle())
        emit m_workspace.refused(tr("That one comes only with all corners. Clear “All corners” first."));
}

void DirectionPicker::paintOver(QPainter& painter, std::optional<board::Point> pointer) const
{
    const board::Board& board = m_diagram->board();
    const double pitch = board.pitch();
    const board::SiteSet chosen = m_diagram->reached();
    painter.setPen(Qt::NoPen);
    painter.setBrush(render::faded(markColour(), 0.35));
    for (const Site site : chosen)
        painter.drawPolygon(render::toQt(board[site].outline));

    // The dots go on as far as the field beside this one lets the piece go.
    const rules::Value& block = m_workspace.document().at(m_path.parent());
    const std::vector<std::string_view> ends = base::split(block["distance"].text, ". ");
    const auto length = [](std::string_view text, int other) {
        return static_cast<int>(base::parseInteger(text).value_or(other));
    };
    const int hop = block["hop"] ? 2 : 1;
    for (const Site site : ends.empty() ? m_diagram->reached(hop, hop)
                                        : m_diagram->reached(length(ends.front(), 1), length(ends.back(), 9)))
        drawReachMark(painter, board[site].centre, pitch, false);

    const Site pointed = pointer ? board.siteAt(*pointer) : Site();
    if (pointed.exists() && pointed != m_diagram->middle())
        strokeMark(painter, board[pointed].outline, 0.06 * pitch, true);
    const render::PainterScope scope(painter, render::toQt(board[m_diagram->middle()].centre), 0.42 * pitch);
    painter.rotate(m_diagram->forward());
    painter.fillPath(render::circlePath({}, 1), QColor(40, 44, 54));
    painter.fillPath(render::closedPath(QList<QPointF>{{0, -0.7}, {0.5, 0.5}, {0, 0.2}, {-0.5, 0.5}}), Qt::white);
}

} // namespace tafla::gui::design
