// The projector as a device: shows scenes, passes on clicks in its picture, and runs its procedures.
#pragma once

#include "projector/Task.h"
#include "projector/Transition.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tafla::projector {

class Projector final : public QObject,
                        public device::Device,
                        public device::Output,
                        public device::Input,
                        public device::FrameSource,
                        public device::Guided {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Output tafla::device::Input tafla::device::FrameSource
                     tafla::device::Guided)

public:
    Result<> open(const device::Setup& setup, device::Listener& listener) override;
    void show(const device::ScenePtr& scene) override;
    void requestReading(const device::ScenePtr& scene) override;
    void requestFrame() override;
    void begin(const QString& procedure, device::Guide& guide) override;
    void answer(const device::Answer& answer) override;
    void watch(const device::Reading& reading) override;
    void cancel() override;

private:
    void handle(const ScreenEvent& event);
    void followMouse(const ScreenEvent& event);
    void press(const char* name, board::Site site = {});
    void reportPlace();
    void refresh();
    void animate();
    void present(const QImage& image);
    void startTask();
    void conclude(const device::Conclusion& conclusion);
    void answerRequests();

    device::Listener* m_listener = nullptr;
    std::optional<Picture> m_picture;
    std::optional<Screen> m_screen;
    bool m_placed = false;
    bool m_closed = false;
    Message m_note;

    device::ScenePtr m_scene;
    std::optional<Transition> m_transition;
    QElapsedTimer m_transitionAge;
    QTimer m_nextFrame;

    QString m_procedure; // It waits here until the window has its place.
    device::Guide* m_guide = nullptr;
    std::shared_ptr<Task> m_task;
    Keystone m_keystone; // What to go back to after a task.

    std::vector<device::ButtonPress> m_presses;
    board::Site m_pointed;
    board::Site m_pressed;
    bool m_readingIsWanted = false;
    QImage m_unseen; // The newest image, until it has been given as a frame.
    bool m_frameIsWanted = false;
};

} // namespace tafla::projector
