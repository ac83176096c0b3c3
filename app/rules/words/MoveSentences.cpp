#include "rules/words/MoveSentences.h"

#include "base/Text.h"

#include <algorithm>

namespace tafla::rules {
namespace {

using Amount = Phraser::Amount;

Message anyKindOf(const Value& file, const Value& kinds)
{
    Phrases names;
    for (const Value& kind : kinds.each())
        names.push_back(nameOfKind(file["pieces"], kind.text));
    return withArticle(oneOf(names));
}

Message belongingTo(const Value& owner, const Message& piece)
{
    if (owner.text == "next")
        return Message("words", "%1 of the next player's").with(piece);
    return owner.text == "nobody" ? Message("words", "%1 that belongs to nobody").with(piece) : piece;
}

Message turnEffect(std::string_view turn)
{
    if (turn == "again" || turn == "miss")
        return turn == "again" ? Message("words", "take another turn") : Message("words", "miss your next turn");
    return turn == "skip" ? Message("words", "skip the next player") : Message("words", "reverse the order of play");
}

Message landing(std::string_view lands)
{
    if (lands == "stack")
        return Message("words", "If it lands on other pieces, it goes on top of them.");
    if (lands == "swap")
        return Message("words", "If it lands on another piece, the two change places.");
    if (lands == "send home")
        return Message("words", "An enemy piece that it lands on goes back to its start.");
    return Message("words", "An enemy piece that it lands on goes back to its owner's supply.");
}

} // namespace

Message MoveSentences::one(const Value& set) const
{
    return m_say.sites(m_say.parse(set.text), Amount::One);
}

Message MoveSentences::clause(const Value& test) const
{
    return m_say.test(m_say.parse(test.text));
}

Message MoveSentences::range(const Value& range) const
{
    const std::string_view text = base::trimmed(range.text);
    const std::size_t dots = text.find("..");
    if (text == "any")
        return Message("words", "any number of");
    Message least = m_say.number(m_say.parse(text.substr(0, dots)));
    if (dots == std::string_view::npos)
        return least;
    const std::string_view most = base::trimmed(text.substr(dots + 2));
    return most == "any" ? Message("words", "%1 or more").with(least)
                         : Message("words", "%1 to %2").with(least, m_say.number(m_say.parse(most)));
}

/// How far and which way a move or a leg goes.
Message MoveSentences::way(const Value& block) const
{
    const Syntax go = m_say.parse(block["go"].text);
    const Message ways = m_say.directions(go);
    const std::string distance = block["distance"].textOr("1");
    if (distance == "1")
        return isCall(go, "leap") || isCall(go, "path") ? ways : Message("words", "one step %1").with(ways);
    if (distance == "any")
        return Message("words", "any distance %1").with(ways);
    const Syntax steps = m_say.parse(distance);
    if (m_say.is(steps, "roll"))
        return Message("words", "%1, as many steps as you rolled,").with(ways);
    if (distance.find("..") == std::string::npos && !m_say.valueOf(steps))
        return Message("words", "%1, as many steps as %2,").with(ways, m_say.number(steps));
    return Message("words", "%1 steps %2").with(range(block["distance"]), ways);
}

/// The first condition of `to`. Each further one gets a sentence of its own.
Syntax MoveSentences::targets(const Value& move) const
{
    return m_say.parse(move["to"] ? leadOf(firstOf(move["to"]), "rule").text : "empty");
}

Message MoveSentences::placing(const Value& move) const
{
    const Value& kind = m_say.file()["pieces"][firstOf(move["place"]).text];
    const bool fromSupply = !kind && firstOf(move["place"]).text == "supply";
    const Message piece = belongingTo(move["owner"], fromSupply ? Message("words", "a piece from your supply")
                                                                : anyKindOf(m_say.file(), move["place"]));
    const std::string form = firstOf(kind["form"]).text;
    const Syntax to = targets(move);
    if (m_say.is(to, "empty") && (kind["on"].text == "edges" || form.find_first_of("-|") != std::string::npos))
        return Message("words", "Place %1 on a free edge between %2.").with(piece, m_say.cell(true));
    if (m_say.is(to, "empty") && kind["on"].text == "corners")
        return Message("words", "Place %1 on a free corner between %2.").with(piece, m_say.cell(true));
    const bool hasForms =
        std::ranges::any_of(m_say.file()["pieces"].items, [](auto& any) { return bool(any["form"]); });
    if (!form.empty() || (fromSupply && hasForms))
        return Message("words", "Place %1 on %2.").with(piece, m_say.sites(to, Amount::Many));
    return Message("words", "Place %1 %2.").with(piece, m_say.onSites(to));
}

Message MoveSentences::moving(const Value& move) const
{
    const Syntax from = m_say.parse(move["move"].text);
    const Syntax own{Syntax::Kind::Operator, "and", {{Syntax::Kind::Word, "mine"}, from}};
    const Message piece = m_say.movingPiece(move["whose"].text == "any" ? from : own);

    Message route = way(move);
    if (move["hop"]) {
        route = Message("words", "%1 over %2")
                    .with(m_say.directions(m_say.parse(move["go"].text)), one(leadOf(move["hop"], "over")));
    }
    for (const Value& stretch : move["legs"].each()) {
        const Message part =
            stretch["to"] ? Message("words", "%1 onto %2").with(way(stretch), one(stretch["to"])) : way(stretch);
        route = &stretch == move["legs"].each().data() ? part : Message("words", "%1, then %2").with(route, part);
    }

    const Syntax to = targets(move);
    const bool captures = move["lands"].textOr("capture") == "capture";
    const bool notMine = isOperator(to, "not") && m_say.is(argumentOf(to, 0), "mine");
    const bool emptyOrEnemy = isOperator(to, "or") && writeExpression(to) == "empty or enemy";
    const Message end = captures && (notMine || emptyOrEnemy)
                            ? Message("words", "to an empty %1 or to capture an enemy piece").with(m_say.cell())
                        : captures && m_say.is(to, "enemy")
                            ? Message("words", "to capture %1").with(m_say.sites(to, Amount::One))
                            : Message("words", "to %1").with(m_say.sites(to, Amount::One));
    if (!move["go"] && !move["legs"])
        return Message("words", "Move %1 %2, anywhere on the board.").with(piece, end);
    return (move["hop"] ? Message("words", "Jump %1 %2 %3.") : Message("words", "Move %1 %2 %3."))
        .with(piece, route, end);
}

Phrases MoveSentences::onTheWay(const Value& move) const
{
    Phrases said;
    if (const Value& over = move["over"]) {
        const Syntax passed = m_say.parse(over.text);
        said.push_back(m_say.is(passed, "all")
                           ? Message("words", "Nothing blocks its way.")
                           : Message("words", "It may pass only %1.").with(m_say.sites(passed, Amount::Many)));
    }
    if (move["hop"]["run_up"] || move["hop"]["run_out"])
        said.push_back(hop(move["hop"]));
    if (move["past_end"].text == "stop")
        said.push_back(Message("words", "If the way ends first, it stops there."));
    if (move["past_end"].text == "bounce")
        said.push_back(Message("words", "If the way ends first, it goes back for the steps that are left."));
    if (move["lands"].textOr("capture") != "capture")
        said.push_back(landing(move["lands"].text));
    if (move["count"].text == "all")
        said.push_back(Message("words", "The whole pile moves."));
    else if (move["count"])
        said.push_back(Message("words", "You lift %1 pieces off the pile.").with(range(move["count"])));
    return said;
}

Phrases MoveSentences::action(const Value& move) const
{
    if (move["place"])
        return {placing(move)};
    if (move["move"]) {
        Phrases said = onTheWay(move);
        said.insert(said.begin(), moving(move));
        return said;
    }
    const Syntax all{Syntax::Kind::Word, "all"};
    if (const Value& from = move["take"]) {
        const Syntax sites = m_say.parse(from.text);
        if (move["count"].textOr("1") == "1")
            return {Message("words", "Take %1.").with(m_say.pieces(sites, Amount::One))};
        const Message amount = move["count"].text == "all" ? Message("words", "all") : range(move["count"]);
        return {Message("words", "Take %1 %2 from %3.").with(amount, m_say.pieces(all, Amount::Many), one(from))};
    }
    if (const Value& from = move["sow"]) {
        Phrases said{Message("words", "Pick up all the %1 from one %2 %3, and drop them one by one %4.")
                         .with(m_say.pieces(all, Amount::Many), m_say.cell(), m_say.onSites(m_say.parse(from.text)),
                               m_say.directions(m_say.parse(move["go"].text)))};
        if (move["over"])
            said.push_back(Message("words", "Drop them only %1.").with(m_say.onSites(m_say.parse(move["over"].text))));
        return said;
    }
    if (!move["pass"])
        return {Message("words", "This move does nothing yet.")};
    if (move["label"].textOr("pass") == "pass")
        return {Message("words", "You may pass.")};
    return {Message("words", "You may choose %1.").with(inQuotes(move["label"].text))};
}

Phrases MoveSentences::move(const Value& move) const
{
    Phrases said = action(move);
    const std::span<const Value> ends = move["to"].each();
    for (const Value& end : ends.subspan(move["sow"] || ends.empty() ? 0 : 1))
        said.push_back(condition(end));
    for (const Value& entry : move["touch"].each()) {
        const bool follows = &entry != move["touch"].each().data() && !entry["if"];
        said.push_back(follows ? Message("words", "Otherwise it must cover %1.").with(one(leadOf(entry, "at")))
                               : touch(entry));
    }
    for (const Value& test : move["if"].each())
        said.push_back(condition(test));
    const bool hasEffects = !move["do"].each().empty();
    const bool effectsWait = move["chain"]["effects"].text == "at end";
    if (hasEffects && !effectsWait)
        said.push_back(Message("words", "Then %1.").with(effects(move["do"])));
    if (move["chain"])
        std::ranges::move(chain(move["chain"]), std::back_inserter(said));
    if (hasEffects && effectsWait)
        said.push_back(Message("words", "When it has stopped, %1.").with(effects(move["do"])));
    if (move["then"])
        said.push_back(followUp(move["then"]));
    for (const Value& test : move["after"].each())
        said.push_back(Message("words", "This is allowed only if afterwards %1.").with(clause(leadOf(test, "rule"))));

    const double priority = m_say.valueOf(m_say.parse(move["priority"].textOr("0"))).value_or(0);
    if (priority > 0)
        said.push_back(Message("words", "Whenever you can do this, it goes before any ordinary move."));
    if (priority < 0)
        said.push_back(Message("words", "You may do this only if you have no other move."));
    const bool isFollowUp =
        move["name"] && std::ranges::any_of(m_say.file()["moves"].each(), [&](const Value& other) {
            return leadOf(other["then"], "play").text == move["name"].text && other["name"].text != move["name"].text;
        });
    if (isFollowUp)
        said.push_back(
            Message("words", "This is %1, which only follows another move.").with(inQuotes(move["name"].text)));
    return said;
}

Message MoveSentences::condition(const Value& condition) const
{
    const Syntax rule = m_say.parse(leadOf(condition, "rule").text);
    if (sortOf(rule, m_say.file()) == Sort::Test)
        return Message("words", "This is allowed only if %1.").with(m_say.test(rule));
    if (isOperator(rule, "not"))
        return Message("words", "It must not land %1.").with(m_say.onSites(argumentOf(rule, 0)));
    return Message("words", "It must land %1.").with(m_say.onSites(rule));
}

Message MoveSentences::touch(const Value& touch) const
{
    const Message at = one(leadOf(touch, "at"));
    return touch["if"] ? Message("words", "If %1, it must cover %2.").with(clause(touch["if"]), at)
                       : Message("words", "It must cover %1.").with(at);
}

Message MoveSentences::hop(const Value& hop) const
{
    const auto gap = [&](const Value& most) {
        return most.textOr("0") == "0" ? Message("words", "no")
               : most.text == "any"    ? range(most)
                                       : Message("words", "up to %1").with(range(most));
    };
    if (!hop["run_up"] && !hop["run_out"])
        return Message("words", "It jumps over %1.").with(one(leadOf(hop, "over")));
    return Message("words", "It may cross %1 empty %3 before the jump, and %2 empty %3 after it.")
        .with(gap(hop["run_up"]), gap(hop["run_out"]), m_say.cell(true));
}

Message MoveSentences::leg(const Value& leg) const
{
    return leg["to"] ? Message("words", "It goes %1 onto %2.").with(way(leg), one(leg["to"]))
                     : Message("words", "It goes %1.").with(way(leg));
}

Phrases MoveSentences::chain(const Value& chain) const
{
    Phrases said{chain["stop"].text == "anywhere"
                     ? Message("words", "It may go on in the same way as often as you like.")
                     : Message("words", "It must go on in the same way for as long as it can.")};
    if (chain["keep"].text == "longest")
        said.push_back(Message("words", "You must choose a longest such run."));
    if (!chain["reverse"].isOn(true))
        said.push_back(Message("words", "It may not turn straight back."));
    if (!chain["revisit"].isOn(true))
        said.push_back(Message("words", "It may not land where it has been."));

    return said;
}

Message MoveSentences::followUp(const Value& followUp) const
{
    const Message name = inQuotes(leadOf(followUp, "play").text);
    const std::string& need = followUp["need"].text;
    const Message duty = need == "optional" ? Message("words", "you may play %1").with(name)
                         : need == "always" ? Message("words", "you must play %1").with(name)
                                            : Message("words", "you must play %1 if you can").with(name);
    return followUp["if"] ? Message("words", "If %1, %2.").with(clause(followUp["if"]), duty)
                          : Message("words", "After that, %1.").with(duty);
}

Message MoveSentences::effectOnPieces(const Value& effect) const
{
    const auto affected = [&](const char* field) {
        const Syntax sites = m_say.parse(effect[field].text);
        const std::string count = effect["count"].textOr("all");
        if (count == "all")
            return m_say.pieces(sites, Amount::Each);
        return (count == "1" ? Message("words", "the top piece of %2") : Message("words", "the top %1 pieces of %2"))
            .with(range(effect["count"]), m_say.sites(sites, Amount::Each));
    };
    const bool under = effect["put"].text == "under";
    if (effect["add"]) {
        const Message piece = effect["count"].textOr("1") == "1"
                                  ? anyKindOf(m_say.file(), effect["add"])
                                  : Message("words", "%1 %2")
                                        .with(range(effect["count"]),
                                              nameOfKind(m_say.file()["pieces"], firstOf(effect["add"]).text, true));
        return (under ? Message("words", "put %1 under %2") : Message("words", "put %1 on %2"))
            .with(belongingTo(effect["owner"], piece), m_say.sites(m_say.parse(effect["at"].text), Amount::Each));
    }
    if (effect["remove"]) {
        const std::string& supply = effect["supply"].text;
        return (supply == "mine"    ? Message("words", "take %1 into your supply")
                : supply == "owner" ? Message("words", "return %1 to its owner's supply")
                                    : Message("words", "remove %1"))
            .with(affected("remove"));
    }
    if (effect["carry"] && effect["go"])
        return Message("words", "move %1 one step %2")
            .with(affected("carry"), m_say.directions(m_say.parse(effect["go"].text)));
    if (const Syntax to = m_say.parse(effect["to"].text); effect["carry"] && !under && isCall(to, "reach")
                                                          && m_say.is(argumentOf(to, 2), "nowhere")
                                                          && writeExpression(argumentOf(to, 0)) == effect["carry"].text)
        return Message("words", "move %1 one step %2").with(affected("carry"), m_say.directions(argumentOf(to, 1)));
    if (effect["carry"]) {
        return (under ? Message("words", "put %1 under the pile on %2") : Message("words", "move %1 to %2"))
            .with(affected("carry"), one(effect["to"]));
    }
    const bool mine = effect["owner"].text == "mine";
    if (!effect["into"] && mine)
        return Message("words", "take over %1").with(affected("change"));
    const Message kind = effect["into"] ? anyKindOf(m_say.file(), effect["into"]) : Message("words", "a piece");
    return Message("words", "change %1 into %2")
        .with(affected("change"),
              mine ? Message("words", "%1 of yours").with(kind) : belongingTo(effect["owner"], kind));
}

Message MoveSentences::effect(const Value& effect) const
{
    if (effect["add"] || effect["remove"] || effect["carry"] || effect["change"])
        return effectOnPieces(effect);
    const Message at = m_say.sites(m_say.parse(effect["at"].textOr("all")), Amount::Each);
    if (effect["mark"])
        return Message("words", "mark %1 as %2").with(at, inQuotes(effect["mark"].text));
    if (effect["unmark"])
        return Message("words", "take the mark %2 off %1").with(at, inQuotes(effect["unmark"].text));
    if (effect["turn"])
        return turnEffect(effect["turn"].text);
    if (effect["draw"])
        return Message("words", "draw a card from the deck %1").with(inQuotes(effect["draw"].text));
    if (!effect["set"])
        return Message("words", "do nothing");

    const Message counter = m_say.number({Syntax::Kind::Word, effect["set"].text});
    const Syntax to = m_say.parse(effect["to"].text);
    if (to.arguments.size() == 2 && m_say.number(to.arguments[0]) == counter
        && (isOperator(to, "+") || isOperator(to, "-"))) {
        return (to.text == "+" ? Message("words", "add %1 to %2") : Message("words", "take %1 from %2"))
            .with(m_say.number(to.arguments[1]), counter);
    }
    return Message("words", "set %1 to %2").with(counter, m_say.number(to));
}

Message MoveSentences::effects(const Value& list) const
{
    Phrases steps;
    for (const Value& entry : list.each())
        steps.push_back(entry["if"] ? Message("words", "%1 if %2").with(effect(entry), clause(entry["if"]))
                                    : effect(entry));
    return steps.empty() ? Message("words", "do nothing") : allOf(steps);
}

} // namespace tafla::rules
