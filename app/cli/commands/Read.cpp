// read: what stands on the board in a picture, legal or not.
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/PictureOptions.h"
#include "cli/Report.h"
#include "cli/commands/Commands.h"
#include "table/Table.h"
#include "vision/Reader.h"
#include "vision/Still.h"

namespace tafla::cli {
namespace {

/// A cell whose likeliest look is less likely than this is pointed out.
constexpr float sureEnough = 0.6F;

Result<device::Reading> readPicture(const Arguments& arguments, const table::Table& table)
{
    const std::string tablePath = arguments.text("TABLE");
    const std::string image = arguments.text("IMAGE");
    const auto saved = table.calibrations.find(cameraPlugin);
    if (saved == table.calibrations.end())
        return fail(Message("cli", "This table has no camera calibration. Make one with \"calibrate\".").at(tablePath));
    Result<vision::Calibration> calibration = vision::calibrationFromJson(saved->second);
    if (!calibration)
        return fail(calibration.error().at(tablePath));

    const Result<device::Frame> frame = vision::loadStill(QString::fromStdString(image));
    if (!frame)
        return fail(frame.error());
    if (const std::optional<vision::Corners> corners = chosenCorners(arguments)) {
        calibration = vision::moveCorners(table.setup(), *calibration, *frame, *corners);
        if (!calibration)
            return fail(calibration.error().at(image));
    }
    Result<vision::Reader> reader = vision::Reader::create(table.setup(), *calibration);
    if (!reader)
        return fail(reader.error().at(tablePath));
    Result<device::Reading> reading = reader->readStill(*frame);
    if (!reading)
        return fail(reading.error().at(image));
    return reading;
}

Result<> readBoard(const Arguments& arguments)
{
    const Result<table::Table> table = table::readTable(arguments.text("TABLE"));
    if (!table)
        return fail(table.error());
    const Result<device::Reading> reading = readPicture(arguments, *table);
    if (!reading)
        return fail(reading.error());

    const board::Board& board = table->game->board();
    board::Position position{.piles = std::vector<board::Pile>(board.siteCount())};
    std::vector<board::Site> unsure;
    for (int index = 0; index < board.cellCount(); ++index) {
        const device::SiteReading& cell = reading->sites[index];
        if (cell.sensed() && cell.likeliest() != device::emptyLook)
            position.piles[index].push(table->looks.infos()[cell.likeliest()].piece);
        if (!cell.sensed() || cell.likelihoods[cell.likeliest()] * (1 - cell.hidden) < sureEnough)
            unsure.emplace_back(index);
    }

    if (arguments.has("--json")) {
        QJsonObject json = boardJson(board, position);
        json["unsure"] = toJson(siteNames(board, unsure));
        print(json);
        return {};
    }
    const BoardText text = boardTextOf(*table->game);
    print(text.describe(position, unsure)
          + wrapped(unsure.empty()
                        ? Message("cli", "Every cell is clear.").text()
                        : Message("cli", "Hard to read: %1.").with(base::joined(siteNames(board, unsure))).text()));
    return {};
}

} // namespace

Command readCommand()
{
    return {
        .name = "read",
        .summary = Message("cli", "Say what stands on the board in a picture."),
        .parameters = {{.name = "TABLE", .help = Message("cli", "A calibrated .tafla-table file."), .required = true},
                       imageParameter(),
                       cornersOption(Message("cli", "Where the corner cells are now, if the camera has moved.")),
                       jsonSwitch()},
        .example = "desk.tafla-table photo.jpg",
        .paints = true,
        .run = readBoard};
}

} // namespace tafla::cli
