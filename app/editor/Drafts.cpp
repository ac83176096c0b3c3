#include "editor/Drafts.h"

#include "base/Limits.h"
#include "base/TextFile.h"
#include "record/AtomicFile.h"
#include "record/Paths.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QTimer>
#include <QUuid>

namespace tafla::editor {
namespace {

constexpr int draftFormat = 1;
constexpr std::chrono::milliseconds draftDelay{700};

/// Held for as long as a program keeps the draft. A dead program's lock does not count, and an old one does.
std::unique_ptr<QLockFile> lockDraft(const QString& file)
{
    auto lock = std::make_unique<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock(0) || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
}

Result<QJsonObject> readDraft(const QString& file)
{
    // Text that is pasted may pass the limit of a game file, and JSON's escapes add to it.
    const Result<std::string> bytes = base::readFile(toPath(file), 16 * base::limits::gameFileBytes);
    if (!bytes)
        return fail(bytes.error());
    QJsonObject draft = QJsonDocument::fromJson(QByteArray::fromStdString(base::decodeText(*bytes))).object();
    if (draft.value("format").toInt() > draftFormat) {
        return fail(Message("editor", "The draft has format %1. Update Tafla to open it.")
                        .with(draft.value("format").toInt())
                        .at(file.toStdString()));
    }
    if (!draft.value("text").isString())
        return fail(Message("editor", "The draft is damaged.").at(file.toStdString()));
    return draft;
}

} // namespace

/// The document may die first, so this has a copy of what is still to be written.
struct Drafts::Kept {
    QString file;
    std::unique_ptr<QLockFile> lock;
    std::optional<QJsonObject> pending;
    QTimer delay; // Also the receiver of the document's signals, which end with it.
};

Drafts::Drafts(QString folder) : m_folder(std::move(folder)) {}

Drafts::~Drafts()
{
    write();
}

void Drafts::keep(Document* document)
{
    if (document && document == m_document)
        return;
    write();
    m_kept.reset();
    m_document = document;
    if (!document)
        return;
    m_kept = std::make_unique<Kept>();
    m_kept->file = QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".tafla-draft");
    m_kept->delay.setSingleShot(true);
    connect(&m_kept->delay, &QTimer::timeout, this, &Drafts::write);
    connect(document, &Document::savedChanged, &m_kept->delay, [this] { notice(); });
    notice();
}

void Drafts::notice()
{
    if (!m_document->isModified())
        return discardCurrent();
    m_kept->pending = QJsonObject{{"format", draftFormat},
                                  {"name", QString::fromStdString(m_document->file()["name"].text)},
                                  {"original", m_document->path()},
                                  {"text", QString::fromStdString(m_document->text())}};
    if (!m_kept->delay.isActive())
        m_kept->delay.start(draftDelay);
}

void Drafts::write()
{
    if (!m_kept || !m_kept->pending)
        return;
    QDir().mkpath(m_folder);
    if (!m_kept->lock)
        m_kept->lock = lockDraft(m_kept->file);
    const Result<> written =
        record::writeAtomically(toPath(m_kept->file), QJsonDocument(*m_kept->pending).toJson().toStdString());
    if (written)
        m_kept->pending.reset();
    else
        emit failed(written.error());
}

void Drafts::discardCurrent()
{
    if (!m_kept)
        return;
    m_kept->pending.reset();
    QFile::remove(m_kept->file);
}

std::vector<Draft> Drafts::abandoned() const
{
    std::vector<Draft> drafts;
    for (const QFileInfo& info : QDir(m_folder).entryInfoList({"*.tafla-draft"}, QDir::Files, QDir::Time)) {
        if (!lockDraft(info.filePath()))
            continue;
        // One that cannot be read is listed too, so that opening it says why.
        const QJsonObject draft = readDraft(info.filePath()).value_or(QJsonObject());
        drafts.push_back(
            {info.filePath(), draft["name"].toString(), draft["original"].toString(), info.lastModified()});
    }
    return drafts;
}

Result<std::unique_ptr<Document>> Drafts::recover(const Draft& draft)
{
    std::unique_ptr<QLockFile> lock = lockDraft(draft.file);
    if (!lock)
        return fail(Message("editor", "This draft is open in another window."));
    const Result<QJsonObject> stored = readDraft(draft.file);
    if (!stored)
        return fail(stored.error());

    const std::string text = stored->value("text").toString().toStdString();
    Result<std::unique_ptr<Document>> document = Document::open(stored->value("original").toString());
    if (document) {
        // As an edit, so that Undo leads back to the saved file.
        (*document)->replaceText(tr("Recover draft"), text);
    } else {
        document = std::make_unique<Document>(text);
        (*document)->m_savedText.clear();
    }
    keep(document->get());
    m_kept->file = draft.file;
    m_kept->lock = std::move(lock);
    notice();
    return document;
}

void Drafts::discard(const Draft& draft)
{
    if (lockDraft(draft.file))
        QFile::remove(draft.file);
}

} // namespace tafla::editor
