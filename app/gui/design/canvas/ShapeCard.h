// The controls for a board's cells, outline, size, names and picture.
#pragma once

#include "gui/design/canvas/Workspace.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QSpinBox;

namespace tafla::gui::design {

class ShapeCard final : public QWidget {
    Q_OBJECT

public:
    explicit ShapeCard(Workspace& workspace);

    /// There is a board.
    void refresh();

signals:
    /// The board is about to get other cells.
    void reshaping();

private:
    void reshape(const QString& title, const Workspace::Edit& change, const QString& gesture = {});
    QSpinBox* makeLengthBox(const char* field, const QString& title);
    void setPicture(const std::string& picture);

    Workspace& m_workspace;
    QComboBox* m_shape;
    QComboBox* m_outline;
    QSpinBox* m_columns;
    QSpinBox* m_rows;
    QSpinBox* m_size;
    QComboBox* m_names;
    QPushButton* m_picture;
    QSpinBox* m_pictureWidth;
};

} // namespace tafla::gui::design
