// The picture that a simulator or a projector gives of itself, and the faults that a simulator can be put through.
#pragma once

#include <QWidget>

namespace tafla::table {
class DeviceThread;
}

namespace tafla::gui {

class DeviceView final : public QWidget {
    Q_OBJECT

public:
    /// It goes blank when the device is closed.
    explicit DeviceView(table::DeviceThread& device);

private:
    QWidget* makeFaultButton(table::DeviceThread& device);
};

} // namespace tafla::gui
