#include "rules/Load.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/TextFile.h"
#include "rules/Advice.h"
#include "rules/file/Blocks.h"
#include "rules/file/Build.h"
#include "rules/file/Bundled.h"
#include "rules/program/Stages.h"
#include "rules/script/Loading.h"

namespace tafla::rules {
namespace {

constexpr int newestFormat = 1;

/// Before anything else, since a newer file may be wrong in every other way too.
void checkGameFormat(const Value& file)
{
    const Value& format = file["format"];
    if (!format)
        throw Fault{0,
                    Message("rules", "This is not a Tafla game: it does not begin with a line like \"format = 1\".")};
    checkFormat(format, newestFormat);
}

/// Null if there is an error.
GamePtr build(const GameSource& source, const Options& options, Problems& problems, Value file = {})
{
    GamePtr game;
    problems.attempt([&] {
        if (source.text.size() > base::limits::gameFileBytes)
            throw Fault{0, Message("base", "The file is larger than the limit of %1 MiB.")
                               .with(base::limits::gameFileBytes / base::limits::mebibyte)};
        if (!file)
            file = readSpec(source.text);
        checkGameFormat(file);
        checkAgainstBlocks(file, problems);
        if (problems.hasErrors())
            return;
        if (file["script"])
            script::prepareFile(file, options);

        Program program;
        Binder binder(program);
        Workbench bench{file, program, binder, problems};
        readSeats(bench);
        Description description{source.id, file["name"].text, file["summary"].text, source.text,
                                readOptions(bench, options)};
        declareNames(bench);
        readBoard(bench);
        readEquipment(bench);
        readStart(bench);
        readMoves(bench);
        readConsequences(bench);
        description.positions = readPositions(bench);
        board::Appearance appearance = readAppearance(bench);
        if (problems.hasErrors())
            return;
        auto blocks = std::make_shared<BlockGame>(std::move(description), std::move(program), std::move(appearance));
        game = file["script"] ? script::makeGame(std::move(blocks), file["script"], source.fileName) : blocks;
    });
    return game;
}

void examine(const Game& game, Problems& problems)
{
    if (const ScriptedGame* withScript = scripted(game))
        script::tryOut(*withScript, problems);
    else
        advise(blocksOf(game), problems);
}

} // namespace

std::vector<std::string> bundledGames()
{
    std::vector<std::string> ids;
    for (const BundledFile& file : bundledGameFiles())
        ids.emplace_back(file.name);
    std::ranges::sort(ids);
    return ids;
}

Result<GameSource> findGame(std::string_view idOrPath)
{
    const std::string given(idOrPath);
    for (const BundledFile& file : bundledGameFiles()) {
        if (file.name == idOrPath)
            return GameSource{given, given + ".tafla", std::string(file.content)};
    }
    const std::filesystem::path path(given);
    std::error_code error;
    if (!path.has_extension() && !path.has_parent_path() && !std::filesystem::exists(path, error)) {
        return fail(
            withSuggestion(Message("rules", "\"%1\" is neither a bundled game nor a file.").with(base::excerpt(given)),
                           given, bundledGames()));
    }
    const Result<std::string> bytes = base::readFile(path, base::limits::gameFileBytes);
    if (!bytes)
        return fail(bytes.error());
    return GameSource{path.stem().string(), given, base::decodeText(*bytes)};
}

Result<GamePtr> loadGame(const GameSource& source, const Options& options)
{
    Problems problems;
    if (GamePtr game = build(source, options, problems))
        return game;
    const Problem first = problems.sorted().front();
    return fail(first.message.at(source.fileName, first.line));
}

Loaded buildGame(const GameSource& source, Value file)
{
    Problems problems;
    GamePtr game = build(source, {}, problems, std::move(file));
    return {std::move(game), problems.sorted()};
}

bool hasNewerFormat(const Value& file)
{
    return base::parseNumber(file["format"].text) > newestFormat;
}

std::vector<Problem> adviceOn(const Game& game)
{
    Problems problems;
    examine(game, problems);
    return problems.sorted();
}

Result<GamePtr> openGame(std::string_view idOrPath, const Options& options)
{
    const Result<GameSource> source = findGame(idOrPath);
    if (!source)
        return fail(source.error());
    return loadGame(*source, options);
}

std::vector<Problem> checkGame(const GameSource& source, const Options& options)
{
    Problems problems;
    if (const GamePtr game = build(source, options, problems))
        examine(*game, problems);
    return problems.sorted();
}

} // namespace tafla::rules
