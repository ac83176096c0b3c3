// What the commands that export a recorded game have in common.
#pragma once

#include "cli/Records.h"
#include "publish/Booklet.h"
#include "record/Record.h"

#include <QJsonObject>

#include <array>

namespace tafla::cli {

inline constexpr std::array storyTargets{"--gif", "--pdf", "--highlights"};

Parameter cameraOption();

/// From the record file that a parameter names: the game that --game picks, or else the first.
Result<record::Record> chosenRecord(const Arguments& arguments, const std::string& parameter);

/// GAME is a record file of any format, or else a game, of which --position and --moves make a record.
Result<record::Record> recordToExport(const Arguments& arguments);
Result<> checkStoryPaths(const Arguments& arguments);

/// Told of each file once it is written.
using FileReport = std::function<void(const std::string& file, QJsonObject details, const Message& line)>;

/// Writes those of storyTargets that were asked for.
Result<> exportStory(const Arguments& arguments, const record::Record& record, publish::Paper paper,
                     const FileReport& report);

} // namespace tafla::cli
