// The Sense Board as an input.
#pragma once

#include "senseboard/Lesson.h"
#include "senseboard/Poller.h"
#include "sensing/SensingBoard.h"

namespace tafla::senseboard {

class SenseBoard final : public sensing::SensingBoard {
public:
    Result<> open(const device::Setup& setup, device::Listener& listener) override;
    void begin(const QString& procedure, device::Guide& guide) override;
    void answer(const device::Answer& answer) override;

private:
    void greet() override { m_poller.start(line()); }
    void hear(const QByteArray& bytes) override { m_poller.hear(bytes); }
    void hangUp() override { m_poller.stop(); }
    void refresh() override;
    Message identity() const override;
    void advance() override;

    void offerPosition();
    void keep(Legend legend);

    std::optional<sensing::Overlay> m_overlay;
    std::optional<Legend> m_legend;
    std::optional<Lesson> m_lesson;
    Poller m_poller;
};

} // namespace tafla::senseboard
