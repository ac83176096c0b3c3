#include "gui/OpponentList.h"

#include "ai/Opponents.h"
#include "device/QtText.h"
#include "gui/UserFiles.h"

#include <QDir>
#include <QProcess>

namespace tafla::gui {
namespace {

QString enginesKey(const rules::Game& game)
{
    return "engines/" + QByteArray::fromStdString(game.description().name).toPercentEncoding();
}

QStringList enginesOf(const rules::Game& game)
{
    return userSettings().value(enginesKey(game)).toStringList();
}

} // namespace

QString opponentFolder()
{
    return dataFolder() + "/opponents";
}

std::vector<ListedOpponent> opponentsFor(const rules::Game& game)
{
    using enum ListedOpponent::Kind;
    std::vector<ListedOpponent> list;
    for (const ai::OpponentInfo& opponent : ai::opponents()) {
        list.push_back(
            {BuiltIn, QString::fromStdString(opponent.name), toQString(opponent.title), toQString(opponent.summary)});
    }
    const QString pattern = '*' + QString::fromUtf8(ai::opponentExtension.data(), ai::opponentExtension.size());
    for (const QFileInfo& file : QDir(opponentFolder()).entryInfoList({pattern}, QDir::Files, QDir::Name)) {
        const Result<ai::Design> design = ai::loadDesign(toPath(file.filePath()));
        if (design && (design->game.empty() || design->game == game.description().name))
            list.push_back({Designed, file.filePath(), QString::fromStdString(design->name), file.filePath()});
    }
    for (const QString& engine : enginesOf(game)) {
        QStringList words = QProcess::splitCommand(engine.section(':', 1));
        if (!words.empty())
            words[0] = QFileInfo(words[0]).fileName();
        list.push_back({Engine, engine, words.join(' '), engine});
    }
    return list;
}

void rememberEngine(const rules::Game& game, const QString& name)
{
    if (const QStringList known = enginesOf(game); !known.contains(name))
        userSettings().setValue(enginesKey(game), known + QStringList{name});
}

void forgetEngine(const rules::Game& game, const QString& name)
{
    QStringList known = enginesOf(game);
    known.removeAll(name);
    userSettings().setValue(enginesKey(game), known);
}

} // namespace tafla::gui
