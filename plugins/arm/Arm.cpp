#include "arm/Arm.h"

#include "arm/Grbl.h"
#include "arm/MeArm.h"
#include "arm/Router.h"
#include "arm/SelfTests.h"
#include "arm/Teaching.h"

namespace tafla::arm {
namespace {

std::unique_ptr<Machine> makeMachine(const QVariantMap& settings)
{
    const auto number = [&](const char* name) { return settings.value(name).toDouble(); };
    const QString port = settings.value("port").toString();
    const int baud = settings.value("baud").toInt();
    const Pace pace{number("speed"), std::chrono::milliseconds(settings.value("dwell").toInt())};
    if (settings.value("machine") == "grbl")
        return std::make_unique<Grbl>(port, baud, pace);
    return std::make_unique<MeArm>(
        port, baud, pace,
        Kinematics{number("offset"), {number("base-trim"), number("shoulder-trim"), number("forearm-trim")}});
}

} // namespace

Arm::~Arm()
{
    if (m_machine && m_machine->isBusy())
        m_machine->halt();
}

Result<> Arm::open(const device::Setup& setup, device::Listener& listener)
{
    if (setup.settings.value("stacked").toBool() && setup.settings.value("supply").toInt() == 0)
        return fail(Message("arm", "For a stacked supply, set \"supply\" to the number of pieces in a full stack."));
    m_setup = setup;
    m_listener = &listener;
    m_workplace = Workplace::fromJson(setup.calibration, setup.settings.value("machine").toString());
    if (const Result<> sound = m_workplace ? m_workplace->checkCorners(setup) : Result<>(); !sound)
        m_workplace = fail(sound.error());
    m_machine = makeMachine(setup.settings);
    watchMachine();
    m_machine->open();
    return {};
}

void Arm::watchMachine()
{
    Machine* machine = m_machine.get();
    connect(machine, &Machine::ready, this, [this] {
        m_trouble = {};
        showStatus();
        tell(News::Ready);
    });
    connect(machine, &Machine::lost, this, [this](const Message& why) {
        m_trouble = why;
        showStatus();
        tell(News::Away, why);
        endCarry(News::Interrupted);
    });
    connect(machine, &Machine::troubled, this, [this](const Message& why) {
        m_trouble = why;
        showStatus();
    });
    connect(machine, &Machine::stopped, this, [this](const Message& why) { tell(News::Stopped, why); });
    connect(machine, &Machine::finished, this, [this] { endCarry(m_abandoned ? News::Interrupted : News::Done); });
    connect(machine, &Machine::gripped, this, [this] {
        if (std::exchange(m_fetching, false))
            ++m_taken[m_lastSupply];
    });
    connect(machine, &Machine::confirmPressed, this, [this] { tell(News::Confirmed); });
}

void Arm::showStatus()
{
    using State = device::Status::State;
    if (!m_trouble.empty())
        m_listener->statusChanged({State::Retrying, m_trouble});
    else if (!m_workplace)
        m_listener->statusChanged({State::Ready, m_workplace.error()});
    else
        m_listener->statusChanged({State::Ready, Router(m_setup, *m_workplace, *m_machine).outOfReach()});
}

void Arm::reportTo(std::function<void(const device::MoverNews&)> listener)
{
    m_report = std::move(listener);
    if (m_machine->isHalted())
        tell(News::Stopped);
    if (m_machine->isReady())
        tell(News::Ready);
    else if (!m_trouble.empty())
        tell(News::Away, m_trouble);
}

void Arm::tell(News kind, const Message& detail) const
{
    if (m_report)
        m_report({kind, detail});
}

void Arm::carry(const device::Carry& carry)
{
    if (!m_workplace)
        return tell(News::Refused, m_workplace.error());
    if (m_dialogue && !m_dialogue->isOver())
        return tell(News::Refused, Message("arm", "The arm is being taught or tested."));
    if (!m_machine->isReady())
        return tell(News::Interrupted);

    const bool fetches = carry.piece.exists() && !carry.from.exists();
    const QString supply = fetches ? supplyKey(*m_setup.appearance, carry.piece) : QString();
    // The piece that was missed is still there, and reaching below it would crush the stack.
    const int taken = m_taken[supply] - (carry.isRetry && supply == m_lastSupply && m_taken[supply] > 0 ? 1 : 0);
    const int capacity = m_setup.settings.value("supply").toInt();
    if (fetches && capacity > 0 && taken >= capacity) {
        m_lastSupply = supply;
        return tell(
            News::Empty,
            Message("arm", "The arm's supply for %1 is used up.").with(supplyName(*m_setup.appearance, carry.piece)));
    }
    const Result<Route> route = Router(m_setup, *m_workplace, *m_machine).carry(carry, taken);
    if (!route)
        return tell(News::Refused, route.error());
    if (fetches) {
        m_taken[supply] = taken;
        m_lastSupply = supply;
    }
    m_carry = carry;
    m_fetching = fetches;
    m_abandoned = false;
    setOff(*route);
}

void Arm::setOff(const Route& route)
{
    m_machine->wakeAt(route.back().to);
    m_machine->run(route);
}

void Arm::endCarry(News how)
{
    m_fetching = false;
    if (std::exchange(m_carry, std::nullopt))
        tell(how);
}

void Arm::stop()
{
    m_machine->halt();
    if (m_dialogue)
        m_dialogue->show();
}

void Arm::resume()
{
    m_machine->proceed();
}

void Arm::abandon()
{
    if (!m_carry)
        return;
    if (const Result<Route> route = Router(m_setup, *m_workplace, *m_machine).getClear(m_carry->tallestPile)) {
        m_abandoned = true;
        setOff(*route);
    }
}

void Arm::refilled()
{
    m_taken.erase(m_lastSupply);
}

void Arm::begin(const QString& procedure, device::Guide& guide)
{
    cancel();
    if (procedure == u"teach") {
        m_dialogue =
            std::make_unique<Teaching>(m_setup, *m_machine, guide, m_workplace, [this](const Workplace& learnt) {
                m_workplace = learnt;
                m_taken.clear();
                showStatus();
            });
    } else if (auto test = makeSelfTest(procedure, m_setup, *m_machine, guide, m_workplace)) {
        m_dialogue = std::move(*test);
    } else {
        return guide.conclude({.succeeded = false, .text = test.error()});
    }
    m_dialogue->begin();
}

void Arm::answer(const device::Answer& answer)
{
    if (m_dialogue)
        m_dialogue->answer(answer.button);
}

void Arm::cancel()
{
    m_dialogue.reset();
    if (m_machine->isBusy()) {
        m_machine->halt();
        m_machine->run({});
        tell(News::Stopped);
        endCarry(News::Interrupted);
    } else if (m_machine->holdsPiece()) {
        m_machine->run({{Action::Kind::Release}});
    }
}

} // namespace tafla::arm
