#include "gui/ArmPane.h"

#include "gui/Parts.h"
#include "gui/PictureView.h"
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
      m_picture(new PictureView),
      m_stop(makeButton("stopArm", tr("Stop (Esc)"), {}, "stop")),
      m_goOn(makeButton("armGoOn", tr("&Go on"), {}, "primary")),
      m_tidy(makeButton("armTidy", tr("Let the arm set &up")))
{
    setObjectName("armPane");
    m_picture->setAccessibleName(tr("The simulated arm, from above"));
    m_picture->setFixedSize(232, 174);
    m_stop->setAccessibleName(tr("Stop the arm"));
    m_goOn->setToolTip(tr("Ends a stop, or tells the arm that you have done what it asked for."));
    m_tidy->setToolTip(tr("The arm sets the pieces as the screen shows them."));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    QVBoxLayout* card = addCard(column);
    card->addWidget(makeLabel(tr("Robot arm"), "caption"));
    for (QWidget* part : std::initializer_list<QWidget*>{m_picture, m_stop, m_goOn, m_tidy})
        card->addWidget(part);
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
    for (table::DeviceThread* thread : m_session.rig()->threadsWith(device::Ability::FrameSource)) {
        if (!m_frames && thread->info().metadata[u"simulates"] == QLatin1String("arm"))
            m_frames = connect(thread, &table::DeviceThread::captured, m_picture, &PictureView::setFrame);
    }
    m_picture->setVisible(static_cast<bool>(m_frames));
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
