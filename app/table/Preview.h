// Pictures from one device, for aiming and calibrating it.
#pragma once

#include "device/Catalogue.h"
#include "table/Table.h"

namespace tafla::table {

class DeviceThread;

class Preview : public QObject {
    Q_OBJECT

public:
    explicit Preview(device::Catalogue catalogue = device::Catalogue(), QObject* parent = nullptr);
    ~Preview() override;

    /// Starts on a device that gives frames, as `name:key=value,…`, and lets go of the one before.
    Result<> open(const Table& table, const QString& device);
    void close();
    /// Sets out pieces, if the device is a simulator.
    void arrange(const std::vector<board::Pile>& piles);

signals:
    /// At most about 30 a second. A single picture comes once, and is followed by the status Ended.
    void frameCaptured(const tafla::device::Frame& frame);
    void statusChanged(const tafla::device::Status& status);

private:
    device::Catalogue m_catalogue;
    std::unique_ptr<DeviceThread> m_device;
};

} // namespace tafla::table
