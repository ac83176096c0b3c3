#include "device/QtText.h"
#include "editor/board/PieceMoves.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/canvas/Choosers.h"
#include "gui/design/canvas/DirectionPicker.h"
#include "gui/design/canvas/PieceCards.h"
#include "rules/words/Sentences.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace tafla::gui::design {

using editor::Patch;
using editor::Path;
using editor::Target;

MovesCard::MovesCard(Workspace& workspace)
    : m_workspace(workspace),
      m_list(makeChoiceBox("pieceMove", tr("The piece's moves"))),
      m_details(new QWidget),
      m_sentence(makeLabel()),
      m_stride(makeChoiceBox("stride", tr("How far"))),
      m_target(makeChoiceBox("target", tr("Lands on"))),
      m_alone(makeCheckBox("previewAlone", tr("Show this move alone on the board"))),
      m_pickerPlace(makeColumn())
{
    m_stride->addItems({tr("One step"), tr("Any distance"), tr("Jumps over a piece"), tr("Jumps and captures an enemy"),
                        tr("As far as the dice say")});
    m_target->addItems({tr("An empty cell"), tr("An enemy, capturing it"), tr("An empty cell or an enemy"),
                        tr("Any cell, sharing it")});
    for (QComboBox* box : {m_stride, m_target})
        box->setPlaceholderText(tr("As its rule says"));
    QToolButton* remove = makeIconButton("pieceMove:remove", "bin", tr("Delete this move"));

    QBoxLayout* column = makeColumn(this);
    QBoxLayout* adders = makeRow();
    column->addLayout(adders);
    for (const auto& [button, target] : {std::pair{makeLinkButton("addMove", tr("Move")), Target::Empty},
                                         {makeLinkButton("addCapture", tr("Capture")), Target::Enemy}}) {
        button->setAccessibleName(target == Target::Empty ? tr("Add a move") : tr("Add a capture"));
        adders->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, lands = target] {
            if (m_workspace.edit(tr("Add move"), [&](Patch& patch, auto&) { editor::addMove(patch, m_piece, lands); }))
                m_list->setCurrentIndex(m_list->count() - 1);
        });
    }
    adders->addStretch();
    column->addWidget(m_details);
    QVBoxLayout* card = addCard(makeColumn(m_details));
    QBoxLayout* heading = makeRow();
    heading->addWidget(m_list, 1);
    heading->addWidget(remove);
    card->addLayout(heading);
    card->addLayout(m_pickerPlace);
    for (QWidget* widget : std::initializer_list<QWidget*>{labelled(tr("How far"), m_stride),
                                                           labelled(tr("Lands on"), m_target), m_sentence, m_alone})
        card->addWidget(widget);

    connect(m_list, &QComboBox::currentIndexChanged, this, &MovesCard::showMove);
    connect(m_list, &QComboBox::currentIndexChanged, this, &MovesCard::previewChanged);
    connect(m_alone, &QCheckBox::toggled, this, &MovesCard::previewChanged);
    connect(remove, &QToolButton::clicked, this,
            [this] { m_workspace.edit(tr("Delete move"), [this](Patch& patch, auto&) { patch.remove(path()); }); });
    connect(m_stride, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_workspace.edit(tr("Change move"), [&](Patch& patch, auto&) {
            editor::setStride(patch, path(), static_cast<editor::Stride>(index));
        });
    });
    connect(m_target, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_workspace.edit(tr("Change move"),
                         [&](Patch& patch, auto&) { editor::setTarget(patch, path(), static_cast<Target>(index)); });
    });
}

Path MovesCard::path() const
{
    return Path("moves") / m_moves[m_list->currentIndex()];
}

std::optional<std::size_t> MovesCard::previewed() const
{
    return m_alone->isChecked() && !m_moves.empty() ? std::optional(m_moves[m_list->currentIndex()]) : std::nullopt;
}

void MovesCard::showPiece(const std::string& piece)
{
    const QSignalBlocker quiet(m_list);
    if (std::exchange(m_piece, piece) != piece)
        m_list->setCurrentIndex(0);
    m_moves = editor::movesOf(m_workspace.file(), piece);
    QStringList titles;
    for (const std::size_t index : m_moves) {
        const rules::Value& move = m_workspace.file()["moves"].each()[index];
        const bool captures =
            editor::targetOf(move) == Target::Enemy || editor::strideOf(move) == editor::Stride::JumpAndCapture;
        titles << (captures ? tr("Capture %1 of %2") : tr("Move %1 of %2")).arg(titles.size() + 1).arg(m_moves.size());
    }
    offerEntries(m_list, titles);
    showMove();
}

void MovesCard::showMove()
{
    const rules::Value move = m_moves.empty() ? rules::Value() : m_workspace.document().at(path());
    const Path directions = !move ? Path() : move["legs"] ? path() / "legs" / 0 / "go" : path() / "go";
    if (std::exchange(m_pickerPath, directions) != directions) {
        clearLayout(m_pickerPlace);
        if (move) {
            auto* picker = new DirectionPicker(m_workspace.document(), directions, DirectionPicker::Preview::Elsewhere);
            m_pickerPlace->addWidget(picker);
            tabInto(m_list, picker);
        }
    }
    m_details->setVisible(bool(move));
    if (!move)
        return;
    m_sentence->setText(toQString(rules::paragraph(rules::Sentences(m_workspace.file()).block("move", move))));
    for (const auto& [box, index] : {std::pair{m_stride, static_cast<int>(editor::strideOf(move))},
                                     {m_target, static_cast<int>(editor::targetOf(move))}}) {
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(index < box->count() ? index : -1);
    }
}

} // namespace tafla::gui::design
