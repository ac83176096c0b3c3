// How moves are written.
#pragma once

#include "rules/program/Play.h"

namespace tafla::rules {

class MoveNotation {
public:
    explicit MoveNotation(const Program& program);

    /// `rivals` are the legal moves. Only column notation needs them.
    std::string write(const Play& play, const Turn& turn, std::span<const Play> rivals = {}) const;
    std::vector<std::string> split(std::string_view text) const;

    /// Whether the sites alone could leave open which piece is placed.
    bool namesKind(const Part& part) const { return part.rule->action == Action::Place && m_namesKind[part.kind]; }
    /// The sites that a part's text holds, in order.
    std::vector<Site> writtenSites(const Part& part) const;
    int columnOf(Site site) const
    {
        return site.index() < m_program.terrain.cellCount() ? m_program.terrain.coordinates[site.index()].column : 0;
    }
    int columnCount() const { return m_columns; }

private:
    std::string write(const Part& part) const;

    const Program& m_program;
    std::vector<bool> m_namesKind;
    // Whether a sowing's first site is written, because its origin alone could mean another move.
    bool m_namesFirstPit = false;
    int m_columns = 0;
};

} // namespace tafla::rules
