#include "cli/Sharing.h"

#include "base/Text.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "film/Encoder.h"
#include "film/HighlightsFilm.h"
#include "publish/Animation.h"
#include "publish/GamePages.h"
#include "publish/Output.h"
#include "rules/Load.h"

namespace tafla::cli {
namespace {

/// A bundled id has no dot and no slash, and a game file has its own extension.
bool namesARecord(const std::filesystem::path& path)
{
    const std::string extension = base::lowerCase(path.extension().string());
    std::error_code error;
    return extension.empty() ? std::filesystem::is_regular_file(path, error) && !rules::findGame(path.string())
                             : extension != ".tafla";
}

Result<> exportGif(const Arguments& arguments, const publish::Story& story, const publish::Advance& advance)
{
    publish::AnimationStyle style;
    style.pixels = static_cast<int>(arguments.integer("--pixels").value_or(style.pixels));
    if (arguments.has("--delay"))
        style.delay = std::chrono::milliseconds(*arguments.integer("--delay"));
    return publish::saveGif(story, arguments.text("--gif"), style, advance);
}

Result<film::Duration> exportHighlights(const Arguments& arguments, const publish::Story& story,
                                        const publish::Advance& advance)
{
    const std::string file = arguments.text("GAME");
    const Result<film::Footage> footage = film::Footage::open(namesARecord(file) ? file : std::string(), story.record);
    if (!footage)
        return fail(footage.error());
    film::FilmStyle style;
    style.width = static_cast<int>(arguments.integer("--pixels").value_or(style.width));
    style.camera = static_cast<int>(arguments.integer("--camera").value_or(0));
    if (const Result<> known = style.camera == 0 ? Result<>() : footage->checkCamera(style.camera); !known)
        return fail(known.error());
    return film::saveHighlights(story, *footage, arguments.text("--highlights"), style, advance);
}

} // namespace

Parameter cameraOption()
{
    return {.name = "--camera",
            .value = "N",
            .help = Message("cli", "Use only this camera's video."),
            .range = {{1, film::mostCameras}}};
}

Result<record::Record> chosenRecord(const Arguments& arguments, const std::string& parameter)
{
    const Result<ChosenGames> games = chooseGames(arguments, parameter);
    if (!games)
        return fail(games.error());
    return games->file.read(games->first);
}

Result<record::Record> recordToExport(const Arguments& arguments)
{
    const std::string named = arguments.text("GAME");
    if (namesARecord(named)) {
        for (const char* option : {"--set", "--position", "--moves"}) {
            if (arguments.has(option))
                return fail(Message("cli", "%1 goes with a game, but this is a record.").with(option).at(named));
        }
        return chosenRecord(arguments, "GAME");
    }
    const Result<rules::Cursor> end = chosenPosition(arguments);
    if (!end)
        return fail(end.error());
    rules::Cursor cursor = *end;
    while (cursor.ply() > 0)
        cursor.undo();
    record::Record record =
        record::newRecord(cursor.sharedGame(), arguments.has("--position") ? cursor.positionText() : std::string());
    record.fileName = named;
    for (const std::string& text : cursor.runner().splitMoves(arguments.text("--moves"))) {
        const rules::Move move = *cursor.parse(text);
        record.goTo(record.tree.play(record.current, cursor.text(move)));
        cursor.play(move);
    }
    return record;
}

Result<> checkStoryPaths(const Arguments& arguments)
{
    const std::array checks{publish::checkGifPath, publish::checkPdfPath, film::checkFilmPath};
    for (std::size_t index = 0; index < checks.size(); ++index) {
        if (Result<> fit =
                arguments.has(storyTargets[index]) ? checks[index](arguments.text(storyTargets[index])) : Result<>();
            !fit)
            return fit;
    }
    const std::int64_t pixels = arguments.integer("--pixels").value_or(0);
    const int most = arguments.has("--gif") ? publish::mostAnimationPixels : film::mostFilmPixels;
    if ((arguments.has("--gif") || arguments.has("--highlights")) && pixels > most)
        return fail(
            Message("cli", "--pixels %1 is too large for a moving picture, where the limit is %2.").with(pixels, most));
    return {};
}

Result<> exportStory(const Arguments& arguments, const record::Record& record, publish::Paper paper,
                     const FileReport& report)
{
    const Result<publish::Story> story = publish::tellStory(record);
    if (!story)
        return fail(story.error());
    std::optional<ProgressLine> progress;
    const auto advance = [&](int done, int parts) {
        (progress ? *progress : progress.emplace()).show(done, parts);
        return true;
    };
    const auto wrote = [&](const char* target, const QJsonObject& details) {
        progress.reset();
        report(arguments.text(target), details, Message("cli", "Wrote %1.").with(arguments.text(target)));
    };

    if (arguments.has("--gif")) {
        if (Result<> saved = exportGif(arguments, *story, advance); !saved)
            return saved;
        wrote("--gif", {{"pictures", static_cast<int>(story->moments.size())}});
    }
    if (arguments.has("--pdf")) {
        const Result<publish::Booklet> booklet = publish::typesetGame(*story, paper);
        if (!booklet)
            return fail(booklet.error());
        const int pages = static_cast<int>(booklet->pages.size());
        if (Result<> saved =
                publish::savePdf(*booklet, arguments.text("--pdf"), [&](int done) { return advance(done, pages); });
            !saved)
            return saved;
        wrote("--pdf", {{"pages", pages}});
    }
    if (arguments.has("--highlights")) {
        const Result<film::Duration> length = exportHighlights(arguments, *story, advance);
        if (!length)
            return fail(length.error());
        wrote("--highlights", {{"seconds", std::chrono::duration<double>(*length).count()}});
    }
    return {};
}

} // namespace tafla::cli
