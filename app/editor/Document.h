// A game being designed: its text, what that text makes, and the history of its edits.
#pragma once

#include "editor/Patch.h"
#include "editor/Sketch.h"

#include <QObject>

#include <functional>

class QTimer;
class QUndoStack;

namespace tafla::editor {

/// The text is the truth: every edit is a change to it, and all else follows from it. Views observe `changed`.
class Document final : public QObject {
    Q_OBJECT

public:
    /// A game that has no file yet, such as a template or a copy of a bundled game.
    explicit Document(std::string text);
    ~Document() override;

    /// Opens a game with errors too. It refuses only what is no text, too large, or of a newer format.
    static Result<std::unique_ptr<Document>> open(const QString& path);

    /// UTF-8 with \n line ends, however the file is stored.
    const std::string& text() const { return m_text; }
    /// Empty until it has been saved.
    const QString& path() const { return m_path; }
    bool isModified() const;

    /// False while the text is not valid TOML. Then `file` is as it last was, and `edit` refuses.
    bool isReadable() const { return m_sketch.readable; }
    /// In full form: see inFull.
    const Value& file() const { return m_sketch.file; }
    const Value& at(const Path& path) const { return valueAt(file(), path); }

    /// Null while there are errors.
    rules::GamePtr game() const;
    /// Something to draw and to try even while there are errors: the game without its script and its faulty parts, or
    /// else the last that there was. Null only if there never was one.
    const rules::GamePtr& sketch() const { return m_sketch.game; }
    /// Errors are there at once. Advice that needs trial games follows, with `findingsChanged`.
    const std::vector<Finding>& findings() const { return m_sketch.findings; }

    /// One step of the undo history, however many values it changes; none if the text stays the same. Edits that
    /// follow each other with the same `gesture`, such as a drag or typing in one field, are one step.
    Result<> edit(const QString& title, const std::function<void(Patch&)>& change, const QString& gesture = {});
    /// For the text tab.
    void replaceText(const QString& title, std::string text, const QString& gesture = {});
    /// The next edit begins a new step, whatever its gesture.
    void endGesture();
    QUndoStack& history() { return *m_history; }

    /// Atomically, errors and all. The file keeps its line ends and its byte-order mark, and if the text is as it was
    /// opened, every byte.
    Result<> save(const QString& path);

signals:
    void changed();
    void findingsChanged();
    /// `path` or `isModified` may differ.
    void savedChanged();

private:
    class Change;
    friend class Drafts;

    Document(std::string text, QString path);
    void adopt(std::string text);
    void askForAdvice();
    std::string id() const;

    std::string m_text;
    Sketch m_sketch;
    QString m_path;
    std::string m_savedText;   // Or the first, until it is saved.
    std::string m_openedBytes; // They tell how the file is stored.
    QUndoStack* m_history;
    int m_gestureCount = 0;
    QTimer* m_adviceDelay;
    bool m_advising = false;
};

} // namespace tafla::editor
