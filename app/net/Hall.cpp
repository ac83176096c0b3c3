#include "net/Hall.h"

#include "base/Text.h"
#include "device/Languages.h"
#include "net/Limits.h"
#include "platform/WorkTimer.h"
#include "record/Json.h"

#include <QJsonDocument>

namespace tafla::net {
namespace {

constexpr std::chrono::milliseconds tickPeriod{100};
/// News is lost with a database connection, so watched matches are also read again now and then.
constexpr int ticksBetweenRounds = 50;
constexpr Moment idleRoomLife = 5 * 60 * 1000;

} // namespace

Hall::Hall(QString database, std::optional<std::uint64_t> seed)
    : m_place(std::move(database)),
      m_seed(seed),
      m_ticker(new QTimer(this)),
      m_computers(this, [this](const Computers::Choice& choice) { playForComputer(choice); })
{
    connect(m_ticker, &QTimer::timeout, this, &Hall::tick);
}

Hall::~Hall() = default;

Result<> Hall::open()
{
    try {
        store();
    } catch (const DatabaseFault& fault) {
        return fail(fault.why);
    }
    m_ticker->start(tickPeriod);
    return {};
}

Store& Hall::store()
{
    if (!m_store) {
        m_store = std::make_unique<Store>(m_place);
        m_store->database().listen([this](const QString& news) {
            if (news == u"lobby")
                emit lobbyChanged();
            else if (m_entries.contains(news))
                refresh(news);
            else
                tellClass(news);
        });
    }
    return *m_store;
}

void Hall::submit(Call call, Answer answer)
{
    const QString match = call.path.value(0) == u"matches" ? call.path.value(1) : QString();
    if (call.is("GET matches/*/art") || call.is("GET matches/*/guide"))
        answer = [this, call, then = std::move(answer)](const Reply& reply) { commission(call, reply, then); };
    auto work = [this, call = std::move(call)] {
        const device::LanguageScope scope(call.language);
        return route(call);
    };
    enqueue({match, std::move(work), std::move(answer)});
}

/// `reply` has let the caller in, and names their seat.
void Hall::commission(const Call& call, const Reply& reply, const Answer& answer)
{
    if (!reply)
        return answer(reply);
    const auto entry = m_entries.find(call.path[1]);
    if (entry == m_entries.end() || !entry->second.room)
        return answer(
            refuse(Status::Unavailable, Message("net", "The server is busy drawing. Try again in a moment.")));
    const Room& room = *entry->second.room;
    const int seat = reply->value(u"seat").toInt();
    const QString options = QString::fromUtf8(QJsonDocument(record::toJson(room.terms().options)).toJson());
    m_artist.draw({call.path.back() == u"art" ? Artist::Order::Kind::Board : Artist::Order::Kind::Guide,
                   room.cursor().sharedGame(), seat > 0 ? board::Seat::fromNumber(seat) : board::Seat(),
                   room.terms().digest + options, call.language},
                  answer);
}

void Hall::openRooms(std::vector<std::unique_ptr<Room>> rooms)
{
    store().database().transact([&] {
        for (const std::unique_ptr<Room>& room : rooms)
            m_store->addMatch(*room);
    });
    for (std::unique_ptr<Room>& room : rooms) {
        room->markSaved();
        m_computers.attend(*room);
        emit opened(room->summary());
        Entry& entry = m_entries[room->terms().id];
        entry = {.room = std::move(room), .used = now()};
    }
    emit lobbyChanged();
}

void Hall::forget(ClientId client)
{
    // Later, since its call to watch may still be waiting.
    m_gone.insert(client);
}

void Hall::refresh(const QString& match)
{
    enqueue({match, [this, match] { return roomFor(match).map([](Room*) { return QJsonObject(); }); }});
}

void Hall::playForComputer(const Computers::Choice& choice)
{
    const auto play = [choice](Room* room) {
        if (room->version() != choice.version)
            return QJsonObject();
        const Outcome<> played = choice.move ? room->play(choice.seat, *choice.move, room->cursor().ply(), {}, now())
                                             : refuse(Status::Bad, choice.move.error());
        if (!played && room->stage() == Stage::Playing)
            room->noteComputerFault(played.error().why, now());
        return QJsonObject();
    };
    enqueue({choice.match, [this, play, match = choice.match] { return roomFor(match).map(play); }});
}

void Hall::enqueue(Job job)
{
    if (m_jobs.empty())
        QMetaObject::invokeMethod(this, &Hall::runBatch, Qt::QueuedConnection);
    m_jobs.push_back(std::move(job));
}

void Hall::runBatch()
{
    std::vector<Job> jobs = std::exchange(m_jobs, {});
    std::vector<Reply> replies;
    std::set<QString> matches;
    std::set<QString> overtaken;
    try {
        for (const Job& job : jobs) {
            replies.push_back(attempt(job));
            matches.insert(job.match);
        }
        overtaken = storeRooms(matches);
    } catch (const DatabaseFault& fault) {
        loseDatabase(fault);
        const Reply later = refuse(Status::Unavailable,
                                   Message("net", "The server cannot store anything just now. Try again in a moment."));
        // What concerns no match was stored as it was done.
        replies.resize(jobs.size(), later);
        for (std::size_t index = 0; index < jobs.size(); ++index)
            replies[index] = jobs[index].match.isEmpty() ? replies[index] : later;
        matches.clear();
    }
    for (const QString& match : matches) {
        if (!overtaken.contains(match))
            publish(match);
    }
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        if (overtaken.contains(jobs[index].match))
            enqueue(std::move(jobs[index]));
        else if (jobs[index].answer)
            jobs[index].answer(replies[index]);
    }
}

Reply Hall::attempt(const Job& job)
{
    const auto roomOfJob = [&]() -> const Room* {
        const auto entry = m_entries.find(job.match);
        return entry == m_entries.end() ? nullptr : entry->second.room.get();
    };
    const bool wasLoaded = roomOfJob() != nullptr;
    const platform::WorkTimer timer;
    Reply reply = job.work();
    const Room* room = roomOfJob();
    const std::chrono::milliseconds allowed = wasLoaded ? limits::gameTime : limits::gameTime + limits::loadingTime;
    // Rules cannot be interrupted, but those that have overrun once do not get a second turn.
    if (room && isUploaded(room->terms().game) && timer.elapsed() > allowed) {
        m_barred.insert(room->terms().game);
        store().bar(room->terms().game);
    }
    return reply;
}

/// Gives those that another server has changed first.
std::set<QString> Hall::storeRooms(const std::set<QString>& matches)
{
    std::vector<Entry*> changed;
    for (const QString& match : matches) {
        const auto entry = m_entries.find(match);
        if (entry != m_entries.end() && entry->second.room && !entry->second.room->unsavedEvents().empty())
            changed.push_back(&entry->second);
    }
    std::set<QString> overtaken;
    if (changed.empty())
        return overtaken;
    // Every server goes in the order of the ids, so that no two wait for each other.
    store().database().transact([&] {
        for (const Entry* entry : changed) {
            if (!m_store->append(*entry->room))
                overtaken.insert(entry->room->terms().id);
        }
    });
    m_trouble = {};
    for (Entry* entry : changed) {
        if (overtaken.contains(entry->room->terms().id)) {
            entry->room.reset();
            continue;
        }
        if (entry->room->summaryIsUnsaved())
            emit lobbyChanged();
        entry->room->markSaved();
    }
    return overtaken;
}

void Hall::loseDatabase(const DatabaseFault& fault)
{
    if (std::exchange(m_trouble, fault.why) != fault.why)
        emit troubled(fault.why);
    m_store.reset();
    for (auto& [match, entry] : m_entries) {
        if (entry.room && !entry.room->unsavedEvents().empty())
            entry.room.reset();
    }
}

void Hall::publish(const QString& match)
{
    const auto found = m_entries.find(match);
    if (found == m_entries.end() || !found->second.room)
        return;
    Room& room = *found->second.room;
    const int from = room.takeChangedPly();
    std::map<std::pair<board::Seat, QString>, QByteArray> messages;
    for (auto& [client, watcher] : found->second.watchers) {
        if (const std::pair latest(room.version(), room.live()); std::exchange(watcher.version, latest) == latest)
            continue;
        const board::Seat seat = room.seatOf(watcher.player);
        QByteArray& message = messages[{seat, watcher.language}];
        if (message.isEmpty()) {
            const device::LanguageScope scope(watcher.language);
            message = QJsonDocument({{"event", "match"}, {"match", room.view(seat, from, now())}})
                          .toJson(QJsonDocument::Compact);
        }
        emit pushed(client, message);
    }
    m_computers.attend(room);
}

Outcome<Room*> Hall::roomFor(const QString& match, bool toChange)
{
    const auto known = m_entries.find(match);
    const bool isLoaded = known != m_entries.end() && known->second.room;
    std::unique_ptr<Room> fresh;
    if (!isLoaded) {
        const std::optional<Terms> terms = store().termsOf(match);
        if (!terms)
            return refuse(Status::Missing,
                          Message("net", "This server has no match \"%1\".").with(base::excerpt(match.toStdString())));
        const Outcome<rules::GamePtr> game = m_games.load(store(), *terms);
        if (!game)
            return tl::unexpected(game.error());
        fresh = std::make_unique<Room>(*terms, *game);
    }
    Room& room = fresh ? *fresh : *known->second.room;
    if (m_barred.contains(room.terms().game))
        return tl::unexpected(Games::tooSlow());
    if (fresh || (store().database().isShared() && room.unsavedEvents().empty())) {
        for (const Event& event : store().eventsOf(match, room.savedEvents())) {
            if (const Result<> replayed = room.replay(event); !replayed) {
                m_entries[match].room.reset();
                return refuse(Status::Conflict, Message("net", "This match cannot be read. %1").with(replayed.error()));
            }
        }
    }
    Entry& entry = m_entries[match];
    if (fresh)
        entry.room = std::move(fresh);
    entry.used = now();
    if (toChange)
        room.callTime(entry.used);
    return &room;
}

void Hall::tick()
{
    const Moment moment = now();
    if (m_jobs.empty() && !m_gone.empty()) {
        for (auto& [match, entry] : m_entries)
            std::erase_if(entry.watchers, [this](const auto& watcher) { return m_gone.contains(watcher.first); });
        for (const ClientId client : std::exchange(m_gone, {}))
            m_classWatchers.erase(client);
    }
    const bool isRound = ++m_ticks % ticksBetweenRounds == 0;
    std::erase_if(m_entries, [&](const auto& each) {
        return isRound && each.second.watchers.empty() && moment - each.second.used > idleRoomLife;
    });
    // Spread over the ticks, so that no move waits behind all of them.
    for (int index = 0; const auto& [match, entry] : m_entries) {
        const bool mayBeStale = !entry.room || !m_store || m_store->database().isShared();
        const bool isDue =
            index++ % ticksBetweenRounds == m_ticks % ticksBetweenRounds && mayBeStale && !entry.watchers.empty();
        if (isDue || (entry.room && entry.room->deadline().value_or(moment + 1) <= moment))
            refresh(match);
    }
}

} // namespace tafla::net
