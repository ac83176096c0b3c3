// The tiles' self-tests. Each holds the tiles and the strip until it concludes.
#pragma once

#include "hextiles/Gestures.h"
#include "hextiles/Placement.h"
#include "leds/Procedure.h"

namespace tafla::hextiles {

/// What the last poll found.
struct Survey {
    Message busFault;
    std::bitset<tileCount> withoutLamps;
    std::bitset<tileCount> withoutButtons;
    Buttons held;
    Buttons stuck;

    /// Names whatever is missing or stuck. Empty if all is well.
    Message trouble(const Placement& placement, const board::Board& board) const;
};

class SelfTest : public leds::Procedure {
public:
    struct Workbench {
        leds::Bench strip;
        Placement placement;
        std::function<void(const Faces&)> show;
    };

    /// Null if there is none of that name.
    static std::unique_ptr<leds::Procedure> create(const QString& name, const Workbench& workbench);

    explicit SelfTest(const Workbench& given) : Procedure(given.strip), workbench(given) {}

    virtual void polled(const Survey& /*survey*/) {}

protected:
    Workbench workbench;
};

} // namespace tafla::hextiles
