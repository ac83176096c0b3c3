#include "net/Games.h"

#include "base/Text.h"
#include "base/TextFile.h"
#include "net/Limits.h"
#include "platform/WorkTimer.h"
#include "rules/Load.h"

#include <algorithm>
#include <array>

namespace tafla::net {

bool isUploaded(const QString& game)
{
    constexpr qsizetype digestLength = 64;
    return game.size() == digestLength
           && std::ranges::all_of(game, [](QChar c) { return (c >= u'0' && c <= u'9') || (c >= u'a' && c <= u'f'); });
}

QJsonObject Games::describe(const rules::Game& game)
{
    const auto shown = [](const std::string& text) {
        return QString::fromStdString(Message::fromGame(base::excerpt(text, 300)).text());
    };
    const auto spaced = [](std::string name) {
        std::ranges::replace(name, '_', ' ');
        return name;
    };
    QJsonArray seats;
    for (const board::SeatStyle& seat : game.appearance().seats)
        seats.append(shown(seat.name));
    const rules::ScriptedGame* scripted = rules::scripted(game);
    QJsonArray options;
    for (const rules::Option& option : game.description().options) {
        constexpr std::array kinds{"integer", "number", "switch"};
        options.append(QJsonObject{{"name", QString::fromStdString(option.name)},
                                   {"title", shown(spaced(option.name))},
                                   {"value", option.value},
                                   {"type", kinds.at(static_cast<std::size_t>(option.kind))},
                                   {"default", option.usual},
                                   {"min", option.least},
                                   {"max", option.most},
                                   {"help", shown(option.help)}});
    }
    return {{"id", QString::fromStdString(game.description().id)},
            {"title", shown(game.description().name)},
            {"summary", shown(game.description().summary)},
            {"seats", seats},
            {"scripted", scripted != nullptr},
            {"shuffles", scripted && scripted->shuffleOption() ? QString::fromStdString(scripted->shuffleOption()->name)
                                                               : QString()},
            {"options", options}};
}

Refusal Games::tooSlow()
{
    return {
        Status::Forbidden,
        Message("net",
                "This game's rules take too long for a server, which allows %1 ms for loading and %2 ms for a move.")
            .with(limits::loadingTime.count(), limits::gameTime.count())};
}

Outcome<QString> Games::digestFor(Store& store, const QString& game)
{
    if (isUploaded(game) && store.game(game))
        return game;
    if (const auto known = m_bundledDigests.find(game); known != m_bundledDigests.end())
        return known->second;
    // Anything else would be taken for the path of a file.
    if (std::ranges::count(rules::bundledGames(), game.toStdString()) == 0)
        return refuse(Status::Missing,
                      Message("net", "This server has no game \"%1\".").with(base::excerpt(game.toStdString())));
    const QByteArray text = QByteArray::fromStdString(rules::findGame(game.toStdString())->text);
    store.addGame(text);
    return m_bundledDigests[game] = digestOf(text);
}

Outcome<rules::GamePtr> Games::load(Store& store, const Terms& terms)
{
    const std::optional<Store::Game> stored = store.game(terms.digest);
    if (stored && stored->barred && isUploaded(terms.game))
        return tl::unexpected(tooSlow());
    std::erase_if(m_loaded, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<const rules::Game>& shared = m_loaded[{terms.game + terms.digest, terms.options}];
    if (rules::GamePtr game = shared.lock())
        return game;

    std::string text;
    for (int place = 0; stored && place < stored->chunks; ++place)
        text += store.chunk(terms.digest, place).toStdString();
    const std::string id = terms.game.toStdString();
    const Result<rules::GamePtr> game = rules::loadGame({id, base::excerpt(id, 24), text}, terms.options);
    if (!game)
        return refuse(Status::Bad, game.error());
    shared = *game;
    return *game;
}

Outcome<QString> Games::admit(Store& store, const QByteArray& bytes)
{
    const std::string text = base::decodeText(bytes.toStdString());
    const QByteArray clean = QByteArray::fromStdString(text);
    if (const std::optional<Store::Game> known = store.game(digestOf(clean)))
        return known->barred ? tl::unexpected(tooSlow()) : Outcome<QString>(digestOf(clean));

    const platform::WorkTimer loading;
    const Result<rules::GamePtr> game = rules::loadGame({"upload", "upload", text});
    if (!game)
        return refuse(Status::Bad, game.error());
    if (loading.elapsed() > limits::loadingTime)
        return tl::unexpected(tooSlow());
    rules::Cursor cursor(*game);
    base::Random random(1);
    for (const platform::WorkTimer trial; trial.elapsed() < limits::gameTime && cursor.ply() < 200;) {
        const platform::WorkTimer turn;
        if (cursor.outcome().over)
            break;
        const rules::Move move = cursor.randomMove(random);
        if (const Result<> sound = rules::vet(cursor, move); !sound)
            return refuse(Status::Bad, sound.error());
        cursor.play(move);
        // A call lists the moves several times.
        if (turn.elapsed() > limits::gameTime / 4)
            return tl::unexpected(tooSlow());
    }
    store.addGame(clean);
    return digestOf(clean);
}

} // namespace tafla::net
