#include "hextiles/HexTiles.h"

#include "device/Pressable.h"
#include "hextiles/SpiLink.h"

#include <QDir>

namespace tafla::hextiles {
namespace {

using namespace std::chrono_literals;
using State = device::Status::State;

constexpr auto busRetryInterval = 500ms;
constexpr auto blinkInterval = 500ms;
constexpr auto timeToStick = 10s;
/// Presses that nobody has asked for by then were not meant for this match.
constexpr auto pressKeeps = 10s;
constexpr std::size_t mostPressesKept = 16;

std::chrono::milliseconds pollIntervalOf(const device::Setup& setup)
{
    return std::chrono::milliseconds(setup.settings.value("poll").toInt());
}

} // namespace

Result<> HexTiles::open(const device::Setup& setup, device::Listener& listener)
{
    const Result<Placement> placement = Placement::of(*setup.board);
    if (!placement)
        return fail(placement.error());
    m_setup = setup;
    m_listener = &listener;
    m_placement = *placement;
    if (Result<> opened = openStrip(); !opened)
        return opened;

    m_depiction.emplace(setup.appearance, m_placement);
    m_gestures = Gestures(static_cast<int>(timeToStick / pollIntervalOf(setup)));
    m_blink.callOnTimeout(this, [this] {
        m_otherPhase = !m_otherPhase;
        redraw();
    });
    m_poll.setSingleShot(true);
    m_poll.callOnTimeout(this, &HexTiles::poll);
    m_poll.start(0);
    redraw();
    return {};
}

Result<> HexTiles::openStrip()
{
    QVariantMap settings = m_setup.settings;
    settings.insert({{"white", 55}, {"protocol", "auto"}});
    const Result<leds::Dimmer> dimmer = leds::Dimmer::create(settings, ledCount);
    if (!dimmer)
        return fail(dimmer.error());
    m_dimmer = *dimmer;

    if (!settings.value("port").toString().isEmpty() || !settings.value("host").toString().trimmed().isEmpty()) {
        m_strip.status = {};
        Result<std::unique_ptr<leds::Connection>> controller = leds::Connection::open(settings, m_strip);
        if (!controller)
            return fail(controller.error());
        m_controller = std::move(*controller);
    } else if (const QString spi = settings.value("spi").toString(); !spi.isEmpty()) {
        m_spi = std::make_unique<SpiLink>(spi, m_strip);
    }
    return {};
}

Result<ButtonLevels> HexTiles::readButtons()
{
    if (!m_tiles) {
        Result<std::unique_ptr<Bus>> bus = Bus::open(m_setup.settings.value("bus").toString());
        if (!bus)
            return fail(bus.error());
        m_tiles.emplace(std::move(*bus), m_setup.settings.value("pins").toInt());
        showFaces(m_faces);
    }
    Result<ButtonLevels> levels = m_tiles->poll();
    if (!levels)
        m_tiles.reset();
    return levels;
}

void HexTiles::poll()
{
    const Result<ButtonLevels> levels = readButtons();
    const std::optional<Gesture> gesture = m_gestures.see(levels.value_or(ButtonLevels()));
    m_survey = {
        .busFault = levels ? Message() : levels.error(), .held = m_gestures.held(), .stuck = m_gestures.stuck()};
    for (int tile = 0; m_tiles && tile < tileCount; ++tile) {
        m_survey->withoutLamps[tile] = !m_tiles->hasLamps(tile);
        m_survey->withoutButtons[tile] = !m_tiles->hasButtons(tile);
    }
    reportStatus();
    if (gesture && !m_test)
        hear(*gesture);
    if (auto* test = dynamic_cast<SelfTest*>(m_test.get()))
        test->polled(*m_survey);
    m_poll.start(levels ? pollIntervalOf(m_setup) : busRetryInterval);
}

void HexTiles::hear(const Gesture& gesture)
{
    device::Reading reading{.captured = base::steadyClock().now()};
    const auto mayMean = [&](const auto& sites, int index) {
        if (index >= 0 && sites[index].exists())
            reading.presses.push_back({std::string(device::placePress), sites[index]});
    };
    mayMean(m_placement.corners, gesture.corner);
    mayMean(m_placement.edges, gesture.edge);
    mayMean(m_placement.cells, gesture.tile);
    if (reading.presses.empty())
        reading.presses.push_back({std::string(device::placePress)});
    if (m_presses.size() == mostPressesKept)
        m_presses.pop_front();
    m_presses.push_back(std::move(reading));
    reportPress();
}

void HexTiles::requestReading(const device::ScenePtr& /*scene*/)
{
    m_isAsked = true;
    reportPress();
}

void HexTiles::reportPress()
{
    std::erase_if(m_presses, [](const auto& press) { return base::steadyClock().now() - press.captured > pressKeeps; });
    if (m_presses.empty() || !std::exchange(m_isAsked, false))
        return;
    m_listener->sensed(std::move(m_presses.front()));
    m_presses.pop_front();
}

void HexTiles::StripListener::statusChanged(const device::Status& now)
{
    status = now;
    owner.reportStatus();
}

void HexTiles::reportStatus()
{
    if (!m_survey)
        return;
    device::Status status = m_strip.status;
    if (const Message trouble = m_survey->trouble(m_placement, *m_setup.board); !trouble.empty()) {
        const bool stripFails = status.state == State::Retrying;
        status = {State::Retrying, stripFails ? Message("hextiles", "%1 %2").with(trouble, status.detail) : trouble};
    }
    if (std::exchange(m_status, status) != status)
        m_listener->statusChanged(status);
}

void HexTiles::show(const device::ScenePtr& scene)
{
    if (!m_depiction || !scene)
        return;
    m_scene = scene;
    m_sceneIsNew = true;
    m_otherPhase = false;
    if (m_depiction->of(*scene, false) == m_depiction->of(*scene, true))
        m_blink.stop();
    else
        m_blink.start(blinkInterval);
    redraw();
}

void HexTiles::redraw()
{
    if (m_test)
        return;
    Depicted now = m_scene ? m_depiction->of(*m_scene, m_otherPhase) : Depicted();
    showFaces(now.faces);
    showLights(std::move(now.lights), std::exchange(m_sceneIsNew, false) ? m_scene : nullptr);
}

void HexTiles::showFaces(const Faces& faces)
{
    m_faces = faces;
    // The next poll finds the same fault, and reports it.
    if (m_tiles)
        std::ignore = m_tiles->show(m_faces);
}

void HexTiles::showLights(leds::Lights lights, const device::ScenePtr& announced)
{
    lights.resize(ledCount);
    if (leds::Link* link = m_controller ? &m_controller->link() : m_spi.get())
        link->show(m_dimmer.pixels(lights), announced);
    else if (announced)
        m_listener->shown(announced);
}

void HexTiles::begin(const QString& procedure, device::Guide& guide)
{
    if (m_depiction) {
        cancel();
        showFaces({});
        showLights({});
        const auto conclude = [this, &guide](const device::Conclusion& conclusion) {
            cancel();
            guide.conclude(conclusion);
        };
        const leds::Bench strip{.setup = m_setup,
                                .wiring = leds::Wiring(ledCount),
                                .light = [this](leds::Lights lights) { showLights(std::move(lights)); },
                                .prompt = [&guide](const device::Prompt& prompt) { guide.prompt(prompt); },
                                .conclude = conclude};
        m_test = SelfTest::create(procedure, {strip, m_placement, [this](const Faces& faces) { showFaces(faces); }});
        redraw();
    }
    if (!m_test)
        guide.conclude({false, Message("hextiles", "The tiles have no test \"%1\".").with(procedure.toStdString())});
}

void HexTiles::answer(const device::Answer& answer)
{
    if (m_test)
        m_test->answer(answer);
}

void HexTiles::cancel()
{
    if (leds::Procedure::retire(m_test))
        redraw();
}

std::vector<std::pair<QString, QString>> HexTilesPlugin::attached()
{
    std::vector<std::pair<QString, QString>> found;
    for (const QFileInfo& bus : QDir(QStringLiteral("/dev")).entryInfoList({QStringLiteral("i2c-*")}, QDir::System))
        found.emplace_back(QStringLiteral("bus=") + bus.filePath(), bus.fileName());
    return found;
}

} // namespace tafla::hextiles
