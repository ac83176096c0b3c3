// The way to a controller, whatever the protocol: keeps the newest pixels showing, one frame at a time.
#pragma once

#include "device/Device.h"

#include <QTimer>

namespace tafla::leds {

class Link : public QObject {
public:
    explicit Link(device::Listener& listener);

    /// The listener hears of the scene, if there is one, once its pixels have left, unless a newer one comes first.
    void show(QByteArray pixels, device::ScenePtr scene = {});
    /// Goes on with what another link was to show.
    void succeed(const Link& other);

protected:
    /// Starts one frame on its way. `sent`, `abandon` or `lose` must follow, now or later.
    virtual void transmit(const QByteArray& pixels) = 0;

    void report(device::Status::State state, Message detail = {});
    /// The controller listens, and may have forgotten what it showed.
    void resume();
    void sent();
    /// The frame on its way will not arrive. Nothing more is sent until `resume`.
    void abandon();
    void lose(Message why);
    bool hasPixels() const { return !m_pixels.isEmpty(); }

private:
    void resend();
    void sendIfDue();

    device::Listener& m_listener;
    std::optional<device::Status> m_status;
    QByteArray m_pixels;
    device::ScenePtr m_waiting;  // Not yet on its way.
    device::ScenePtr m_inFlight; // Null while a frame is only being repeated.
    bool m_listening = false;
    bool m_busy = false;
    bool m_due = false;
    QTimer m_keepAlive;
};

} // namespace tafla::leds
