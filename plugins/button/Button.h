// A push button on a serial port or a GPIO line.
#pragma once

#include "button/Debouncer.h"
#include "button/Pin.h"
#include "device/Guided.h"
#include "serial/Line.h"

namespace tafla::button {

class Button final : public QObject, public device::Device, public device::Input, public device::Guided {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Input tafla::device::Guided)

public:
    Result<> open(const device::Setup& setup, device::Listener& listener) override;
    void requestReading(const device::ScenePtr& scene) override;

    void begin(const QString& procedure, device::Guide& guide) override;
    void answer(const device::Answer& answer) override;
    void cancel() override { m_guide = nullptr; }

private:
    void listenTo(const QString& port, int baud);
    void receive(const QByteArray& bytes);
    void readPin();
    void see(bool down);
    void report();
    void setStatus(const device::Status& status);

    device::Listener* m_listener = nullptr;
    device::Guide* m_guide = nullptr;
    device::Status m_status;
    std::string m_name;
    Debouncer m_debouncer;
    std::optional<serial::Line> m_line;
    QByteArray m_unread;
    std::optional<Pin> m_pin;
    QTimer m_poll;
    std::optional<base::Instant> m_pressed; // Not yet reported.
    bool m_isAsked = false;
};

class ButtonPlugin final : public QObject, public device::Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TAFLA_PLUGIN_IID FILE "metadata.json")
    Q_INTERFACES(tafla::device::Plugin)

public:
    std::unique_ptr<QObject> create() override { return std::make_unique<Button>(); }
    std::vector<std::pair<QString, QString>> attached() override;
};

} // namespace tafla::button
