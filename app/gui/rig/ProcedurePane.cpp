#include "gui/rig/ProcedurePane.h"

#include "device/QtText.h"
#include "gui/BoardView.h"
#include "gui/Parts.h"
#include "table/Hands.h"
#include "table/Procedure.h"
#include "table/Rig.h"
#include "table/Tryout.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>

namespace tafla::gui {

ProcedurePane::ProcedurePane(table::Tryout& tryout, QWidget* view)
    : m_tryout(tryout),
      m_text(makeLabel(tr("Waiting for the device…"))),
      m_progress(new QProgressBar),
      m_buttons(new QVBoxLayout),
      m_board(new BoardView)
{
    const rules::GamePtr& game = tryout.table().game;
    m_text->setObjectName("procedureText");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->hide();
    m_board->setObjectName("procedureBoard");
    m_board->setGame(game);
    m_board->hide();
    QPushButton* cancel = makeButton("cancelProcedure", tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);

    auto* side = new QWidget;
    side->setFixedWidth(350);
    auto* controls = new QVBoxLayout(side);
    controls->setContentsMargins(0, 0, 0, 0);
    controls->addWidget(makeLabel(toQString(tryout.procedure()->info().title), "heading"));
    controls->addWidget(m_text);
    controls->addWidget(m_progress);
    controls->addSpacing(6);
    controls->addLayout(m_buttons);
    controls->addStretch(1);
    controls->addWidget(cancel);
    auto* pictures = new QVBoxLayout;
    pictures->addWidget(m_board, 3);
    if (view)
        pictures->addWidget(view, 2);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 0, 0, 0);
    columns->setSpacing(20);
    columns->addLayout(pictures, 1);
    columns->addWidget(side, 0, view ? Qt::Alignment() : Qt::AlignLeft);
    setFocusPolicy(Qt::StrongFocus);

    connect(cancel, &QPushButton::clicked, this, &ProcedurePane::cancelled);
    connect(m_board, &BoardView::activated, this, &ProcedurePane::choose);
    connect(&tryout, &table::Tryout::prompted, this, &ProcedurePane::showPrompt);
}

void ProcedurePane::showPrompt(const device::Prompt& prompt)
{
    const auto sameButton = [](const auto& one, const auto& other) {
        return one.name == other.name && one.label == other.label;
    };
    // A button that is being held down to jog must not be replaced under the mouse.
    if (!std::ranges::equal(prompt.buttons, m_prompt.buttons, sameButton))
        showButtons(prompt.buttons);
    m_prompt = prompt;
    m_text->setText(toQString(prompt.text));
    m_progress->setVisible(prompt.progress.has_value());
    m_progress->setValue(qRound(100 * prompt.progress.value_or(0)));

    device::Scene scene;
    scene.sites.resize(m_tryout.table().game->board().siteCount());
    for (const board::Site site : prompt.marked) {
        if (site.index() < std::ssize(scene.sites))
            scene.sites[site.index()] = {.highlight = device::Highlight::Put, .subject = prompt.piece};
    }
    m_board->setScene(std::move(scene));
    // Once shown it stays, so that nothing jumps about between two prompts.
    if (prompt.wantsSite || !prompt.marked.empty() || prompt.piece.exists())
        m_board->show();
}

void ProcedurePane::showButtons(const std::vector<device::Prompt::Button>& buttons)
{
    clearLayout(m_buttons);
    std::map<int, QHBoxLayout*> rows;
    for (const device::Prompt::Button& each : buttons) {
        if (!rows.contains(each.row))
            m_buttons->addLayout(rows[each.row] = new QHBoxLayout);
        QPushButton* button = makeButton("", withoutShortcuts(toQString(each.label)));
        button->setObjectName("answer:" + each.name);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, name = each.name] { answer({.button = name}); });
        if (!each.key.isEmpty()) {
            const QKeySequence key(each.key, QKeySequence::PortableText);
            button->setToolTip(key.toString(QKeySequence::NativeText));
            connect(new QShortcut(key, button), &QShortcut::activated, button, &QPushButton::click);
        }
        rows[each.row]->addWidget(button);
    }
}

void ProcedurePane::choose(board::Site site)
{
    if (m_prompt.wantsSite)
        answer({.site = site});
    // On a simulated table, a click is the only way to put down the piece that is asked for.
    else if (m_tryout.rig().hasSimulator() && !m_tryout.hands().take(site).exists() && m_prompt.piece.exists())
        m_tryout.hands().put(site, m_prompt.piece);
}

void ProcedurePane::answer(const device::Answer& answer)
{
    if (table::Procedure* procedure = m_tryout.procedure())
        procedure->answer(answer);
}

} // namespace tafla::gui
