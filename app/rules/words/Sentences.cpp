#include "rules/words/Sentences.h"

#include "base/Text.h"
#include "rules/words/MoveSentences.h"

#include <algorithm>

namespace tafla::rules {
namespace {

/// The blocks that are no part of a move.
class BlockReader {
public:
    BlockReader(const Phraser& phraser, const Value& value, std::string_view key)
        : m_say(phraser), m_moves(phraser), m_value(value), m_key(key.empty() ? value.key : key)
    {
    }

    Phrases read(std::string_view block) const
    {
        using Reading = Phrases (*)(const BlockReader&);
        static const std::map<std::string_view, Reading> readings{
            {"game", [](const BlockReader& r) { return r.game(); }},
            {"seat", [](const BlockReader& r) { return r.seat(); }},
            {"option", [](const BlockReader& r) { return r.option(); }},
            {"board", [](const BlockReader& r) { return r.board(); }},
            {"wall", [](const BlockReader& r) { return r.wall(); }},
            {"paint", [](const BlockReader& r) { return r.paint(); }},
            {"piece", [](const BlockReader& r) { return r.piece(); }},
            {"mark", [](const BlockReader& r) { return r.mark(); }},
            {"counter", [](const BlockReader& r) { return r.counter(); }},
            {"card", [](const BlockReader& r) { return r.card(); }},
            {"turn", [](const BlockReader& r) { return r.turn(); }},
            {"dice", [](const BlockReader& r) { return Phrases{r.dice(r.m_value)}; }},
            {"move", [](const BlockReader& r) { return r.m_moves.move(r.m_value); }},
            {"condition", [](const BlockReader& r) { return Phrases{r.m_moves.condition(r.m_value)}; }},
            {"touch", [](const BlockReader& r) { return Phrases{r.m_moves.touch(r.m_value)}; }},
            {"hop", [](const BlockReader& r) { return Phrases{r.m_moves.hop(r.m_value)}; }},
            {"leg", [](const BlockReader& r) { return Phrases{r.m_moves.leg(r.m_value)}; }},
            {"chain", [](const BlockReader& r) { return r.m_moves.chain(r.m_value); }},
            {"follow-up", [](const BlockReader& r) { return Phrases{r.m_moves.followUp(r.m_value)}; }},
            {"effect", [](const BlockReader& r) { return r.effect(); }},
            {"law", [](const BlockReader& r) { return r.law(); }},
            {"trigger", [](const BlockReader& r) { return r.trigger(); }},
            {"ending", [](const BlockReader& r) { return r.ending(); }},
            {"score", [](const BlockReader& r) { return r.score(); }},
            {"notation", [](const BlockReader& r) { return r.notation(); }},
            {"position", [](const BlockReader& r) { return r.position(); }},
            {"script",
             [](const BlockReader&) { return Phrases{Message("words", "A script decides the moves and the end.")}; }},
            {"chapter", [](const BlockReader& r) { return r.chapter(); }},
        };
        const auto found = readings.find(block);
        return found == readings.end() ? Phrases() : found->second(*this);
    }

private:
    Message number(const Value& value) const { return m_say.number(m_say.parse(value.text)); }
    Message clause(const char* field) const { return m_say.test(m_say.parse(m_value[field].text)); }
    Message onSites(const Value& set) const { return m_say.onSites(m_say.parse(set.text)); }
    Message onEachSite(const Value& set) const
    {
        if (set.text == "dark" || set.text == "light")
            return set.text == "dark" ? Message("words", "on the dark cells") : Message("words", "on the light cells");
        return Message("words", "on %1").with(m_say.sites(m_say.parse(set.text), Phraser::Amount::Each));
    }

    Message seatName(std::size_t index) const
    {
        const std::span<const Value> seats = m_say.file()["seats"].each();
        return index < seats.size() ? Message::fromGame(leadOf(seats[index], "name").text)
                                    : Message("words", "seat %1").with(index + 1);
    }

    Message seatNumbered(const Value& number) const
    {
        const double given = m_say.valueOf(m_say.parse(number.textOr("1"))).value_or(0);
        return given >= 1 && given <= 64 ? seatName(static_cast<std::size_t>(given) - 1)
                                         : Message("words", "seat %1").with(this->number(number));
    }

    /// One phrase, or one for each seat behind its name.
    template <typename Say>
    Message bySeat(const Value& field, const Say& say) const
    {
        Phrases parts;
        for (const Value& value : field.each())
            parts.push_back(Message("words", "%1 for %2").with(say(value), seatName(parts.size())));
        return parts.size() == 1 ? say(firstOf(field)) : allOf(parts);
    }

    Message numbersBySeat(const Value& field) const
    {
        return bySeat(field, [this](const Value& value) { return number(value); });
    }

    Phrases game() const
    {
        Phrases names;
        while (names.size() < m_value["seats"].each().size())
            names.push_back(seatName(names.size()));
        return {(names.size() == 1 ? Message("words", "%1 is a game for one player.")
                                   : Message("words", "%1 is a game for %2 players: %3."))
                    .with(Message::fromGame(m_value["name"].text), names.size(), allOf(names))};
    }

    Phrases seat() const
    {
        const Message name = Message::fromGame(leadOf(m_value, "name").text);
        Phrases said{m_value["team"]
                         ? Message("words", "%1 plays for the team %2.").with(name, inQuotes(m_value["team"].text))
                         : Message("words", "%1 plays alone.").with(name)};
        if (m_value["facing"])
            said.push_back(Message("words", "For this seat, forward is %1.")
                               .with(m_say.directions({Syntax::Kind::Word, m_value["facing"].text})));
        return said;
    }

    Phrases option() const
    {
        const std::string& usual = leadOf(m_value, "default").text;
        if (usual == "true" || usual == "false") {
            return {(usual == "true" ? Message("words", "%1 is on unless you switch it off.")
                                     : Message("words", "%1 is off unless you switch it on."))
                        .with(inQuotes(m_key))};
        }
        return {(m_value["max"] ? Message("words", "%1 is usually %2, and can be from %3 to %4.")
                                : Message("words", "%1 is usually %2."))
                    .with(inQuotes(m_key), usual, m_value["min"].textOr("0"), m_value["max"].text)};
    }

    Phrases board() const
    {
        const std::string shape = m_value["shape"].textOr("square");
        const std::string outline = m_value["outline"].textOr("rectangle");
        const Message cells = shape == "hex"        ? Message("words", "hexagons")
                              : shape == "triangle" ? Message("words", "triangles")
                                                    : m_say.cell(true);
        const auto side = [&](const char* field) { return number(m_value[field] ? m_value[field] : m_value["size"]); };
        Phrases said;
        if (shape == "graph") {
            said.push_back(Message("words", "The board has %1 %2.").with(m_value["cells"].items.size(), cells));
        } else if (outline == "rectangle" || (outline == "rhombus" && shape != "square")) {
            said.push_back(Message("words", "The board has %1 by %2 %3.").with(side("columns"), side("rows"), cells));
        } else {
            said.push_back((outline == "hexagon"    ? Message("words", "The board is a hexagon of %1, %2 to a side.")
                            : outline == "triangle" ? Message("words", "The board is a triangle of %1, %2 to a side.")
                            : outline == "star" ? Message("words", "The board is a star of %1, with points of %2 rows.")
                                                : Message("words", "The board is a rhombus of %1, %2 to a side."))
                               .with(cells, side("size")));
        }
        if (m_value["holes"])
            said.push_back(Message("words", "No piece ever stands %1.").with(onSites(m_value["holes"])));
        if (m_value["piles"].isOn())
            said.push_back(Message("words", "Several pieces can share one %1.").with(m_say.cell()));
        return said;
    }

    Phrases wall() const
    {
        if (m_value["inside"])
            return {Message("words", "A wall divides %1 in two.").with(base::excerpt(m_value["inside"].text))};
        Phrases pairs;
        for (const std::string_view pair : base::split(m_value["between"].text, ",")) {
            if (const std::vector<std::string_view> cells = base::split(pair); cells.size() == 2)
                pairs.push_back(Message("words", "%1 from %2").with(cells[0], cells[1]));
        }
        return {Message("words", "Walls part %1.").with(pairs.empty() ? Message("words", "nothing") : allOf(pairs))};
    }

    Phrases paint() const
    {
        if (m_value["along"]) {
            const std::string& as = m_value["as"].text;
            return {(as == "arrow"    ? Message("words", "Arrows lead %1.")
                     : as == "ladder" ? Message("words", "Ladders lead %1.")
                     : as == "snake"  ? Message("words", "Snakes lead %1.")
                                      : Message("words", "Lines lead %1."))
                        .with(m_say.directions(m_say.parse(m_value["along"].text)))};
        }
        Phrases things;
        if (m_value["colour"])
            things.push_back(Message("words", "colour"));
        if (m_value["text"])
            things.push_back(Message("words", "the text “%1”").with(base::excerpt(m_value["text"].text)));
        if (m_value["picture"])
            things.push_back(Message("words", "a picture"));
        return {Message("words", "There is %1 %2.")
                    .with(things.empty() ? Message("words", "nothing") : allOf(things),
                          bySeat(m_value["at"], [this](const Value& set) { return onEachSite(set); }))};
    }

    Phrases piece() const
    {
        const Message many = nameOfKind(m_say.file()["pieces"], m_key, true);
        Phrases said;
        if (const Value& start = m_value["start"]) {
            const Message at = bySeat(start, [this](const Value& set) { return onEachSite(set); });
            said.push_back(m_value["count"].each().size() == 1 && firstOf(m_value["count"]).text != "1"
                               ? Message("words", "At the start there are %1 %2 %3.")
                                     .with(number(firstOf(m_value["count"])), many, at)
                               : Message("words", "At the start there are %1 %2.").with(many, at));
        }
        const Value& supply = m_value["supply"];
        if (supply.each().size() == 1) {
            said.push_back(Message("words", "Each player has %1 %2 to place.")
                               .with(number(firstOf(supply)), firstOf(supply).text == "1" ? inQuotes(m_key) : many));
        } else if (supply) {
            said.push_back(Message("words", "The supply of %1 is %2.").with(many, numbersBySeat(supply)));
        }
        if (said.empty())
            said.push_back(Message("words", "No %1 are on the board at the start.").with(many));
        if (m_value["neutral"].isOn())
            said.push_back(Message("words", "On the board they belong to nobody."));
        if (m_value["form"]) {
            const std::string& turns = m_value["turns"].text;
            said.push_back(turns == "never"    ? Message("words", "They may not be turned.")
                           : turns == "rotate" ? Message("words", "They may be turned, but not flipped.")
                                               : Message("words", "They may be turned and flipped."));
        }
        return said;
    }

    Phrases mark() const
    {
        const std::string& lasts = m_value["lasts"].text;
        Phrases said{(lasts == "one move" ? Message("words", "The mark %1 lasts for one move.")
                      : lasts == "until touched"
                          ? Message("words", "The mark %1 lasts until a piece comes or goes there.")
                          : Message("words", "The mark %1 stays until a rule takes it off."))
                         .with(inQuotes(m_key))};
        if (m_value["start"])
            said.push_back(Message("words", "At the start it is on %1.")
                               .with(m_say.sites(m_say.parse(m_value["start"].text), Phraser::Amount::Each)));
        return said;
    }

    Phrases counter() const
    {
        const Value& start = leadOf(m_value, "start");
        return {(m_value["shared"].isOn() ? Message("words", "Everybody shares the count %1, which begins at %2.")
                                          : Message("words", "Each player keeps a count of %1, which begins at %2."))
                    .with(inQuotes(m_key), start ? numbersBySeat(start) : Message::verbatim("0"))};
    }

    Phrases card() const
    {
        Phrases said{Message("words", "When you draw “%1”, %2.")
                         .with(Message::fromGame(m_value["name"].text), m_moves.effects(m_value["do"]))};
        if (m_value["copies"].textOr("1") != "1")
            said.push_back(Message("words", "The deck has %1 of these.").with(number(m_value["copies"])));
        return said;
    }

    Message dice(const Value& roll) const
    {
        Phrases faces;
        for (const Value& face : roll["faces"].each())
            faces.push_back(number(face));
        const Message numbers =
            faces.size() > 1 ? oneOf(faces)
                             : Message("words", "1 to %1").with(faces.empty() ? Message::verbatim("6") : faces[0]);
        return roll["dice"].textOr("1") == "1"
                   ? Message("words", "Before each move, roll a die that shows %1.").with(numbers)
                   : Message("words", "Before each move, roll %1 dice that each show %2.")
                         .with(number(roll["dice"]), numbers);
    }

    Phrases turn() const
    {
        Phrases order;
        for (const Value& seat : m_value["order"].each())
            order.push_back(seatNumbered(seat));
        Phrases said{order.empty()
                         ? Message("words", "Take turns, beginning with %1.").with(seatNumbered(m_value["first"]))
                         : Message("words", "The order of play is %1, again and again.").with(allOf(order))};
        if (m_value["roll"])
            said.push_back(dice(m_value["roll"]));
        const std::string& stuck = m_value["stuck"].text;
        said.push_back(stuck == "pass"   ? Message("words", "If you cannot move, you pass.")
                       : stuck == "skip" ? Message("words", "If you cannot move, your turn is skipped.")
                                         : Message("words", "If you cannot move, the game is over."));
        return said;
    }

    Phrases effect() const { return {Message("words", "Then %1.").with(m_moves.effects(m_value))}; }

    Phrases law() const { return {Message("words", "A move is allowed only if afterwards %1.").with(clause("after"))}; }

    Phrases trigger() const
    {
        const Message effects = m_moves.effects(m_value["do"]);
        return {m_value["when"] ? Message("words", "When %1, %2.").with(clause("when"), effects)
                                : Message("words", "After every move, %1.").with(effects)};
    }

    Phrases ending() const
    {
        const std::string& result = m_value["result"].text;
        const std::string seat = m_value["seat"].textOr("mover");
        const bool isPersonal = result == "win" || result == "loss";
        const Message test = clause("when");
        const Message when = seat == "next"                  ? Message("words", "if, on your turn, %1").with(test)
                             : seat == "mover" && isPersonal ? Message("words", "if, after your move, %1").with(test)
                                                             : Message("words", "when %1").with(test);
        return {(result == "win"    ? Message("words", "You win %1.")
                 : result == "loss" ? Message("words", "You lose %1.")
                 : result == "draw" ? Message("words", "The game is drawn %1.")
                                    : Message("words", "The game ends %1. Then the score decides."))
                    .with(when)};
    }

    Phrases position() const
    {
        return {(m_value["question"] ? Message("words", "The position %1 comes with a question: %2")
                                     : Message("words", "You can come back to the position %1."))
                    .with(inQuotes(m_key), Message::fromGame(m_value["question"].text))};
    }

    Phrases chapter() const
    {
        return {Message("words", "The rule book has the chapter %1.").with(inQuotes(m_value["title"].text))};
    }

    Phrases score() const
    {
        return {Message("words", "Your score is %1.").with(numbersBySeat(leadOf(m_value, "points"))),
                m_value["best"].text == "lowest" ? Message("words", "The lowest score wins.")
                                                 : Message("words", "The highest score wins.")};
    }

    Phrases notation() const
    {
        const std::string& moves = m_value["moves"].text;
        return {moves == "chess"    ? Message("words", "Moves are written as in chess.")
                : moves == "column" ? Message("words", "A move is written as the number of its column.")
                                    : Message("words", "A move is written with the names of its cells.")};
    }

    const Phraser& m_say;
    MoveSentences m_moves;
    const Value& m_value;
    std::string_view m_key;
};

} // namespace

Sentences::Sentences(const Value& file, Options chosen) : m_file(file), m_chosen(std::move(chosen)) {}

std::vector<Message> Sentences::block(std::string_view blockName, const Value& value, std::string_view key) const
{
    const Phraser phraser(m_file, m_chosen);
    return BlockReader(phraser, value, key).read(blockName);
}

Message Sentences::expression(std::string_view text, Sort sort) const
{
    const Phraser say(m_file, m_chosen);
    const Syntax tree = say.parse(text);
    switch (sort == Sort::Any ? sortOf(tree, m_file) : sort) {
    case Sort::Sites: return say.sites(tree, Phraser::Amount::One);
    case Sort::Number: return say.number(tree);
    case Sort::Test: return say.test(tree);
    case Sort::Directions: return say.directions(tree);
    default: return asWritten(tree);
    }
}

Message paragraph(std::span<const Message> sentences)
{
    const std::size_t half = sentences.size() / 2;
    if (half == 0)
        return sentences.empty() ? Message() : sentences[0];
    return followedBy(paragraph(sentences.first(half)), paragraph(sentences.subspan(half)));
}

} // namespace tafla::rules
