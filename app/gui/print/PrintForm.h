// What to print, and how.
#pragma once

#include "publish/Kit.h"
#include "publish/Worksheet.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace tafla::gui {

class ExerciseList;

struct PrintChoice {
    enum class Product : std::uint8_t { RuleBook, Kit, Worksheet, Diagram };

    Product product = Product::Kit;
    publish::KitOptions kit; ///< Its paper is the rule book's too.
    publish::WorksheetOptions worksheet;
    std::vector<publish::Exercise> exercises;
    int pixels = 0;
};

class PrintForm final : public QWidget {
    Q_OBJECT

public:
    explicit PrintForm(const rules::Cursor& position);

    PrintChoice choice() const;

signals:
    void changed();

private:
    void adapt();

    QButtonGroup* m_products;
    QFormLayout* m_rows;
    QComboBox* m_paper;
    QComboBox* m_scale;
    QSpinBox* m_copies;
    QCheckBox* m_withRules;
    QLineEdit* m_title;
    QSpinBox* m_pixels;
    ExerciseList* m_exercises;
};

} // namespace tafla::gui
