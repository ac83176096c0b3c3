#include "trial/Rehearsal.h"

#include "table/MatchScene.h"

#include <ctime>

namespace tafla::trial {
namespace {

using Arrival = table::Tracker::Arrival;

/// A piece that is asked for is lit in its own colour, which is the hardest case for a camera.
board::Colour lightFor(const board::Appearance& appearance, const device::SiteScene& site)
{
    switch (site.highlight) {
    case device::Highlight::Wrong: return {128, 0, 100};
    case device::Highlight::Take: return {128, 35, 0};
    case device::Highlight::Winning: return {0, 128, 0};
    case device::Highlight::Put: break;
    default: return {};
    }
    const board::Colour colour = appearance.lookOf(site.subject).colour;
    const double strongest = std::max({colour.red, colour.green, colour.blue});
    const auto level = [&](double channel) {
        return static_cast<std::uint8_t>(128 * std::pow(channel / strongest, 2.2));
    };
    return strongest < 80 ? board::Colour{35, 0, 128}
                          : board::Colour{level(colour.red), level(colour.green), level(colour.blue)};
}

} // namespace

Rehearsal::Rehearsal(const rules::GamePtr& game, match::Match match, const simulation::Conditions& conditions)
    : m_table(game), m_match(std::move(match)), m_world(m_table.setup(), conditions), m_tracker(game, m_table.looks)
{
    m_world.arrange(m_match.cursor().view().piles);
    m_tracker.setRealDice(true);
    m_tracker.follow(m_match.cursor(), m_match.seats(), Arrival::Assumed);
    showScene();
}

Result<std::unique_ptr<Rehearsal>> Rehearsal::open(const rules::GamePtr& game, std::vector<match::Occupant> seats,
                                                   const simulation::Conditions& conditions)
{
    Result<match::Match> match = match::Match::start(game, std::move(seats), conditions.seed);
    if (!match)
        return fail(match.error());
    std::unique_ptr<Rehearsal> rehearsal(new Rehearsal(game, std::move(*match), conditions));
    const Result<vision::Calibration> calibration = rehearsal->m_world.calibrateInHaste(rehearsal->m_tracker.seen());
    if (!calibration)
        return fail(calibration.error());
    Result<vision::Reader> reader = vision::Reader::create(rehearsal->m_table.setup(), *calibration);
    if (!reader)
        return fail(reader.error());
    rehearsal->m_reader = std::move(*reader);
    return rehearsal;
}

Result<Rehearsal::Step> Rehearsal::step()
{
    m_now += frameTime;
    Step step{m_world.nextFrame(m_now)};
    const std::clock_t began = std::clock();
    const Result<device::Reading> reading = m_reader->readNext(step.frame, &m_scene);
    if (!reading)
        return fail(reading.error());
    const std::optional<table::Glimpse> glimpse = m_steadiness.see(*reading);
    const table::Verdict verdict = glimpse ? m_tracker.judge(*glimpse) : table::Verdict();
    step.milliseconds = 1000. * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    step.moved = !verdict.moves.empty();
    step.complained = verdict.complaint.has_value();
    if (glimpse)
        carryOut(verdict);
    return step;
}

void Rehearsal::enter(rules::Move move)
{
    carryOut({.moves = {move}});
}

void Rehearsal::answer(std::size_t index)
{
    carryOut(m_tracker.answer(index));
}

void Rehearsal::takeBack(int plies)
{
    m_match.takeBack(plies);
    m_tracker.follow(m_match.cursor(), m_match.seats(), Arrival::Jump);
    showScene();
}

void Rehearsal::carryOut(const table::Verdict& verdict)
{
    if (verdict.undone > 0) {
        m_match.takeBack(verdict.undone);
        m_tracker.follow(m_match.cursor(), m_match.seats(), Arrival::Move);
    }
    for (const rules::Move move : verdict.moves) {
        m_match.play(move);
        m_tracker.follow(m_match.cursor(), m_match.seats(), Arrival::Move);
    }
    showScene();
}

void Rehearsal::showScene()
{
    m_scene = table::sceneOf(m_match, m_table.looks, &m_tracker);
    simulation::Lights lights(m_table.game->board().cellCount());
    for (std::size_t cell = 0; cell < lights.size(); ++cell)
        lights[cell] = lightFor(m_table.game->appearance(), m_scene.sites[cell]);
    m_world.setLights(lights);
}

} // namespace tafla::trial
