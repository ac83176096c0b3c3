// Where pieces get their looks, their starting places and their moves.
#pragma once

#include "gui/design/canvas/MovePreview.h"
#include "gui/design/canvas/Workspace.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QComboBox;
class QLabel;
class QListWidget;

namespace tafla::gui {
class Notice;
}

namespace tafla::gui::design {

class BlockForm;
class LooksCard;
class MovesCard;
class NameEdit;

class PiecesTab final : public QWidget {
    Q_OBJECT

public:
    explicit PiecesTab(editor::Document& document);

    /// Shows the field at a path. False if it is not one of a piece's.
    bool reveal(const editor::Path& path);

private:
    enum Page : std::uint8_t { Start, Moves, Settings };

    QWidget* makePieceList();
    QLayout* makeBoardColumn();
    board::Seat seat() const;
    /// The chosen piece in the sketch. No piece, if that has left it out.
    board::Piece piece() const;
    board::SiteSet startingSites() const;
    void changeStart(const board::SiteSet& sites, bool add);
    void refresh();
    void listPieces();
    void showPiece();

    Workspace m_workspace;
    std::string m_piece; // Empty if the file has none.
    QListWidget* m_list;
    NameEdit* m_name;
    QComboBox* m_seats;
    QComboBox* m_spread;
    bool m_spreadChosen = false;
    QLabel* m_help;
    Notice* m_savedStart;
    BoardCanvas* m_canvas;
    Brush m_startBrush;
    MovePreview m_preview;
    LooksCard* m_looks;
    MovesCard* m_moves;
    QBoxLayout* m_formPlace = nullptr;
    BlockForm* m_form = nullptr;
    std::string m_formPiece;
    QButtonGroup* m_pages = nullptr;
};

} // namespace tafla::gui::design
