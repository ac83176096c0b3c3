// The panels beside the Pieces tab's board: how the chosen piece looks, and how it moves.
#pragma once

#include "gui/design/canvas/CanvasTool.h"
#include "gui/design/canvas/Workspace.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace tafla::editor {
class FormSheet;
}

namespace tafla::gui::design {

class BoardCanvas;

class LooksCard final : public QWidget {
    Q_OBJECT

public:
    explicit LooksCard(Workspace& workspace);

    /// There is a board, and the file has this piece.
    void showPiece(const std::string& piece, board::Seat seat);

private:
    editor::Path path(std::string_view field) const { return editor::Path("pieces") / m_piece / field; }
    QLayout* makeShapeButtons();
    /// For the seat alone, if that is asked for. `usual` is what the field means when it is left out.
    void setLook(editor::Patch& patch, std::string_view field, const std::string& text, const std::string& usual) const;
    void setPicture(const std::string& picture);
    void setSupply();
    void drawForm(const board::SiteSet& sites, bool add);
    void showShapes(const board::PieceLook& look);

    Workspace& m_workspace;
    std::string m_piece;
    board::Seat m_seat;
    QCheckBox* m_seatAlone;
    QButtonGroup* m_shapes;
    std::optional<board::Colour> m_shapeColour;
    QComboBox* m_pictures;
    QCheckBox* m_placed;
    QCheckBox* m_limited;
    QSpinBox* m_supply;
    QCheckBox* m_hasForm;
    BoardCanvas* m_formCanvas;
    std::shared_ptr<const editor::FormSheet> m_sheet;
    board::SiteSet m_drawn; // On the sheet, which stays where it is while the form is being drawn.
    std::string m_sheetKey;
    Brush m_formBrush;
};

class MovesCard final : public QWidget {
    Q_OBJECT

public:
    explicit MovesCard(Workspace& workspace);

    /// There is a board, and the file has this piece.
    void showPiece(const std::string& piece);
    /// The place in `moves` of the one to preview, unless all of the piece's are.
    std::optional<std::size_t> previewed() const;

signals:
    void previewChanged();

private:
    editor::Path path() const;
    void showMove();

    Workspace& m_workspace;
    std::string m_piece;
    std::vector<std::size_t> m_moves;
    QComboBox* m_list;
    QWidget* m_details;
    QLabel* m_sentence;
    QComboBox* m_stride;
    QComboBox* m_target;
    QCheckBox* m_alone;
    QBoxLayout* m_pickerPlace;
    editor::Path m_pickerPath;
};

} // namespace tafla::gui::design
