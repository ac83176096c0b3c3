#include "gui/UserFiles.h"

#include "base/Text.h"
#include "film/reel/Folder.h"
#include "record/MatchFile.h"
#include "table/Table.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tafla::gui {
namespace {

QStringList filesIn(const QString& folder, std::string_view extension, QDir::SortFlags order)
{
    QStringList files;
    const QString pattern = '*' + QString::fromUtf8(extension);
    for (const QFileInfo& file : QDir(folder).entryInfoList({pattern}, QDir::Files, order))
        files << file.absoluteFilePath();
    return files;
}

const QRegularExpression& unfitForName()
{
    static const QRegularExpression pattern(R"(^\.|[/\\:*?"<>|\x00-\x1f])");
    return pattern;
}

QString linkKey(const QString& matchFile)
{
    return "links/" + QFileInfo(matchFile).fileName();
}

QString placeKey(const QString& matchFile)
{
    return "places/" + QFileInfo(matchFile).fileName();
}

} // namespace

QSettings userSettings()
{
    // Qt 6.4 does not notice a disk that fills while it writes, and would put a torn file in the place of the good one.
    // So with little room, changes go to a spare file, through which the good one is still read.
    constexpr std::uintmax_t leastRoom = 1 << 20;
    std::error_code unknown; // Then there seems to be plenty.
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    const bool isTight = std::filesystem::space(toPath(folder), unknown).available < leastRoom;
    return QSettings("tafla", isTight ? "while-the-disk-is-full" : "");
}

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tafla";
}

QString matchFolder()
{
    return dataFolder() + "/matches";
}

QString tableFolder()
{
    return dataFolder() + "/tables";
}

QString gameFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Tafla";
}

QString draftFolder()
{
    return dataFolder() + "/drafts";
}

QString newMatchFile(const QString& gameId)
{
    static const QRegularExpression unsafe("[^\\w-]+", QRegularExpression::UseUnicodePropertiesOption);
    QDir().mkpath(matchFolder());
    const QString stem = matchFolder() + '/' + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-")
                         + gameId.left(40).replace(unsafe, "-");
    const QString extension = QString::fromUtf8(record::matchExtension);
    QString file = stem + extension;
    for (int copy = 2; QFileInfo::exists(file); ++copy)
        file = stem + '-' + QString::number(copy) + extension;
    return file;
}

QStringList matchFiles()
{
    return filesIn(matchFolder(), record::matchExtension, QDir::Time);
}

QStringList tableFiles()
{
    QStringList files = filesIn(tableFolder(), table::tableExtension, QDir::Name | QDir::IgnoreCase);
    for (const QString& file : userSettings().value("tables").toStringList()) {
        if (!files.contains(file) && QFileInfo::exists(file))
            files << file;
    }
    return files;
}

Result<QString> tableFileFor(const QString& name, const QString& own)
{
    if (!own.isEmpty() && name == QFileInfo(own).completeBaseName())
        return own;
    if (name.isEmpty() || name.contains(unfitForName())) {
        return fail(
            Message("gui", "Give the table a name that does not begin with a dot and has none of these signs: %1")
                .with(R"(/ \ : * ? " < > |)"));
    }
    QString file = tableFolder() + '/' + name + QString::fromUtf8(table::tableExtension);
    if (QFileInfo::exists(file)) {
        return fail(Message("gui", "There is already a table called \"%1\". Choose another name.")
                        .with(base::excerpt(name.toStdString())));
    }
    return file;
}

QString freeTableName(QString wish)
{
    wish = wish.left(50).replace(unfitForName(), " ").simplified();
    QString name = wish;
    for (int copy = 2; copy < 1000 && !tableFileFor(name, {}); ++copy)
        name = (wish + ' ' + QString::number(copy)).trimmed();
    return name;
}

QStringList gameFiles()
{
    QStringList files = filesIn(gameFolder(), ".tafla", QDir::Name) + userSettings().value("games").toStringList();
    files.removeDuplicates();
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    std::ranges::stable_sort(files, std::greater(), [](const QString& file) { return QFileInfo(file).lastModified(); });
    return files;
}

void rememberGame(const QString& file)
{
    QSettings settings = userSettings();
    QStringList games = settings.value("games").toStringList() << QFileInfo(file).absoluteFilePath();
    games.removeDuplicates();
    settings.setValue("games", games);
}

void rememberMatch(const QString& matchFile, const Place& place)
{
    QSettings settings = userSettings();
    settings.setValue("lastMatch", matchFile);
    if (place.kind == Place::Kind::Screen)
        settings.remove(placeKey(matchFile));
    else
        settings.setValue(placeKey(matchFile), place.kind == Place::Kind::Virtual ? "virtual" : place.tableFile);
    const QStringList tables = settings.value("tables").toStringList();
    if (place.kind == Place::Kind::Real && !tables.contains(place.tableFile))
        settings.setValue("tables", tables + QStringList{place.tableFile});
}

void discardMatch(const QString& matchFile)
{
    QFile::remove(matchFile);
    film::removeVideoOf(toPath(matchFile));
    userSettings().remove(placeKey(matchFile));
    userSettings().remove(linkKey(matchFile));
}

QString lastMatch()
{
    return userSettings().value("lastMatch").toString();
}

void rememberLink(const QString& matchFile, const QString& link)
{
    userSettings().setValue(linkKey(matchFile), link);
}

QString linkOfMatch(const QString& matchFile)
{
    return userSettings().value(linkKey(matchFile)).toString();
}

Place placeOfMatch(const QString& matchFile)
{
    const QString stored = userSettings().value(placeKey(matchFile)).toString();
    if (stored.isEmpty())
        return {};
    return stored == "virtual" ? Place{Place::Kind::Virtual} : Place{Place::Kind::Real, stored};
}

} // namespace tafla::gui
