#include "arm/SelfTests.h"

#include "arm/Router.h"
#include "base/Text.h"

namespace tafla::arm {
namespace {

/// The arm does something, and a person says whether it worked.
struct Trial {
    Result<Route> route;
    Message question;
    Message ifNot;
    std::vector<board::Site> marked;
};

struct Programme {
    std::vector<Trial> trials;
    Result<Route> ending;
    Message success;
};

class Trials final : public Dialogue {
public:
    /// `plan` is called once the machine is ready, since a gantry's reach is not known before.
    Trials(const device::Setup& setup, Machine& machine, device::Guide& guide, std::function<Programme()> plan)
        : Dialogue(setup, machine, guide), m_plan(std::move(plan))
    {
    }

private:
    void start() override
    {
        m_programme = m_plan();
        travel(m_programme.trials.front().route);
    }

    device::Prompt current() const override
    {
        const std::vector<Trial>& trials = m_programme.trials;
        return {.text = trials[m_trial].question,
                .buttons = {{"yes", Message("arm", "Yes"), "Y"}, {"no", Message("arm", "No"), "N"}},
                .marked = trials[m_trial].marked,
                .progress = static_cast<double>(m_trial) / static_cast<double>(trials.size())};
    }

    void take(const QString& button) override
    {
        const bool worked = button == u"yes";
        if (worked && m_trial + 1 < m_programme.trials.size())
            return travel(m_programme.trials[++m_trial].route);
        move(m_programme.ending.value_or(Route()));
        conclude({.succeeded = worked, .text = worked ? m_programme.success : m_programme.trials[m_trial].ifNot});
    }

    std::function<Programme()> m_plan;
    Programme m_programme;
    std::size_t m_trial = 0;
};

class ButtonTrial final : public Dialogue {
public:
    ButtonTrial(const device::Setup& setup, Machine& machine, device::Guide& guide)
        : Dialogue(setup, machine, guide), m_asksForConfirm(setup.settings.value("machine") == "mearm")
    {
    }

private:
    void start() override
    {
        connect(&machine(), &Machine::confirmPressed, this, [this] {
            m_asksForConfirm = false;
            show();
        });
        // A gantry that is locked takes no notice of its hold button.
        travel(Route{{Action::Kind::Release}});
    }

    device::Prompt current() const override
    {
        return {.text = m_asksForConfirm ? Message("arm", "Press the arm's confirm button.")
                                         : Message("arm", "Press the arm's stop button."),
                .buttons = {{"nothing", Message("arm", "Nothing happens"), "N"}}};
    }

    void take(const QString& /*button*/) override
    {
        conclude({.succeeded = false,
                  .text = Message("arm", "No press arrived. On a MeArm the stop button joins D2 to ground, and the "
                                         "confirm button D3. On a gantry, the stop button is GRBL's feed hold.")});
    }

    bool noticeStop() override
    {
        if (m_asksForConfirm || machine().isBusy())
            return false;
        conclude({.text = Message("arm", "The buttons work.")});
        return true;
    }

    bool m_asksForConfirm;
};

Programme magnetProgramme()
{
    std::vector<Trial> trials{
        {Route{{Action::Kind::Grip}}, Message("arm", "The magnet is on. Hold a piece under it. Does the piece stay?"),
         Message("arm", "The magnet does not hold. Check its power and its pin, and that the pieces contain steel.")},
        {Route{{Action::Kind::Release}}, Message("arm", "The magnet is off. Did the piece fall?"),
         Message("arm", "The piece sticks. A strip of tape on the magnet's face usually cures that.")}};
    return {std::move(trials), Route{{Action::Kind::Release}}, Message("arm", "The magnet holds and lets go.")};
}

Programme tourProgramme(const device::Setup& setup, const Workplace& workplace, const Router& router)
{
    const Message astray = Message("arm", "The board or the arm has moved since the teaching. Teach it again.");
    std::vector<Trial> trials;
    // The middle was not taught, so it shows whether the arm's geometry is right.
    std::vector<board::Point> points = landmarks(setup);
    points.push_back((points.front() + points[points.size() / 2]) * 0.5);
    for (const board::Point point : points) {
        if (const board::Site site = setup.board->siteAt(point); site.exists()) {
            trials.push_back(
                {router.hover(workplace.spotOf(setup, site)),
                 Message("arm", "Is the magnet right above %1?").with(base::excerpt((*setup.board)[site].name)),
                 astray,
                 {site}});
        }
    }
    for (const board::Piece piece : suppliedPieces(setup)) {
        const auto supply = workplace.supplies.find(supplyKey(*setup.appearance, piece));
        if (supply != workplace.supplies.end()) {
            trials.push_back({router.hover(supply->second),
                              Message("arm", "Is the magnet right above the supply for %1?")
                                  .with(supplyName(*setup.appearance, piece)),
                              astray});
        }
    }
    trials.push_back(
        {router.hover(workplace.discard), Message("arm", "Is the magnet above the discard spot?"), astray});
    return {std::move(trials), router.getClear(), Message("arm", "The arm finds every spot that it was taught.")};
}

} // namespace

Result<std::unique_ptr<Dialogue>> makeSelfTest(const QString& name, const device::Setup& setup, Machine& machine,
                                               device::Guide& guide, const Result<Workplace>& workplace)
{
    if (name == u"buttons")
        return std::make_unique<ButtonTrial>(setup, machine, guide);
    if (name == u"magnet")
        return std::make_unique<Trials>(setup, machine, guide, magnetProgramme);
    if (!workplace)
        return fail(workplace.error());
    return std::make_unique<Trials>(setup, machine, guide, [&setup, &machine, taught = *workplace] {
        return tourProgramme(setup, taught, Router(setup, taught, machine));
    });
}

} // namespace tafla::arm
