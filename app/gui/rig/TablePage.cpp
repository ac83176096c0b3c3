#include "gui/rig/TablePage.h"

#include "device/QtText.h"
#include "gui/DeviceStatus.h"
#include "gui/DeviceView.h"
#include "gui/Host.h"
#include "gui/MatchForm.h"
#include "gui/Parts.h"
#include "gui/TableMenu.h"
#include "gui/lab/GameChooser.h"
#include "gui/rig/AddMenu.h"
#include "gui/rig/DevicePane.h"
#include "gui/rig/ProcedurePane.h"
#include "rules/Load.h"
#include "table/DeviceThread.h"
#include "table/Rig.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QShowEvent>

namespace tafla::gui {

TablePage::TablePage(Host& host)
    : m_host(host),
      m_draft(host),
      m_subject(new lab::Subject(this)),
      m_state(makeLabel({}, "muted")),
      m_name(new QLineEdit),
      m_list(new QListWidget),
      m_remove(makeButton("removeDevice", tr("Remove"), themedIcon("bin"))),
      m_play(makeButton("playOnTable", tr("&Play…"), themedIcon("play", Ink::OnAccent), "primary")),
      m_problem(new Notice("tableProblem", Notice::Kind::Problem)),
      m_news(new Notice("tableNews", Notice::Kind::Hint)),
      m_inUse(new Notice("devicesInUse", Notice::Kind::Hint))
{
    QPushButton* fresh = makeButton("newTable", tr("New"));
    QPushButton* reopen = makeButton("openTable", tr("&Open"), themedIcon("open"));
    QPushButton* keep = makeButton("saveTable", tr("Save"));
    QPushButton* takeOver = makeButton("takeOver", tr("Use them here"));
    keep->setShortcut(QKeySequence::Save);
    m_state->setObjectName("tableState");
    m_inUse->layout()->addWidget(takeOver);
    m_problem->allowDismissing();
    m_news->allowDismissing();

    QVBoxLayout* page = layOutPage(this, makeLabel(tr("Table"), "title"), m_state, {fresh, reopen, keep, m_play});
    auto* body = new QHBoxLayout;
    body->setSpacing(16);
    for (Notice* notice : {m_problem, m_inUse, m_news})
        page->addWidget(notice);
    page->addLayout(body, 1);
    makeTableCard(body)->parentWidget()->setFixedWidth(320);
    m_paneSlot = addCard(body);
    setFocusProxy(m_list);

    connect(fresh, &QPushButton::clicked, this,
            [this] { afterAsking([this] { m_draft.startOver(rules::GamePtr(m_draft.table()->game)); }); });
    connect(reopen, &QPushButton::clicked, this, [this, reopen] {
        offerTables(reopen, [this](const QString& file) { afterAsking([this, file] { open(file); }); });
    });
    connect(keep, &QPushButton::clicked, this, &TablePage::save);
    connect(m_play, &QPushButton::clicked, this, &TablePage::play);
    connect(takeOver, &QPushButton::clicked, &m_draft, &RigDraft::takeOverFromMatch);
    connect(m_subject, &lab::Subject::changed, this, [this] {
        // Another game makes another table, which would be named after it.
        const QString typed = m_name->isModified() ? m_name->text() : QString();
        m_draft.setGame(m_subject->game());
        if (!typed.isEmpty()) {
            m_name->setText(typed);
            m_name->setModified(true);
        }
    });
    connect(&m_draft, &RigDraft::replaced, this, &TablePage::showTable);
    connect(&m_draft, &RigDraft::restarted, this, [this] {
        showHeading();
        showRows();
        if (auto* pane = qobject_cast<DevicePane*>(m_pane); pane && pane->isApplying())
            pane->setRow(m_rows[m_list->currentRow()]);
        else
            showDevice();
    });
    connect(&m_draft, &RigDraft::statusChanged, this, &TablePage::showRows);
    connect(&m_draft, &RigDraft::concluded, this, &TablePage::showConclusion);
}

TablePage::~TablePage()
{
    // It borrows from the draft.
    delete m_pane;
}

QVBoxLayout* TablePage::makeTableCard(QLayout* into)
{
    auto* games = new lab::GameChooser(*m_subject, "rigGame", 8);
    QPushButton* add = makeButton("addDevice", tr("&Add a device"), themedIcon("new"));
    auto* menu = new AddMenu(m_host.catalogue(), add);
    add->setMenu(menu);
    unshadeAfter(menu, add);
    m_name->setObjectName("rigName");
    m_name->setAccessibleName(tr("Name of the table"));
    m_name->setMaxLength(60);
    m_list->setObjectName("devices");
    m_list->setAccessibleName(tr("Devices"));
    m_list->setIconSize({18, 18});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QVBoxLayout* card = addCard(into);
    card->addWidget(makeLabel(tr("Name"), "caption"));
    card->addWidget(m_name);
    card->addWidget(makeLabel(tr("Game"), "caption"));
    card->addWidget(games);
    card->addWidget(makeLabel(tr("Devices"), "caption"));
    card->addWidget(m_list, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add, 1);
    buttons->addWidget(m_remove);
    card->addLayout(buttons);

    connect(games, &lab::GameChooser::refused, this,
            [this](const Message& why) { m_problem->setText(toQString(why)); });
    connect(m_list, &QListWidget::currentRowChanged, this, &TablePage::showDevice);
    connect(m_remove, &QPushButton::clicked, this,
            [this] { m_draft.remove(m_rows[m_list->currentRow()].state.entry); });
    connect(menu, &AddMenu::chosen, this, [this](table::Role role, const QString& device) {
        m_draft.add(role, device);
        m_list->setCurrentRow(m_list->count() - 1);
    });
    return card;
}

void TablePage::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    if (!m_draft.table())
        chooseFirstTable();
    m_draft.setActive(true);
}

void TablePage::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_draft.setActive(false);
}

void TablePage::chooseFirstTable()
{
    if (const std::vector<Message>& problems = m_host.catalogue().problems(); !problems.empty())
        m_problem->setText(toQString(problems.front()));
    if (m_host.place().kind == Place::Kind::Real && m_draft.open(m_host.place().tableFile))
        return;
    const match::Match* match = m_host.session().match();
    m_draft.startOver(match ? match->cursor().sharedGame() : *rules::openGame(welcomeGame));
}

void TablePage::open(const QString& file)
{
    const Result<> opened = m_draft.open(file);
    m_problem->setText(opened ? QString() : toQString(opened.error()));
}

bool TablePage::save()
{
    // A setting that is still being typed counts too.
    if (m_pane && m_pane->isAncestorOf(focusWidget()))
        m_list->setFocus();
    const Result<> saved = m_draft.save(m_name->text().trimmed());
    m_problem->setText(saved ? QString() : toQString(saved.error()));
    // The name is now this table's, so the next one needs another.
    if (saved)
        m_name->setModified(false);
    showHeading();
    return saved.has_value();
}

void TablePage::afterAsking(const std::function<void()>& then)
{
    if (!m_draft.isModified())
        return then();
    auto* box = new QMessageBox(QMessageBox::Question, tr("Tafla"),
                                tr("Save your changes to the table “%1”?").arg(m_name->text()),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QMessageBox::finished, this, [this, then](int button) {
        if (button == QMessageBox::Discard || (button == QMessageBox::Save && save()))
            then();
    });
    box->open();
}

bool TablePage::mayClose()
{
    if (!m_draft.isModified())
        return true;
    emit attentionWanted();
    afterAsking([this] {
        m_draft.giveUpChanges();
        window()->close();
    });
    return false;
}

void TablePage::play()
{
    if (const auto rig = table::Rig::prepare(*m_draft.table(), m_host.catalogue()); !rig)
        return m_problem->setText(toQString(rig.error()));
    if (!save())
        return;
    const rules::GamePtr game = m_draft.table()->game;
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Who plays?"));
    dialog->setMinimumWidth(380);
    auto* form = new MatchForm({.game = game}, {{game, m_draft.file()}}, false);
    form->chooseTable(m_draft.file());
    QPushButton* start =
        makeButton("startOnTable", tr("&Start the match"), themedIcon("play", Ink::OnAccent), "primary");
    start->setDefault(true);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(form);
    column->addWidget(start);
    connect(start, &QPushButton::clicked, this, [this, dialog, form] {
        dialog->accept();
        const Result<MatchChoice> choice = form->choice();
        if (const Result<> started = choice ? m_host.start(*choice) : fail(choice.error()); !started) {
            m_problem->setText(toQString(started.error()));
            m_draft.setActive(isVisible());
        }
    });
    dialog->open();
}

void TablePage::showTable()
{
    m_news->setText({});
    m_name->setText(m_draft.file().isEmpty() ? freeTableName(gameName(*m_draft.table()->game))
                                             : QFileInfo(m_draft.file()).completeBaseName());
    if (m_subject->game() != m_draft.table()->game)
        m_subject->setGame(m_draft.table()->game);
}

void TablePage::showHeading()
{
    const QString file = QFileInfo(m_draft.file()).fileName();
    m_state->setText(file.isEmpty()         ? tr("Put together the devices that follow and show a game.")
                     : m_draft.isModified() ? tr("%1, with unsaved changes").arg(file)
                                            : tr("Saved as %1").arg(file));
    m_play->setEnabled(m_draft.table() && !m_draft.table()->devices.empty());
    m_inUse->setText(m_draft.waitsForMatch()
                         ? tr("The match is using its devices. It can lend them for as long as this page shows.")
                         : QString());
}

void TablePage::showRows()
{
    m_rows = m_draft.rows();
    const QSignalBlocker quietly(m_list);
    const auto* pane = qobject_cast<DevicePane*>(m_pane);
    int current = std::clamp(m_list->currentRow(), 0, std::max(0, static_cast<int>(m_rows.size()) - 1));
    m_list->clear();
    for (const RigDraft::Row& row : m_rows) {
        const QString title = deviceTitle(m_host.catalogue(), row.state.name);
        auto* item =
            new QListWidgetItem(statusIcon(row.state.status), row.state.companion ? "↳ " + title : title, m_list);
        item->setSizeHint({0, 2 * fontMetrics().height() + 4});
        item->setToolTip(plainToolTip(statusText(title, row.state.status)));
        item->setData(Qt::AccessibleDescriptionRole, statusText(title, row.state.status));
        if (pane && pane->row().state.entry == row.state.entry
            && (row.state.companion ? pane->row().running == row.running : !pane->row().state.companion))
            current = m_list->count() - 1;
    }
    m_list->setCurrentRow(current);
    if (pane && !m_rows.empty())
        static_cast<DevicePane*>(m_pane)->setStatus(m_rows[current].state.status);
}

void TablePage::showPane(QWidget* pane)
{
    // Later, since the old one may be sending the signal that led here.
    if (QWidget* old = std::exchange(m_pane, pane)) {
        old->hide();
        old->setEnabled(false);
        old->deleteLater();
    }
    m_paneSlot->addWidget(pane, 1);
}

void TablePage::showDevice()
{
    if (m_draft.tryout())
        m_draft.tryout()->cancel();
    const int index = m_list->currentRow();
    m_remove->setEnabled(index >= 0 && !m_rows[index].state.companion);
    if (index < 0) {
        QLabel* advice = makeLabel(
            tr("Add a device to begin.\n\nA projector is enough to play on a bare table.\nA camera or a sensing board "
               "follows real pieces, and lights or an arm answer them.\n\nWith no hardware at hand, add a simulator."),
            "muted");
        advice->setAlignment(Qt::AlignCenter);
        return showPane(advice);
    }
    auto* pane = new DevicePane(m_draft, m_rows[index]);
    connect(pane, &DevicePane::procedureWanted, this, &TablePage::runProcedure);
    connect(pane, &DevicePane::wizardWanted, this, [this] {
        if (save())
            emit wizardWanted(m_draft.file());
    });
    showPane(pane);
}

void TablePage::runProcedure(const device::Procedure& procedure)
{
    const RigDraft::Row row = m_rows[m_list->currentRow()];
    const Result<> begun = m_draft.tryout()->begin(*row.running, procedure.name);
    m_news->setText({});
    m_problem->setText(begun ? QString() : toQString(begun.error()));
    if (!begun)
        return;
    // A simulator's picture shows what its companion does.
    const auto own = std::ranges::find(m_rows, row.state.entry, [](const auto& each) { return each.state.entry; });
    table::DeviceThread& pictured = *m_draft.threadOf(*own);
    const bool hasView =
        pictured.info().can(device::Ability::FrameSource) && !pictured.info().can(device::Ability::Input);
    auto* pane = new ProcedurePane(*m_draft.tryout(), hasView ? new DeviceView(pictured) : nullptr);
    connect(pane, &ProcedurePane::cancelled, this, &TablePage::showDevice);
    showPane(pane);
    pane->setFocus();
}

void TablePage::showConclusion(const device::Conclusion& conclusion, bool taught)
{
    // Teaching can take minutes, so it is not left unsaved.
    const bool saved = !taught || save();
    if (conclusion.succeeded || saved)
        (conclusion.succeeded ? m_news : m_problem)->setText(toQString(conclusion.text));
    showDevice();
}

} // namespace tafla::gui
