// A game whose board and pieces are blocks, and whose rules are a script.
#pragma once

#include "rules/BlockGame.h"
#include "rules/script/Umpire.h"

#include <mutex>

namespace tafla::rules::script {

/// Loading a script takes milliseconds, and cursors are copied freely, so runners pass their umpires on.
class UmpirePool {
public:
    /// Null if none is idle.
    std::unique_ptr<Umpire> take();
    void give(std::unique_ptr<Umpire> umpire);

private:
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Umpire>> m_idle;
};

class ScriptGame final : public ScriptedGame {
public:
    /// Runs the script, and throws a Fault if it cannot start a game.
    ScriptGame(std::shared_ptr<const BlockGame> equipment, const Value& block, std::string fileName);

    const Description& description() const override { return m_equipment->description(); }
    const Traits& traits() const override { return m_traits; }
    const board::Board& board() const override { return m_board; }
    const board::Appearance& appearance() const override { return m_appearance; }
    const State& start() const override { return m_start; }
    std::unique_ptr<Runner> newRunner() const override;

    const BlockGame& equipment() const override { return *m_equipment; }
    const std::vector<Chapter>& chapters() const override { return m_chapters; }
    const Option* shuffleOption() const override { return m_shuffle; }
    board::Site handOf(board::Seat seat) const override
    {
        return board::Site(m_board.siteCount() - seatCount() + seat.index());
    }
    std::string formText(std::string_view head, std::span<const std::vector<Cards>> bundles) const override;

    /// For all but their functions, which belong to one sandbox.
    const std::vector<Action>& actions() const { return m_actions; }
    const Source& source() const { return m_source; }
    /// Behind the file's name and the line.
    Message errorOf(const Fault& fault) const { return fault.message.at(m_fileName, fault.line); }

    const std::shared_ptr<UmpirePool>& umpires() const { return m_umpires; }

private:
    std::shared_ptr<const BlockGame> m_equipment;
    std::string m_fileName;
    Source m_source;
    board::Board m_board;
    board::Appearance m_appearance;
    Traits m_traits;
    std::vector<Chapter> m_chapters;
    const Option* m_shuffle = nullptr;
    std::vector<Action> m_actions;
    State m_start;
    std::shared_ptr<UmpirePool> m_umpires = std::make_shared<UmpirePool>();
};

} // namespace tafla::rules::script
