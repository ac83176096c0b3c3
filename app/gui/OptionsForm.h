// A field for each of a game's options.
#pragma once

#include "rules/Game.h"

#include <QWidget>

namespace tafla::gui {

class OptionsForm final : public QWidget {
    Q_OBJECT

public:
    /// `shuffled` names the option that gets a Shuffle button, if any.
    explicit OptionsForm(const rules::Description& game, std::string_view shuffled = {});

    const rules::Options& values() const { return m_values; }

signals:
    void changed();

private:
    void addOption(const rules::Option& option, bool shuffled);

    rules::Options m_values;
};

/// As people read it: "Board size" for board_size.
QString optionTitle(const rules::Option& option);

} // namespace tafla::gui
