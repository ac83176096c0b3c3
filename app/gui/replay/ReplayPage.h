// The page on which any match is reopened, understood, annotated and shared.
#pragma once

#include <QWidget>

namespace tafla::gui {
class Host;
}

namespace tafla::gui::replay {

class Document;
class Workspace;

/// Its parts are made when it is first needed, so that the window opens no later for it.
class ReplayPage final : public QWidget {
    Q_OBJECT

public:
    explicit ReplayPage(Host& host);

    /// Lists the file's games and shows the first.
    void open(const QString& file);
    /// Records, a position, or just moves.
    void openText(const QString& text);
    /// What the clipboard holds: such a text, or a file.
    void paste();
    /// The match on the Play page, at its last move.
    void reviewMatch();
    void askForFile();

    /// Null if no game is open.
    Document* document() const;
    /// False if edits would be lost, which the page then says.
    bool mayClose();

signals:
    void attentionWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Workspace& workspace();

    Host& m_host;
    Workspace* m_workspace = nullptr;
};

} // namespace tafla::gui::replay
