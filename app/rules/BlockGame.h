// A game that is made of blocks.
#pragma once

#include "rules/Game.h"
#include "rules/program/Layout.h"

namespace tafla::rules {

class MoveNotation;
namespace fast {
struct Code;
}

class BlockGame final : public Game {
public:
    BlockGame(Description description, Program program, board::Appearance appearance);
    ~BlockGame() override;
    BlockGame(const BlockGame&) = delete;
    BlockGame& operator=(const BlockGame&) = delete;

    const Description& description() const override { return m_description; }
    const Traits& traits() const override { return m_traits; }
    const board::Board& board() const override { return m_board; }
    const board::Appearance& appearance() const override { return m_appearance; }
    const State& start() const override { return m_start; }
    std::unique_ptr<Runner> newRunner() const override;

    const Program& program() const { return m_program; }
    const Layout& layout() const { return m_layout; }
    const fast::Code& code() const { return *m_code; }
    const MoveNotation& notation() const { return *m_notation; }
    /// No site in a game without supplies.
    Site supplyOf(int seat) const { return m_layout.supplySlots > 0 ? Site(m_program.siteCount() + seat) : Site(); }

private:
    Description m_description;
    Program m_program;
    Layout m_layout;
    board::Board m_board;
    board::Appearance m_appearance;
    Traits m_traits;
    std::unique_ptr<const MoveNotation> m_notation;
    std::unique_ptr<const fast::Code> m_code;
    State m_start;
};

} // namespace tafla::rules
