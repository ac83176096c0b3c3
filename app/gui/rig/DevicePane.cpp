#include "gui/rig/DevicePane.h"

#include "device/QtText.h"
#include "gui/BoardView.h"
#include "gui/DeviceStatus.h"
#include "gui/DeviceView.h"
#include "gui/Parts.h"
#include "gui/PictureView.h"
#include "gui/SettingsForm.h"
#include "table/DeviceThread.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>

namespace tafla::gui {

using device::Ability;

DevicePane::DevicePane(RigDraft& draft, const RigDraft::Row& row)
    : m_draft(draft), m_row(row), m_icon(new IconView(18)), m_status(makeLabel()), m_viewSlot(new QVBoxLayout)
{
    const device::PluginInfo* plugin = draft.catalogue().find(row.state.name).value_or(nullptr);
    m_status->setObjectName("paneStatus");
    auto* state = new QHBoxLayout;
    state->addWidget(m_icon, 0, Qt::AlignTop);
    state->addWidget(m_status, 1);
    auto* overview = new QVBoxLayout;
    overview->addWidget(makeLabel(deviceTitle(draft.catalogue(), row.state.name), "heading"));
    if (plugin)
        overview->addWidget(makeLabel(toQString(plugin->summary), "muted"));
    overview->addLayout(state);
    overview->addLayout(m_viewSlot, 1);

    auto* side = new QWidget;
    side->setFixedWidth(350);
    auto* sideColumn = new QVBoxLayout(side);
    sideColumn->setContentsMargins(0, 0, 0, 0);
    QVBoxLayout* controls = addScrollingColumn(sideColumn);
    if (plugin)
        addProcedures(controls, *plugin);
    if (row.state.companion)
        controls->addWidget(makeLabel(tr("The simulator above it has set this device up."), "muted"));
    else if (plugin && !plugin->settings.empty())
        addSettings(controls, *plugin);
    controls->addStretch(1);

    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 0, 0, 0);
    columns->setSpacing(20);
    columns->addLayout(overview, 1);
    columns->addWidget(side);
    setRow(row);
}

void DevicePane::setRow(const RigDraft::Row& row)
{
    m_row = row;
    table::DeviceThread* thread = m_draft.threadOf(row);
    clearLayout(m_viewSlot);
    QWidget* view = thread ? makeView(*thread) : nullptr;
    m_viewSlot->addWidget(view ? view : new QWidget, 1);
    for (QWidget* button : m_procedures)
        button->setEnabled(thread != nullptr);
    setStatus(row.state.status);
}

void DevicePane::setStatus(const device::Status& status)
{
    m_icon->setIcon(statusIcon(status));
    m_status->setText(m_draft.tryout() ? statusText(deviceTitle(m_draft.catalogue(), m_row.state.name), status)
                                       : tr("It is not running."));
}

QWidget* DevicePane::makeView(table::DeviceThread& thread) const
{
    const device::PluginInfo& plugin = thread.info();
    if (!plugin.can(Ability::Input))
        return plugin.can(Ability::FrameSource) || plugin.can(Ability::Wired) ? new DeviceView(thread) : nullptr;
    if (plugin.can(Ability::FrameSource)) {
        auto* picture = new PictureView;
        picture->setSetup(thread.setup());
        picture->setPlaceholder(tr("No picture yet"));
        connect(&thread, &table::DeviceThread::sensed, picture, &PictureView::setReading);
        return picture;
    }

    const rules::GamePtr& game = m_draft.table()->game;
    auto* board = new BoardView;
    board->setObjectName("sensed");
    board->setAccessibleName(tr("What the device senses"));
    board->setGame(game);
    const auto showReading = [board, looks = thread.setup().looks](const device::Reading& reading) {
        device::Scene scene;
        for (const device::SiteReading& site : reading.sites) {
            const board::Piece piece = site.sensed() ? looks[site.likeliest()].piece : board::Piece();
            scene.sites.push_back(
                {.pile = piece.exists() ? board::Pile(piece, std::max(1, site.count.value_or(1))) : board::Pile()});
        }
        if (!scene.sites.empty())
            board->setScene(std::move(scene));
    };
    showReading(thread.lastReading());
    connect(&thread, &table::DeviceThread::sensed, board, showReading);
    return board;
}

void DevicePane::addProcedures(QVBoxLayout* column, const device::PluginInfo& plugin)
{
    const bool hasWizard = plugin.can(Ability::Input) && plugin.can(Ability::FrameSource) && !m_row.state.companion;
    if (plugin.procedures.empty() && !hasWizard)
        return;
    column->addWidget(makeLabel(tr("Teach and test"), "caption"));
    if (hasWizard) {
        QPushButton* calibrate = makeButton("calibrate", tr("Calibrate…"), themedIcon("camera"), "option");
        connect(calibrate, &QPushButton::clicked, this, &DevicePane::wizardWanted);
        column->addWidget(calibrate);
    }
    for (const device::Procedure& procedure : plugin.procedures) {
        QPushButton* button = makeButton("", withoutShortcuts(toQString(procedure.title)),
                                         themedIcon(procedure.teaches ? "design" : "test"), "option");
        button->setObjectName("run:" + procedure.name);
        button->setToolTip(plainToolTip(toQString(procedure.help)));
        button->setAccessibleDescription(toQString(procedure.help));
        m_procedures.push_back(button);
        connect(button, &QPushButton::clicked, this, [this, procedure] { emit procedureWanted(procedure); });
        column->addWidget(button);
    }
    if (!m_row.state.companion && m_draft.isCalibrated(m_row.state.entry)) {
        QPushButton* forget = makeButton("forget", tr("Forget what it was taught"), {}, "link");
        connect(forget, &QPushButton::clicked, this, [this] { m_draft.forgetCalibration(m_row.state.entry); });
        column->addWidget(forget, 0, Qt::AlignLeft);
    }
    column->addSpacing(8);
}

void DevicePane::addSettings(QVBoxLayout* column, const device::PluginInfo& plugin)
{
    const QString device = m_draft.table()->devices[m_row.state.entry].device;
    auto* form = new SettingsForm(plugin, plugin.parseSettings(device.section(u':', 1)).value_or(QVariantMap()));
    auto* problem = new Notice("settingsProblem", Notice::Kind::Problem);
    column->addWidget(makeLabel(tr("Settings"), "caption"));
    column->addWidget(form);
    column->addWidget(problem);
    connect(form, &SettingsForm::edited, this, [this, form, problem] {
        // One that is being replaced loses the focus, which counts as the end of typing.
        if (!isVisible())
            return;
        const Result<QString> text = form->deviceText();
        problem->setText(text ? QString() : toQString(text.error()));
        const QScopedValueRollback applying(m_applying, true);
        if (text)
            m_draft.change(m_row.state.entry, *text);
    });
}

} // namespace tafla::gui
