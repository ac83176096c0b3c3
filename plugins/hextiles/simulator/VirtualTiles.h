// Simulated tiles as a device: the far end of a bus and of a strip, and a picture of what they show.
#pragma once

#include "device/Device.h"
#include "device/Pressable.h"
#include "device/Wired.h"
#include "hextiles/Placement.h"
#include "hextiles/simulator/Chips.h"
#include "hextiles/simulator/Picture.h"
#include "leds/simulator/SimulatedWled.h"

#include <QLocalServer>
#include <QTemporaryDir>

namespace tafla::hextiles {

class VirtualTiles final : public QObject,
                           public device::Device,
                           public device::Simulated,
                           public device::FrameSource,
                           public device::Wired,
                           public device::Pressable {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Simulated tafla::device::FrameSource tafla::device::Wired)
    Q_INTERFACES(tafla::device::Pressable)

public:
    Result<> open(const device::Setup& setup, device::Listener& listener) override;
    std::vector<device::Companion> companions() override;
    void arrange(const std::vector<board::Pile>& /*piles*/) override {}
    void requestFrame() override;
    void suffer(device::Fault fault) override;
    void pick(board::Site site) override;
    void pressAt(double x, double y) override;

private:
    void serve(QLocalSocket& socket);
    void lookSoon();
    void look();

    device::Listener* m_listener = nullptr;
    QString m_companion;
    Placement m_placement;
    Chips m_chips;
    int m_looseTile = 0;
    device::Fault m_fault = device::Fault::None;
    QByteArray m_pixels;
    std::optional<leds::SimulatedWled> m_strip;

    std::optional<Sight> m_lastSight;
    bool m_frameIsDue = false;
    QTimer m_shutter;

    std::optional<QTemporaryDir> m_folder;
    QLocalServer m_server; // Last, since its sockets call the rest.
};

class VirtualTilesPlugin final : public QObject, public device::Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TAFLA_PLUGIN_IID FILE "metadata.json")
    Q_INTERFACES(tafla::device::Plugin)

public:
    std::unique_ptr<QObject> create() override { return std::make_unique<VirtualTiles>(); }
    std::vector<std::pair<QString, QString>> attached() override { return {}; }
};

} // namespace tafla::hextiles
