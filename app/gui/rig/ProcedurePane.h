// A device's self-test or lesson: what it asks, the ways to answer, and the board where that helps.
#pragma once

#include "device/Guided.h"
#include "device/PluginInfo.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QVBoxLayout;

namespace tafla::table {
class Tryout;
}

namespace tafla::gui {

class BoardView;

class ProcedurePane final : public QWidget {
    Q_OBJECT

public:
    /// For the procedure that the tryout is running. `view` shows the device meanwhile, and may be null.
    ProcedurePane(table::Tryout& tryout, QWidget* view);

signals:
    void cancelled();

private:
    void showPrompt(const device::Prompt& prompt);
    void showButtons(const std::vector<device::Prompt::Button>& buttons);
    void choose(board::Site site);
    void answer(const device::Answer& answer);

    table::Tryout& m_tryout;
    device::Prompt m_prompt;
    QLabel* m_text;
    QProgressBar* m_progress;
    QVBoxLayout* m_buttons;
    BoardView* m_board;
};

} // namespace tafla::gui
