// The parameters of commands that look at a picture of a board.
#pragma once

#include "cli/Command.h"
#include "vision/Perspective.h"

#include <QString>

namespace tafla::cli {

/// The plug-in under whose name a table file keeps what these commands use.
constexpr QLatin1String cameraPlugin("camera");

Parameter imageParameter();
Parameter cornersOption(Message help);

/// From `X,Y`.
std::optional<board::Point> parsePoint(std::string_view text);
std::optional<vision::Corners> chosenCorners(const Arguments& arguments);

} // namespace tafla::cli
