// The board of a replay, on which a move makes a variation and the right button draws.
#pragma once

#include "gui/MoveInput.h"
#include "gui/replay/Document.h"
#include "render/Markup.h"

#include <QPointer>
#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace tafla::gui {
class BoardView;
class ChoiceBar;
class Tray;
} // namespace tafla::gui

namespace tafla::gui::replay {

class Stage final : public QWidget {
    Q_OBJECT

public:
    Stage();

    /// The board is turned clockwise by `degrees`.
    void setDocument(Document* document, int degrees);
    /// For the page to place. It is hidden in games without polyforms.
    QWidget* tray() const;
    /// Drawn over the document's own drawings, and not kept.
    void setSuggestion(std::vector<record::Drawing> drawings);
    /// In place of whose turn it is. Empty for that.
    void setCaption(const QString& caption);
    void turnBoard() { m_input.turnBoard(); }
    /// False if the key means nothing here.
    bool pressKey(int key, bool shifted);

signals:
    /// Without the move that is being entered.
    void sceneChanged(const tafla::device::Scene& scene);

private:
    void connectBoard();
    void showNode();
    void offerRolls(const rules::Cursor& cursor);
    void refresh();
    void showMarkup(const std::optional<record::Drawing>& pending = {});
    std::optional<record::Drawing> strokeOf(board::Site from, board::Site to, Qt::KeyboardModifiers modifiers) const;
    QString state() const;

    QPointer<Document> m_document;
    MoveInput m_input;
    device::Scene m_scene;
    render::Markup m_markup;
    std::vector<record::Drawing> m_suggestion;
    QString m_caption;
    BoardView* m_board;
    ChoiceBar* m_question;
    ChoiceBar* m_choices;
    Tray* m_tray;
    QLabel* m_state;
    QHBoxLayout* m_rolls;
};

} // namespace tafla::gui::replay
