// How a designed opponent searches: its method, how far or how long, and how carefully.
#pragma once

#include "ai/Design.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QSpinBox;

namespace tafla::gui::lab {

class ThinkingForm final : public QWidget {
    Q_OBJECT

public:
    ThinkingForm();

    void showDesign(const ai::Design& design);
    /// Leaves the limits as they are unless the user has changed them, since a file may combine several.
    void applyTo(ai::Design& design) const;

signals:
    void changed();

private:
    void showLimit();

    QComboBox* m_method;
    QComboBox* m_limit;
    QSpinBox* m_depth;
    QSpinBox* m_time;
    QSlider* m_care;
    bool m_limitTouched = false;
};

} // namespace tafla::gui::lab
