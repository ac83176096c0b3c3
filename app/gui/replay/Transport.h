// Steps, scrubs and plays through the line that is shown, or through its turning points alone.
#pragma once

#include "gui/replay/Document.h"
#include "study/TurningPoints.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QPushButton;
class QSlider;
class QToolButton;

namespace tafla::gui::replay {

class Transport final : public QWidget {
    Q_OBJECT

public:
    Transport();

    void setDocument(Document* document);
    /// Playing waits for as long as this says so, such as while a clip runs.
    void waitWhile(std::function<bool()> isBusy) { m_isBusy = std::move(isBusy); }
    /// False if the key means nothing here.
    bool pressKey(int key);
    void stop();
    /// What the turning point that is shown is about, or empty.
    const QString& caption() const { return m_caption; }

signals:
    void captionChanged();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    enum class Mode : std::uint8_t { Still, EveryMove, Highlights };

    void start(Mode mode);
    void advance();
    void advanceHighlights();
    void jumpToTurningPoint(int way);
    void showTurningPoint(const std::vector<study::TurningPoint>& points, std::size_t index);
    void drive(const std::function<void()>& move);
    void changePace(int steps);
    void refresh();

    QPointer<Document> m_document;
    Mode m_mode = Mode::Still;
    std::vector<study::TurningPoint> m_points;
    std::size_t m_nextPoint = 0;
    std::function<bool()> m_isBusy;
    QString m_caption;
    bool m_driving = false;
    int m_pace;
    QTimer m_beat;
    QToolButton* m_play = nullptr;
    QToolButton* m_speed;
    QSlider* m_slider;
    QPushButton* m_highlights;
};

/// A button with only an icon. Its tool tip names its key.
QToolButton* makeIconButton(const char* name, const char* icon, const QString& title, const QKeySequence& key);

} // namespace tafla::gui::replay
