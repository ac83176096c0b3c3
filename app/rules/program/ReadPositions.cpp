// Reads the positions that a game file holds as text.
#include "rules/program/Stages.h"
#include "rules/text/PositionText.h"

namespace tafla::rules {

std::vector<NamedPosition> readPositions(Workbench& bench)
{
    constexpr std::size_t mostPositions = 1000;
    Program& program = bench.program;
    if (const Value& start = bench.file["start"]) {
        bench.problems.attempt([&] {
            Snapshot snapshot = orRefuse(start, readPosition(program, program.terrain.board(), start.text));
            orRefuse(start, checkPiles(program, snapshot));
            program.start = std::move(snapshot);
        });
    }

    const Value& table = bench.file["positions"];
    checkEntryCount(table, table.items.size(), mostPositions);
    std::vector<NamedPosition> positions;
    positions.reserve(table.items.size());
    for (const Value& entry : table.items) {
        positions.push_back(
            {entry.key, entry["position"].text, entry["question"].text, entry["answer"].text, entry["position"].line});
    }
    return positions;
}

} // namespace tafla::rules
