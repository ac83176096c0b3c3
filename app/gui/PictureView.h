// Shows a camera's picture, with what was read laid over it.
#pragma once

#include "device/Device.h"
#include "vision/Perspective.h"

#include <QImage>
#include <QWidget>

namespace tafla::gui {

class PictureView : public QWidget {
    Q_OBJECT

public:
    PictureView();

    /// Says whose board and looks the readings are, and clears the picture.
    void setSetup(device::Setup setup);
    /// Shown while there is no picture.
    void setPlaceholder(const QString& text);
    /// A picture with nothing read.
    void setFrame(const device::Frame& frame);
    /// Ignored if it has no picture.
    void setReading(const device::Reading& reading);
    /// The sites that the table complains about.
    void setMarked(std::vector<board::Site> sites);

    const device::Reading& reading() const { return m_reading; }
    bool hasPicture() const { return !m_image.isNull(); }
    /// From the picture's pixels to this widget's.
    QTransform fromPicture() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Where the board lies in the picture, if the view is to close in on it.
    virtual std::optional<vision::Perspective> closeUp() const;
    /// In this widget's pixels.
    virtual void paintOverlay(QPainter& painter);
    /// A disc in the look's colour that bears its id, so that colour alone need not tell.
    void paintLook(QPainter& painter, device::Look look, QPointF centre, double radius) const;
    /// How much a close-up shows, as a multiple of the board's size.
    void setSurroundings(double multiple) { m_surroundings = multiple; }
    const device::Setup& setup() const { return m_setup; }
    QSize pictureSize() const { return m_image.size(); }

private:
    QRectF shownPart() const;

    device::Setup m_setup;
    QImage m_image;
    device::Reading m_reading;
    std::vector<board::Site> m_marked;
    QString m_placeholder;
    double m_surroundings = 1.5;
};

} // namespace tafla::gui
