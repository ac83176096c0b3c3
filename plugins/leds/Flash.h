// Makes the sites of a move blink once the table has accepted it.
#pragma once

#include "device/Scene.h"

#include <QTimer>

#include <functional>
#include <map>

namespace tafla::leds {

class Flash {
public:
    /// `changed` is called when the lights change between scenes.
    Flash(std::shared_ptr<const board::Appearance> appearance, std::function<void()> changed);

    /// A move that somebody has to place is accepted site by site, as the order to do so goes.
    void see(const device::Scene& scene);
    std::map<board::Site, board::Colour> lights() const;

private:
    std::shared_ptr<const board::Appearance> m_appearance;
    std::vector<board::Pile> m_accepted; // By site.
    int m_ply = 0;
    std::map<board::Site, board::Colour> m_blinking;
    int m_phase = 0; // On, off, on.
    QTimer m_timer;
};

} // namespace tafla::leds
