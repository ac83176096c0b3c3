// One input line of a GPIO chip, through Linux's character device.
//
// The kernel's interface is used directly, since it is stable, whereas libgpiod 1 and 2 have no call in common.
#pragma once

#include "base/Result.h"

#include <functional>
#include <string>

namespace tafla::button {

class Pin {
public:
    /// ioctl, or a test's stand-in for it.
    using Control = std::function<int(int descriptor, unsigned long request, void* data)>;
    static Control kernel();

    /// A button `toGround` gets a pull-up, and any other a pull-down.
    Pin(std::string chip, int line, bool toGround, Control control = kernel());
    Pin(const Pin&) = delete;
    Pin& operator=(const Pin&) = delete;
    ~Pin();

    /// Claims the line first, if it has not been claimed or was lost.
    Result<bool> isDown();

private:
    Result<> claim();
    void release();

    std::string m_chip;
    int m_line;
    bool m_toGround;
    Control m_control;
    int m_claim = -1;
};

} // namespace tafla::button
