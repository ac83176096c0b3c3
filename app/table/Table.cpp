#include "table/Table.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/TextFile.h"
#include "record/AtomicFile.h"
#include "record/Games.h"
#include "record/Json.h"
#include "rules/Cursor.h"
#include "rules/Load.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tafla::table {
namespace {

/// Nothing declares neutral pieces, so the start and one sample game are searched for them. A table file can name
/// any that this misses.
LookMap::Kinds neutralKinds(const rules::GamePtr& game)
{
    constexpr int samplePlies = 60;
    rules::Cursor cursor(game);
    base::Random random(0);
    std::vector<board::Piece> tops(game->board().siteCount());
    LookMap::Kinds kinds;
    while (true) {
        cursor.runner().tops(cursor.state(), tops);
        for (const board::Piece piece : tops) {
            if (piece.exists() && !piece.owner.exists())
                kinds.insert(piece.kind);
        }
        if (cursor.ply() == samplePlies || cursor.outcome().over)
            return kinds;
        cursor.play(cursor.randomMove(random));
    }
}

bool isBundledId(const std::string& id)
{
    const std::vector<std::string> ids = rules::bundledGames();
    return std::ranges::find(ids, id) != ids.end();
}

class TableReader {
public:
    TableReader(std::string fileName, std::string_view text, QJsonObject object)
        : m_fileName(std::move(fileName)), m_text(text), m_object(std::move(object))
    {
    }

    Result<Table> read() const
    {
        if (const auto format = record::checkFormat(m_object, tableFormat); !format)
            return refuse("format", format.error());
        const auto game = readGame();
        if (!game)
            return fail(game.error());
        Table table(*game);
        const auto rest = record::firstRefusal({readLooks(table), readDevices(table), readCalibrations(table)});
        if (!rest)
            return fail(rest.error());
        return table;
    }

private:
    tl::unexpected<Message> refuse(std::string_view key, const Message& why) const
    {
        return fail(why.at(m_fileName, record::lineOfKey(m_text, key)));
    }

    Result<rules::GameSource> readSource() const
    {
        const auto id = record::textAt(m_object, "game");
        if (!id)
            return refuse("game", id.error());
        if (m_object.contains("rules")) {
            const auto text = record::textAt(m_object, "rules");
            if (!text)
                return refuse("rules", text.error());
            return rules::GameSource{*id, "rules", *text};
        }
        if (!isBundledId(*id))
            return refuse("game", Message("table", "\"%1\" is not a bundled game, and the file has no \"rules\".")
                                      .with(base::excerpt(*id)));
        return rules::findGame(*id);
    }

    Result<rules::GamePtr> readGame() const
    {
        const auto source = readSource();
        if (!source)
            return fail(source.error());
        const auto options = record::dictionaryAt(m_object, "options");
        if (!options)
            return refuse("options", options.error());
        auto game = rules::loadGame(*source, *options);
        if (!game)
            return refuse(rules::loadGame(*source) ? "options" : "rules", game.error());
        return game;
    }

    Result<> readLooks(Table& table) const
    {
        const auto names = record::dictionaryAt(m_object, "looks");
        if (!names)
            return refuse("looks", names.error());
        if (names->empty())
            return {};
        auto looks = LookMap::fromNames(table.game->appearance(), *names, neutralKinds(table.game));
        if (!looks)
            return refuse("looks", looks.error());
        table.looks = std::move(*looks);
        return {};
    }

    Result<> readDevices(Table& table) const
    {
        const QJsonValue devices = m_object["devices"];
        if (!devices.isArray() && !devices.isUndefined())
            return refuse("devices", Message("table", "\"devices\" must be a list, in [ and ]."));
        for (const auto& entry : devices.toArray()) {
            const QJsonObject fields = entry.toObject();
            const QString role = fields["role"].toString();
            const QString device = fields["device"].toString();
            const QJsonValue calibration = fields["calibration"];
            if ((role != "input" && role != "output") || device.isEmpty()
                || (!calibration.isObject() && !calibration.isUndefined()))
                return refuse("devices", Message("table", "Device %1 needs a \"device\", and a \"role\" that is input "
                                                          "or output. A \"calibration\" must be an object.")
                                             .with(table.devices.size() + 1));
            table.devices.push_back({role == "input" ? Role::Input : Role::Output, device, calibration.toObject()});
        }
        return {};
    }

    Result<> readCalibrations(Table& table) const
    {
        const QJsonValue value = m_object["calibrations"];
        const QJsonObject calibrations = value.toObject();
        bool sound = value.isObject() || value.isUndefined();
        for (auto entry = calibrations.begin(); entry != calibrations.end(); ++entry) {
            sound = sound && entry->isObject();
            table.calibrations[entry.key()] = entry->toObject();
        }
        if (!sound)
            return refuse("calibrations",
                          Message("table", "\"calibrations\" must hold an object for each plug-in. Calibrate again."));
        return {};
    }

    std::string m_fileName;
    std::string_view m_text;
    QJsonObject m_object;
};

} // namespace

Table::Table(rules::GamePtr played) : game(std::move(played)), looks(game->appearance(), neutralKinds(game)) {}

Result<> Table::changeGame(rules::GamePtr variant)
{
    if (game->board().anchors() != variant->board().anchors()
        || game->board().siteCount() != variant->board().siteCount() || game->seatCount() != variant->seatCount())
        return fail(Message("table",
                            "This table was set up for \"%1\", with another board or other seats than \"%2\" has "
                            "here. Calibrate it again.")
                        .with(base::excerpt(game->description().id), base::excerpt(variant->description().id)));
    auto mapped = LookMap::fromNames(variant->appearance(), looks.names(), neutralKinds(variant));
    if (!mapped)
        return fail(mapped.error());
    game = std::move(variant);
    looks = std::move(*mapped);
    return {};
}

void Table::replaceDevices(Role role, const QStringList& replacements)
{
    if (replacements.isEmpty())
        return;
    std::erase_if(devices, [&](const DeviceEntry& entry) { return entry.role == role; });
    for (const QString& device : replacements)
        devices.push_back({role, device});
}

device::Setup Table::setup() const
{
    return {.board = {game, &game->board()}, .appearance = {game, &game->appearance()}, .looks = looks.infos()};
}

Result<Table> readTable(const std::filesystem::path& path)
{
    const auto bytes = base::readFile(path, base::limits::tableFileBytes);
    if (!bytes)
        return fail(bytes.error());
    const std::string text = base::decodeText(*bytes);
    if (base::trimmed(text).empty())
        return fail(Message("table", "The file is empty, so it holds no table.").at(path.string()));
    const auto object = record::parseObject(text);
    if (!object)
        return fail(object.error().cause.at(path.string(), object.error().line));
    return TableReader(path.string(), text, *object).read();
}

Result<> writeTable(const Table& table, const std::filesystem::path& path)
{
    QJsonArray devices;
    for (const DeviceEntry& entry : table.devices) {
        QJsonObject fields{{"role", entry.role == Role::Input ? "input" : "output"}, {"device", entry.device}};
        if (!entry.calibration.isEmpty())
            fields["calibration"] = entry.calibration;
        devices.append(fields);
    }
    QJsonObject calibrations;
    for (const auto& [plugin, calibration] : table.calibrations)
        calibrations[plugin] = calibration;

    const rules::Description& description = table.game->description();
    QJsonObject object{{"format", tableFormat},
                       {"game", record::toJson(description.id)},
                       {"options", record::toJson(description.chosenOptions())},
                       {"looks", record::toJson(table.looks.names())},
                       {"devices", devices},
                       {"calibrations", calibrations}};
    if (!record::isBundled(description))
        object["rules"] = record::toJson(description.source);

    const std::string text = QJsonDocument(object).toJson().toStdString();
    if (text.size() > base::limits::tableFileBytes)
        return fail(Message("table", "The table would be larger than the limit of %1 MiB, so it was not saved.")
                        .with(base::limits::tableFileBytes / base::limits::mebibyte)
                        .at(path.string()));
    return record::writeAtomically(path, text);
}

} // namespace tafla::table
