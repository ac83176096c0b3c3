#include "gui/design/canvas/ShapeCard.h"

#include "editor/board/GraphEdits.h"
#include "editor/board/Pictures.h"
#include "editor/board/Reshaping.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/canvas/Choosers.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardItemModel>

namespace tafla::gui::design {

using editor::Patch;
using editor::Path;
using editor::Survey;

ShapeCard::ShapeCard(Workspace& workspace)
    : m_workspace(workspace),
      m_shape(makeChoiceBox("cellShape", tr("Cells"))),
      m_outline(makeChoiceBox("outline", tr("Outline"))),
      m_columns(makeLengthBox("columns", tr("Columns"))),
      m_rows(makeLengthBox("rows", tr("Rows"))),
      m_size(makeLengthBox("size", tr("Cells along one side"))),
      m_names(makeChoiceBox("cellNames", tr("Names of the cells"))),
      m_picture(makeLinkButton("boardPicture", {}, "picture")),
      m_pictureWidth(makeSpinBox("pictureWidth", tr("The picture's width, in cells"), 1, 200))
{
    m_shape->addItems({tr("Squares"), tr("Hexagons"), tr("Triangles"), tr("Free points and lines")});
    m_outline->addItems({tr("Rectangle"), tr("Hexagon"), tr("Rhombus"), tr("Triangle"), tr("Star")});
    for (const auto& [title, names] : {std::pair{tr("a1, b1, c1"), "letters"},
                                       {tr("A1, B1, C1"), "capitals"},
                                       {tr("1, 2, 3 from the top"), "numbers"},
                                       {tr("1, 2, 3 winding"), "winding"}})
        m_names->addItem(title, names);
    m_pictureWidth->setSuffix(tr(" cells wide"));

    QWidget* lengths = labelled(tr("Size"), m_columns);
    auto* row = static_cast<QBoxLayout*>(lengths->layout());
    row->addWidget(new QLabel("×"));
    row->addWidget(m_rows, 1);
    QBoxLayout* column = makeColumn(this);
    for (QWidget* widget :
         {labelled(tr("Cells"), m_shape), labelled(tr("Outline"), m_outline), lengths, labelled(tr("Size"), m_size),
          labelled(tr("Names"), m_names), labelled(tr("Picture"), m_pictureWidth)})
        column->addWidget(widget);
    column->addWidget(m_picture, 0, Qt::AlignLeft);

    connect(m_shape, &QComboBox::currentIndexChanged, this, [this](int index) {
        reshape(tr("Change the cells"), [&](Patch& patch, const Survey& survey) {
            editor::setCellShape(patch, survey, static_cast<board::CellShape>(index));
        });
    });
    connect(m_outline, &QComboBox::currentIndexChanged, this, [this](int index) {
        reshape(tr("Change the outline"), [&](Patch& patch, const Survey& survey) {
            editor::setOutline(patch, survey, static_cast<board::Outline>(index));
        });
    });
    connect(m_names, &QComboBox::currentIndexChanged, this, [this] {
        m_workspace.edit(tr("Rename the cells"), [this](Patch& patch, const Survey& survey) {
            editor::setCellNames(patch, survey, m_names->currentData().toString().toStdString());
        });
    });
    connect(m_picture, &QPushButton::clicked, this, [this] {
        if (m_workspace.file()["board"]["picture"])
            setPicture({});
        else
            askForPicture(this, m_workspace, editor::boardPictureSide,
                          [this](const std::string& picture) { setPicture(picture); });
    });
    connect(m_pictureWidth, &QSpinBox::valueChanged, this, [this](int cells) {
        const board::BoardPicture& picture = m_workspace.document().sketch()->appearance().picture;
        m_workspace.edit(
            tr("Scale the picture"),
            [&](Patch& patch, const Survey& survey) {
                editor::placePicture(patch, survey, picture.centre, cells, picture.height / picture.width);
            },
            "picture");
    });
}

QSpinBox* ShapeCard::makeLengthBox(const char* field, const QString& title)
{
    QSpinBox* box = makeSpinBox(QString("length:") + field, title, 1, 1024);
    box->setToolTip(title);
    connect(box, &QSpinBox::valueChanged, this, [this, field](int length) {
        reshape(
            tr("Resize the board"),
            [&](Patch& patch, const Survey& survey) { editor::resizeBoard(patch, survey, field, length); }, field);
    });
    return box;
}

void ShapeCard::reshape(const QString& title, const Workspace::Edit& change, const QString& gesture)
{
    emit reshaping();
    if (!m_workspace.edit(title, change, gesture))
        refresh();
}

void ShapeCard::setPicture(const std::string& picture)
{
    m_workspace.edit(tr("Change the board's picture"), [&](Patch& patch, const Survey& survey) {
        patch.remove(Path("board") / "picture_box");
        // A graph's points come and go, so its picture cannot follow them.
        const board::Box box = survey.board().bounds();
        if (!picture.empty() && survey.plan().shape == board::CellShape::Graph) {
            const double aspect = editor::aspectOf(picture);
            const double cells =
                std::max({12.0, box.width() / survey.plan().pitch, box.height() / survey.plan().pitch / aspect});
            editor::placePicture(patch, survey, (box.topLeft + box.bottomRight) * 0.5, std::ceil(cells), aspect);
        }
        patch.set(Path("board") / "picture", picture.empty() ? rules::Value() : editor::textValue(picture));
    });
}

void ShapeCard::refresh()
{
    const board::Plan plan = m_workspace.survey()->plan();
    const bool tiled = plan.shape != board::CellShape::Graph;
    const board::Naming& naming = plan.naming;
    for (const auto& [box, index] : {std::pair{m_shape, static_cast<int>(plan.shape)},
                                     {m_outline, static_cast<int>(plan.outline)},
                                     {m_names, naming.winding    ? 3
                                               : naming.numbered ? 2
                                                                 : int{naming.capitals}}}) {
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(index);
    }
    for (const board::Outline outline : {board::Outline::Hexagon, board::Outline::Star}) {
        QStandardItem* item = static_cast<QStandardItemModel*>(m_outline->model())->item(static_cast<int>(outline));
        item->setEnabled(plan.shape != board::CellShape::Square);
    }
    showNumber(m_columns, plan.columns);
    showNumber(m_rows, plan.rows);
    showNumber(m_size, plan.size);
    m_outline->parentWidget()->setVisible(tiled);
    m_names->parentWidget()->setVisible(tiled);
    m_columns->parentWidget()->setVisible(tiled && editor::hasColumnsAndRows(plan));
    m_size->parentWidget()->setVisible(tiled && !editor::hasColumnsAndRows(plan));

    const board::BoardPicture& picture = m_workspace.document().sketch()->appearance().picture;
    m_picture->setText(m_workspace.file()["board"]["picture"] ? tr("Take the picture away")
                                                              : tr("Put a picture under the board…"));
    m_pictureWidth->parentWidget()->setVisible(!picture.bytes.empty());
    showNumber(m_pictureWidth, qRound(picture.width / plan.pitch));
}

} // namespace tafla::gui::design
