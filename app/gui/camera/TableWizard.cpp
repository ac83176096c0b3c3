#include "gui/camera/TableWizard.h"

#include "device/QtText.h"
#include "gui/Host.h"
#include "gui/Parts.h"
#include "gui/TableMenu.h"
#include "gui/camera/WizardStep.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QShowEvent>

namespace tafla::gui {

WizardStep::WizardStep(QString title, const QString& heading, const QString& help, CalibrationView::Task task)
    : m_title(std::move(title)), m_task(task)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(makeLabel(heading, "heading"));
    if (!help.isEmpty())
        layout->addWidget(makeLabel(help));
    layout->addSpacing(4);
}

QVBoxLayout* WizardStep::column() const
{
    return static_cast<QVBoxLayout*>(layout());
}

TableWizard::TableWizard(Host& host)
    : m_host(host),
      m_draft(host.catalogue()),
      m_view(new CalibrationView(m_draft)),
      m_shelf(new QWidget),
      m_finish(makeFinishStep(m_draft)),
      m_steps{makeSourceStep(m_draft), makeGridStep(m_draft), makeSamplesStep(m_draft, *m_view),
              makeVerifyStep(m_draft, *m_view, *m_shelf), m_finish},
      m_problem(new Notice("wizardProblem", Notice::Kind::Problem)),
      m_reopen(makeButton("reopenTable", tr("&Open a saved table"), themedIcon("open"))),
      m_free(makeButton("freeCamera", tr("Put that match aside"))),
      m_back(makeButton("back", tr("&Back"))),
      m_next(makeButton("next", {}, {}, "primary"))
{
    QPushButton* event = makeButton("eventMode", tr("&Event mode…"), themedIcon("event"));
    event->setToolTip(tr("Runs a table unattended, in full screen, for the public."));
    QVBoxLayout* page = layOutPage(this, makeLabel(tr("Set up a real table"), "title"),
                                   makeLabel(tr("Teach a camera your board and pieces, and play with them."), "muted"),
                                   {m_reopen, event});
    auto* crumbs = new QHBoxLayout;
    auto* body = new QHBoxLayout;
    page->addLayout(crumbs);
    page->addLayout(body, 1);
    body->setSpacing(20);
    auto* pictures = new QVBoxLayout;
    pictures->setSpacing(12);
    pictures->addWidget(m_view, 4);
    pictures->addWidget(m_shelf, 3);
    m_shelf->hide();
    body->addLayout(pictures, 1);
    QVBoxLayout* card = addCard(body);
    card->parentWidget()->setFixedWidth(390);
    QVBoxLayout* controls = addScrollingColumn(card);
    for (int step = 0; step < std::ssize(m_steps); ++step) {
        controls->addWidget(m_steps[step]);
        m_steps[step]->setVisible(step == 0);
        QPushButton* crumb =
            makeButton("", tr("%1  %2").arg(QString::number(step + 1), m_steps[step]->title()), {}, "step");
        crumb->setCheckable(true);
        connect(crumb, &QPushButton::clicked, this, [this, step] { goTo(step); });
        crumbs->addWidget(crumb);
        m_crumbs.push_back(crumb);
    }
    auto* buttons = new QHBoxLayout;
    card->addWidget(m_problem);
    card->addWidget(m_free);
    card->addLayout(buttons);
    buttons->addWidget(m_back, 1);
    buttons->addWidget(m_next, 2);
    m_free->setToolTip(tr("It stays in the Library, from where it can be resumed."));

    connect(event, &QPushButton::clicked, this, &TableWizard::eventWanted);
    connect(m_reopen, &QPushButton::clicked, this,
            [this] { offerTables(m_reopen, [this](const QString& file) { reopen(file); }); });
    connect(m_free, &QPushButton::clicked, this, &TableWizard::freeCamera);
    connect(m_back, &QPushButton::clicked, this, [this] { goTo(m_step - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { m_steps[m_step] == m_finish ? finish() : goTo(m_step + 1); });
    connect(&m_draft, &TableDraft::changed, this, &TableWizard::refresh);
    // Queued, since finishing ends the trial that is speaking.
    connect(
        &m_draft, &TableDraft::lightsAnswered, this,
        [this] {
            if (std::exchange(m_waitsForLights, false))
                finish();
        },
        Qt::QueuedConnection);
    refresh();
}

TableWizard::~TableWizard()
{
    // The steps outlive the draft by a moment, and must not hear of its end.
    m_draft.blockSignals(true);
}

void TableWizard::startFor(const rules::GamePtr& game)
{
    m_draft.setGame(game);
    goTo(0);
}

void TableWizard::reopen(const QString& file)
{
    if (const Result<> opened = m_draft.open(file)) {
        goTo(0);
    } else {
        m_refusal = opened.error();
        refresh();
    }
}

/// A camera gives its pictures to one user at a time.
bool TableWizard::cameraIsTaken() const
{
    const table::Table* inUse = m_host.session().table();
    const auto camera = [this](const QString& device) {
        const auto choice = m_host.catalogue().parse(device);
        return choice && choice->plugin == cameraPlugin ? choice->settings.value("source") : QVariant(device);
    };
    return !m_draft.problem().empty() && m_draft.frame().empty() && inUse
           && std::ranges::any_of(inUse->devices, [&](const table::DeviceEntry& entry) {
                  return camera(entry.device) == camera(m_draft.source());
              });
}

void TableWizard::freeCamera()
{
    const Result<> started = m_host.start({m_host.session().table()->game});
    emit attentionWanted();
    m_refusal = started ? Message() : started.error();
    refresh();
}

void TableWizard::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    const match::Match* match = m_host.session().match();
    if (!m_draft.table() && match)
        m_draft.setGame(match->cursor().sharedGame());
    m_draft.setWatching(true);
    goTo(m_step);
}

void TableWizard::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_draft.setWatching(false);
}

void TableWizard::goTo(int step)
{
    m_steps[m_step]->hide();
    m_step = step;
    m_waitsForLights = false;
    m_refusal = {};
    WizardStep& current = *m_steps[step];
    const bool verifying = current.task() == CalibrationView::Task::Verify;
    if (!verifying && &current != m_finish)
        m_draft.stopReading();
    m_draft.grid().setSearching(current.task() == CalibrationView::Task::Grid);
    m_shelf->setVisible(verifying);
    m_view->setTask(current.task());
    current.show();
    current.enter();
    refresh();
}

void TableWizard::refresh()
{
    const WizardStep& current = *m_steps[m_step];
    for (int step = 0; step < std::ssize(m_crumbs); ++step) {
        m_crumbs[step]->setChecked(step == m_step);
        m_crumbs[step]->setEnabled(step <= m_step);
    }
    m_back->setEnabled(m_step > 0);
    m_next->setEnabled(current.isComplete());
    m_next->setText(&current == m_finish ? tr("&Save and play") : tr("&Next"));
    Message obstacle = m_draft.problem().empty() ? current.obstacle() : m_draft.problem();
    if (cameraIsTaken())
        obstacle = Message("gui", "%1 The current match has this camera.").with(obstacle);
    m_free->setVisible(cameraIsTaken());
    m_problem->setText(toQString(m_refusal.empty() ? obstacle : m_refusal));
}

void TableWizard::finish()
{
    using enum device::Status::State;
    // Settings that can never work are not saved, but lights that are merely unplugged are.
    const Result<QString> lights = m_finish->lights();
    const bool lit = lights && !lights->isEmpty();
    if (lit && !m_draft.lightsStatus(*lights))
        m_draft.tryLights(*lights);
    const device::Status status = lit ? *m_draft.lightsStatus(*lights) : device::Status{Ready};
    m_waitsForLights = status.state == Connecting;
    if (m_waitsForLights)
        return;
    const Result<> done = !lights                  ? fail(lights.error())
                          : status.state == Failed ? fail(status.detail)
                                                   : saveAndPlay(*lights);
    if (done) {
        m_draft.setGame(rules::GamePtr(m_draft.table()->game));
        goTo(0);
    } else {
        m_refusal = done.error();
        refresh();
    }
}

Result<> TableWizard::saveAndPlay(const QString& lights)
{
    const Result<QString> file = m_draft.save(m_finish->name(), lights);
    if (!file)
        return fail(file.error());
    m_draft.setWatching(false);
    Result<> started = m_host.start({.place = {Place::Kind::Real, *file}});
    if (!started) {
        // It was written a moment ago and cannot be used, so it must not take up the name.
        if (*file != m_draft.openedFile())
            QFile::remove(*file);
        m_draft.setWatching(true);
    }
    return started;
}

} // namespace tafla::gui
