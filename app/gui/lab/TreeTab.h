// The game tree of any position, as the opponent that is being designed values it.
#pragma once

#include "ai/Design.h"
#include "gui/lab/Subject.h"

#include <QWidget>

namespace tafla::gui {
class Host;
}

namespace tafla::gui::lab {

class PositionPane;
class TreePanel;

class TreeTab final : public QWidget {
    Q_OBJECT

public:
    TreeTab(Subject& subject, Host& host, std::function<ai::Design()> design);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void search();

    std::function<ai::Design()> m_design;
    PositionPane* m_position;
    TreePanel* m_panel;
};

} // namespace tafla::gui::lab
