// What there is to play: games, saved tables and unfinished matches. Reading them is slow, so do it inBackground.
#pragma once

#include "base/Result.h"
#include "rules/Cursor.h"

#include <QDateTime>
#include <QIcon>
#include <QImage>

namespace tafla::gui {

/// In device-independent pixels. The images have three times as many, for dense screens.
constexpr QSize thumbnailSize(156, 132);

struct ShelvedGame {
    rules::GamePtr game;
    QString file; ///< Or its bundled id.
    QImage thumbnail;
};

struct ShelvedTable {
    rules::GamePtr game;
    QString file;
};

struct ShelvedMatch {
    rules::GamePtr game;
    QString file;
    int plies = 0;
    bool over = false;
    bool wasPlayed = false; ///< As a match, and not read from another format or composed.
    QDateTime played;
    QImage thumbnail;
};

struct Shelf {
    std::vector<ShelvedGame> games;
    std::vector<ShelvedTable> tables;
    std::vector<ShelvedMatch> unfinished; ///< Newest first.
    std::vector<Message> problems;
};

Result<ShelvedGame> shelveGame(const QString& idOrFile);
Result<ShelvedMatch> shelveMatch(const QString& file);
/// The bundled games, in order of their ids.
Shelf readBundledGames();
/// The user's games and tables, with the games that only those tables hold.
Shelf readUserShelf();
/// Far slower, since it replays the latest matches to find the unfinished ones.
Shelf readUserShelfWithMatches();

QImage thumbnailOf(const rules::Cursor& cursor);
/// With a picture for each density of screen, since an icon scales without smoothing.
QIcon thumbnailIcon(const QImage& image, QSize size);

/// A few moves into a game, always the same ones, so that a board shows its pieces.
rules::Cursor sampleGame(const rules::GamePtr& game);

/// The extensions of every format of record, for a file dialog.
QString recordPatterns();
/// A tag's value, or nothing if that only says that it is unknown.
QString knownValue(std::string_view value);

QString gameName(const rules::Game& game);
/// A bundled game's, without loading it. Nothing for any other id.
std::optional<QString> bundledName(const std::string& id);
/// The ids of the bundled games, in the order of their names in the user's language.
std::vector<std::string> bundledByName();
/// The same rules, whatever the options.
bool isSameGame(const rules::Game& one, const rules::Game& other);

} // namespace tafla::gui
