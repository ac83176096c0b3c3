// Commands paint off the screen, and so run anywhere, unless one of their devices opens a window.
#pragma once

#include "cli/Command.h"

#include <memory>

class QCoreApplication;

namespace tafla::cli {

/// Whether a device of --input or --output, or of a table file that may be missing, opens a window.
bool devicesNeedScreen(const Arguments& arguments, const std::string& tableFile);

/// An application that can paint. `argc` must outlive it.
std::unique_ptr<QCoreApplication> makePaintingApplication(int& argc, char** argv, bool onScreen);

} // namespace tafla::cli
