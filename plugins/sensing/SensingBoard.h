// What every sensing board on a serial port does alike: its status, its readings and its self-tests.
#pragma once

#include "device/Guided.h"
#include "sensing/Settler.h"
#include "serial/Line.h"

namespace tafla::sensing {

/// Its metadata has the settings `port`, `rest` and `slide`, and the procedures `test` and `cells`.
class SensingBoard : public QObject, public device::Device, public device::Input, public device::Guided {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Input tafla::device::Guided)

public:
    void requestReading(const device::ScenePtr& scene) final;
    void begin(const QString& procedure, device::Guide& guide) override;
    void answer(const device::Answer& answer) override;
    void cancel() override;

protected:
    /// Opens the port, as the last step of `open`.
    void attach(const device::Setup& setup, device::Listener& listener, int baud);

    /// The port has been opened.
    virtual void greet() = 0;
    virtual void hear(const QByteArray& bytes) = 0;
    /// The port has been closed.
    virtual void hangUp() = 0;
    /// Calls `sense` with what is known, if anything is. There is a new scene.
    virtual void refresh() = 0;
    /// What the board has said about itself, as a sentence.
    virtual Message identity() const = 0;

    /// The board is in touch, and this stands on it. `remark` is for the status line.
    void sense(Sites sites, const Message& remark = {}, bool mayGoOn = false);
    /// Gives no more readings until the next `sense`.
    void suspend(const device::Status& status);

    bool isInTouch() const { return m_status.state == device::Status::State::Ready; }
    const device::Setup& setup() const { return m_setup; }
    /// Null until a reading has been asked for.
    const device::ScenePtr& scene() const { return m_scene; }
    serial::Line& line() { return *m_line; }

    /// The name of the procedure that is running; empty if none is.
    const QString& procedure() const { return m_procedure; }
    /// Brings the procedure up to date with the board, which is in touch.
    virtual void advance();
    void prompt(const device::Prompt& prompt) { m_guide->prompt(prompt); }
    void conclude(const device::Conclusion& conclusion);

private:
    void setStatus(const device::Status& status);
    void report();
    void guideOn();
    std::vector<board::Site> untriedSites() const;

    device::Setup m_setup;
    device::Listener* m_listener = nullptr;
    device::Status m_status;
    serial::Line* m_line = nullptr;

    std::optional<Settler> m_settler;
    device::ScenePtr m_scene;
    QTimer m_pulse;
    bool m_readingIsDue = false;
    int m_idlePulses = 0;

    device::Guide* m_guide = nullptr;
    QString m_procedure;
    QTimer m_patience;
    Sites m_sites;
    std::vector<bool> m_tried; // By site: something has been sensed on it during this procedure.
};

} // namespace tafla::sensing
