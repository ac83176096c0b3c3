#include "trial/FedTable.h"

#include "table/DeviceThread.h"
#include "table/Rig.h"

#include <QEventLoop>
#include <QNetworkDatagram>

namespace tafla::trial {

Result<table::DeviceEntry> LoopbackStrip::listen(const QString& settings)
{
    if (!m_socket.bind(QHostAddress::LocalHost))
        return fail(Message("trial", "No socket can be opened on this computer: %1")
                        .with(m_socket.errorString().toStdString()));
    const QString device = QString("leds:host=127.0.0.1:%1").arg(m_socket.localPort());
    return table::DeviceEntry{table::Role::Output, settings.isEmpty() ? device : device + ',' + settings};
}

bool LoopbackStrip::receive(bool wait)
{
    constexpr qsizetype headerBytes = 10;
    if (wait && !m_socket.hasPendingDatagrams())
        m_socket.waitForReadyRead(std::chrono::milliseconds(devicePatience).count());
    const QByteArray packet = m_socket.receiveDatagram().data();
    if (packet.size() < headerBytes)
        return false;
    const auto byte = [&](qsizetype at) { return static_cast<std::uint8_t>(packet[at]); };
    m_lights.clear();
    for (qsizetype at = headerBytes; at + 3 <= packet.size(); at += 3)
        m_lights.push_back({byte(at), byte(at + 1), byte(at + 2)});
    return true;
}

FedTable::FedTable(const rules::GamePtr& game, const simulation::Conditions& conditions)
    : table(game), world(table.setup(), conditions)
{
}

Result<> FedTable::equip(const QString& ledSettings)
{
    const Result<table::DeviceEntry> leds = strip.listen(ledSettings);
    if (!leds)
        return fail(leds.error());
    const Result<vision::Calibration> calibration = world.calibrate();
    if (!calibration)
        return fail(calibration.error());
    table.devices = {{table::Role::Input, "camera:source=feed", vision::toJson(*calibration)}, *leds};
    world.arrange(rules::Cursor(table.game).view().piles);
    return {};
}

device::Frame FedTable::draw(base::Instant captured)
{
    while (strip.receive(false))
        world.setLights(strip.lights());
    return world.nextFrame(captured);
}

Result<> FedTable::feed(const device::Frame& frame)
{
    QEventLoop loop;
    QTimer deadline;
    deadline.callOnTimeout([&] { loop.exit(1); });
    deadline.start(devicePatience);
    QObject::connect(&session, &table::Session::sensed, &loop, &QEventLoop::quit);
    session.rig()->threadsWith(device::Ability::FrameSink).front()->takeFrame(frame);
    return loop.exec() == 0 ? Result<>() : fail(silence());
}

Message FedTable::silence() const
{
    const Message failure = session.rig()->failure();
    return failure.empty() ? Message("trial", "The camera or the LEDs have stopped answering.") : failure;
}

} // namespace tafla::trial
