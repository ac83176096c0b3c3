// Where the window keeps a user's games, matches and tables, and what it remembers about them.
#pragma once

#include "base/Result.h"
#include "record/Paths.h"

#include <QSettings>
#include <QStringList>

#include <filesystem>

namespace tafla::gui {

/// Where a match is played.
struct Place {
    enum class Kind : std::uint8_t { Screen, Virtual, Real };

    Kind kind = Kind::Screen;
    QString tableFile; ///< For a real table.

    bool operator==(const Place&) const = default;
};

/// The window's preferences.
QSettings userSettings();

/// Holds all that the window keeps, but for the user's games and the preferences.
QString dataFolder();
QString matchFolder();
QString tableFolder();
/// Where the designer offers to save.
QString gameFolder();
QString draftFolder();
/// A name that nothing has yet, in a folder that exists.
QString newMatchFile(const QString& gameId);
/// Newest first.
QStringList matchFiles();
/// Those in the table folder, and those elsewhere that have been played on.
QStringList tableFiles();
/// Where a table of that name is saved: `own` if that is its name, else a file in the table folder that is not there
/// yet.
Result<QString> tableFileFor(const QString& name, const QString& own);
/// The wish, made fit for a file, and with a number if a table has that name.
QString freeTableName(QString wish);

/// Those in the game folder, and those elsewhere that the designer has opened or saved. Newest first.
QStringList gameFiles();
void rememberGame(const QString& file);

/// Also makes it the last match.
void rememberMatch(const QString& matchFile, const Place& place);
/// Removes the file too.
void discardMatch(const QString& matchFile);
QString lastMatch();
/// The screen, for a match that was not played here.
Place placeOfMatch(const QString& matchFile);
/// The invitation to the match on a server of which this is the journal.
void rememberLink(const QString& matchFile, const QString& link);
/// Empty for any other match.
QString linkOfMatch(const QString& matchFile);

} // namespace tafla::gui
