// Sets a field of directions by clicks on a small diagram of the board's own cells.
#pragma once

#include "gui/design/canvas/CanvasTool.h"
#include "gui/design/canvas/Workspace.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QLabel;

namespace tafla::editor {
class DirectionDiagram;
}

namespace tafla::gui::design {

class BoardCanvas;
class MovePreview;

class DirectionPicker final : public QWidget, CanvasTool {
    Q_OBJECT

public:
    enum class Preview : std::uint8_t { Beside, Elsewhere };

    /// `path` is one value: a list's item, where the field takes many. It need not exist yet.
    /// Beside the directions of a move, it shows where the piece can go on the real board.
    DirectionPicker(editor::Document& document, editor::Path path, Preview preview = Preview::Beside);
    ~DirectionPicker() override;

private:
    void press(const Stroke& stroke) override;
    void paintOver(QPainter& painter, std::optional<board::Point> pointer) const override;

    void refresh();
    void offerWords();
    void store();
    /// The place in `moves` of the move that the field belongs to.
    std::optional<std::size_t> moveIndex() const;

    Workspace m_workspace;
    editor::Path m_path;
    std::shared_ptr<editor::DirectionDiagram> m_diagram;
    BoardCanvas* m_canvas;
    std::unique_ptr<MovePreview> m_preview;
    QLabel* m_caption;
    QCheckBox* m_relative;
    QLayout* m_words;
    std::vector<std::pair<std::string, QCheckBox*>> m_wordBoxes;
};

} // namespace tafla::gui::design
