// A test pattern or a mapping in progress. It holds the strip until it concludes.
#pragma once

#include "device/Guided.h"
#include "leds/Lighting.h"

#include <QTimer>

#include <functional>

namespace tafla::leds {

/// What a procedure works with.
struct Bench {
    device::Setup setup;
    Wiring wiring;
    /// LEDs beyond those given are dark.
    std::function<void(Lights)> light;
    std::function<void(const device::Prompt&)> prompt;
    std::function<void(const device::Conclusion&)> conclude;
};

/// It begins when it is made.
class Procedure : public QObject {
public:
    explicit Procedure(Bench given) : bench(std::move(given)) {}

    virtual void answer(const device::Answer& answer) = 0;
    virtual void watch(const device::Reading& /*reading*/) {}

    /// Stops it, even in the middle of a call of its own. False if there was none.
    static bool retire(std::unique_ptr<Procedure>& procedure)
    {
        if (!procedure)
            return false;
        procedure->timer.stop();
        procedure.release()->deleteLater();
        return true;
    }

protected:
    Bench bench;
    QTimer timer;
};

constexpr board::Colour whiteLight{255, 255, 255};

std::vector<device::Prompt::Button> yesOrNo();

std::unique_ptr<Procedure> testColours(const Bench& bench);
std::unique_ptr<Procedure> testChase(const Bench& bench);
std::unique_ptr<Procedure> testLayout(const Bench& bench);
std::unique_ptr<Procedure> mapByHand(const Bench& bench);
std::unique_ptr<Procedure> mapByCamera(const Bench& bench);

/// How a mapping ends, however it was made.
device::Conclusion concludeMapping(const device::Setup& setup, Wiring wiring);

} // namespace tafla::leds
