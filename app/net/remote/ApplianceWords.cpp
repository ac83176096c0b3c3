// What the host's console can do with the table.
#include "base/Text.h"
#include "device/Pressable.h"
#include "device/QtText.h"
#include "net/remote/Appliance.h"
#include "net/remote/HostConsole.h"
#include "record/PositionJson.h"
#include "table/DeviceThread.h"
#include "table/Rig.h"

namespace tafla::net {
namespace {

using Request = HostConsole::Request;

Message conditionOf(const device::Status& status)
{
    switch (status.state) {
    case device::Status::State::Connecting: return Message("net", "connecting");
    case device::Status::State::Ready: return Message("net", "ready");
    case device::Status::State::Retrying: return Message("net", "being tried again");
    case device::Status::State::Ended: return Message("net", "no more to read");
    case device::Status::State::Failed: break;
    }
    return Message("net", "failed");
}

HostConsole::Said tellDevices(const table::Session& session)
{
    std::vector<std::string> lines;
    for (const table::DeviceState& each : session.devices())
        lines.push_back(Message("net", "%1: %2. %3")
                            .with(each.name.toStdString(), conditionOf(each.status), each.status.detail)
                            .text());
    return {lines.empty() ? Message("net", "No device is open.").text() : base::joined(lines, "\n"),
            {{"devices", record::toJson(lines)}}};
}

HostConsole::Said tellLights(const table::Session& session)
{
    const device::ScenePtr scene = session.rig() ? session.rig()->scene() : nullptr;
    std::vector<std::string> names;
    for (int index = 0; scene && index < std::ssize(scene->sites); ++index) {
        if (scene->sites[index].highlight == device::Highlight::Target)
            names.push_back(session.table()->game->board()[board::Site(index)].name);
    }
    return {names.empty() ? Message("net", "No place is lit to be chosen.").text() : base::joined(names, " "),
            {{"sites", record::toJson(names)}, {"ply", scene ? scene->ply : 0}}};
}

Result<table::DeviceThread*> simulatorOf(const table::Session& session)
{
    const std::vector<table::DeviceThread*> simulators =
        session.rig() ? session.rig()->threadsWith(device::Ability::Simulated) : std::vector<table::DeviceThread*>();
    if (simulators.empty())
        return fail(Message("net", "That is for a simulated device, and the table has none."));
    return simulators.front();
}

Result<HostConsole::Said> pressButtons(const table::Session& session, const std::string& name)
{
    const Result<table::DeviceThread*> simulator = simulatorOf(session);
    if (!simulator)
        return fail(simulator.error());
    if (!session.hasPlaceButtons())
        return fail(Message("net", "This table has no buttons that choose places."));
    const board::Site site = session.table()->game->board().find(name);
    if (!site.exists())
        return fail(Message("net", "The board has no place \"%1\".").with(base::excerpt(name)));
    (*simulator)->post<device::Pressable>([site](device::Pressable& buttons) { buttons.pick(site); });
    return HostConsole::Said{Message("net", "The buttons of %1 are being pressed.").with(name).text()};
}

} // namespace

void Appliance::addWordsTo(HostConsole& console)
{
    console.add({"new", "", Message("net", "Puts a new match on the table. The last one is kept."),
                 [this](const Request& request) {
                     if (!m_match && !m_settings.game)
                         return request.done(fail(Message("net", "Make the first match on a phone.")));
                     openAnother(m_match ? m_match->view() : QJsonObject(), [done = request.done](const Reply& reply) {
                         const Message said("net", "The seats are free. Open the page on the phones again.");
                         done(reply ? Result<HostConsole::Said>({said.text(), *reply}) : fail(reply.error().why));
                     });
                 }});
    console.add(
        {"table", "ID", Message("net", "Puts that match on the table."), [this, &console](Request request) {
             request.match = request.words.front();
             console.withMatch(request, [this, done = request.done](const QString& id) {
                 m_server.callAsHost("GET matches/" + id, {}, this, [=, this](const Reply& reply) {
                     if (!reply)
                         return done(fail(reply.error().why));
                     follow(id);
                     done(HostConsole::Said{Message("net", "It is being put on the table.").text(), {{"id", id}}});
                 });
             });
         }});
    addDeviceWordsTo(console);
}

void Appliance::addDeviceWordsTo(HostConsole& console)
{
    console.add({"devices", "", Message("net", "How the table's devices are."),
                 [this](const Request& request) { request.done(tellDevices(m_session)); }});
    console.add({"lit", "", Message("net", "The places that are lit to be chosen."),
                 [this](const Request& request) { request.done(tellLights(m_session)); }});
    console.add({"press", "PLACE", Message("net", "Presses a simulator's buttons for a cell, edge or corner."),
                 [this](const Request& request) {
                     request.done(pressButtons(m_session, request.words.front().toStdString()));
                 }});
    const auto cable = [this](device::Fault fault) {
        return [this, fault](const Request& request) {
            const Result<table::DeviceThread*> simulator = simulatorOf(m_session);
            if (!simulator)
                return request.done(fail(simulator.error()));
            (*simulator)->suffer(fault);
            request.done(HostConsole::Said{Message("net", "Done.").text()});
        };
    };
    console.add({"unplug", "", Message("net", "Pulls a simulator's cable, or one of its tiles."),
                 cable(device::Fault::Unplugged)});
    console.add({"plug", "", Message("net", "Puts it back."), cable(device::Fault::None)});
}

} // namespace tafla::net
