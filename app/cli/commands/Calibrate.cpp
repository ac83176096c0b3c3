// calibrate: teaches the camera a board from one picture, and saves the table.
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/PictureOptions.h"
#include "cli/commands/Commands.h"
#include "record/Games.h"
#include "table/Table.h"
#include "vision/Calibration.h"
#include "vision/Markers.h"
#include "vision/Reader.h"
#include "vision/Still.h"
#include "vision/Warnings.h"

#include <QJsonArray>

#include <algorithm>

namespace tafla::cli {
namespace {

bool isSample(std::string_view text)
{
    const auto pair = splitPair(text, '@');
    return pair && parsePoint(pair->second);
}

Result<vision::Sample> parseSample(const std::string& text, const std::vector<device::LookInfo>& looks)
{
    const auto [name, point] = *splitPair(text, '@');
    std::vector<std::string> ids;
    for (const device::LookInfo& look : looks) {
        if (base::lowerCase(look.id) == base::lowerCase(name))
            return vision::Sample{static_cast<device::Look>(ids.size()), *parsePoint(point)};
        ids.push_back(look.id);
    }
    return fail(Message("cli", "--sample %1 names the look \"%2\", but this game has only: %3.")
                    .with(base::excerpt(text), base::excerpt(name), base::joined(ids)));
}

bool holdsSomething(const std::filesystem::path& path)
{
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && !std::filesystem::is_empty(path, ignored);
}

/// A table that cannot be read, being damaged or from a later release, cannot pass on its devices, so it is kept.
Result<> setAsideIfUnreadable(const std::filesystem::path& path)
{
    if (!holdsSomething(path) || table::readTable(path))
        return {};
    std::string copy = path.string() + ".bak";
    std::error_code error;
    for (int number = 2; std::filesystem::exists(copy, error); ++number)
        copy = path.string() + ".bak" + std::to_string(number);
    if (!std::filesystem::copy_file(path, copy, error))
        return fail(Message("cli", "The old table cannot be copied here: %1").with(error.message()).at(copy));
    warn(Message("cli", "The old table could not be read, and is kept under this name.").at(copy));
    return {};
}

/// A new table, with the devices of the one that it replaces. Any other kind of file is not to be replaced.
Result<table::Table> tableToCalibrate(const rules::GamePtr& game, const std::filesystem::path& path)
{
    table::Table fresh(game);
    if (!holdsSomething(path))
        return fresh;
    if (Result<table::Table> old = table::readTable(path)) {
        const bool sameGame = record::isSameGame(old->game->description(), game->description());
        if (sameGame)
            fresh = *old;
        else
            fresh.devices = old->devices;
        // A device's own calibration would hide the new one.
        for (table::DeviceEntry& entry : fresh.devices) {
            if (!sameGame || entry.plugin() == cameraPlugin)
                entry.calibration = {};
        }
    } else if (base::lowerCase(path.extension().string()) != table::tableExtension) {
        return fail(Message("cli", "This is not a table file, so it is left as it is. Choose another name after -o.")
                        .at(path.string()));
    }
    return fresh;
}

Result<vision::Lesson> chosenLesson(const Arguments& arguments, const table::Table& table, const rules::Cursor& cursor,
                                    const device::Frame& frame)
{
    const std::optional<vision::Corners> given = chosenCorners(arguments);
    const Result<vision::Corners> corners = given ? *given : vision::findByMarkers(table.game->board(), frame);
    if (!corners) {
        return fail(Message("cli", "%1 Without markers, give the centres of the four corner cells with --corners.")
                        .with(corners.error())
                        .at(arguments.text("IMAGE")));
    }
    vision::Lesson lesson{.corners = *corners};
    for (const std::string& text : arguments.all("--sample")) {
        const Result<vision::Sample> sample = parseSample(text, table.looks.infos());
        if (!sample)
            return fail(sample.error());
        lesson.samples.push_back(*sample);
    }
    if (arguments.has("--start") || arguments.has("--position") || cursor.ply() > 0) {
        for (const board::Pile& pile : cursor.view().piles)
            lesson.position.push_back(table.looks.lookOf(pile.top()));
    }
    return lesson;
}

std::vector<vision::Warning> warningsOf(const device::Setup& setup, const vision::Calibration& calibration,
                                        const device::Frame& frame)
{
    Result<vision::Reader> reader = vision::Reader::create(setup, calibration);
    const Result<device::Reading> reading = reader ? reader->readStill(frame) : fail(reader.error());
    return vision::warningsAbout(setup, calibration, reading.value_or(device::Reading()));
}

void reportCalibration(const Arguments& arguments, const table::Table& table, const vision::Calibration& calibration,
                       const std::vector<vision::Warning>& warnings)
{
    const std::string path = arguments.text("--output");
    QJsonObject examples;
    Rows rows;
    for (const device::LookInfo& look : table.looks.infos()) {
        const qint64 count = std::ranges::count_if(calibration.examples, [&](const vision::Example& example) {
            return example.look == look.id && !example.guessed;
        });
        examples[QString::fromStdString(look.id)] = count;
        rows.emplace_back("  " + base::excerpt(look.name),
                          count > 0 ? Message("cli", "Cells learnt from: %1").with(count).text()
                                    : Message("cli", "Not sampled, so the game's colour is used.").text());
    }
    if (arguments.has("--json")) {
        QJsonArray listed;
        for (const vision::Warning& warning : warnings) {
            listed.append(QJsonObject{{"kind", QString::fromStdString(std::string(nameOf(warning.kind)))},
                                      {"advice", QString::fromStdString(warning.advice.text())}});
        }
        print(QJsonObject{{"table", QString::fromStdString(path)}, {"examples", examples}, {"warnings", listed}});
        return;
    }
    print(Message("cli", "The table is calibrated and saved.").at(path));
    print(twoColumns(rows));
    for (const vision::Warning& warning : warnings)
        print(Message("cli", "Warning: %1").with(warning.advice));
}

Result<> calibrateTable(const Arguments& arguments)
{
    const Result<rules::Cursor> cursor = chosenPosition(arguments);
    if (!cursor)
        return fail(cursor.error());
    const std::string image = arguments.text("IMAGE");
    const Result<device::Frame> frame = vision::loadStill(QString::fromStdString(image));
    if (!frame)
        return fail(frame.error());
    Result<table::Table> table = tableToCalibrate(cursor->sharedGame(), arguments.text("--output"));
    if (!table)
        return fail(table.error());
    const Result<vision::Lesson> lesson = chosenLesson(arguments, *table, *cursor, *frame);
    if (!lesson)
        return fail(lesson.error());
    const Result<vision::Calibration> calibration = vision::calibrate(table->setup(), *frame, *lesson);
    if (!calibration)
        return fail(calibration.error().at(image));

    if (Result<> kept = setAsideIfUnreadable(arguments.text("--output")); !kept)
        return kept;
    table->calibrations[cameraPlugin] = vision::toJson(*calibration);
    if (const Result<> written = table::writeTable(*table, arguments.text("--output")); !written)
        return written;
    reportCalibration(arguments, *table, *calibration, warningsOf(table->setup(), *calibration, *frame));
    return {};
}

} // namespace

Command calibrateCommand()
{
    return {
        .name = "calibrate",
        .summary = Message("cli", "Teach the camera a board and its pieces from one picture."),
        .parameters = withGame(
            {imageParameter(),
             {.name = "--output",
              .value = "TABLE",
              .help = Message("cli", "The .tafla-table file to write. If it exists, it keeps its devices."),
              .alias = "-o",
              .required = true},
             cornersOption(Message("cli", "The centres of the top-left, top-right, bottom-right and bottom-left cells, "
                                          "in pixels. The board may be turned or mirrored. Without this, the board is "
                                          "found by its printed markers.")),
             {.name = "--sample",
              .value = "LOOK@X,Y",
              .help = Message("cli", "What stands at a pixel: \"empty\" or a seat's number. Repeatable."),
              .repeatable = true,
              .wellFormed = isSample},
             {.name = "--start",
              .help = Message("cli", "The picture shows the starting position, so learn from every cell. --position "
                                     "and --moves say that it shows another.")}}),
        .example = "my-game.tafla photo.jpg -o desk.tafla-table --corners 90,80 550,85 560,470 80,465 --start",
        .paints = true,
        .run = calibrateTable};
}

} // namespace tafla::cli
