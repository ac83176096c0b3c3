#include "table/event/EventFile.h"

#include "base/Limits.h"
#include "base/TextFile.h"
#include "record/AtomicFile.h"
#include "record/Json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tafla::table {
namespace {

constexpr int mostGames = 1'000'000'000;

/// Reads values one after another, and remembers the first key that was wrong.
class EventFields {
public:
    explicit EventFields(QJsonObject object) : m_object(std::move(object)) {}

    const char* faultyKey() const { return m_faulty; }

    QJsonValue take(const char* key, QJsonValue::Type type)
    {
        m_key = key;
        require(m_object.value(key).type() == type);
        return m_object.value(key);
    }

    /// A whole number within the value that was taken last.
    int count(const QJsonValue& value, int least = 0, int most = mostGames)
    {
        const int number = value.toInt(-1);
        require(number >= least && number <= most);
        return number;
    }

    void require(bool holds) { m_faulty = holds || m_faulty ? m_faulty : m_key; }

private:
    QJsonObject m_object;
    const char* m_key = nullptr;
    const char* m_faulty = nullptr;
};

EventState stateFrom(EventFields& fields)
{
    EventState state{.table = fields.take("table", QJsonValue::String).toString().toStdString()};
    for (const auto& opponent : fields.take("opponents", QJsonValue::Array).toArray()) {
        fields.require(opponent.isString());
        state.opponents.push_back(opponent.toString().toStdString());
    }
    state.patience =
        std::chrono::seconds(fields.count(fields.take("patience", QJsonValue::Double),
                                          EventState::leastPatience.count(), EventState::mostPatience.count()));
    state.confirmMoves = fields.take("confirm", QJsonValue::Bool).toBool();
    const QJsonValue pin = fields.take("pin", QJsonValue::Object);
    state.pin = {QByteArray::fromHex(pin["salt"].toString().toLatin1()),
                 QByteArray::fromHex(pin["hash"].toString().toLatin1())};
    fields.require(!state.pin.salt.isEmpty() && state.pin.hash.size() == 32);
    state.running = fields.take("running", QJsonValue::Bool).toBool();
    state.game = fields.count(fields.take("game", QJsonValue::Double), 1);
    const QJsonValue tally = fields.take("tally", QJsonValue::Object);
    state.tally = {fields.count(tally["games"]), {}, fields.count(tally["draws"]), fields.count(tally["abandoned"])};
    for (const auto& wins : tally["wins"].toArray())
        state.tally.wins.push_back(fields.count(wins));
    return state;
}

} // namespace

Result<EventState> readEvent(const std::filesystem::path& path)
{
    const Result<std::string> bytes = base::readFile(path, base::limits::mebibyte);
    if (!bytes)
        return fail(bytes.error());
    const std::string text = base::decodeText(*bytes);
    const auto object = record::parseObject(text);
    if (!object)
        return fail(object.error().cause.at(path.string(), object.error().line));
    if (const Result<> format = record::checkFormat(*object, eventFormat); !format)
        return fail(format.error().at(path.string(), record::lineOfKey(text, "format")));
    EventFields fields(*object);
    EventState state = stateFrom(fields);
    if (const char* key = fields.faultyKey()) {
        return fail(Message("table", "The event's \"%1\" is missing or damaged. Start the event again.")
                        .with(key)
                        .at(path.string(), record::lineOfKey(text, key)));
    }
    return state;
}

Result<> writeEvent(const EventState& state, const std::filesystem::path& path)
{
    QJsonArray opponents;
    for (const std::string& opponent : state.opponents)
        opponents.append(record::toJson(opponent));
    QJsonArray wins;
    std::ranges::copy(state.tally.wins, std::back_inserter(wins));
    const QJsonObject object{
        {"format", eventFormat},
        {"table", record::toJson(state.table.string())},
        {"opponents", opponents},
        {"patience", static_cast<int>(state.patience.count())},
        {"confirm", state.confirmMoves},
        {"pin", QJsonObject{{"salt", QString(state.pin.salt.toHex())}, {"hash", QString(state.pin.hash.toHex())}}},
        {"running", state.running},
        {"game", state.game},
        {"tally", QJsonObject{{"games", state.tally.games},
                              {"wins", wins},
                              {"draws", state.tally.draws},
                              {"abandoned", state.tally.abandoned}}}};
    return record::writeAtomically(path, QJsonDocument(object).toJson().toStdString());
}

std::filesystem::path journalOf(const std::filesystem::path& file, int game)
{
    return file.parent_path() / "event-games"
           / QString("game-%1.tafla-match").arg(game, 5, 10, QChar('0')).toStdString();
}

int unusedGameNumber(const std::filesystem::path& file, int least)
{
    std::error_code ignored;
    while (std::filesystem::exists(journalOf(file, least), ignored))
        ++least;
    return least;
}

} // namespace tafla::table
