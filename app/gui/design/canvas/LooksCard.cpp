#include "base/Text.h"
#include "editor/board/FormSheet.h"
#include "editor/board/Pictures.h"
#include "editor/board/PieceMoves.h"
#include "editor/board/Reshaping.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/canvas/BoardCanvas.h"
#include "gui/design/canvas/Choosers.h"
#include "gui/design/canvas/PieceCards.h"
#include "rules/file/Bundled.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace tafla::gui::design {

using editor::Patch;

namespace {

/// In the order of board::PieceShape.
std::vector<std::string_view> shapeNames()
{
    return base::split(editor::fieldAt(editor::Path("pieces") / "any" / "shape")->detail, "|");
}

/// All that a sheet's cells and marks depend on.
std::string keyOf(const editor::Survey& survey, const std::string& piece, const rules::Value& form)
{
    const board::Plan& plan = survey.plan();
    std::string key = piece + (plan.flatTop ? "/" : "|") + std::to_string(static_cast<int>(plan.shape))
                      + (survey.terrain().siteCount() > survey.terrain().cellCount() ? "+" : "");
    for (const rules::Value& rows : form.each())
        key += rows.text;
    return key;
}

} // namespace

LooksCard::LooksCard(Workspace& workspace)
    : m_workspace(workspace),
      m_seatAlone(makeCheckBox("seatAlone", {})),
      m_shapes(new QButtonGroup(this)),
      m_pictures(makeChoiceBox("piecePicture", tr("Picture"))),
      m_placed(makeCheckBox("isPlaced", tr("Players put it on the board"))),
      m_limited(makeCheckBox("hasSupply", tr("From a supply of"))),
      m_supply(makeSpinBox("supply", tr("How many each seat has to place"), 0, 10'000)),
      m_hasForm(makeCheckBox("hasForm", tr("It covers several cells"))),
      m_formCanvas(new BoardCanvas("formSheet", tr("The cells that the piece covers"))),
      m_formBrush({[this] { return std::shared_ptr<const board::Board>(m_sheet, &m_sheet->board()); },
                   [this](const board::SiteSet& sites, bool add) { drawForm(sites, add); }, [this] { return m_drawn; },
                   true})
{
    m_pictures->addItem(tr("No picture"), "");
    for (const rules::BundledFile& picture : rules::bundledPictures())
        m_pictures->addItem(std::string(picture.name).c_str(), std::string(picture.name).c_str());
    m_pictures->setPlaceholderText(tr("Your own picture"));
    QPushButton* import = makeButton("importPiecePicture", tr("Import…"), themedIcon("open"));
    import->setAccessibleName(tr("Import a picture"));
    m_supply->setValue(9);
    m_formCanvas->setTool(&m_formBrush);
    m_formCanvas->setFixedHeight(200);

    QBoxLayout* column = makeColumn(this, 8);
    QVBoxLayout* looks = addCard(column);
    QBoxLayout* pictureRow = makeRow();
    pictureRow->addWidget(m_pictures, 1);
    pictureRow->addWidget(import);
    looks->addLayout(makeShapeButtons());
    looks->addLayout(pictureRow);
    looks->addWidget(m_hasForm);
    looks->addWidget(m_formCanvas);
    QVBoxLayout* stock = addCard(column);
    QBoxLayout* supplyRow = makeRow();
    supplyRow->addWidget(m_limited, 2);
    supplyRow->addWidget(m_supply, 1);
    stock->addWidget(m_placed);
    stock->addLayout(supplyRow);
    column->addWidget(m_seatAlone);

    connect(m_pictures, &QComboBox::currentIndexChanged, this,
            [this] { setPicture(m_pictures->currentData().toString().toStdString()); });
    connect(import, &QPushButton::clicked, this, [this] {
        askForPicture(this, m_workspace, editor::piecePictureSide,
                      [this](const std::string& picture) { setPicture(picture); });
    });
    connect(m_placed, &QCheckBox::clicked, this, [this](bool placed) {
        m_workspace.edit(tr("Change moves"), [&](Patch& patch, auto&) { editor::setPlaced(patch, m_piece, placed); });
    });
    connect(m_limited, &QCheckBox::clicked, this, &LooksCard::setSupply);
    connect(m_supply, &QSpinBox::valueChanged, this, &LooksCard::setSupply);
    connect(m_hasForm, &QCheckBox::clicked, this, [this](bool hasForm) {
        m_workspace.edit(tr("Change form"), [&](Patch& patch, const editor::Survey& survey) {
            const bool triangles = survey.plan().shape == board::CellShape::Triangle;
            patch.set(path("form"), hasForm ? editor::textValue(triangles ? "^v" : "XX") : rules::Value());
        });
    });
    connect(m_formCanvas, &BoardCanvas::strokeEnded, this, [this] {
        m_workspace.document().endGesture();
        // A form that has reached the sheet's rim needs a larger one.
        const editor::FormSheet fresh(m_workspace.survey()->terrain(), m_workspace.document().at(path("form")));
        if (fresh.board().siteCount() > m_sheet->board().siteCount() || m_drawn.empty())
            m_sheetKey.clear();
        showPiece(std::string(m_piece), m_seat);
    });
}

QLayout* LooksCard::makeShapeButtons()
{
    const QStringList titles{tr("Disc"),     tr("Stone"),   tr("Ring"), tr("Cross"), tr("Square"),
                             tr("Triangle"), tr("Diamond"), tr("Star"), tr("Pawn"),  tr("Tile, which fills its cell")};
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (int id = 0; id < titles.size(); ++id) {
        QToolButton* button = makeIconButton("shape:" + QString::fromUtf8(shapeNames()[id]), "empty", titles[id]);
        button->setCheckable(true);
        button->setIconSize({34, 34});
        m_shapes->addButton(button, id);
        grid->addWidget(button, id / 5, id % 5);
    }
    connect(m_shapes, &QButtonGroup::idClicked, this, [this](int id) {
        m_workspace.edit(tr("Change shape"), [&](Patch& patch, auto&) {
            const bool fillsSite = patch.at(path("form")) || patch.at(path("on")).textOr("cells") != "cells";
            setLook(patch, "picture", "", "");
            setLook(patch, "shape", std::string(shapeNames()[id]), fillsSite ? "tile" : "disc");
        });
    });
    return grid;
}

void LooksCard::setLook(Patch& patch, std::string_view field, const std::string& text, const std::string& usual) const
{
    std::vector<std::string> texts;
    for (int seat = 0; seat < m_workspace.survey()->seatCount(); ++seat) {
        const bool changes = !m_seatAlone->isChecked() || seat == m_seat.index();
        texts.push_back(changes ? text : editor::forSeat(patch.at(path(field)), seat).textOr(usual));
    }
    const bool asUsual = field != "supply" && std::ranges::count(texts, usual) == std::ssize(texts);
    patch.set(path(field), asUsual ? rules::Value() : editor::oneOrEach(texts));
}

void LooksCard::setPicture(const std::string& picture)
{
    m_workspace.edit(tr("Change picture"), [&](Patch& patch, auto&) {
        if (patch.at(path("picture").parent()))
            setLook(patch, "picture", picture, "");
    });
}

void LooksCard::setSupply()
{
    const std::string count = std::to_string(m_supply->value());
    m_workspace.edit(
        tr("Change supply"),
        [&](Patch& patch, auto&) {
            const editor::Path option =
                editor::Path("options") / editor::forSeat(patch.at(path("supply")), m_seat.index()).text;
            if (!m_limited->isChecked())
                patch.remove(path("supply"));
            else if (patch.at(option) && !m_seatAlone->isChecked())
                editor::setDefault(patch, option, m_supply->value());
            else
                setLook(patch, "supply", count, count);
        },
        "supply");
}

void LooksCard::drawForm(const board::SiteSet& sites, bool add)
{
    const board::SiteSet drawn = add ? m_drawn | sites : m_drawn - sites;
    if (drawn.empty())
        return;
    const board::SiteSet before = std::exchange(m_drawn, drawn);
    const rules::Value form = editor::textValue(m_sheet->drawingOf(drawn));
    const std::string key = std::exchange(m_sheetKey, keyOf(*m_workspace.survey(), m_piece, form));
    if (!m_workspace.stroke(tr("Change form"), [&](Patch& patch, auto&) { patch.set(path("form"), form); })) {
        m_drawn = before;
        m_sheetKey = key;
    }
}

void LooksCard::showShapes(const board::PieceLook& look)
{
    m_shapes->setExclusive(false);
    for (QAbstractButton* button : m_shapes->buttons())
        button->setChecked(look.picture.empty() && m_shapes->id(button) == static_cast<int>(look.shape));
    m_shapes->setExclusive(true);
    if (std::exchange(m_shapeColour, look.colour) == look.colour)
        return;
    for (QAbstractButton* button : m_shapes->buttons()) {
        const auto shape = static_cast<board::PieceShape>(m_shapes->id(button));
        const board::Appearance appearance{.pieces = {{.looks = {{shape, look.colour}}}}};
        QPixmap pixmap(96, 96);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        if (shape == board::PieceShape::Tile) {
            painter.setPen(QPen(Qt::gray, 4));
            painter.setBrush(render::toQt(look.colour));
            painter.drawRect(2, 2, 92, 92);
        } else {
            render::Renderer(*m_workspace.board(), appearance).drawIcon(painter, {0, {}}, pixmap.rect());
        }
        painter.end();
        button->setIcon(pixmap);
    }
}

void LooksCard::showPiece(const std::string& piece, board::Seat seat)
{
    m_piece = piece;
    m_seat = seat;
    const std::shared_ptr<const editor::Survey> survey = m_workspace.survey();
    const rules::Game& game = *m_workspace.document().sketch();
    const rules::Value& entry = m_workspace.file()["pieces"][piece];
    m_seatAlone->setText(withoutShortcuts(tr("Change these for %1 alone").arg(seatName(game, seat))));
    const auto style = std::ranges::find(game.appearance().pieces, piece, &board::PieceStyle::name);
    if (style != game.appearance().pieces.end())
        showShapes(style->looks[seat.index()]);
    const QSignalBlocker quiet(m_pictures);
    m_pictures->setCurrentIndex(
        m_pictures->findData(QString::fromStdString(editor::forSeat(entry["picture"], seat.index()).text)));

    m_placed->setVisible(!m_workspace.file()["script"]);
    m_placed->setChecked(editor::isPlaced(m_workspace.file(), piece));
    m_limited->setChecked(bool(entry["supply"]));
    m_supply->setEnabled(bool(entry["supply"]));
    if (entry["supply"])
        showNumber(
            m_supply,
            qRound(survey->number(editor::forSeat(entry["supply"], seat.index()).text, seat.index()).value_or(0)));

    const bool tiled = survey->plan().shape != board::CellShape::Graph;
    m_hasForm->setVisible(tiled || entry["form"]);
    m_hasForm->setChecked(bool(entry["form"]));
    m_formCanvas->setVisible(tiled && entry["form"]);
    if (const std::string key = keyOf(*survey, piece, entry["form"]); tiled && std::exchange(m_sheetKey, key) != key) {
        m_sheet = std::make_shared<editor::FormSheet>(survey->terrain(), entry["form"]);
        m_drawn = m_sheet->covered();
        m_formCanvas->showDiagram({m_sheet, &m_sheet->board()});
    }
}

} // namespace tafla::gui::design
