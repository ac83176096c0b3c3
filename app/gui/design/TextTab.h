// The game file itself or its script, to read and to type in.
#pragma once

#include "editor/Document.h"
#include "gui/design/Folds.h"

#include <QPlainTextEdit>
#include <QTimer>

class QSyntaxHighlighter;

namespace tafla::gui::design {

/// It has no history of its own: what is typed goes to the document, like every other edit.
class TextTab final : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Part : std::uint8_t { File, Script };

    explicit TextTab(editor::Document& gameFile, Part part = Part::File);

    /// Both count from 1, in the file; 0 is the beginning.
    void goTo(int line, int column);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    const std::string& storedText() const;
    QString shownText() const;
    void breakLine();
    void indent(bool deeper);
    void refresh();
    void noteTyping();
    void commit();
    void markProblems();
    void placeGutter();
    void paintGutter();

    editor::Document& m_gameFile;
    Part m_part;
    int m_firstLine = 1; // In the file.
    Folds m_folds;
    QWidget* m_gutter;
    QSyntaxHighlighter* m_highlighter;
    QTimer m_pause;
    std::string m_known; // The stored text when the two were last alike.
    bool m_following = false;
    bool m_escaped = false; // Escape was the last key, so Tab leaves the script instead of indenting it.
};

} // namespace tafla::gui::design
