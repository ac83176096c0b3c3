#include "gui/ArmPane.h"

#include "gui/DeviceView.h"
#include "gui/Parts.h"
#include "table/DeviceThread.h"
#include "table/Placer.h"
#include "table/Rig.h"
#include "table/Session.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace tafla::gui {

ArmPane::ArmPane(table::Session& session)
    : m_session(session),
      m_viewSlot(new QVBoxLayout),
      m_stop(makeButton("stopArm", tr("Stop (Esc)"), {}, "stop")),
      m_goOn(makeButton("armGoOn", tr("&Go on"), {}, "primary")),
      m_tidy(makeButton("armTidy", tr("Let the arm set &up")))
{
    setObjectName("armPane");
    m_stop->setAccessibleName(tr("Stop the arm"));
    m_goOn->setToolTip(tr("Ends a stop, or tells the arm that you have done what it asked for."));
    m_tidy->setToolTip(tr("The arm sets the pieces as the screen shows them."));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    QVBoxLayout* card = addCard(column);
    card->addWidget(makeLabel(tr("Robot arm"), "caption"));
    card->addLayout(m_viewSlot);
    for (QPushButton* button : {m_stop, m_goOn, m_tidy})
        card->addWidget(button);
    column->addStretch();

    // It stops as the button goes down, not when it is let go.
    connect(m_stop, &QPushButton::pressed, this, [this] { m_session.placer()->stop(); });
    connect(m_goOn, &QPushButton::clicked, this, [this] { m_session.placer()->goOn(); });
    connect(m_tidy, &QPushButton::clicked, this, [this] { m_session.placer()->tidy(); });
    connect(&session, &table::Session::armChanged, this, &ArmPane::refresh, Qt::QueuedConnection);
    connect(&session, &table::Session::sceneChanged, this, &ArmPane::refresh, Qt::QueuedConnection);
    hide();
}

void ArmPane::refresh()
{
    const table::Placer* placer = m_session.placer();
    const bool hasArm = placer && placer->hasArm();
    // Sifting every event of the application has a cost, which only a table with an arm pays.
    if (hasArm && isHidden())
        qApp->installEventFilter(this);
    else if (!hasArm)
        qApp->removeEventFilter(this);
    setVisible(hasArm);
    if (!hasArm)
        return;
    watchSimulator();
    m_goOn->setEnabled(placer->waitsForWord());
    m_tidy->setVisible(placer->canTidy());
}

void ArmPane::watchSimulator()
{
    if (m_simulator)
        return;
    clearLayout(m_viewSlot);
    for (table::DeviceThread* thread : m_session.rig()->threadsWith(device::Ability::Simulated)) {
        if (m_simulator || thread->info().simulates() != u"arm")
            continue;
        m_simulator = thread;
        auto* view = new DeviceView(*thread);
        view->setFixedSize(232, 206);
        m_viewSlot->addWidget(view);
    }
}

bool ArmPane::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The override comes first, even where Esc is some window's shortcut.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (isKey && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && m_session.placer()->hasWork())
        m_session.placer()->stop();
    return false;
}

} // namespace tafla::gui
