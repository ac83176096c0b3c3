#include "gui/DeviceView.h"

#include "device/Pressable.h"
#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/PictureView.h"
#include "table/DeviceThread.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPointer>
#include <QPushButton>

namespace tafla::gui {
namespace {

/// A picture of simulated buttons, which the mouse presses.
class PressablePicture final : public PictureView {
public:
    explicit PressablePicture(table::DeviceThread& device) : m_device(&device)
    {
        setCursor(Qt::PointingHandCursor);
        setToolTip(DeviceView::tr("Click a button to press it, or a corner to hold the two beside it."));
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        if (!m_device || !hasPicture() || event->button() != Qt::LeftButton)
            return;
        const QPointF at = fromPicture().inverted().map(event->position());
        m_device->post<device::Pressable>([x = at.x() / pictureSize().width(), y = at.y() / pictureSize().height()](
                                              device::Pressable& buttons) { buttons.pressAt(x, y); });
    }

private:
    QPointer<table::DeviceThread> m_device;
};

} // namespace

DeviceView::DeviceView(table::DeviceThread& device)
{
    setObjectName(device.info().name + "View");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    if (device.info().can(device::Ability::FrameSource)) {
        PictureView* picture = device.info().choosesPlaces() ? new PressablePicture(device) : new PictureView;
        picture->setObjectName("devicePicture");
        picture->setAccessibleName(toQString(device.info().title));
        picture->setMinimumSize(100, 70);
        if (device.info().choosesPlaces())
            picture->setMinimumSize(220, 200); // For buttons that can be hit.
        picture->setFrame(device.lastFrame());
        connect(&device, &table::DeviceThread::captured, picture, &PictureView::setFrame);
        column->addWidget(picture, 1);
    }
    if (device.info().can(device::Ability::Wired))
        column->addWidget(makeFaultButton(device), 0, Qt::AlignHCenter);
}

QWidget* DeviceView::makeFaultButton(table::DeviceThread& device)
{
    using enum device::Fault;
    QPushButton* button = makeButton("faults", tr("Make trouble"), {}, "link");
    button->setToolTip(tr("See what happens when this simulated device misbehaves."));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    auto* lasting = new QActionGroup(menu);
    lasting->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const auto& [fault, title] : {std::pair{Unplugged, tr("Cable pulled")},
                                       {Silent, tr("No answers")},
                                       {Garbage, tr("Send garbage")},
                                       {Reset, tr("Restart it")}}) {
        QAction* action = menu->addAction(title);
        if (fault == Unplugged || fault == Silent) {
            action->setCheckable(true);
            action->setChecked(device.fault() == fault);
            lasting->addAction(action);
        }
        connect(action, &QAction::triggered, &device, [&device, action, chosen = fault](bool on) {
            device.suffer(on || !action->isCheckable() ? chosen : None);
        });
    }
    return button;
}

} // namespace tafla::gui
