#include "gui/RecordingBadge.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "table/Filming.h"
#include "table/Session.h"

#include <QPainter>

namespace tafla::gui {

RecordingBadge::RecordingBadge(const table::Session& session) : m_session(session)
{
    setObjectName("recordingBadge");
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    QFont bold;
    bold.setBold(true);
    setFont(bold);
    // A new table has no device to speak for the old one's, but it does have a scene.
    connect(&session, &table::Session::deviceChanged, this, &RecordingBadge::refresh);
    connect(&session, &table::Session::sceneChanged, this, &RecordingBadge::refresh);
    refresh();
}

void RecordingBadge::refresh()
{
    using State = device::Status::State;
    const device::Status status = table::recordingStatus(m_session).value_or(device::Status());
    m_recording = status.state == State::Ready;
    m_text = status.state == State::Connecting ? QString() : toQString(status.detail);
    setAccessibleName(m_text);
    setToolTip(plainToolTip(m_text));
    // Shown without a parent, it would be a window.
    if (parentWidget() || m_text.isEmpty())
        setVisible(!m_text.isEmpty());
    updateGeometry();
    update();
}

QSize RecordingBadge::sizeHint() const
{
    const int height = fontMetrics().height() * 7 / 4;
    return {fontMetrics().horizontalAdvance(m_text) + 3 * height / 2 + 4, height};
}

QSize RecordingBadge::minimumSizeHint() const
{
    return sizeHint().boundedTo({240, QWIDGETSIZE_MAX});
}

void RecordingBadge::paintEvent(QPaintEvent*)
{
    const double side = height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_recording ? QColor(200, 30, 40) : QColor(88, 92, 102));
    painter.drawRoundedRect(rect(), side / 2, side / 2);
    // A full dot, or an empty one, so that colour alone need not tell.
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(m_recording ? QBrush(Qt::white) : QBrush());
    painter.drawEllipse(QPointF(0.55 * side, side / 2), side / 6, side / 6);
    const QRect room = rect().adjusted(height(), 0, -height() / 2, 0);
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(m_text, Qt::ElideRight, room.width()));
}

} // namespace tafla::gui
