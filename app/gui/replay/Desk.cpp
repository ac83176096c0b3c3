#include "gui/replay/Desk.h"

#include "film/reel/Folder.h"
#include "gui/Host.h"

#include <QFileInfo>
#include <QPointer>

namespace tafla::gui::replay {
namespace {

constexpr std::chrono::milliseconds draftDelay{500};

Message savedAs(const QString& file)
{
    return Message("gui", "Saved as %1.").with(file.toStdString());
}

} // namespace

struct Desk::Opened {
    record::Record record;
    Origin origin;
    QString draft;
    /// The match as its file has it, if that has gone on since the draft was made.
    std::optional<record::Record> match;
};

Desk::Desk(Host& host) : m_host(host)
{
    m_draftDue.setSingleShot(true);
    m_draftDue.setInterval(draftDelay);
    connect(&m_draftDue, &QTimer::timeout, this, [this] { std::ignore = keepDraft(); });
}

Desk::~Desk()
{
    blockSignals(true);
    std::ignore = keepDraft();
}

Result<Desk::Opened> Desk::read(const Pick& pick)
{
    Opened opened{.origin = originIn(pick.file, pick.games, pick.index)};
    std::optional<Draft> draft = draftOf(opened.origin, pick.games.format());
    if (!pick.draft.isEmpty()) {
        Result<Draft> named = readDraft(pick.draft);
        if (!named)
            return fail(named.error());
        draft = std::move(*named);
    }
    Result<record::Record> record = draft ? draft->games.read(0) : pick.games.read(pick.index);
    if (!record)
        return fail(record.error());
    opened.record = std::move(*record);
    if (!draft)
        return opened;

    opened.draft = draft->file;
    opened.origin = draft->origin;
    if (!opened.origin.file.endsWith(".tafla-match", Qt::CaseInsensitive))
        return opened;
    const Result<record::Collection> now = record::Collection::open(toPath(opened.origin.file));
    if (!now || now->size() != 1 || originIn(opened.origin.file, *now, 0) == opened.origin)
        return opened;
    const record::Header& ours = opened.record.header;
    if (Result<record::Record> match = now->read(0); match && match->header.started == ours.started
                                                     && match->header.position == ours.position
                                                     && match->header.rules == ours.rules) {
        opened.match = std::move(*match);
        opened.origin = originIn(opened.origin.file, *now, 0);
    }
    return opened;
}

void Desk::open(const Pick& pick, Arrival arrival)
{
    if (m_saving.isRunning()) {
        m_afterSaving.emplace_back([this, pick, arrival] { open(pick, arrival); });
        return;
    }
    if (!keepDraft())
        return;
    m_opening.start([this, pick, arrival](const Errand::Line&) -> Errand::Deed {
        return [this, arrival, opened = read(pick)] {
            if (opened)
                return adopt(*opened, arrival);
            if (keepDraft())
                replaceDocument(nullptr, {}, {});
            emit failed(opened.error());
        };
    });
}

void Desk::open(record::Record record, Arrival arrival)
{
    m_opening.abandon();
    adopt({std::move(record)}, arrival);
}

void Desk::adopt(const Opened& opened, Arrival arrival)
{
    if (!keepDraft())
        return;
    Result<std::unique_ptr<Document>> made = Document::open(opened.record);
    if (!made) {
        emit failed(made.error());
        return;
    }
    Document& document = **made;
    if (opened.match) {
        document.catchUp(*opened.match);
        document.history().clear();
    }
    if (!opened.draft.isEmpty())
        document.history().resetClean();
    if (arrival == Arrival::AtEnd)
        document.goTo(document.record().current);
    connect(&document, &Document::edited, this, [this] {
        m_draftIsBehind = true;
        if (!m_draftDue.isActive())
            m_draftDue.start();
    });
    replaceDocument(std::move(*made), opened.origin, opened.draft);
}

void Desk::replaceDocument(std::unique_ptr<Document> document, Origin origin, QString draft)
{
    m_document.swap(document);
    m_origin = std::move(origin);
    m_draft = std::move(draft);
    m_draftIsBehind = false;
    emit documentChanged();
    if (document)
        document->history().disconnect();
}

Result<> Desk::keepDraft()
{
    if (!m_draftIsBehind || !m_document)
        return {};
    if (!m_document->isModified()) {
        dropDraft();
        return {};
    }
    const bool isNew = m_draft.isEmpty();
    const QString file = isNew ? newDraftFile() : m_draft;
    if (Result<> written = writeDraft(file, m_origin, m_document->record()); !written) {
        emit failed(Message("gui", "Your changes cannot be kept. Save them elsewhere, or discard them. %1")
                        .with(written.error()));
        return written;
    }
    m_draft = file;
    m_draftIsBehind = false;
    if (isNew)
        emit filesChanged({});
    return {};
}

void Desk::dropDraft()
{
    m_draftIsBehind = false;
    if (m_draft.isEmpty())
        return;
    QFile::remove(std::exchange(m_draft, {}));
    emit filesChanged({});
}

void Desk::discardEdits()
{
    const Origin origin = m_origin;
    dropDraft();
    replaceDocument(nullptr, {}, {});
    if (origin.file.isEmpty())
        return;
    m_opening.start([this, origin](const Errand::Line&) -> Errand::Deed {
        return [this, origin, games = record::Collection::open(toPath(origin.file))] {
            if (!games)
                emit failed(games.error());
            else if (origin.index < games->size())
                open({*games, origin.index, origin.file});
        };
    });
}

void Desk::remove(const Pick& pick)
{
    const bool isDraft = !pick.draft.isEmpty();
    const QString file = isDraft ? pick.draft : pick.file;
    if (isInPlay(file)) {
        emit failed(Message("gui", "This match is still on the Play page. Start another, and then delete it."));
        return;
    }
    if (QFile doomed(file); !doomed.remove() && doomed.exists()) {
        emit failed(
            Message("gui", "It cannot be deleted: %1").with(doomed.errorString().toStdString()).at(file.toStdString()));
        return;
    }
    if (!isDraft)
        discardMatch(file);
    m_opening.abandon();
    if (file == (isDraft ? m_draft : m_origin.file)) {
        dropDraft();
        replaceDocument(nullptr, {}, {});
    }
    emit filesChanged({});
}

bool Desk::isInPlay(const QString& file) const
{
    const match::Match* match = m_host.session().match();
    return match && QFileInfo(fromPath(match->journalPath())) == QFileInfo(file);
}

int Desk::boardTurn() const
{
    const match::Match* match = m_host.session().match();
    if (!match || !m_document)
        return 0;
    // A match that is not being saved is known by when it began.
    const auto& started = m_document->record().header.started;
    const bool same =
        m_origin.file.isEmpty() ? started && started == match->record().header.started : isInPlay(m_origin.file);
    return same ? m_host.boardTurn() : 0;
}

std::vector<Message> Desk::losses() const
{
    const Result<record::Format> format = record::formatOf(toPath(m_origin.file));
    return format ? record::lossesIn(*format, m_document->record()) : std::vector<Message>();
}

void Desk::noteSaved(const Origin& origin, int revision)
{
    m_origin = origin;
    if (revision == m_document->revision())
        m_document->history().setClean();
    else
        m_document->history().resetClean();
    m_draftIsBehind = true;
    std::ignore = keepDraft();
}

void Desk::write(const std::function<Result<Origin>(const record::Record&)>& work, const std::vector<Message>& losses)
{
    m_opening.abandon();
    const auto finish = [this, losses, document = QPointer(m_document.get()),
                         revision = m_document->revision()](const Result<Origin>& saved) {
        if (!saved) {
            emit failed(saved.error());
            return;
        }
        if (document && losses.empty())
            noteSaved(*saved, revision);
        Message remark = savedAs(saved->file);
        for (const Message& loss : losses)
            remark = Message("gui", "%1 %2").with(remark, loss);
        emit filesChanged(saved->file);
        emit remarked(remark);
    };
    m_saving.start([this, work, finish, record = m_document->record()](const Errand::Line&) -> Errand::Deed {
        return [this, finish, saved = work(record)] {
            finish(saved);
            for (const std::function<void()>& next : std::exchange(m_afterSaving, {}))
                next();
        };
    });
}

/// The match lets go of its file for a moment, and then goes on from what was saved.
void Desk::saveMatchInPlay()
{
    const bool wasOver = m_host.session().match()->over();
    const Result<> saved = m_host.rewriteJournal([&]() -> Result<> {
        const Result<record::Collection> now = record::Collection::open(toPath(m_origin.file));
        const Result<record::Record> match = now ? now->read(0) : fail(now.error());
        if (!match)
            return fail(match.error());
        const Origin origin = originIn(m_origin.file, *now, 0);
        if (!wasOver || origin != m_origin)
            m_document->catchUp(*match);
        const Result<Origin> written = saveOver(origin, m_document->record());
        if (!written)
            return fail(written.error());
        noteSaved(*written, m_document->revision());
        return {};
    });
    if (!saved) {
        emit failed(saved.error());
        return;
    }
    emit filesChanged(m_origin.file);
    emit remarked(savedAs(m_origin.file));
}

/// One file is written at a time, and the next save starts from the origin that the last one left.
bool Desk::waitsForSave(std::function<void()> again)
{
    if (!m_saving.isRunning())
        return false;
    m_afterSaving.emplace_back([again = std::move(again), document = QPointer(m_document.get())] {
        if (document)
            again();
    });
    return true;
}

void Desk::save()
{
    if (waitsForSave([this] { save(); }))
        return;
    if (isInPlay(m_origin.file))
        saveMatchInPlay();
    else
        write([origin = m_origin](const record::Record& record) { return saveOver(origin, record); }, {});
}

void Desk::saveAs(const QString& file)
{
    if (waitsForSave([this, file] { saveAs(file); }))
        return;
    // The file's other games stay.
    if (QFileInfo::exists(file) && QFileInfo(file) == QFileInfo(m_origin.file))
        return save();
    const Result<record::Format> format = record::formatOf(toPath(file));
    if (!format) {
        emit failed(format.error());
        return;
    }
    const auto work = [file, from = m_origin.file, format = *format](const record::Record& record) {
        Result<Origin> saved = saveAlone(file, record);
        if (saved && format == record::Format::Match && !from.isEmpty())
            film::shareVideo(toPath(from), toPath(file));
        return saved;
    };
    write(work, record::lossesIn(*format, m_document->record()));
}

} // namespace tafla::gui::replay
