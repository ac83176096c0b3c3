// Every command. Each is declared and carried out by the file of its name.
#pragma once

#include "cli/Command.h"

namespace tafla::cli {

Command annotateCommand();
Command applianceCommand();
Command benchCameraCommand();
Command benchLatencyCommand();
Command benchPlayoutsCommand();
Command benchServerCommand();
Command bestCommand();
Command calibrateCommand();
Command checkCommand();
Command clipsCommand();
Command convertCommand();
Command demoCommand();
Command devicesCommand();
Command engineCommand();
Command exportCommand();
Command gamesCommand();
Command hostCommand();
Command joinSheetCommand();
Command perftCommand();
Command playCommand();
Command playtestCommand();
Command readCommand();
Command replayCommand();
Command rigCommand();
Command serveCommand();
Command showCommand();
Command solveCommand();
Command tournamentCommand();
Command tuneCommand();

/// In the order in which help lists them.
inline std::vector<Command> allCommands()
{
    return {demoCommand(),          gamesCommand(),       checkCommand(),        showCommand(),       bestCommand(),
            solveCommand(),         playCommand(),        replayCommand(),       convertCommand(),    annotateCommand(),
            exportCommand(),        clipsCommand(),       playtestCommand(),     tournamentCommand(), tuneCommand(),
            engineCommand(),        calibrateCommand(),   readCommand(),         devicesCommand(),    rigCommand(),
            serveCommand(),         applianceCommand(),   hostCommand(),         joinSheetCommand(),  perftCommand(),
            benchPlayoutsCommand(), benchCameraCommand(), benchLatencyCommand(), benchServerCommand()};
}

} // namespace tafla::cli
