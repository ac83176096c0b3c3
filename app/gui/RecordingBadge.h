// Tells everybody who looks at the screen that video is being recorded, or why it is not.
#pragma once

#include <QWidget>

namespace tafla::table {
class Session;
}

namespace tafla::gui {

/// It is hidden while the table has no recorder, and between matches.
class RecordingBadge final : public QWidget {
    Q_OBJECT

public:
    explicit RecordingBadge(const table::Session& session);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const table::Session& m_session;
    bool m_recording = false;
    QString m_text;
};

} // namespace tafla::gui
