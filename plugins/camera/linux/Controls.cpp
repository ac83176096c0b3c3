#include "camera/Controls.h"

#include <QDir>

#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace tafla::camera {
namespace {

class V4l2Controls final : public Controls {
public:
    explicit V4l2Controls(const QByteArray& path) : m_file(::open(path.constData(), O_RDWR | O_NONBLOCK | O_CLOEXEC)) {}
    V4l2Controls(const V4l2Controls&) = delete;
    V4l2Controls& operator=(const V4l2Controls&) = delete;

    ~V4l2Controls() override
    {
        if (m_file >= 0)
            ::close(m_file);
    }

    std::optional<bool> isAutomatic(Knob knob) const override
    {
        const bool exposure = knob == Knob::Exposure;
        const std::optional<int> mode = get(exposure ? V4L2_CID_EXPOSURE_AUTO : V4L2_CID_AUTO_WHITE_BALANCE);
        return mode ? std::optional(*mode != (exposure ? static_cast<int>(V4L2_EXPOSURE_MANUAL) : 0)) : std::nullopt;
    }

    bool setAutomatic(Knob knob, bool automatic) override
    {
        if (knob == Knob::WhiteBalance)
            return set(V4L2_CID_AUTO_WHITE_BALANCE, automatic);
        if (!automatic)
            return set(V4L2_CID_EXPOSURE_AUTO, V4L2_EXPOSURE_MANUAL);
        // A webcam has no iris, and calls its automatic mode aperture priority.
        return set(V4L2_CID_EXPOSURE_AUTO, V4L2_EXPOSURE_APERTURE_PRIORITY)
               || set(V4L2_CID_EXPOSURE_AUTO, V4L2_EXPOSURE_AUTO);
    }

    std::optional<int> level(Knob knob) const override { return get(levelId(knob)); }
    void setLevel(Knob knob, int level) override { set(levelId(knob), level); }

private:
    static unsigned levelId(Knob knob)
    {
        return knob == Knob::Exposure ? V4L2_CID_EXPOSURE_ABSOLUTE : V4L2_CID_WHITE_BALANCE_TEMPERATURE;
    }

    std::optional<int> get(unsigned id) const
    {
        v4l2_control control{id, 0};
        return ::ioctl(m_file, VIDIOC_G_CTRL, &control) == 0 ? std::optional(control.value) : std::nullopt;
    }

    bool set(unsigned id, int value)
    {
        v4l2_control control{id, value};
        return ::ioctl(m_file, VIDIOC_S_CTRL, &control) == 0;
    }

    int m_file;
};

} // namespace

std::unique_ptr<Controls> controlsOf(const QByteArray& id)
{
    return std::make_unique<V4l2Controls>(id);
}

bool mayHaveCameras()
{
    return !QDir("/dev").entryList({"video*"}, QDir::System).isEmpty();
}

} // namespace tafla::camera
