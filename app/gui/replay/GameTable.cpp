#include "gui/replay/GameTable.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/Shelf.h"
#include "gui/UserFiles.h"

#include <QDateTime>
#include <QFileInfo>

#include <mutex>

namespace tafla::gui::replay {
namespace {

/// So that "malaga" finds Málaga.
std::string searchable(const QString& text)
{
    std::string plain = text.toCaseFolded().toStdString();
    if (std::ssize(plain) == text.size())
        return plain;
    return text.normalized(QString::NormalizationForm_KD)
        .removeIf([](QChar letter) { return letter.isMark(); })
        .toCaseFolded()
        .toStdString();
}

QString joinKnown(QStringList parts, QStringView between)
{
    parts.removeAll(QString());
    return parts.join(between);
}

QString nameOfGameId(const std::string& id)
{
    if (const std::optional<QString> name = bundledName(id))
        return *name;
    const QString words = knownValue(id).replace('-', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

/// A match has no Result tag: its moves and clocks tell.
QString resultOfMatch(const record::Collection& match)
{
    const Result<record::Replayed> replayed = match.replay(0);
    if (!replayed)
        return GameTable::tr("Broken");
    if (!replayed->outcome.over)
        return GameTable::tr("Unfinished");
    const QString winners = seatListText(*replayed->record.loaded, replayed->outcome.winners);
    return winners.isEmpty() ? GameTable::tr("Draw") : GameTable::tr("%1 won").arg(winners);
}

} // namespace

struct GameTable::Listing {
    struct Lines {
        QString title;
        QString detail;
    };

    struct Played {
        QDateTime when;
        qint64 bytes = 0;
        QString result;
    };

    /// Each game's searchable text, made once and by whichever thread first wants it.
    struct Index {
        std::mutex mutex;
        std::vector<std::string> texts;
    };

    std::vector<Pick> sources;
    std::vector<std::pair<int, int>> games; // The source, and the game's index there.
    std::vector<Message> problems;
    bool isOwn = false;
    std::map<QString, Played> played; // By file, for the user's own matches.
    std::shared_ptr<Index> words = std::make_shared<Index>();

    void add(Pick source)
    {
        for (int index = 0; index < source.games.size(); ++index)
            games.emplace_back(static_cast<int>(sources.size()), index);
        sources.push_back(std::move(source));
    }

    Lines linesAt(int place) const
    {
        const auto [source, index] = games[place];
        const record::Summary summary = sources[source].games.summary(index);
        const QString game = nameOfGameId(summary.game);
        QStringList players;
        std::ranges::transform(summary.players, std::back_inserter(players), knownValue);
        const bool isOneOfMany = sources[source].games.size() > 1;
        const auto own = played.find(sources[source].file);
        const QString names = joinKnown(players, u" – ");
        // An own match's second line is full with its result and time.
        const bool titleHasGame = !isOneOfMany && (names.isEmpty() || own != played.end());
        const QString title = joinKnown({titleHasGame ? game : QString(), names}, u": ");
        const QString date =
            own == played.end() ? knownValue(summary.date) : own->second.when.toString("yyyy-MM-dd HH:mm");
        const QString result = own == played.end() ? knownValue(summary.result) : own->second.result;
        return {title.isEmpty() && isOneOfMany ? tr("Game %1").arg(index + 1) : title,
                joinKnown({sources[source].draft.isEmpty() ? QString() : tr("Not saved"), result,
                           !titleHasGame && names.isEmpty() == isOneOfMany ? game : QString(), date,
                           knownValue(summary.event), knownValue(summary.site),
                           isOneOfMany && !names.isEmpty() ? game : QString()},
                          u" · ")};
    }

    /// Null if it was stopped. What has been done by then is kept for the next caller.
    const std::vector<std::string>* searchableTexts(const std::stop_token& stop) const
    {
        const std::scoped_lock lock(words->mutex);
        while (words->texts.size() < games.size()) {
            if (stop.stop_requested())
                return nullptr;
            Lines lines = linesAt(static_cast<int>(words->texts.size()));
            // Without their separators most lines are ASCII, which is far quicker.
            words->texts.push_back(searchable(lines.title.remove(u'–')) + ' ' + searchable(lines.detail.remove(u'·')));
        }
        return &words->texts;
    }
};

void GameTable::loadOwn()
{
    start([known = m_listing ? m_listing->played : decltype(Listing::played)()] {
        Listing listing{.isOwn = true};
        QStringList edited;
        for (const Draft& draft : readDrafts(listing.problems)) {
            listing.add({draft.games, 0, {}, draft.file});
            edited << draft.origin.file;
        }
        for (const QString& file : matchFiles()) {
            const QFileInfo info(file);
            Listing::Played played{info.lastModified(), info.size()};
            const Result<record::Collection> games = record::Collection::open(toPath(file));
            if (!games && QFileInfo::exists(file))
                listing.problems.push_back(games.error());
            if (!games || edited.contains(file))
                continue;
            listing.add({*games, 0, file});
            if (games->size() > 1)
                continue;
            const auto old = known.find(file);
            const bool isSame =
                old != known.end() && old->second.when == played.when && old->second.bytes == played.bytes;
            played.result = isSame ? old->second.result : resultOfMatch(*games);
            listing.played[file] = played;
        }
        return listing;
    });
}

void GameTable::loadFile(const QString& file)
{
    start([file]() -> Result<Listing> {
        const Result<record::Collection> games = record::Collection::open(toPath(file));
        if (!games)
            return fail(games.error());
        Listing listing;
        listing.add({*games, 0, file});
        return listing;
    });
}

void GameTable::load(const record::Collection& pasted)
{
    start([pasted] {
        Listing listing;
        listing.add({pasted});
        return listing;
    });
}

void GameTable::start(std::function<Result<Listing>()> read)
{
    m_searching.abandon();
    m_checking.abandon();
    m_loading.start([this, read = std::move(read)](const Errand::Line&) -> Errand::Deed {
        Result<Listing> listing = read();
        if (!listing)
            listing = Listing{.problems = {listing.error()}};
        return [this, shared = std::make_shared<const Listing>(std::move(*listing))] {
            const bool isNews = !shared->problems.empty()
                                && (!m_listing || m_listing->problems != shared->problems || shared->games.empty());
            beginResetModel();
            m_listing = shared;
            m_rows.clear();
            m_broken.clear();
            endResetModel();
            m_isFresh = true;
            search(m_words);
            check();
            if (isNews)
                emit refused(shared->problems.front());
        };
    });
}

void GameTable::search(const QString& words)
{
    m_words = words;
    if (!m_listing || m_loading.isRunning())
        return;
    std::vector<std::string> wanted;
    std::ranges::transform(words.simplified().split(' ', Qt::SkipEmptyParts), std::back_inserter(wanted), searchable);
    m_searching.start([this, listing = m_listing, broken = m_broken, wanted](const Errand::Line& line) -> Errand::Deed {
        std::vector<int> rows;
        const std::vector<std::string>* texts = wanted.empty() ? nullptr : listing->searchableTexts(line.stop);
        const std::string brokenWord = searchable(tr("broken"));
        for (int place = 0; place < std::ssize(listing->games) && !line.stop.stop_requested(); ++place) {
            const auto isThere = [&](const std::string& word) {
                return (*texts)[place].find(word) != std::string::npos
                       || (broken.contains(place) && brokenWord.starts_with(word));
            };
            if (std::ranges::all_of(wanted, isThere))
                rows.push_back(place);
        }
        return [this, rows = std::move(rows)] {
            beginResetModel();
            m_rows = rows;
            endResetModel();
            if (std::exchange(m_isFresh, false))
                emit loaded();
        };
    });
}

void GameTable::check()
{
    // A user's own matches were checked as they were played.
    if (m_listing->isOwn || m_listing->sources.empty())
        return;
    m_checking.start([this, listing = m_listing](const Errand::Line& line) -> Errand::Deed {
        // First, so that a search finds this ready and need not share the processor with the longer task.
        listing->searchableTexts(line.stop);
        const record::Collection& games = listing->sources.front().games;
        Broken broken;
        for (int index = 0; index < games.size() && !line.stop.stop_requested(); ++index) {
            if (const Result<record::Record> record = games.read(index); !record)
                broken[index] = toQString(record.error());
        }
        return [this, broken = std::move(broken)] {
            m_broken = broken;
            if (!m_broken.empty() && !m_words.isEmpty())
                search(m_words);
            emit checked();
        };
    });
}

Pick GameTable::pickAt(int row) const
{
    const auto [source, index] = m_listing->games[m_rows[row]];
    Pick pick = m_listing->sources[source];
    pick.index = index;
    return pick;
}

int GameTable::rowOf(const Origin& origin, const QString& draft) const
{
    const auto found = std::ranges::find_if(m_rows, [&](int place) {
        const auto [source, index] = m_listing->games[place];
        const Pick& pick = m_listing->sources[source];
        return pick.draft.isEmpty() ? index == origin.index && pick.file == origin.file : pick.draft == draft;
    });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int GameTable::total() const
{
    return m_listing ? static_cast<int>(m_listing->games.size()) : 0;
}

bool GameTable::isOwn() const
{
    return m_listing && m_listing->isOwn;
}

int GameTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant GameTable::data(const QModelIndex& index, int role) const
{
    const int place = m_rows[index.row()];
    const auto fault = m_broken.find(place);
    const bool isBroken = fault != m_broken.end();
    switch (role) {
    case Qt::DisplayRole: return m_listing->linesAt(place).title;
    case Qt::AccessibleDescriptionRole:
    case detailRole:
        return isBroken ? tr("Broken · from line %1").arg(pickAt(index.row()).games.entry(place).line)
                        : m_listing->linesAt(place).detail;
    case Qt::ForegroundRole: return isBroken ? QVariant(colourOf(Ink::Bad)) : QVariant();
    case Qt::ToolTipRole: {
        const Listing::Lines lines = m_listing->linesAt(place);
        return plainToolTip(isBroken ? fault->second : lines.title + '\n' + lines.detail);
    }
    default: return {};
    }
}

} // namespace tafla::gui::replay
