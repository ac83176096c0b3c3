// Teaching an arm, by jogging it to the board's corners, the discard spot and the supplies.
#pragma once

#include "arm/Dialogue.h"

#include <functional>

namespace tafla::arm {

class Teaching final : public Dialogue {
public:
    /// Spots of the `earlier` workplace may be kept. `learnt` is called before a conclusion that succeeds.
    Teaching(const device::Setup& setup, Machine& machine, device::Guide& guide, const Result<Workplace>& earlier,
             std::function<void(const Workplace&)> learnt);

private:
    struct Lesson {
        Message text;
        board::Site site;
        board::Piece supplied;
        std::optional<Spot> earlier;
        std::optional<Spot> spot;
    };

    void start() override;
    device::Prompt current() const override;
    void take(const QString& button) override;

    Lesson cornerLesson(std::size_t corner) const;
    void jog(const QString& button);
    void finish();

    std::function<void(const Workplace&)> m_learnt;
    std::vector<Lesson> m_lessons;
    std::size_t m_lesson = 0;
    double m_step = 10;
    bool m_hitLimit = false;
};

} // namespace tafla::arm
