#include "gui/Shelf.h"

#include "device/QtText.h"
#include "film/reel/Folder.h"
#include "gui/UserFiles.h"
#include "record/Format.h"
#include "record/MatchFile.h"
#include "record/Tags.h"
#include "render/Renderer.h"
#include "rules/Load.h"
#include "rules/file/Spec.h"
#include "table/Table.h"

#include <QCollator>
#include <QFileInfo>

#include <map>

namespace tafla::gui {
namespace {

/// Older matches can still be opened as files.
constexpr int matchesLookedAt = 100;

} // namespace

QImage thumbnailOf(const rules::Cursor& cursor)
{
    const rules::Game& game = cursor.game();
    return render::Renderer(game.board(), game.appearance()).image(cursor.view().piles, thumbnailSize * 3);
}

QIcon thumbnailIcon(const QImage& image, QSize size)
{
    QIcon icon;
    for (const int density : {1, 2, 3}) {
        const QPixmap pixmap =
            QPixmap::fromImage(image.scaled(size * density, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        icon.addPixmap(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
    }
    return icon;
}

rules::Cursor sampleGame(const rules::GamePtr& game)
{
    rules::Cursor cursor(game);
    base::Random random(3);
    const int plies = std::clamp(game->board().cellCount() / 4, 4, 24);
    while (cursor.ply() < plies && !cursor.outcome().over)
        cursor.play(cursor.randomMove(random));
    return cursor;
}

Result<ShelvedGame> shelveGame(const QString& idOrFile)
{
    const Result<rules::GamePtr> game = rules::openGame(idOrFile.toStdString());
    if (!game)
        return fail(game.error());
    return ShelvedGame{*game, idOrFile, thumbnailOf(sampleGame(*game))};
}

Result<ShelvedMatch> shelveMatch(const QString& file)
{
    const Result<record::Record> record = record::readMatchFile(toPath(file));
    if (!record)
        return fail(record.error());
    const Result<rules::Cursor> end = record::replay(*record);
    if (!end)
        return fail(end.error());
    const bool over =
        record::outcomeOf(*record, *end).over || (record->header.started && record::statedOutcome(*record).over);
    return ShelvedMatch{.game = end->sharedGame(),
                        .file = file,
                        .plies = end->ply(),
                        .over = over,
                        .wasPlayed = record->header.started && !record::statedOutcome(*record).over,
                        .played = QFileInfo(file).lastModified(),
                        .thumbnail = over ? QImage() : thumbnailOf(*end)};
}

Shelf readBundledGames()
{
    Shelf shelf;
    for (const std::string& id : bundledByName()) {
        if (const Result<ShelvedGame> game = shelveGame(QString::fromStdString(id)))
            shelf.games.push_back(*game);
        else
            shelf.problems.push_back(game.error());
    }
    return shelf;
}

Shelf readUserShelf()
{
    Shelf shelf;
    // A game with errors is work in progress, which the Design page lists.
    for (const QString& file : gameFiles()) {
        if (const Result<ShelvedGame> game = shelveGame(file))
            shelf.games.push_back(*game);
    }
    for (const QString& file : tableFiles()) {
        if (const Result<table::Table> table = table::readTable(toPath(file))) {
            shelf.tables.push_back({table->game, file});
            shelf.games.push_back({table->game, file, thumbnailOf(sampleGame(table->game))});
        } else {
            shelf.problems.push_back(table.error());
        }
    }
    return shelf;
}

Shelf readUserShelfWithMatches()
{
    Shelf shelf = readUserShelf();
    for (const QString& file : matchFiles().mid(0, matchesLookedAt)) {
        const Result<ShelvedMatch> match = shelveMatch(file);
        if (!match && QFileInfo::exists(file))
            shelf.problems.push_back(match.error());
        else if (match && !match->over && match->plies > 0)
            shelf.unfinished.push_back(*match);
    }
    std::ranges::copy(film::strandedVideos(toPath(matchFolder())), std::back_inserter(shelf.problems));
    return shelf;
}

QString recordPatterns()
{
    QStringList patterns;
    for (const record::Format format : record::allFormats())
        patterns << '*' + QString::fromUtf8(record::extensionOf(format));
    return patterns.join(' ');
}

QString knownValue(std::string_view value)
{
    // PGN writes ? for what it does not know, and * for no result.
    if (value.find_first_not_of("?.* ") == std::string_view::npos)
        return {};
    return QString::fromUtf8(value).remove(".??").simplified();
}

QString gameName(const rules::Game& game)
{
    return toQString(Message::fromGame(game.description().name));
}

std::optional<QString> bundledName(const std::string& id)
{
    static const std::map<std::string, Message> names = [] {
        std::map<std::string, Message> read;
        for (const std::string& bundled : rules::bundledGames())
            read[bundled] = Message::fromGame(rules::readSpec(rules::findGame(bundled)->text)["name"].text);
        return read;
    }();
    const auto found = names.find(id);
    return found == names.end() ? std::nullopt : std::optional(toQString(found->second));
}

std::vector<std::string> bundledByName()
{
    std::vector<std::string> ids = rules::bundledGames();
    std::ranges::sort(ids, QCollator(), [](const std::string& id) { return bundledName(id).value_or(QString()); });
    return ids;
}

bool isSameGame(const rules::Game& one, const rules::Game& other)
{
    return one.description().source == other.description().source;
}

} // namespace tafla::gui
