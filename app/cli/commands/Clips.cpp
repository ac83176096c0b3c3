// clips: a match's video, cut into a clip for each move.
#include "film/Clips.h"

#include "cli/Console.h"
#include "cli/Sharing.h"
#include "cli/commands/Commands.h"

#include <QJsonArray>

namespace tafla::cli {
namespace {

double secondsIn(const film::Clip& clip)
{
    return std::chrono::duration<double>(clip.length()).count();
}

void describeClips(const Arguments& arguments, const record::Record& record, const std::vector<film::NamedClip>& clips)
{
    const std::filesystem::path folder = arguments.text("--output");
    QJsonArray json;
    Rows rows;
    for (const film::NamedClip& each : clips) {
        json.append(QJsonObject{{"file", QString::fromStdString((folder / each.name).string())},
                                {"ply", record.tree[each.node].ply},
                                {"move", QString::fromStdString(record.tree[each.node].move)},
                                {"main_line", each.onMainLine},
                                {"camera", each.camera},
                                {"seconds", secondsIn(each.clip)}});
        const double seconds = std::round(10 * secondsIn(each.clip)) / 10;
        rows.emplace_back(each.name, each.onMainLine ? Message("cli", "%1 s").with(seconds).text()
                                                     : Message("cli", "%1 s, off the main line").with(seconds).text());
    }
    if (arguments.has("--json"))
        return print(QJsonObject{{"clips", json}});
    print(twoColumns(rows));
    print(arguments.has("--output") ? Message("cli", "Wrote them to %1.").with(folder.string())
                                    : Message("cli", "To write them, name a folder with -o."));
}

Result<> cutClips(const Arguments& arguments)
{
    const Result<record::Record> record = chosenRecord(arguments, "FILE");
    if (!record)
        return fail(record.error());
    const Result<film::Footage> footage = film::Footage::open(arguments.text("FILE"), *record);
    if (!footage)
        return fail(footage.error());
    const int camera = static_cast<int>(arguments.integer("--camera").value_or(0));
    if (Result<> filmed = footage->checkCamera(camera); !filmed)
        return filmed;
    std::vector<film::NamedClip> clips = film::listClips(*footage, *record, camera);
    if (const std::optional<std::int64_t> ply = arguments.integer("--ply")) {
        std::erase_if(clips, [&](const film::NamedClip& each) { return record->tree[each.node].ply != *ply; });
        if (clips.empty())
            return fail(Message("cli", "There is no video of --ply %1.").with(*ply).at(arguments.text("FILE")));
    }
    if (arguments.has("--output")) {
        ProgressLine progress;
        const auto advance = [&](int done, int parts) {
            progress.show(done, parts);
            return true;
        };
        if (Result<> saved = film::saveClips(clips, arguments.text("--output"), advance); !saved)
            return saved;
    }
    describeClips(arguments, *record, clips);
    return {};
}

} // namespace

Command clipsCommand()
{
    return {.name = "clips",
            .summary = Message("cli", "Cut a match's video into a clip for each move."),
            .parameters = {{.name = "FILE",
                            .help = Message("cli", "A match that was played with --output video."),
                            .required = true},
                           {.name = "--output",
                            .value = "FOLDER",
                            .help = Message("cli", "Where to write the clips. Without it they are only listed."),
                            .alias = "-o"},
                           cameraOption(),
                           {.name = "--ply",
                            .value = "N",
                            .help = Message("cli", "Only the match's Nth move."),
                            .range = {{1, std::numeric_limits<int>::max()}}},
                           gameNumberOption(),
                           jsonSwitch()},
            .example = "friday.tafla-match -o clips",
            .run = cutClips};
}

} // namespace tafla::cli
