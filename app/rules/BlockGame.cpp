#include "rules/BlockGame.h"

#include "rules/fast/Code.h"
#include "rules/fast/Kernels.h"
#include "rules/program/Queries.h"
#include "rules/text/MoveNotation.h"

#include <algorithm>
#include <set>

namespace tafla::rules {
namespace {

std::vector<board::SiteInfo> supplySites(const Program& program, const Layout& layout)
{
    std::vector<board::SiteInfo> sites;
    for (int seat = 0; layout.supplySlots > 0 && seat < program.seatCount(); ++seat)
        sites.push_back(
            {.name = "supply:" + std::to_string(seat + 1), .kind = board::SiteKind::OffBoard, .holder = Seat(seat)});
    return sites;
}

bool onlyAdds(const Program& program)
{
    for (const SeatRules& seat : program.seats) {
        for (const Rule& rule : seat.rules) {
            for (const Variant& variant : rule.variants) {
                const bool onEmpty =
                    rule.action == Action::Place
                    && program.exprs.admits(variant.target, program.piece(variant.kind, rule.owner)) == false;
                if ((!onEmpty && rule.action != Action::Pass) || changesPieces(variant.effects))
                    return false;
            }
        }
        if (std::ranges::any_of(seat.triggers, changesPieces, &Trigger::effects))
            return false;
    }
    return program.decks.empty();
}

void addLinesOf(const Program& program, ExprId test, std::set<std::vector<Site>>& lines)
{
    const Expr& expr = program.exprs[test];
    if (expr.op == Op::AnyOf) {
        for (const ExprId part : expr.arguments)
            addLinesOf(program, part, lines);
    }
    if (expr.op != Op::Any)
        return;
    const Expr& set = program.exprs[expr.arguments[0]];
    if ((set.op != Op::Lines && set.op != Op::ExactLines)
        || program.exprs.admits(set.arguments[0], program.piece(0, Seat(0))) != true)
        return;
    lines.merge(linesAlong(program, set.ways, set.index));
}

Traits traitsOf(const Program& program)
{
    Traits traits{.chance = !program.throws.empty() || !program.decks.empty(),
                  .scores = program.hasScores(),
                  .onlyAdds = onlyAdds(program)};
    traits.lowestScoreWins = program.lowestScoreWins;
    for (const SeatRules& seat : program.seats)
        traits.teams.push_back(seat.team);
    std::set<std::vector<Site>> lines;
    for (const Ending& ending : program.endings) {
        if (ending.verdict == Verdict::Win)
            addLinesOf(program, ending.when[0], lines);
    }
    traits.winningLines.assign(lines.begin(), lines.end());
    return traits;
}

} // namespace

BlockGame::BlockGame(Description description, Program program, board::Appearance appearance)
    : m_description(std::move(description)),
      m_program(std::move(program)),
      m_layout(m_program),
      m_board(m_program.terrain.board(supplySites(m_program, m_layout))),
      m_appearance(std::move(appearance)),
      m_traits(traitsOf(m_program)),
      m_notation(std::make_unique<MoveNotation>(m_program)),
      m_code(std::make_unique<fast::Code>(m_program, m_layout)),
      m_start(m_layout.pack(m_program.start))
{
    m_appearance.sites.resize(m_board.siteCount());
    fast::newRunner(*this, *m_code)->settle(m_start);
}

BlockGame::~BlockGame() = default;

std::unique_ptr<Runner> BlockGame::newRunner() const
{
    return fast::newRunner(*this, *m_code);
}

} // namespace tafla::rules
