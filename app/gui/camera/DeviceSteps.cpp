// The steps in which devices are chosen: the game with its camera first, and the lights last.
#include "device/QtText.h"
#include "gui/Background.h"
#include "gui/Host.h"
#include "gui/Parts.h"
#include "gui/SettingsForm.h"
#include "gui/Shelf.h"
#include "gui/camera/TableDraft.h"
#include "gui/camera/WizardStep.h"
#include "vision/Still.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tafla::gui {
namespace {

using device::Ability;

struct Attached {
    QString device; ///< As `name:key=value,…`.
    QString title;
};

/// Slow, since it loads the plug-ins and asks the system.
std::vector<Attached> findAttached(const device::Catalogue& catalogue, Ability ability)
{
    std::vector<Attached> found;
    for (const device::PluginInfo& info : catalogue.plugins()) {
        const bool fits = ability == Ability::Output ? showsScenes(info) : info.can(ability);
        if (!fits || info.can(Ability::Simulated))
            continue;
        if (const Result<device::Plugin*> plugin = catalogue.load(info.name)) {
            for (const auto& [settings, title] : (*plugin)->attached())
                found.push_back({info.name + ':' + settings, title});
        }
    }
    return found;
}

/// Adds what is attached to a list of devices, each once.
void offerAttached(QComboBox* box, const device::Catalogue& catalogue, Ability ability)
{
    inBackground(
        box, [catalogue, ability] { return findAttached(catalogue, ability); },
        [box](const std::vector<Attached>& found) {
            for (const Attached& attached : found) {
                if (box->findData(attached.device) < 0)
                    box->addItem(attached.title, attached.device);
            }
        });
}

class SourceStep final : public WizardStep {
    Q_DECLARE_TR_FUNCTIONS(SourceStep)

public:
    explicit SourceStep(TableDraft& draft)
        : WizardStep(tr("Camera"), tr("Point a camera at the board"),
                     tr("The whole board should be in the picture, and the camera should stay where it is."),
                     CalibrationView::Task::Watch),
          m_draft(draft),
          m_games(makeComboBox("tableGame", tr("Game"))),
          m_sources(makeComboBox("source", tr("Camera"))),
          m_lock(new QCheckBox(tr("&Lock exposure and white balance"))),
          m_status(makeLabel({}, "muted"))
    {
        QPushButton* file = makeButton("sourceFile", tr("Picture or video…"));
        QPushButton* folder = makeButton("sourceFolder", tr("Folder…"));
        auto* files = new QHBoxLayout;
        files->addWidget(file);
        files->addWidget(folder);
        column()->addWidget(makeLabel(tr("Game"), "caption"));
        column()->addWidget(m_games);
        column()->addWidget(makeLabel(tr("Camera"), "caption"));
        column()->addWidget(m_sources);
        column()->addWidget(m_lock);
        column()->addWidget(m_status);
        column()->addWidget(makeLabel(tr("Or use pictures that you have already:"), "muted"));
        column()->addLayout(files);
        column()->addStretch(1);

        m_lock->setObjectName("lock");
        m_lock->setToolTip(tr("Keeps the picture from changing when a hand comes in. Leave it off in daylight that "
                              "changes a great deal."));
        m_lock->setChecked(true);
        m_sources->addItem(tr("Choose a camera"), QString());
        for (const device::PluginInfo& plugin : draft.catalogue().plugins()) {
            if (plugin.simulates() == cameraPlugin)
                m_sources->addItem(tr("The virtual camera, to try this out"), plugin.name);
        }
        for (const auto& [button, kind] : {std::pair{file, PathKind::File}, {folder, PathKind::Folder}}) {
            button->setEnabled(draft.catalogue().find(cameraPlugin).has_value());
            connect(button, &QPushButton::clicked, this, [this, wanted = kind] {
                askForPath(this, tr("Choose pictures of the board"), {}, wanted,
                           [this](const QString& path) { useFile(path); });
            });
        }
        connect(m_sources, &QComboBox::currentIndexChanged, this, &SourceStep::useSource);
        connect(m_lock, &QCheckBox::clicked, this, &SourceStep::useSource);
        connect(&draft, &TableDraft::changed, this, &SourceStep::showStatus);
        connect(m_games, &QComboBox::activated, this, [this](int row) { m_draft.setGame(m_offered[row]); });
        connect(&draft, &TableDraft::gameChanged, this, &SourceStep::showGame);
        showStatus();
    }

    void enter() override
    {
        offerAttached(m_sources, m_draft.catalogue(), Ability::FrameSink);
        if (std::exchange(m_bundledAsked, true))
            return;
        inBackground(this, readBundledGames, [this](const Shelf& bundled) {
            for (const ShelvedGame& game : bundled.games)
                rowOf(game.game);
            if (!m_draft.table() && !m_offered.empty())
                m_draft.setGame(m_offered.front());
        });
    }

    bool isComplete() const override { return !m_draft.frame().empty(); }

    Message obstacle() const override
    {
        const auto camera = m_draft.catalogue().find(cameraPlugin);
        return camera ? Message() : camera.error();
    }

private:
    int rowOf(const rules::GamePtr& game)
    {
        const auto same = [&](const rules::GamePtr& other) { return isSameGame(*game, *other); };
        const auto row = std::ranges::find_if(m_offered, same) - m_offered.begin();
        if (row == std::ssize(m_offered)) {
            m_offered.push_back(game);
            m_games->addItem(gameName(*game));
        }
        return static_cast<int>(row);
    }

    void showGame()
    {
        const int row = rowOf(m_draft.table()->game);
        m_offered[row] = m_draft.table()->game; // With its options.
        m_games->setCurrentIndex(row);
        if (m_draft.openedFile().isEmpty())
            return;
        const std::optional<QVariantMap> settings = cameraSettings(m_draft.source());
        const QString device = withLock(m_draft.source(), false);
        const QSignalBlocker quietly(m_sources);
        if (m_sources->findData(device) < 0) {
            const QString name = settings ? QFileInfo(settings->value("source").toString()).fileName() : QString();
            m_sources->addItem(name.isEmpty() ? device : name, device);
        }
        m_sources->setCurrentIndex(m_sources->findData(device));
        if (isLive(device))
            m_lock->setChecked(settings->value("lock").toBool());
    }

    /// None for a device of another plug-in.
    std::optional<QVariantMap> cameraSettings(const QString& device) const
    {
        const auto choice = m_draft.catalogue().parse(device);
        return choice && choice->plugin == cameraPlugin ? std::optional(choice->settings) : std::nullopt;
    }

    bool isLive(const QString& device) const
    {
        const std::optional<QVariantMap> settings = cameraSettings(device);
        const QFileInfo source(settings ? settings->value("source").toString() : QString());
        return settings && !source.isFile() && !source.isDir() && !settings->value("stills").toBool();
    }

    QString withLock(const QString& device, bool lock) const
    {
        if (!isLive(device))
            return device;
        QVariantMap settings = *cameraSettings(device);
        settings["lock"] = lock;
        return (*m_draft.catalogue().find(cameraPlugin))->deviceText(settings);
    }

    void useSource() { m_draft.setSource(withLock(m_sources->currentData().toString(), m_lock->isChecked())); }

    void showStatus()
    {
        if (m_draft.source() != std::exchange(m_shownSource, m_draft.source()) || m_shownSource.isEmpty())
            m_lock->setVisible(isLive(m_shownSource));
        const device::Status& status = m_draft.sourceStatus();
        m_status->setText(status.state == device::Status::State::Ready ? toQString(status.detail) : QString());
        m_status->setVisible(!m_status->text().isEmpty());
    }

    void useFile(const QString& path)
    {
        const device::PluginInfo& camera = **m_draft.catalogue().find(cameraPlugin);
        const bool stills = QFileInfo(path).isDir() || vision::isStill(path);
        m_sources->addItem(QFileInfo(path).fileName(), camera.deviceText({{"source", path}, {"stills", stills}}));
        m_sources->setCurrentIndex(m_sources->count() - 1);
    }

    TableDraft& m_draft;
    QComboBox* m_games;
    QComboBox* m_sources;
    QCheckBox* m_lock;
    QLabel* m_status;
    QString m_shownSource;
    std::vector<rules::GamePtr> m_offered; // By row of m_games.
    bool m_bundledAsked = false;
};

class LightsAndNameStep final : public FinishStep {
    Q_DECLARE_TR_FUNCTIONS(LightsAndNameStep)

public:
    explicit LightsAndNameStep(TableDraft& draft)
        : FinishStep(tr("Save"), tr("Add lights, and save the table"),
                     tr("Lights show where the computer's piece goes. Without them, the screen does."),
                     CalibrationView::Task::Watch),
          m_draft(draft),
          m_name(new QLineEdit),
          m_lights(makeComboBox("lights", tr("Lights"))),
          m_formSlot(new QVBoxLayout),
          m_try(makeButton("tryLights", tr("&Try the lights"))),
          m_status(makeLabel({}, "muted"))
    {
        m_name->setObjectName("tableName");
        m_name->setAccessibleName(tr("Name of the table"));
        m_name->setMaxLength(60);
        column()->addWidget(makeLabel(tr("Name of the table"), "caption"));
        column()->addWidget(m_name);
        column()->addWidget(makeLabel(tr("Lights"), "caption"));
        column()->addWidget(m_lights);
        column()->addLayout(m_formSlot);
        column()->addWidget(m_try);
        column()->addWidget(m_status);
        column()->addStretch(1);

        m_lights->addItem(tr("No lights"), QString());
        for (const device::PluginInfo& plugin : draft.catalogue().plugins()) {
            if (showsScenes(plugin) && !plugin.can(Ability::Simulated))
                m_lights->addItem(toQString(plugin.title), plugin.name);
        }
        connect(m_lights, &QComboBox::currentIndexChanged, this, &LightsAndNameStep::showForm);
        connect(&draft, &TableDraft::gameChanged, this, &LightsAndNameStep::showSaved);
        connect(&draft, &TableDraft::lightsAnswered, this, &LightsAndNameStep::showStatus);
        connect(m_try, &QPushButton::clicked, this, [this] {
            if (const Result<QString> device = lights())
                m_draft.tryLights(*device);
            else
                m_status->setText(toQString(device.error()));
        });
        m_status->setObjectName("lightsStatus");
        showForm();
    }

    void enter() override { offerAttached(m_lights, m_draft.catalogue(), Ability::Output); }

    QString name() const override { return m_name->text().trimmed(); }
    Result<QString> lights() const override { return m_form ? m_form->deviceText() : QString(); }

private:
    void showSaved()
    {
        if (m_draft.openedFile().isEmpty()) {
            m_name->setText(gameName(*m_draft.table()->game));
            return;
        }
        m_name->setText(QFileInfo(m_draft.openedFile()).completeBaseName());
        const QString saved = m_draft.savedLights();
        if (m_lights->findData(saved) < 0)
            m_lights->addItem(tr("The lights of “%1”").arg(m_name->text()), saved);
        m_lights->setCurrentIndex(m_lights->findData(saved));
        showForm();
    }

    void showStatus(const device::Status& status)
    {
        using enum device::Status::State;
        m_status->setText(status.state == Connecting ? tr("Connecting…")
                          : status.state == Ready    ? tr("A few cells should be lit now, in the pieces' colours.")
                                                     : toQString(status.detail));
    }

    void showForm()
    {
        clearLayout(m_formSlot);
        m_form = nullptr;
        const QString device = m_lights->currentData().toString();
        const auto plugin = m_draft.catalogue().find(device.section(':', 0, 0));
        m_try->setVisible(plugin.has_value());
        m_status->clear();
        if (!plugin)
            return;
        m_form = new SettingsForm(**plugin, (*plugin)->parseSettings(device.section(':', 1)).value_or(QVariantMap()));
        m_formSlot->addWidget(makeLabel(toQString((*plugin)->summary), "muted"));
        m_formSlot->addWidget(m_form);
        tabInto(m_lights, m_form);
    }

    TableDraft& m_draft;
    QLineEdit* m_name;
    QComboBox* m_lights;
    QVBoxLayout* m_formSlot;
    QPushButton* m_try;
    QLabel* m_status;
    SettingsForm* m_form = nullptr;
};

} // namespace

WizardStep* makeSourceStep(TableDraft& draft)
{
    return new SourceStep(draft);
}

FinishStep* makeFinishStep(TableDraft& draft)
{
    return new LightsAndNameStep(draft);
}

} // namespace tafla::gui
