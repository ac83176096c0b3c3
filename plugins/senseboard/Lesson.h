// Teaching tags by placing them: one sort of piece after another, each token put down counts as that piece.
#pragma once

#include "device/Guided.h"
#include "senseboard/Legend.h"

#include <set>

namespace tafla::senseboard {

class Lesson {
public:
    /// It adds to a copy of the legend. What lies on the board already counts only once it is put down again.
    Lesson(Legend legend, std::vector<device::LookInfo> looks, const Tokens& tokens);

    void see(const Tokens& tokens);
    /// Whether the lesson is now over.
    bool press(const QString& button);

    device::Prompt prompt() const;
    const Legend& legend() const { return m_legend; }

private:
    Legend m_legend;
    std::vector<device::LookInfo> m_looks;
    device::Look m_look = 1;
    std::set<std::uint64_t> m_lying;
    std::map<std::uint64_t, device::Look> m_placed;
};

} // namespace tafla::senseboard
