// Opens and saves the game that is replayed, and keeps a draft of it whenever it has edits. It has no widgets.
#pragma once

#include "gui/Errand.h"
#include "gui/replay/Document.h"
#include "gui/replay/Keeping.h"

#include <QTimer>

namespace tafla::gui {
class Host;
}

namespace tafla::gui::replay {

/// One game of a file, of a draft or of a pasted text.
struct Pick {
    record::Collection games;
    int index = 0;
    QString file;  ///< Empty unless the games are that file's.
    QString draft; ///< Empty unless they are that draft's.
};

class Desk final : public QObject {
    Q_OBJECT

public:
    enum class Arrival : std::uint8_t { AtStart, AtEnd };

    explicit Desk(Host& host);
    /// Writes the draft that is still due, so that closing the program loses nothing.
    ~Desk() override;

    /// Null if no game is open.
    Document* document() const { return m_document.get(); }
    const Origin& origin() const { return m_origin; }
    /// Empty if the open game has no edits that its file lacks.
    const QString& draft() const { return m_draft; }
    /// That of the Play page if the open game is its match, and else 0.
    int boardTurn() const;

    /// In the background. Edits that were made to the game before, and not saved, come with it.
    void open(const Pick& pick, Arrival arrival = Arrival::AtStart);
    /// A game that no file has.
    void open(record::Record record, Arrival arrival = Arrival::AtStart);
    /// What saving to the game's own file would leave out.
    std::vector<Message> losses() const;
    void save();
    /// If the format cannot hold everything, this writes a copy and the game keeps its draft.
    void saveAs(const QString& file);
    /// Goes back to what the file has, or closes a game that has none.
    void discardEdits();
    /// Deletes a draft, or else a match with its video, and closes it if it is open.
    void remove(const Pick& pick);
    /// Writes the draft now, if one is due.
    Result<> keepDraft();

signals:
    /// The document before is gone once this has been sent.
    void documentChanged();
    /// A draft has come or gone, or a file has been written.
    void filesChanged(const QString& written);
    void remarked(const tafla::base::Message& remark);
    void failed(const tafla::base::Message& problem);

private:
    struct Opened;

    static Result<Opened> read(const Pick& pick);
    void adopt(const Opened& opened, Arrival arrival);
    void replaceDocument(std::unique_ptr<Document> document, Origin origin, QString draft);
    void dropDraft();
    bool isInPlay(const QString& file) const;
    void write(const std::function<Result<Origin>(const record::Record&)>& work, const std::vector<Message>& losses);
    bool waitsForSave(std::function<void()> again);
    void saveMatchInPlay();
    void noteSaved(const Origin& origin, int revision);

    Host& m_host;
    std::unique_ptr<Document> m_document;
    Origin m_origin;
    QString m_draft;
    QTimer m_draftDue;
    bool m_draftIsBehind = false;
    Errand m_opening;
    Errand m_saving;
    std::vector<std::function<void()>> m_afterSaving;
};

} // namespace tafla::gui::replay
