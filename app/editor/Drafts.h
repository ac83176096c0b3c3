// Copies of unsaved work, which outlive a crash.
#pragma once

#include "editor/Document.h"

#include <QDateTime>
#include <QPointer>

namespace tafla::editor {

struct Draft {
    QString file;     ///< The draft's own.
    QString name;     ///< The game's.
    QString original; ///< The game file that it is a change to; empty if it was never saved.
    QDateTime saved;
};

class Drafts final : public QObject {
    Q_OBJECT

public:
    explicit Drafts(QString folder);
    /// Writes what is still pending, so closing the program loses nothing.
    ~Drafts() override;

    /// From now on the document has a draft, at most a second old, whenever it is modified. Null for no document.
    /// The document kept before keeps its draft, unless `discardCurrent` is called first.
    void keep(Document* document);
    /// The user has given up the kept document's changes.
    void discardCurrent();

    /// Those that no running program is keeping, newest first.
    std::vector<Draft> abandoned() const;
    /// A modified document, which is then the kept one.
    Result<std::unique_ptr<Document>> recover(const Draft& draft);
    void discard(const Draft& draft);

signals:
    /// A draft could not be written. It is tried again after the next edit.
    void failed(const tafla::Message& why);

private:
    struct Kept;

    void notice();
    void write();

    QString m_folder;
    QPointer<Document> m_document;
    std::unique_ptr<Kept> m_kept;
};

} // namespace tafla::editor
