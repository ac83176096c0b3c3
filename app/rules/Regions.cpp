#include "rules/Regions.h"

#include "rules/file/Blocks.h"
#include "rules/program/Stages.h"

namespace tafla::rules {

std::vector<NamedRegion> regionsOf(const Description& description)
{
    std::vector<NamedRegion> regions;
    if (description.source.find("regions") == std::string::npos)
        return regions;
    Problems problems;
    problems.attempt([&] {
        Value file = readSpec(description.source);
        checkAgainstBlocks(file, problems);
        Program program;
        Binder binder(program);
        Workbench bench{file, program, binder, problems};
        readSeats(bench);
        readOptions(bench, description.chosenOptions());
        declareNames(bench);
        readBoard(bench);
        for (const Value& entry : file["regions"].items) {
            NamedRegion region{entry.key};
            for (int seat = 0; seat < program.seatCount(); ++seat)
                region.bySeat.push_back(binder.fixedSites(binder.forSeat(entry, seat), seat));
            regions.push_back(std::move(region));
        }
    });
    return regions;
}

} // namespace tafla::rules
