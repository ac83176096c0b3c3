// Frames that another device hands over.
#pragma once

#include "camera/Source.h"

namespace tafla::camera {

class FeedSource final : public Source {
public:
    /// What the `source` setting says to choose this.
    static constexpr QLatin1StringView choice{"feed"};

    void put(const device::Frame& frame) { m_newest = frame; }

    Kind kind() const override { return Kind::Live; }
    Result<device::Frame> next() override { return std::exchange(m_newest, {}); }
    QString name() const override { return choice; }

private:
    device::Frame m_newest;
};

} // namespace tafla::camera
