#include "study/Archive.h"

#include "base/Text.h"
#include "engines/Trail.h"
#include "record/AtomicFile.h"
#include "record/MatchFile.h"

#include <QDir>
#include <QRegularExpression>

namespace tafla::study {
namespace {

QString fileWord(const std::string& name)
{
    constexpr int longestWord = 20;
    const QRegularExpression unsafe("[^A-Za-z0-9]+");
    return QString::fromStdString(name).replace(unsafe, "-").left(longestWord);
}

} // namespace

Result<Archive> Archive::open(const std::filesystem::path& folder)
{
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
        return fail(
            Message("study", "The folder for the games cannot be made: %1").with(error.message()).at(folder.string()));
    Archive archive;
    archive.m_folder = folder;
    for (const QString& name : QDir(QString::fromStdString(folder.string())).entryList({"*.tafla-match"}))
        archive.m_lastNumber = std::max<std::int64_t>(archive.m_lastNumber, name.section('_', 0, 0).toInt());
    return archive;
}

Result<std::filesystem::path> Archive::save(const TournamentGame& game, const rules::Cursor& end,
                                            std::span<const std::string> names, std::uint64_t seed) const
{
    const engines::Trail trail(end);
    const rules::Description& description = end.game().description();
    const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
    record::Header header{description.id, description.source, description.chosenOptions(), trail.position(), seed};
    header.started = now;
    QStringList words{QString::number(m_lastNumber + game.number).rightJustified(4, '0')};
    for (const int contestant : game.seating) {
        header.seats.push_back({.kind = record::Occupant::Kind::Computer, .name = names[contestant]});
        words.push_back(fileWord(names[contestant]));
    }

    std::string text = record::headerLine(header);
    for (const engines::Trail::Step& step : trail.steps())
        text += record::moveLine(step.move, step.seat, now);
    if (game.bout.loser.exists())
        text += record::forfeitLine(game.bout.loser, game.ending.text(), now);
    else if (game.bout.end == Bout::End::TooLong)
        text += record::noteLine(game.ending.text(), now) + record::drawLine(now);

    std::filesystem::path path = m_folder / words.join('_').toStdString().append(record::matchExtension);
    if (const Result<> written = record::writeAtomically(path, text); !written)
        return fail(written.error());
    return path;
}

} // namespace tafla::study
