// A game's board, with each site coloured by how often moves ended there.
#pragma once

#include "render/Renderer.h"
#include "rules/Game.h"

#include <QWidget>

namespace tafla::gui::lab {

class HeatMap final : public QWidget {
    Q_OBJECT

public:
    /// `heat` is by site.
    HeatMap(rules::GamePtr game, std::vector<std::int64_t> heat);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QTransform fromBoard() const;

    rules::GamePtr m_game;
    std::vector<std::int64_t> m_heat;
    render::Renderer m_renderer;
};

} // namespace tafla::gui::lab
