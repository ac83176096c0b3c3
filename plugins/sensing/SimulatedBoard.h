// What every simulated sensing board does alike: it holds the far end of a cable, and gives a picture of itself.
#pragma once

#include "device/Device.h"
#include "sensing/Overlay.h"
#include "serial/FarEnd.h"

#include <future>

namespace tafla::sensing {

class SimulatedBoard : public QObject,
                       public device::Device,
                       public device::Simulated,
                       public device::FrameSource,
                       public device::Wired {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Simulated tafla::device::FrameSource tafla::device::Wired)

public:
    void arrange(const std::vector<board::Pile>& piles) final;
    void requestFrame() final;
    void suffer(device::Fault fault) final { m_cable.suffer(fault); }

protected:
    /// Makes the port, as the last step of `open`.
    Result<> attach(const device::Setup& setup, device::Listener& listener, Overlay overlay);

    /// Each gives what the board then sends.
    virtual QByteArray hear(const QByteArray& bytes) = 0;
    virtual QByteArray restart() = 0;
    /// Makes a site's cell hold this pile in place of that one. Sites that are emptied come first.
    virtual QByteArray exchange(int cell, const board::Pile& before, const board::Pile& after) = 0;

    /// The real plug-in on this cable, with the settings of these names passed on.
    QString deviceText(const QString& plugin, const QStringList& passedOn) const;

private:
    void develop();

    device::Setup m_setup;
    device::Listener* m_listener = nullptr;
    std::optional<Overlay> m_overlay;
    serial::FarEnd m_cable;
    std::vector<board::Pile> m_piles;
    bool m_hasChanged = true;
    std::future<device::Frame> m_painting;
    device::Frame m_frame;
    QTimer m_shutter;
};

} // namespace tafla::sensing
