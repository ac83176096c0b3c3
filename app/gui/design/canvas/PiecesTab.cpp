#include "gui/design/canvas/PiecesTab.h"

#include "editor/board/PieceMoves.h"
#include "editor/board/Starts.h"
#include "gui/Parts.h"
#include "gui/design/BlockForm.h"
#include "gui/design/Controls.h"
#include "gui/design/Watch.h"
#include "gui/design/canvas/BoardCanvas.h"
#include "gui/design/canvas/Choosers.h"
#include "gui/design/canvas/PieceCards.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace tafla::gui::design {

using editor::Patch;
using editor::Path;

PiecesTab::PiecesTab(editor::Document& document)
    : m_workspace(document),
      m_list(new QListWidget),
      m_name(new NameEdit(m_workspace, "pieceName", Path("pieces"))),
      m_seats(makeChoiceBox("pieceSeat", tr("Seat"))),
      m_spread(makeChoiceBox("spread", tr("What the other seats get"))),
      m_help(makeLabel({}, "muted")),
      m_savedStart(new Notice("savedStart", Notice::Kind::Hint)),
      m_canvas(new BoardCanvas("piecesCanvas", tr("Board"))),
      m_startBrush({[this] { return m_workspace.board(); },
                    [this](const board::SiteSet& sites, bool add) { changeStart(sites, add); },
                    [this] { return startingSites(); }}),
      m_preview(*m_canvas),
      m_looks(new LooksCard(m_workspace)),
      m_moves(new MovesCard(m_workspace))
{
    QBoxLayout* body = makeRow(this, 12);
    body->addWidget(makePieceList());
    body->addLayout(makeBoardColumn(), 1);
    auto* side = new QWidget;
    side->setFixedWidth(sideWidth);
    body->addWidget(side, 1);
    QBoxLayout* column = makeColumn(side);
    column->addWidget(m_name);
    auto* settings = new QWidget;
    m_formPlace = makeColumn(settings);
    m_pages =
        addPages(column, "piecePage", {tr("Set out"), tr("Moves"), tr("All settings")}, {m_looks, m_moves, settings});
    setFocusProxy(m_list);

    connect(m_name, &NameEdit::renaming, this, [this](const std::string& name) { m_piece = name; });
    connect(m_pages, &QButtonGroup::idToggled, this, [this, side](int page, bool down) {
        if (!down)
            return;
        // A tree of buttons needs more room than the cards do.
        side->setMaximumWidth(page == Settings ? sideWidth * 3 / 2 : sideWidth);
        showPiece();
    });
    connect(m_moves, &MovesCard::previewChanged, this, &PiecesTab::showPiece);
    connect(m_seats, &QComboBox::currentIndexChanged, this, &PiecesTab::refresh);
    connect(m_canvas, &BoardCanvas::strokeEnded, &document, &editor::Document::endGesture);
    watch(this, document, [this] { refresh(); });
}

QWidget* PiecesTab::makePieceList()
{
    m_list->setObjectName("pieceList");
    m_list->setAccessibleName(tr("Kinds of piece"));
    m_list->setIconSize({30, 30});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* add = makeLinkButton("addPiece", tr("Piece"));
    add->setAccessibleName(tr("Add a kind of piece"));
    QToolButton* remove = makeIconButton("removePiece", "bin", tr("Delete this kind of piece, with its moves"));
    auto* widget = new QWidget;
    widget->setFixedWidth(150);
    QBoxLayout* column = makeColumn(widget);
    QBoxLayout* buttons = makeRow();
    buttons->addWidget(add);
    buttons->addStretch();
    buttons->addWidget(remove);
    column->addLayout(buttons);
    column->addWidget(m_list, 1);

    connect(m_list, &QListWidget::currentTextChanged, this, [this](const QString& name) {
        m_piece = name.toStdString();
        showPiece();
    });
    connect(add, &QPushButton::clicked, this, [this] {
        m_workspace.edit(tr("Add piece"), [this](Patch& patch, auto&) { m_piece = editor::addPiece(patch); });
    });
    connect(remove, &QToolButton::clicked, this, [this] {
        m_workspace.edit(tr("Delete piece"), [this](Patch& patch, auto&) { editor::removePiece(patch, m_piece); });
    });
    return widget;
}

QLayout* PiecesTab::makeBoardColumn()
{
    m_spread->addItems({tr("Other seats: turned round"), tr("Other seats: mirrored"), tr("Other seats: the same cells"),
                        tr("Other seats: no change")});
    QPushButton* forget = makeButton("forgetStart", tr("Use the pieces' own starts"));
    m_savedStart->layout()->addWidget(forget);
    QBoxLayout* choices = makeRow();
    choices->addWidget(m_seats, 2);
    choices->addWidget(m_spread, 3);
    QBoxLayout* column = makeColumn();
    column->addLayout(choices);
    column->addWidget(m_help);
    column->addWidget(m_savedStart);
    column->addWidget(m_canvas, 1);
    column->addWidget(makeCanvasBar(m_canvas));
    column->addWidget(makeRefusalNotice(m_workspace, "pieceRefusal"));

    connect(m_spread, &QComboBox::currentIndexChanged, this, [this] { m_spreadChosen = true; });
    connect(forget, &QPushButton::clicked, this, [this] {
        m_workspace.edit(tr("Change the start"), [](Patch& patch, auto&) { patch.remove(Path("start")); });
    });
    return column;
}

board::Seat PiecesTab::seat() const
{
    return board::Seat(std::max(0, m_seats->currentIndex()));
}

board::Piece PiecesTab::piece() const
{
    const std::vector<board::PieceStyle>& styles = m_workspace.document().sketch()->appearance().pieces;
    const auto found = std::ranges::find(styles, m_piece, &board::PieceStyle::name);
    return found == styles.end() ? board::Piece()
                                 : board::Piece{static_cast<std::uint8_t>(found - styles.begin()), seat()};
}

board::SiteSet PiecesTab::startingSites() const
{
    const auto sites = m_workspace.survey()->sitesBySeat(m_workspace.file()["pieces"][m_piece]["start"]);
    return sites ? (*sites)[seat().index()] : board::SiteSet();
}

void PiecesTab::changeStart(const board::SiteSet& sites, bool add)
{
    m_spreadChosen = true;
    const auto spread = static_cast<editor::Spread>(m_spread->currentIndex());
    m_workspace.stroke(tr("Change the start"), [&](Patch& patch, const editor::Survey& survey) {
        // In a pile, the chosen kind goes before the others.
        const bool isOwn = !(startingSites() & sites).empty() && patch.at(Path("board") / "piles").isOn();
        if (patch.at(Path("start")))
            patch.refuse(Message("gui", "The game starts from a saved position. Change that on the Test tab."));
        else if (!add)
            editor::removeFromStart(patch, survey, isOwn ? m_piece : "", seat(), sites, spread);
        else if (!m_piece.empty())
            editor::addToStart(patch, survey, m_piece, seat(), sites, spread);
    });
}

void PiecesTab::refresh()
{
    const rules::GamePtr& game = m_workspace.document().sketch();
    if (game)
        offerEntries(m_seats, seatNames(*game));
    m_savedStart->setText(m_workspace.file()["start"] ? tr("The game starts from a position saved on the Test tab.")
                                                      : QString());
    listPieces();
    showPiece();
}

void PiecesTab::listPieces()
{
    const std::vector<rules::Value>& pieces = m_workspace.file()["pieces"].items;
    const rules::GamePtr& game = m_workspace.document().sketch();
    const QSignalBlocker quiet(m_list);
    const auto chosen = std::ranges::find(pieces, m_piece, &rules::Value::key);
    const int count = static_cast<int>(pieces.size());
    const int row = chosen != pieces.end() ? static_cast<int>(chosen - pieces.begin())
                                           : std::min(std::max(m_list->currentRow(), 0), count - 1);
    while (m_list->count() > count)
        delete m_list->takeItem(count);
    for (int index = 0; index < count; ++index) {
        if (index == m_list->count())
            m_list->addItem(QString());
        m_piece = pieces[index].key;
        m_list->item(index)->setText(QString::fromStdString(m_piece));
        m_list->item(index)->setIcon(game && piece().exists() ? pieceOnCell(*game, piece()) : themedIcon("warning"));
    }
    m_list->setCurrentRow(row);
    m_piece = row < 0 ? "" : pieces[row].key;
}

void PiecesTab::showPiece()
{
    const rules::GamePtr& game = m_workspace.document().sketch();
    const int page = m_pages->checkedId();
    const bool usable = game && !m_piece.empty();
    m_name->setEntry(m_piece);
    m_looks->setEnabled(usable);
    const bool scripted = bool(m_workspace.file()["script"]);
    m_moves->setEnabled(usable && !scripted);
    m_spread->setEnabled(page != Moves && !scripted && game && game->seatCount() > 1);
    m_help->setText(scripted ? tr("The script says where pieces stand and how they move.")
                    : page == Moves
                        ? tr("Dots show where it can go, and rings what it can capture. Click to put it somewhere "
                             "else, and right-click to put an enemy in its way.")
                        : tr("Click or drag where this piece stands at the start. The right button takes pieces off."));
    if (page == Settings && std::exchange(m_formPiece, m_piece) != m_piece) {
        clearLayout(m_formPlace);
        m_form = m_piece.empty() ? nullptr : new BlockForm(m_workspace.document(), Path("pieces") / m_piece, "piece");
        if (m_form) {
            m_formPlace->addWidget(m_form);
            m_form->show();
        }
    }
    if (usable && page == Moves && !scripted) {
        m_moves->showPiece(m_piece);
        m_canvas->setTool(&m_preview);
        return m_preview.show(m_workspace.document(), piece(), m_moves->previewed());
    }
    if (usable && !m_spreadChosen) {
        const QSignalBlocker quiet(m_spread);
        m_spread->setCurrentIndex(static_cast<int>(editor::usualSpread(m_workspace.file(), *m_workspace.survey())));
    }
    if (usable && page == Start)
        m_looks->showPiece(m_piece, seat());
    m_canvas->setTool(scripted ? nullptr : &m_startBrush);
    m_canvas->showGame(game);
}

bool PiecesTab::reveal(const Path& path)
{
    if (!path.isWithin(Path("pieces")))
        return false;
    const std::string* name = path.steps().size() > 1 ? std::get_if<std::string>(&path.steps()[1]) : nullptr;
    if (!name || !m_workspace.file()["pieces"][*name]) {
        m_list->setFocus();
        return true;
    }
    m_piece = *name;
    m_pages->button(Settings)->setChecked(true);
    refresh();
    return m_form->reveal(path);
}

} // namespace tafla::gui::design
