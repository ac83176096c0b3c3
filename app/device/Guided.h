// Self-tests and teaching, as a dialogue that the window and the command line can both hold.
//
// A plug-in lists them in its metadata (see PluginInfo.h), and has the ability `guided`. No match is being followed
// while one runs, so the device may ignore scenes and readings that are asked of it until it has concluded.
#pragma once

#include "device/Device.h"

namespace tafla::device {

/// What a person is told, and how they can answer. Each replaces the one before. With no way to answer, it only says
/// what the device is doing or waiting for. Cancelling is always offered.
struct Prompt {
    struct Button {
        QString name; ///< As the command line takes it, such as `yes` or `x+`.
        Message label;
        QString key; ///< Optional, as QKeySequence reads it: `Left`, `PgUp`, `Return`.
        int row = 0; ///< Buttons with the same number stand side by side.
    };

    Message text;
    std::vector<Button> buttons;
    bool wantsSite = false;          ///< Choosing a site of the board is an answer too.
    std::vector<board::Site> marked; ///< Pointed out on a picture of the board.
    board::Piece piece;              ///< Drawn on the marked sites, if there is one.
    std::optional<double> progress;  ///< From 0 to 1.
};

struct Answer {
    QString button;   ///< Empty if a site was chosen.
    board::Site site; ///< No site if a button was.
};

struct Conclusion {
    bool succeeded = true;
    Message text; ///< What was found or learnt; after a failure, also what to check.
    /// The whole of the device's new calibration, which it uses at once. The host keeps it for Setup::calibration.
    std::optional<QJsonObject> calibration;
};

/// The host's side. It outlives the device, and may be called from any thread.
class Guide {
public:
    virtual ~Guide() = default;

    virtual void prompt(const Prompt& prompt) = 0;
    /// Once for each procedure that was not cancelled. The device then shows the last scene again.
    virtual void conclude(const Conclusion& conclusion) = 0;
};

class Guided {
public:
    virtual ~Guided() = default;

    /// One that the metadata lists. It may come before the device is Ready: then wait, or conclude with a failure.
    virtual void begin(const QString& procedure, Guide& guide) = 0;
    /// Ignore one that does not fit the current prompt, since it may have been meant for the one before.
    virtual void answer(const Answer& answer) = 0;
    /// What the table's other inputs sense meanwhile. Only for a procedure that `watches`.
    virtual void watch(const Reading& /*reading*/) {}
    /// Stops at once, and goes back to the calibration that it had.
    virtual void cancel() = 0;
};

} // namespace tafla::device

Q_DECLARE_INTERFACE(tafla::device::Guided, "org.tafla.Guided/1")
