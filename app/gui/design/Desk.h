// Holds the one game that is open, and sees to it that work is never dropped without asking.
#pragma once

#include "editor/Drafts.h"

class QWidget;

namespace tafla::gui::design {

/// Its questions are dialogs that nothing waits for, so what depends on the answer is passed as `then`.
class Desk final : public QObject {
    Q_OBJECT

public:
    /// The page is the parent of the dialogs.
    explicit Desk(QWidget* page);
    ~Desk() override;

    /// Null until a game has been opened.
    editor::Document* document() const { return m_document.get(); }
    QString gameName() const;

    bool hasUnsavedWork() const;

    void startFrom(const std::string& text);
    void open(const QString& file);
    void askForFile();

    std::vector<editor::Draft> abandonedDrafts() const { return m_drafts.abandoned(); }
    void recover(const editor::Draft& draft);
    void discard(const editor::Draft& draft);

    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    /// Calls `then` once unsaved work has been saved or given up, and never if the user cancels.
    void afterAsking(const std::function<void()>& then);
    /// Gives up the document and its draft.
    void close();

signals:
    /// Views of the document must go now.
    void closing();
    /// Also if the game asked for was open already.
    void opened();
    void draftsChanged();
    /// Empty after a success.
    void reported(const QString& problem);

private:
    void adopt(std::unique_ptr<editor::Document> document);
    void write(const QString& file, const std::function<void()>& then);
    QString suggestedFile() const;
    /// When the game's file was last written, by any program.
    QDateTime fileTime() const;

    QWidget* m_page;
    std::unique_ptr<editor::Document> m_document;
    QDateTime m_knownTime;
    editor::Drafts m_drafts; // After the document, whose last changes it writes as it goes.
};

} // namespace tafla::gui::design
