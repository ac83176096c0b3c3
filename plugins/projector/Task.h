// One of the projector's procedures, which has the screen for as long as it runs.
#pragma once

#include "device/Guided.h"
#include "projector/Picture.h"
#include "projector/Screen.h"

namespace tafla::projector {

class Task {
public:
    /// What a task may use. All of it outlives the task.
    struct Means {
        Picture& picture;
        device::Guide& guide;
        std::function<void(const QImage&)> present;
        /// The last call that a task makes. The picture keeps a keystone only if the conclusion holds it.
        std::function<void(const device::Conclusion&)> conclude;
    };

    virtual ~Task() = default;

    /// At the start, and whenever the screen has changed its size.
    virtual void show() = 0;
    virtual void answer(const QString& /*button*/) {}
    virtual void handle(const ScreenEvent& /*event*/) {}
    virtual void watch(const device::Reading& /*reading*/) {}
};

/// Dragging the corners of the frame, or with `cells` marks for the corner cells of a real board.
std::unique_ptr<Task> makeAdjusting(const Task::Means& means, bool cells);
std::unique_ptr<Task> makeAligning(const Task::Means& means);
std::unique_ptr<Task> makeTesting(const Task::Means& means);

/// The frame with a grid and a circle, or if the keystone is a board's, the outlines of its cells.
QImage drawTestCard(const Picture& picture);

} // namespace tafla::projector
