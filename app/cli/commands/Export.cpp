// export: rule books, print-and-play kits, worksheets and diagrams; and recorded games, to be shared.
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/PaperOption.h"
#include "cli/Sharing.h"
#include "cli/commands/Commands.h"
#include "publish/BookPages.h"
#include "publish/Kit.h"
#include "publish/Output.h"
#include "publish/Worksheet.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <array>
#include <optional>

namespace tafla::cli {
namespace {

constexpr std::array exportTargets{"--rulebook", "--print", "--worksheet", "--diagram"};

Message exportMisuse(const Arguments& arguments)
{
    const auto has = [&](const char* name) { return arguments.has(name); };
    if (std::ranges::none_of(exportTargets, has) && std::ranges::none_of(storyTargets, has))
        return Message("cli",
                       "Say what to write: --rulebook, --print, --worksheet, --diagram, --gif, --pdf or --highlights.");
    constexpr std::array<std::pair<const char*, const char*>, 7> needs{{{"--fit", "--print"},
                                                                        {"--no-rules", "--print"},
                                                                        {"--exercise", "--worksheet"},
                                                                        {"--caption", "--worksheet"},
                                                                        {"--title", "--worksheet"},
                                                                        {"--delay", "--gif"},
                                                                        {"--camera", "--highlights"}}};
    for (const auto& [option, target] : needs) {
        if (has(option) && !has(target))
            return Message("cli", "%1 goes with %2.").with(option, target);
    }
    if (has("--copies") && !has("--print") && !has("--worksheet"))
        return Message("cli", "--copies goes with --print or --worksheet.");
    if (has("--pixels") && !has("--diagram") && !has("--gif") && !has("--highlights"))
        return Message("cli", "--pixels goes with --diagram, --gif or --highlights.");
    if (has("--game") && std::ranges::none_of(storyTargets, has))
        return Message("cli", "--game goes with --gif, --pdf or --highlights.");
    return {};
}

Result<> checkExportPaths(const Arguments& arguments)
{
    if (Result<> fit = checkStoryPaths(arguments); !fit)
        return fit;
    std::vector<std::filesystem::path> paths;
    if (arguments.has("--pdf"))
        paths.push_back(std::filesystem::absolute(arguments.text("--pdf")).lexically_normal());
    for (const std::string target : exportTargets) {
        if (!arguments.has(target))
            continue;
        const std::filesystem::path path = arguments.text(target);
        if (Result<> fit = target == "--diagram" ? publish::checkDiagramPath(path) : publish::checkPdfPath(path); !fit)
            return fit;
        paths.push_back(std::filesystem::absolute(path).lexically_normal());
        if (std::ranges::count(paths, paths.back()) > 1)
            return fail(Message("cli", "Two things cannot be written to one file.").at(path.string()));
    }
    return {};
}

/// Those asked for; or else the position that was given; or else the game file's own.
Result<std::vector<publish::Exercise>> chosenExercises(const Arguments& arguments, const rules::Cursor& cursor)
{
    std::vector<std::string> texts = arguments.all("--exercise");
    const bool named = arguments.has("--position") && !arguments.has("--moves");
    if (texts.empty() && (arguments.has("--position") || arguments.has("--moves")))
        texts = {named ? arguments.text("--position") : std::string()};
    if (texts.empty())
        std::ranges::transform(cursor.game().description().positions, std::back_inserter(texts),
                               &rules::NamedPosition::name);
    if (texts.empty())
        return fail(
            Message("cli", "The game has no named positions. Give some with --exercise.").at(arguments.text("GAME")));

    const std::vector<std::string> captions = arguments.all("--caption");
    if (captions.size() > texts.size())
        return fail(Message("cli", "There are more of --caption than there are positions."));
    std::vector<publish::Exercise> exercises;
    for (const std::string& text : texts) {
        Result<publish::Exercise> exercise = publish::readExercise(cursor, text);
        if (!exercise)
            return fail(Message("cli", "Exercise %1: %2").with(exercises.size() + 1, exercise.error()));
        if (exercises.size() < captions.size())
            exercise->question = Message::verbatim(captions[exercises.size()]);
        exercises.push_back(std::move(*exercise));
    }
    return exercises;
}

struct PdfJob {
    std::string file;
    publish::Booklet booklet;
    QJsonObject details;
    Message remark;
};

/// All are made before any is written, so that a refusal leaves no file behind.
Result<std::vector<PdfJob>> pdfJobs(const Arguments& arguments, const rules::Cursor& cursor)
{
    const publish::Paper paper = chosenPaper(arguments);
    const int copies = static_cast<int>(arguments.integer("--copies").value_or(1));
    std::vector<PdfJob> jobs;
    if (arguments.has("--worksheet")) {
        const Result<std::vector<publish::Exercise>> exercises = chosenExercises(arguments, cursor);
        if (!exercises)
            return fail(exercises.error());
        Result<publish::Booklet> sheet = publish::makeWorksheet(
            cursor.sharedGame(), *exercises, {paper, Message::verbatim(arguments.text("--title")), copies});
        if (!sheet)
            return fail(sheet.error());
        jobs.push_back({arguments.text("--worksheet"), std::move(*sheet)});
    }
    if (!arguments.has("--rulebook") && !arguments.has("--print"))
        return jobs;

    const Result<publish::RuleBook> book = publish::writeRuleBook(cursor.sharedGame());
    if (!book)
        return fail(book.error().at(arguments.text("GAME")));
    if (arguments.has("--rulebook"))
        jobs.push_back({arguments.text("--rulebook"), publish::typesetRuleBook(*book, paper)});
    if (arguments.has("--print")) {
        Result<publish::Kit> kit =
            publish::makeKit(*book, {paper, arguments.has("--fit"), !arguments.has("--no-rules"), copies});
        if (!kit)
            return fail(kit.error().at(arguments.text("GAME")));
        jobs.push_back({arguments.text("--print"),
                        kit->booklet,
                        {{"scale", kit->scale}, {"board_sheets", kit->boardSheets}},
                        publish::summaryOf(*kit)});
    }
    return jobs;
}

Result<> exportGame(const Arguments& arguments)
{
    std::optional<record::Record> played;
    if (std::ranges::any_of(storyTargets, [&](const char* target) { return arguments.has(target); })) {
        Result<record::Record> read = recordToExport(arguments);
        if (!read)
            return fail(read.error());
        played = std::move(*read);
    }
    const Result<rules::Cursor> cursor = played ? record::replay(*played) : chosenPosition(arguments);
    if (!cursor)
        return fail(cursor.error());
    if (Result<> checked = checkExportPaths(arguments); !checked)
        return checked;
    const Result<std::vector<PdfJob>> jobs = pdfJobs(arguments, *cursor);
    if (!jobs)
        return fail(jobs.error());

    QJsonArray files;
    const auto report = [&](const std::string& file, QJsonObject details, const Message& line) {
        details["file"] = QString::fromStdString(file);
        files.push_back(details);
        if (!arguments.has("--json"))
            print(line);
    };
    for (const PdfJob& job : *jobs) {
        const int pages = static_cast<int>(job.booklet.pages.size());
        std::optional<ProgressLine> progress(std::in_place);
        const auto advance = [&](int done) {
            progress->show(done, pages);
            return true;
        };
        if (Result<> saved = publish::savePdf(job.booklet, job.file, advance); !saved)
            return saved;
        progress.reset();
        QJsonObject details = job.details;
        details["pages"] = pages;
        const Message wrote = pages == 1 ? Message("cli", "Wrote %1: 1 page.").with(job.file)
                                         : Message("cli", "Wrote %1: %2 pages.").with(job.file, pages);
        report(job.file, details, job.remark.empty() ? wrote : Message("cli", "%1 %2").with(wrote, job.remark));
    }
    if (arguments.has("--diagram")) {
        const std::string file = arguments.text("--diagram");
        const int pixels = static_cast<int>(arguments.integer("--pixels").value_or(publish::usualDiagramPixels));
        if (Result<> saved =
                publish::saveDiagram(cursor->sharedGame(), publish::diagramOf(cursor->view()), file, pixels);
            !saved)
            return saved;
        report(file, {}, Message("cli", "Wrote %1.").with(file));
    }
    if (Result<> told = played ? exportStory(arguments, *played, chosenPaper(arguments), report) : Result<>(); !told)
        return told;
    if (arguments.has("--json"))
        print(QJsonObject{{"files", files}});
    return {};
}

} // namespace

Command exportCommand()
{
    return {
        .name = "export",
        .summary = Message("cli", "Write a rule book, a print kit, a worksheet, a diagram, or a played game."),
        .parameters = withGame(
            {{.name = "--rulebook", .value = "F.pdf", .help = Message("cli", "Write the illustrated rule book.")},
             {.name = "--print",
              .value = "F.pdf",
              .help = Message("cli", "Write a kit: the board with camera markers, pieces to cut out, and the rules.")},
             {.name = "--fit", .help = Message("cli", "Fit the kit's board to page 1, instead of true scale.")},
             {.name = "--no-rules", .help = Message("cli", "Leave the rule book out of the kit.")},
             {.name = "--worksheet",
              .value = "F.pdf",
              .help = Message("cli", "Write a worksheet: of the exercises, or else of the game's named positions.")},
             {.name = "--exercise",
              .value = "TEXT",
              .help = Message("cli", "A position's name, some moves, or a position. Repeatable."),
              .repeatable = true},
             {.name = "--caption",
              .value = "TEXT",
              .help = Message("cli", "The question for an exercise: the first for the first, and so on."),
              .repeatable = true},
             {.name = "--title", .value = "TEXT", .help = Message("cli", "The worksheet's heading.")},
             {.name = "--copies",
              .value = "N",
              .help = Message("cli", "How many kits or worksheets."),
              .alias = "--kits",
              .range = {{1, publish::mostCopies}}},
             {.name = "--paper",
              .value = "a4|letter",
              .help = Message("cli", "The size of the sheets. By default, your country's."),
              .wellFormed = [](std::string_view name) { return paperCalled(name).has_value(); }},
             {.name = "--diagram", .value = "F.png|F.svg", .help = Message("cli", "Write a picture of the position.")},
             {.name = "--gif",
              .value = "F.gif",
              .help = Message("cli", "Write an animation of the moves. For this and the next two, GAME may be a "
                                     "record: a match, PGN, SGF and so on.")},
             {.name = "--pdf",
              .value = "F.pdf",
              .help = Message("cli", "Write the moves with their notes, and diagrams.")},
             {.name = "--highlights",
              .value = "F.mp4",
              .help = Message("cli", "Write a film of the turning points, with the match's video if it has any.")},
             gameNumberOption(),
             {.name = "--delay",
              .value = "MS",
              .help = Message("cli", "How many milliseconds the animation shows each move."),
              .range = {{20, 60'000}}},
             cameraOption(),
             {.name = "--pixels",
              .value = "N",
              .help = Message("cli", "The length of the longer side of a diagram, an animation's board or a film."),
              .range = {{publish::fewestDiagramPixels, publish::mostDiagramPixels}}}}),
        .example = "reversi --print reversi.pdf --fit",
        .paints = true,
        .misuse = exportMisuse,
        .run = exportGame};
}

} // namespace tafla::cli
