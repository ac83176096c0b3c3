#include "editor/Document.h"

#include "base/Limits.h"
#include "base/TextFile.h"
#include "record/AtomicFile.h"
#include "record/Paths.h"
#include "rules/file/Build.h"

#include <QFileInfo>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <QTimer>
#include <QUndoStack>

namespace tafla::editor {
namespace {

using namespace std::chrono_literals;

/// Longer than the pause between two keys or two cells of a drag.
constexpr auto adviceDelay = 250ms;

/// The part in which two texts differ. The history keeps only that, since a file may hold megabytes of pictures.
struct Difference {
    std::size_t at = 0;
    std::string before;
    std::string after;

    static Difference between(std::string_view before, std::string_view after)
    {
        const std::size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
        before.remove_prefix(head);
        after.remove_prefix(head);
        const std::size_t tail =
            std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
        return {head, std::string(before.substr(0, before.size() - tail)),
                std::string(after.substr(0, after.size() - tail))};
    }

    std::string applied(std::string text) const { return std::move(text.replace(at, before.size(), after)); }
    std::string reverted(std::string text) const { return std::move(text.replace(at, after.size(), before)); }
};

/// A text as an earlier file was stored, except that it is always UTF-8, which TOML asks for.
std::string storedLike(const std::string& earlier, const std::string& text)
{
    if (base::decodeText(earlier) == text)
        return earlier;
    const bool windows = earlier.find('\r') < earlier.find('\n');
    std::string bytes = earlier.starts_with("\xEF\xBB\xBF") ? earlier.substr(0, 3) : "";
    for (const char sign : text) {
        if (sign == '\n' && windows)
            bytes += '\r';
        bytes += sign;
    }
    return bytes;
}

} // namespace

class Document::Change final : public QUndoCommand {
public:
    Change(Document& document, const QString& title, const std::string& text, QString gesture)
        : QUndoCommand(title),
          m_document(document),
          m_difference(Difference::between(document.m_text, text)),
          m_gesture(std::move(gesture)),
          m_gestureCount(document.m_gestureCount)
    {
    }

    void redo() override { m_document.adopt(m_difference.applied(m_document.m_text)); }
    void undo() override
    {
        m_document.endGesture();
        m_document.adopt(m_difference.reverted(m_document.m_text));
    }

    int id() const override { return m_gesture.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = static_cast<const Change&>(*command);
        if (next.m_gesture != m_gesture || next.m_gestureCount != m_gestureCount)
            return false;
        const std::string& now = m_document.m_text;
        m_difference = Difference::between(m_difference.reverted(next.m_difference.reverted(now)), now);
        setObsolete(m_difference.before == m_difference.after);
        return true;
    }

private:
    Document& m_document; // Owns the history, so outlives this.
    Difference m_difference;
    QString m_gesture;
    int m_gestureCount;
};

Document::Document(std::string text) : Document(std::move(text), {}) {}

Document::Document(std::string text, QString path)
    : m_path(std::move(path)), m_savedText(text), m_history(new QUndoStack(this)), m_adviceDelay(new QTimer(this))
{
    m_adviceDelay->setSingleShot(true);
    m_adviceDelay->setInterval(adviceDelay);
    connect(m_adviceDelay, &QTimer::timeout, this, &Document::askForAdvice);
    adopt(std::move(text));
}

Document::~Document() = default;

Result<std::unique_ptr<Document>> Document::open(const QString& path)
{
    Result<std::string> bytes = base::readFile(toPath(path), base::limits::gameFileBytes);
    if (!bytes)
        return fail(bytes.error());
    std::unique_ptr<Document> document(new Document(base::decodeText(*bytes), QFileInfo(path).absoluteFilePath()));
    if (document->text().find('\0') != std::string::npos || rules::hasNewerFormat(document->file())) {
        const rules::Problem& first = document->findings().front().problem;
        return fail(first.message.at(path.toStdString(), first.line));
    }
    document->m_openedBytes = std::move(*bytes);
    return document;
}

bool Document::isModified() const
{
    return m_text != m_savedText;
}

rules::GamePtr Document::game() const
{
    return m_sketch.whole;
}

std::string Document::id() const
{
    return m_path.isEmpty() ? "untitled" : QFileInfo(m_path).completeBaseName().toStdString();
}

void Document::adopt(std::string text)
{
    m_text = std::move(text);
    Sketch next = makeSketch(m_text, id());
    if (!next.readable)
        next.file = std::move(m_sketch.file);
    if (!next.game)
        next.game = std::move(m_sketch.game);
    m_sketch = std::move(next);
    m_adviceDelay->start();
    emit changed();
    emit findingsChanged();
    emit savedChanged();
}

void Document::askForAdvice()
{
    if (m_advising || !m_sketch.whole)
        return;
    m_advising = true;
    using Problems = std::vector<rules::Problem>;
    auto promise = std::make_shared<QPromise<Problems>>();
    auto* watcher = new QFutureWatcher<Problems>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, asked = m_text] {
        watcher->deleteLater();
        m_advising = false;
        if (asked != m_text)
            return m_adviceDelay->start();
        m_sketch.findings.clear();
        for (const rules::Problem& problem : watcher->result())
            m_sketch.findings.push_back({problem, pathOf(file(), problem)});
        emit findingsChanged();
    });
    watcher->setFuture(promise->future());
    promise->start();
    QThreadPool::globalInstance()->start([promise, game = m_sketch.whole] {
        promise->addResult(rules::adviceOn(*game));
        promise->finish();
    });
}

Result<> Document::edit(const QString& title, const std::function<void(Patch&)>& change, const QString& gesture)
{
    if (!isReadable()) {
        const rules::Problem& cause = findings().front().problem;
        return fail(
            Message("editor", "Put line %1 of the text right first. %2").with(std::max(cause.line, 1), cause.message));
    }
    Patch patch(m_text);
    change(patch);
    Result<std::string> text = patch.text();
    if (!text)
        return fail(text.error());
    if (text->size() > base::limits::gameFileBytes && text->size() > m_text.size()) {
        return fail(Message("editor", "This would make the game larger than the limit of %1 MiB.")
                        .with(base::limits::gameFileBytes / base::limits::mebibyte));
    }
    replaceText(title, std::move(*text), gesture);
    return {};
}

void Document::replaceText(const QString& title, std::string text, const QString& gesture)
{
    if (text.find('\r') != std::string::npos)
        text = base::decodeText(text);
    if (text != m_text)
        m_history->push(new Change(*this, title, text, gesture));
}

void Document::endGesture()
{
    ++m_gestureCount;
}

Result<> Document::save(const QString& path)
{
    if (Result<> written = record::writeAtomically(toPath(path), storedLike(m_openedBytes, m_text)); !written)
        return written;
    m_savedText = m_text;
    m_history->setClean();
    const std::string idBefore = id();
    m_path = QFileInfo(path).absoluteFilePath();
    if (id() != idBefore)
        adopt(m_savedText);
    emit savedChanged();
    return {};
}

} // namespace tafla::editor
