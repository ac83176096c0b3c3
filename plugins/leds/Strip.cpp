#include "leds/Strip.h"

namespace tafla::leds {

Result<> Strip::open(const device::Setup& setup, device::Listener& listener)
{
    Result<Wiring> wiring = layOut(*setup.board, setup.settings, setup.calibration);
    if (!wiring)
        return fail(wiring.error());
    const Result<Dimmer> dimmer = Dimmer::create(setup.settings, static_cast<int>(wiring->size()));
    if (!dimmer)
        return fail(dimmer.error());
    const Result<OwnSeats> own =
        OwnSeats::parse(setup.settings.value("own").toString(), static_cast<int>(setup.appearance->seats.size()));
    if (!own)
        return fail(own.error());
    Result<std::unique_ptr<Connection>> connection = Connection::open(setup.settings, listener);
    if (!connection)
        return fail(connection.error());

    m_setup = setup;
    m_length = wiring->size();
    m_lighting = {std::move(*wiring), setup.appearance, *own};
    m_dimmer = *dimmer;
    m_connection = std::move(*connection);
    if (setup.settings.value("flash").toBool())
        m_flash.emplace(setup.appearance, [this] { redraw(); });
    return {};
}

void Strip::show(const device::ScenePtr& scene)
{
    if (!m_connection || !scene)
        return;
    m_scene = scene;
    m_sceneIsNew = true;
    if (m_flash)
        m_flash->see(*scene);
    redraw();
}

void Strip::redraw()
{
    if (m_procedure)
        return;
    Lights lights;
    if (m_scene)
        lights = m_flash ? m_lighting.lights(*m_scene, m_flash->lights()) : m_lighting.lights(*m_scene);
    send(std::move(lights), std::exchange(m_sceneIsNew, false) ? m_scene : nullptr);
}

void Strip::send(Lights lights, const device::ScenePtr& announced)
{
    m_length = std::max(m_length, lights.size());
    lights.resize(m_length);
    m_connection->link().show(m_dimmer.pixels(lights), announced);
}

void Strip::begin(const QString& procedure, device::Guide& guide)
{
    static const std::map<QString, std::unique_ptr<Procedure> (*)(const Bench&)> makers{{"colours", testColours},
                                                                                        {"chase", testChase},
                                                                                        {"layout", testLayout},
                                                                                        {"map", mapByHand},
                                                                                        {"map-camera", mapByCamera}};
    const auto maker = makers.find(procedure);
    if (!m_connection || maker == makers.end())
        return guide.conclude({false, Message("leds", "The LEDs have no test \"%1\".").with(procedure.toStdString())});

    const auto conclude = [this, &guide](const device::Conclusion& conclusion) {
        if (conclusion.calibration) {
            if (Result<Wiring> mapped = layOut(*m_setup.board, {{"layout", "auto"}}, *conclusion.calibration))
                m_lighting.wiring = std::move(*mapped);
        }
        cancel();
        guide.conclude(conclusion);
    };
    m_procedure = maker->second({.setup = m_setup,
                                 .wiring = m_lighting.wiring,
                                 .light = [this](Lights lights) { send(std::move(lights)); },
                                 .prompt = [&guide](const device::Prompt& prompt) { guide.prompt(prompt); },
                                 .conclude = conclude});
}

void Strip::answer(const device::Answer& answer)
{
    if (m_procedure)
        m_procedure->answer(answer);
}

void Strip::watch(const device::Reading& reading)
{
    if (m_procedure)
        m_procedure->watch(reading);
}

void Strip::cancel()
{
    if (Procedure::retire(m_procedure))
        redraw();
}

} // namespace tafla::leds
