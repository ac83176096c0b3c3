// A field for each of a game's options.
#pragma once

#include "rules/Game.h"

#include <QWidget>

namespace tafla::gui {

class OptionsForm final : public QWidget {
    Q_OBJECT

public:
    explicit OptionsForm(const rules::Description& game);

    const rules::Options& values() const { return m_values; }

signals:
    void changed();

private:
    void addOption(const rules::Option& option);

    rules::Options m_values;
};

/// As people read it: "Board size" for board_size.
QString optionTitle(const rules::Option& option);

} // namespace tafla::gui
