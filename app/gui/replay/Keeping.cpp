#include "gui/replay/Keeping.h"

#include "base/Limits.h"
#include "base/TextFile.h"
#include "gui/UserFiles.h"
#include "record/AtomicFile.h"
#include "record/Json.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace tafla::gui::replay {
namespace {

constexpr int replayDraftFormat = 1;

QByteArray fingerprintOf(std::string_view text)
{
    return QCryptographicHash::hash(QByteArrayView(text).trimmed(), QCryptographicHash::Sha1).toHex();
}

} // namespace

Origin originIn(const QString& file, const record::Collection& games, int index)
{
    return {file, index, fingerprintOf(games.text(index))};
}

Result<Origin> saveOver(const Origin& origin, const record::Record& record)
{
    Result<record::Collection> games = record::Collection::open(toPath(origin.file));
    if (!games)
        return fail(games.error());
    for (int tried = 0; tried < games->size(); ++tried) {
        const int index = (origin.index + tried) % games->size();
        if (fingerprintOf(games->text(index)) != origin.fingerprint)
            continue;
        if (const Result<> replaced = games->replace(index, record); !replaced)
            return fail(replaced.error());
        return originIn(origin.file, *games, index);
    }
    return fail(Message("gui", "This game has changed in its file since it was opened, so the file is left as it is. "
                               "Use Save as.")
                    .at(origin.file.toStdString()));
}

Result<Origin> saveAlone(const QString& file, const record::Record& record)
{
    if (const Result<> saved = record::saveRecords(toPath(file), {&record, 1}); !saved)
        return fail(saved.error());
    const Result<record::Collection> games = record::Collection::open(toPath(file));
    if (!games)
        return fail(games.error());
    return originIn(file, *games, 0);
}

QString replayDraftFolder()
{
    return draftFolder() + "/replays";
}

QString newDraftFile()
{
    return replayDraftFolder() + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json";
}

Result<> writeDraft(const QString& file, const Origin& origin, const record::Record& record)
{
    const Result<std::string> text = record::writeRecord(record, record::Format::Match);
    if (!text)
        return fail(text.error());
    const QJsonObject draft{{"format", replayDraftFormat},
                            {"file", origin.file},
                            {"index", origin.index},
                            {"fingerprint", QString::fromLatin1(origin.fingerprint)},
                            {"match", record::toJson(*text)}};
    QDir().mkpath(replayDraftFolder());
    return record::writeAtomically(toPath(file), QJsonDocument(draft).toJson().toStdString());
}

Result<Draft> readDraft(const QString& file)
{
    const std::string name = file.toStdString();
    const Result<std::string> bytes = base::readFile(toPath(file), base::limits::recordBytes);
    if (!bytes)
        return fail(bytes.error());
    const auto draft = record::parseObject(base::decodeText(*bytes));
    if (!draft)
        return fail(draft.error().cause.at(name, draft.error().line));
    if (const Result<> known = record::checkFormat(*draft, replayDraftFormat); !known)
        return fail(known.error().at(name));
    auto games = record::Collection::fromBytes(draft->value("match").toString().toStdString(), name);
    if (!games)
        return fail(games.error());
    return Draft{file,
                 {draft->value("file").toString(), std::max(draft->value("index").toInt(), 0),
                  draft->value("fingerprint").toString().toLatin1()},
                 std::move(*games)};
}

std::vector<Draft> readDrafts(std::vector<Message>& problems)
{
    std::vector<Draft> drafts;
    for (const QFileInfo& file : QDir(replayDraftFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (Result<Draft> draft = readDraft(file.absoluteFilePath()))
            drafts.push_back(std::move(*draft));
        else if (QFileInfo::exists(file.absoluteFilePath()))
            problems.push_back(draft.error());
    }
    return drafts;
}

std::optional<Draft> draftOf(const Origin& origin, record::Format format)
{
    std::vector<Message> ignored;
    for (Draft& draft : origin.file.isEmpty() ? std::vector<Draft>() : readDrafts(ignored)) {
        // A match's file grows while it is played, and is still the same game.
        const bool isSame = format == record::Format::Match ? draft.origin.index == origin.index
                                                            : draft.origin.fingerprint == origin.fingerprint;
        if (isSame && draft.origin.file == origin.file)
            return std::move(draft);
    }
    return std::nullopt;
}

} // namespace tafla::gui::replay
