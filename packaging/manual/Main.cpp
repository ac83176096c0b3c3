// Run by the build: tafla-manual MAN_PAGE BASH_COMPLETION VERSION DATE
#include "cli/commands/Commands.h"
#include "manual/Manual.h"
#include "record/AtomicFile.h"
#include "rules/Load.h"

#include <iostream>

int main(int argc, char** argv)
{
    using namespace tafla;
    if (argc != 5)
        return 2;
    const std::vector<cli::Command> commands = cli::allCommands();
    Result<> written = record::writeAtomically(argv[1], manual::manPage(commands, argv[3], argv[4]));
    if (written)
        written = record::writeAtomically(argv[2], manual::bashCompletion(commands, rules::bundledGames()));
    if (!written)
        std::cerr << written.error().text() << '\n';
    return written ? 0 : 1;
}
