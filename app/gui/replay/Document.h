// The game that is being replayed: where one stands in it, and its edits, which can be undone. It has no widgets.
#pragma once

#include "record/Notes.h"
#include "record/Walker.h"
#include "study/Annotation.h"

#include <QUndoStack>

namespace tafla::gui::replay {

using NodeId = record::MoveTree::NodeId;

class Document final : public QObject {
    Q_OBJECT

public:
    /// At the root. Refuses a record with a move that cannot be played.
    static Result<std::unique_ptr<Document>> open(record::Record record);

    const record::Record& record() const { return m_record; }
    const record::MoveTree& tree() const { return m_record.tree; }
    const rules::GamePtr& game() const { return m_record.loaded; }
    const record::Spelling& spelling(NodeId node) const { return m_spellings[node]; }
    /// Such as `12... Nf6`. Empty for a node with no move.
    QString moveName(NodeId node) const;

    NodeId node() const { return m_walker->node(); }
    const record::Walker& walker() const { return *m_walker; }
    const record::Notes& notes() const { return tree().notes(node()); }
    bool isOnMainLine(NodeId node) const;
    /// The root, the nodes that lead here, and those that follow to the end of the game or of the variation.
    std::vector<NodeId> line() const;

    void goTo(NodeId node);
    /// Along `line`, as far as it goes.
    void step(int nodes);
    /// To the move that was played instead, so many places on among the variations.
    void stepAside(int places);

    /// Goes to the move, which is added if it is new. It lengthens the game only if that has no result and was not
    /// played here; otherwise it is a variation.
    void play(rules::Move move);
    void makeMainLine();
    /// Moves the variation that one stands in one place up.
    void promote();
    bool canPromote() const;
    /// This move and all that follows it.
    void removeFromHere();
    /// The person's own comments after this move, as one text.
    QString comment() const;
    void setComment(const QString& text);
    /// The person's mark is set, or removed if it is there. A move has one that judges it, and one for the position.
    void toggleMark(int nag);
    /// Likewise. The same drawing in another colour is replaced.
    void toggleDrawing(const record::Drawing& drawing);
    void clearDrawings();
    /// Players by seat. A tag with no value is removed.
    void setDetails(const std::vector<std::string>& players, const std::vector<record::Tag>& tags);
    /// `analysed` is this record as it was when the analysis began.
    void annotate(const record::Record& analysed, study::Analysis analysis);
    void removeAnalysis();
    /// Takes in the moves that a match has made since it was opened. Its line becomes the main line.
    void catchUp(const record::Record& match);

    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }
    /// Goes up with every edit, undo and redo.
    int revision() const { return m_revision; }

signals:
    /// Comes before `moved`.
    void edited();
    /// Another node is shown, or the same one after an edit.
    void moved();

private:
    class Edit;
    enum class Reach : std::uint8_t { Notes, Typing, Moves };

    explicit Document(record::Record record) : m_record(std::move(record)) {}

    /// `change` works on a copy, and gives the node to go to.
    void edit(const QString& title, Reach reach, const std::function<NodeId(record::Record&)>& change);
    void editNotes(const QString& title, Reach reach, const std::function<void(record::Notes&)>& change);
    void exchange(record::Record& other, NodeId node, Reach reach);
    Result<> reread();
    /// Where the variation begins that one stands in, or the root.
    NodeId branch() const;

    record::Record m_record;
    std::optional<record::Walker> m_walker;
    std::vector<record::Spelling> m_spellings;
    QUndoStack m_history;
    int m_revision = 0;
};

/// One line of play as a match takes it: a position, and the moves from there.
struct Start {
    std::string position;
    std::string moves;
};

/// How a new match gets to where the document stands.
Start startAt(const Document& document);

} // namespace tafla::gui::replay
