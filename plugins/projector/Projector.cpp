#include "projector/Projector.h"

#include "vision/Still.h"

namespace tafla::projector {
namespace {

using State = device::Status::State;

constexpr std::chrono::milliseconds framePeriod{16};

} // namespace

Result<> Projector::open(const device::Setup& setup, device::Listener& listener)
{
    if (!Screen::canExist())
        return fail(Message("projector", "The projector needs a screen, and this program has no display. Start it from "
                                         "the desktop, or set DISPLAY."));
    const Result<Keystone> keystone = Keystone::fromJson(setup.calibration);
    if (!keystone)
        return fail(keystone.error());
    const Result<Surface> surface = Surface::fromSetup(setup);
    if (!surface)
        return fail(surface.error());
    m_listener = &listener;
    m_keystone = *keystone;
    m_picture.emplace(setup, *surface);
    m_picture->setKeystone(m_keystone);
    m_nextFrame.setInterval(framePeriod);
    connect(&m_nextFrame, &QTimer::timeout, this, &Projector::animate);
    m_screen.emplace(setup.settings["screen"].toString().trimmed(), this,
                     [this](const ScreenEvent& event) { handle(event); });
    return {};
}

void Projector::handle(const ScreenEvent& event)
{
    using Kind = ScreenEvent::Kind;
    if (event.kind == Kind::Placed) {
        const bool isNew = !std::exchange(m_placed, true) || event.size != m_picture->screen();
        m_closed = false;
        m_note = event.note;
        if (isNew) {
            m_picture->setScreen(event.size);
            m_guide ? startTask() : refresh();
        }
        reportPlace();
    } else if (event.kind == Kind::Missing || event.kind == Kind::Closed) {
        m_placed = false;
        m_closed = event.kind == Kind::Closed;
        const Message why =
            m_closed ? Message("projector", "Its window was closed. It comes back with the next game.") : event.note;
        m_listener->statusChanged({State::Retrying, why});
        if (m_guide)
            conclude({.succeeded = false, .text = why});
    } else if (m_task) {
        m_task->handle(event);
    } else if (m_placed) {
        followMouse(event);
    }
}

void Projector::reportPlace()
{
    const Message cutOff = Message(
        "projector",
        "Part of the board lies outside the picture. Move the projector further away, or fit the picture again.");
    m_listener->statusChanged({State::Ready, m_picture->fits() ? m_note : cutOff});
}

void Projector::followMouse(const ScreenEvent& event)
{
    using Kind = ScreenEvent::Kind;
    const board::Site site = m_picture->siteAt(event.at);
    if ((event.kind == Kind::Move || event.kind == Kind::Press) && std::exchange(m_pointed, site) != site)
        press("point", site);
    if (event.kind == Kind::Press) {
        m_pressed = site;
        press(site.exists() ? "click" : "cancel", site);
    } else if (event.kind == Kind::Release) {
        if (const board::Site from = std::exchange(m_pressed, {}); from.exists() && site.exists() && site != from)
            press("drop", site);
    } else if (event.kind == Kind::RightPress) {
        press("flip");
    } else if (event.kind == Kind::Wheel) {
        press(event.value > 0 ? "clockwise" : "anticlockwise");
    } else if (event.kind == Kind::Key && (event.value == Qt::Key_Escape || event.value == Qt::Key_N)) {
        press(event.value == Qt::Key_N ? "next" : "cancel");
    }
}

void Projector::press(const char* name, board::Site site)
{
    // Where nobody asks for readings, they must not pile up.
    constexpr std::size_t mostPresses = 64;
    if (m_presses.size() < mostPresses)
        m_presses.push_back({name, site});
    answerRequests();
}

void Projector::show(const device::ScenePtr& scene)
{
    const device::ScenePtr before = std::exchange(m_scene, scene);
    const bool isNewGame = !before || (scene->ply == 0 && before->ply > 0);
    if (isNewGame)
        m_picture->seatBy(*scene);
    if (isNewGame && m_closed)
        m_screen->reopen();
    const bool mayMove = before && m_placed && !m_guide && m_picture->setup().settings["motion"].toBool();
    std::optional<Transition> transition = mayMove ? Transition::between(*m_picture, *before, *scene) : std::nullopt;
    if (transition) {
        m_transition = std::move(transition);
        m_transitionAge.start();
        m_nextFrame.start();
    } else if (!m_transition) {
        refresh();
    }
}

void Projector::animate()
{
    const double progress = static_cast<double>(m_transitionAge.elapsed()) / Transition::duration.count();
    if (progress < 1)
        present(m_transition->frame(progress));
    else
        refresh();
}

void Projector::refresh()
{
    m_nextFrame.stop();
    m_transition.reset();
    if (!m_placed || m_guide)
        return;
    present(m_scene ? m_picture->draw(*m_scene) : m_picture->blank());
    if (m_scene)
        m_listener->shown(m_scene);
}

void Projector::present(const QImage& image)
{
    m_screen->present(image);
    m_unseen = image;
    answerRequests();
}

void Projector::requestReading(const device::ScenePtr& /*scene*/)
{
    m_readingIsWanted = true;
    answerRequests();
}

void Projector::requestFrame()
{
    m_frameIsWanted = true;
    answerRequests();
}

void Projector::answerRequests()
{
    if (!m_presses.empty() && std::exchange(m_readingIsWanted, false))
        m_listener->sensed({.presses = std::exchange(m_presses, {}), .captured = base::steadyClock().now()});
    if (!m_unseen.isNull() && std::exchange(m_frameIsWanted, false))
        m_listener->captured(vision::toFrame(std::exchange(m_unseen, {})));
}

void Projector::begin(const QString& procedure, device::Guide& guide)
{
    cancel();
    m_procedure = procedure;
    m_guide = &guide;
    if (m_placed)
        startTask();
    else
        m_screen->reopen();
}

void Projector::startTask()
{
    refresh();
    const Task::Means means{*m_picture, *m_guide, [this](const QImage& image) { present(image); },
                            [this](const device::Conclusion& conclusion) { conclude(conclusion); }};
    if (!m_task)
        m_task = m_procedure == u"align"  ? makeAligning(means)
                 : m_procedure == u"test" ? makeTesting(means)
                                          : makeAdjusting(means, m_procedure == u"board");
    m_task->show();
}

void Projector::answer(const device::Answer& answer)
{
    if (m_task)
        m_task->answer(answer.button);
}

void Projector::watch(const device::Reading& reading)
{
    if (m_task)
        m_task->watch(reading);
}

void Projector::conclude(const device::Conclusion& conclusion)
{
    if (conclusion.calibration)
        m_keystone = m_picture->keystone();
    if (m_guide)
        m_guide->conclude(conclusion);
    cancel();
}

void Projector::cancel()
{
    if (!std::exchange(m_guide, nullptr))
        return;
    // The task may be the caller, so it lives until this event is over.
    QMetaObject::invokeMethod(this, [ended = std::exchange(m_task, {})] {}, Qt::QueuedConnection);
    m_picture->setKeystone(m_keystone);
    refresh();
    if (m_placed)
        reportPlace();
}

} // namespace tafla::projector
