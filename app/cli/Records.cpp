#include "cli/Records.h"

#include "cli/Console.h"

#include <algorithm>
#include <climits>
#include <deque>
#include <future>

namespace tafla::cli {
namespace {

/// Gives the games in order, while other threads read a little ahead.
class ReadAhead {
public:
    explicit ReadAhead(const ChosenGames& games) : m_games(games), m_started(games.first) {}

    Result<record::Replayed> next()
    {
        if (m_taken == m_batch.size()) {
            startBatches();
            m_batch = m_coming.front().get();
            m_coming.pop_front();
            m_taken = 0;
        }
        return std::move(m_batch[m_taken++]);
    }

private:
    using Batch = std::vector<Result<record::Replayed>>;

    void startBatches()
    {
        constexpr std::size_t batchBytes = 65536;
        constexpr int batchGames = 100;
        const std::size_t threads = std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
        while (m_started < m_games.end && m_coming.size() <= threads) {
            const int first = m_started;
            std::size_t bytes = 0;
            while (m_started < m_games.end && bytes < batchBytes && m_started - first < batchGames)
                bytes += m_games.file.text(m_started++).size();
            // A huge game waits its turn, so that only one is in memory.
            const bool waits = m_games.count() == 1 || bytes > 16 * batchBytes;
            m_coming.push_back(std::async(waits ? std::launch::deferred : std::launch::async | std::launch::deferred,
                                          [this, first, end = m_started] { return read(first, end); }));
        }
    }

    Batch read(int first, int end) const
    {
        Batch batch;
        batch.reserve(static_cast<std::size_t>(end - first));
        for (int index = first; index < end; ++index)
            batch.push_back(m_games.file.replay(index));
        return batch;
    }

    const ChosenGames& m_games;
    int m_started;
    Batch m_batch;
    std::size_t m_taken = 0;
    std::deque<std::future<Batch>> m_coming;
};

} // namespace

Parameter recordFile(std::string name)
{
    return {.name = std::move(name),
            .help = Message("cli", "A file of PGN, PDN, SGF, Pentobi's games, Othello transcripts or Tafla's matches."),
            .required = true};
}

Parameter gameNumberOption()
{
    return {.name = "--game",
            .value = "N",
            .help = Message("cli", "Only this game of the file, counting from 1."),
            .range = Parameter::Range{1, INT_MAX}};
}

Result<ChosenGames> chooseGames(const Arguments& arguments, const std::string& parameter)
{
    const Result<record::Collection> file = record::Collection::open(arguments.text(parameter));
    if (!file)
        return fail(file.error());
    const auto number = static_cast<int>(arguments.integer("--game").value_or(0));
    if (number > file->size())
        return fail(Message("cli", "There is no game %1: the last is %2.")
                        .with(number, file->size())
                        .at(arguments.text(parameter)));
    return ChosenGames{*file, std::max(number - 1, 0), number > 0 ? number : file->size()};
}

Result<Message> forEachGame(const ChosenGames& games,
                            const std::function<Result<>(const record::Replayed&, int)>& visit)
{
    constexpr std::size_t mostNamedBytes = 1200;
    /// Explaining a refusal is slow, and a file with so many in a row is no record.
    constexpr int mostInARow = 1000;
    ProgressLine progress;
    ReadAhead reader(games);
    std::string named;
    int unnamed = 0;
    for (int index = games.first, inARow = 0; index < games.end && !outputError(); ++index) {
        progress.show(index - games.first, games.count());
        const Result<record::Replayed> game = reader.next();
        if (Result<> visited = game ? visit(*game, index + 1) : Result<>(); !visited)
            return fail(visited.error());
        inARow = game ? 0 : inARow + 1;
        if (!game && (named.empty() || named.size() + game.error().text().size() < mostNamedBytes))
            named += (named.empty() ? "" : "\n") + game.error().text();
        else if (!game)
            ++unnamed;
        if (inARow == mostInARow)
            return fail(Message("cli", "%1\nReading was given up after %2 broken games in a row.").with(named, inARow));
    }
    return unnamed == 0 ? Message::verbatim(named) : Message("cli", "%1\nMore broken games: %2.").with(named, unnamed);
}

void addLosses(std::vector<Message>& losses, record::Format format, const record::Record& record)
{
    for (Message& loss : record::lossesIn(format, record)) {
        if (std::ranges::find(losses, loss) == losses.end())
            losses.push_back(std::move(loss));
    }
}

} // namespace tafla::cli
