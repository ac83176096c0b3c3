// How fast a large PGN file is listed and replayed, beside pgn-extract checking the same file.
//
//   bench-records [FILE.pgn]    without a file, 20,000 seeded random games of up to 80 plies
#include "record/Collection.h"
#include "rules/Load.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <fmt/format.h>
#include <sys/resource.h>

#include <fstream>

namespace {

using namespace tafla;

/// Processor time, which other programs on the machine hardly change.
double secondsUsed(int who)
{
    rusage usage{};
    getrusage(who, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
           + static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void writeGames(const std::string& path)
{
    const rules::GamePtr chess = *rules::openGame("chess");
    base::Random random(1);
    std::ofstream file(path);
    for (int game = 0; game < 20'000; ++game) {
        record::Record record = record::newRecord(chess);
        record.setTag("Round", std::to_string(game + 1));
        for (rules::Cursor cursor(chess); cursor.ply() < 80 && !cursor.outcome().over;) {
            const rules::Move move = cursor.randomMove(random);
            record.current = record.tree.play(record.current, cursor.text(move));
            cursor.play(move);
        }
        file << *record::writeRecord(record, record::Format::Pgn);
    }
}

void timeProgram(const QString& program, const QStringList& arguments)
{
    const double before = secondsUsed(RUSAGE_CHILDREN);
    QElapsedTimer watch;
    watch.start();
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(program, arguments);
    const bool ran = process.waitForFinished(600'000);
    fmt::print("{} {}: {}\n", program.section('/', -1).toStdString(), arguments.first(2).join(' ').toStdString(),
               ran ? fmt::format("{} ms, with {:.2f} s of processor time", watch.elapsed(),
                                 secondsUsed(RUSAGE_CHILDREN) - before)
                   : "did not run");
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    const QString path = argc > 1 ? argv[1] : folder.filePath("games.pgn");
    if (argc <= 1)
        writeGames(path.toStdString());

    const double before = secondsUsed(RUSAGE_SELF);
    const auto games = record::Collection::open(path.toStdString());
    if (!games) {
        fmt::print(stderr, "{}\n", games.error().text());
        return 1;
    }
    const double indexed = secondsUsed(RUSAGE_SELF);
    for (int index = 0; index < games->size(); ++index)
        games->summary(index);
    fmt::print("{} games: found in {:.2f} s, their tags read in {:.2f} s\n", games->size(), indexed - before,
               secondsUsed(RUSAGE_SELF) - indexed);

    const QString peer = QStandardPaths::findExecutable("pgn-extract");
    timeProgram(QCoreApplication::applicationDirPath() + "/tafla-cli", {"replay", "--json", path});
    timeProgram(peer.isEmpty() ? "/usr/games/pgn-extract" : peer, {"-s", "-r", path});
    return 0;
}
