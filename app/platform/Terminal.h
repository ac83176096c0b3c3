// The standard streams.
#pragma once

#include "platform/Watchable.h"

#include <cstdio>
#include <optional>
#include <string>

namespace tafla::platform {

/// To be called first. Afterwards all three are open and carry UTF-8, and a reader that has gone is an error like any.
void prepareStandardStreams();

bool isTerminal(std::FILE* stream);
/// A shell runs this as a job in its background.
bool isInBackground();
/// Reading the terminal from there then fails, instead of stopping the program.
void keepRunningInBackground();

/// Ready whenever `readInput` would not block.
Watchable watchableInput();
/// Some of the standard input, which may be none. Nothing at its end.
std::optional<std::string> readInput();

} // namespace tafla::platform
