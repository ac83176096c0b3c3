// A serial port, 8N1 without flow control, that opens again by itself after any trouble.
#pragma once

#include "base/Message.h"

#include <QTimer>

class QSerialPort;

namespace tafla::serial {

class Line : public QObject {
    Q_OBJECT

public:
    Line(const QString& port, int baud, QObject* parent = nullptr);
    /// Gives what was written a moment to leave, so that a last command such as "stop" arrives.
    ~Line() override;

    /// `opened` or `lost` comes from within this call.
    void open();
    bool isOpen() const;
    /// Does nothing while the port is closed.
    void write(const QByteArray& bytes);
    /// Gives the device up, as when it has been silent for too long: closes the port and emits `lost`.
    void drop(const Message& why);

    /// The port's name, for messages.
    const std::string& name() const { return m_name; }
    std::chrono::microseconds wireTime(qsizetype bytes) const;

signals:
    /// Whatever had arrived before is thrown away. An Arduino now restarts, and hears nothing for 1.4 s.
    void opened();
    void received(const QByteArray& bytes);
    /// All that was written has been handed to the system.
    void drained();
    /// The port cannot be opened, was unplugged, takes no data or was dropped. It is tried again twice a second, and
    /// each failure is told.
    void lost(const tafla::base::Message& why);

private:
    Message whyNotOpen() const;
    void noteProgress();

    std::string m_name;
    QSerialPort* m_port;
    QTimer m_retry;
    QTimer m_stall;
};

/// The serial ports on USB, as device::Plugin::attached gives them: `port=PATH` and a name for people.
std::vector<std::pair<QString, QString>> attachedPorts();

} // namespace tafla::serial
