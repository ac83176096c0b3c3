#include "publish/RuleBook.h"

#include "base/Text.h"
#include "publish/Figures.h"
#include "publish/Places.h"
#include "publish/ScriptBook.h"
#include "publish/Wording.h"
#include "rules/Scripted.h"
#include "rules/words/Sentences.h"

#include <algorithm>
#include <bit>
#include <map>
#include <optional>
#include <utility>

namespace tafla::publish {
namespace {

using board::Piece;
using board::Seat;
using rules::Action;
using rules::Value;

/// A refusal such as "A stone already stands there." makes sense only while a player is trying that move.
bool standsAlone(const Value& why)
{
    const std::string text = base::lowerCase(why.text);
    const std::vector<std::string_view> words = base::split(text, " .,;:!");
    const auto pointsAtTheBoard = [](std::string_view word) { return word == "already" || word == "would"; };
    return !words.empty() && words.front() != "that" && words.front() != "this" && words.back() != "there"
           && std::ranges::none_of(words, pointsAtTheBoard);
}

class Author {
public:
    Author(const rules::BlockGame& game, const Value& file, const std::stop_token& stop)
        : m_game(game),
          m_program(game.program()),
          m_file(file),
          m_words(file, game.description().chosenOptions()),
          m_stage(game),
          m_survey(surveyGame(m_stage, stop))
    {
    }

    RuleBook write(const rules::GamePtr& game) const
    {
        RuleBook book{game, Message::fromGame(m_game.description().name),
                      Message::fromGame(m_game.description().summary), factsOf(m_game), cover()};
        book.equipment = equipmentOf(m_program, m_survey);
        book.equipment.cards = cards();
        for (Batch& batch : book.equipment.pieces) {
            const Value& block = m_file["pieces"].items[batch.front.kind];
            batch.mayBeFlipped = block["form"] && block["turns"].textOr("rotate and flip") == "rotate and flip";
        }
        book.sections = {{Message("publish", "In the box"), contents(book.equipment), true},
                         {Message("publish", "Setting up"), setUp(), true},
                         {Message("publish", "Your turn"), turn()},
                         {Message("publish", "Special rules"), specialRules()},
                         {Message("publish", "Cards"), cardList(book.equipment)},
                         {Message("publish", "The end of the game"), endings()},
                         {Message("publish", "Scoring"), scoring()},
                         {Message("publish", "Options"), optionList(m_game, m_file)}};
        book.sections.insert(book.sections.begin() + 2, {Message("publish", "Places on the board"), places(book)});
        std::erase_if(book.sections, [](const Section& section) { return section.passages.empty(); });
        return book;
    }

private:
    /// Some way into a game, always the same one.
    Diagram cover() const
    {
        rules::BlockRunner& runner = m_stage.runner();
        const int cells = m_game.board().cellCount();
        base::Random random(2);
        Example now{m_game.start()};
        std::vector<rules::Move> moves;
        for (int ply = 0; ply < std::min({std::max(cells / 5, 4), cells / 2, 40}); ++ply) {
            runner.list(now.state, now.history, moves);
            if (!moves.empty())
                runner.apply(now.state, now.history, rules::drawByWeight(runner, now.state, moves, random));
        }
        return {runner.view(now.state, {}).piles};
    }

    std::vector<Passage> contents(const Equipment& equipment) const
    {
        std::vector<Passage> passages = pieceLists(m_game, equipment);
        passages.insert(passages.begin(), {.sentences = sundriesOf(m_game, equipment)});
        std::vector<Message>& sundries = passages.front().sentences;
        for (const rules::Deck& deck : m_program.decks)
            sundries.push_back(
                Message("publish", "The %1 deck of %2 cards.").with(plainName(deck.name), std::popcount(deck.whole)));
        if (std::ranges::any_of(m_program.counters, &rules::CounterKind::shown))
            sundries.push_back(Message("publish", "You will need a pencil and paper."));
        return passages;
    }

    std::vector<Passage> setUp() const
    {
        const board::Position start = m_stage.runner().view(m_game.start(), {});
        const auto onBoard = std::span(start.piles).first(m_program.siteCount());
        const bool bare = std::ranges::all_of(onBoard, &board::Pile::empty);
        std::vector<Message> names;
        names.reserve(m_game.seatCount());
        for (int seat = 0; seat < m_game.seatCount(); ++seat)
            names.push_back(seatName(m_game, Seat(seat)));

        Passage passage;
        if (names.size() > 1)
            passage.sentences.push_back(Message("publish", "The players are %1.").with(listed(names)));
        for (int seat = 0; seat < m_game.seatCount(); ++seat) {
            std::vector<Message> team;
            for (const Seat member : m_game.traits().teams[seat])
                team.push_back(names[member.index()]);
            if (team.size() > 1 && m_game.traits().teams[seat].first() == Seat(seat))
                passage.sentences.push_back(Message("publish", "%1 are a team.").with(listed(team)));
        }
        passage.sentences.push_back(bare ? Message("publish", "The board begins empty.")
                                         : Message("publish", "Lay out the pieces as shown."));
        for (int kind = 0; std::cmp_less(kind, m_program.kinds.size()); ++kind) {
            if (m_program.kinds[kind].neutral && m_program.kinds[kind].supplySlot >= 0)
                passage.sentences.push_back(supplyLine(kind));
        }
        if (m_game.supplyOf(0).exists())
            passage.sentences.push_back(Message("publish", "Keep your supply of pieces beside the board."));
        for (const Value& counter : m_file["counters"].items) {
            if (counter["shown"].isOn(true))
                append(passage.sentences, m_words.block("counter", counter, counter.key));
        }
        if (!m_program.decks.empty())
            passage.sentences.push_back(Message("publish", "Shuffle each deck and put it face down."));
        passage.figures = {{{diagramOf(start)}}};
        return {passage};
    }

    /// Maps of all that the other sections call by name.
    std::vector<Passage> places(const RuleBook& book) const
    {
        std::string text;
        for (const Section& section : book.sections) {
            for (const Passage& passage : section.passages)
                text += paragraphText(passage.sentences);
        }
        std::vector<Figure> figures = placeFigures(m_game, m_file, text);
        return figures.empty() ? std::vector<Passage>() : std::vector{Passage{.figures = std::move(figures)}};
    }

    /// Of a kind that belongs to nobody, so that the box does not say who has how many.
    Message supplyLine(int kind) const
    {
        std::vector<Message> shares;
        shares.reserve(m_game.seatCount());
        for (int seat = 0; seat < m_game.seatCount(); ++seat)
            shares.push_back(Message("publish", "%1 to %2")
                                 .with(m_program.start.stored[m_program.kinds[kind].supplySlot + seat],
                                       seatName(m_game, Seat(seat))));
        return Message("publish", "Deal the %1 pieces: %2.").with(kindName(m_game, kind), listed(shares));
    }

    static void append(std::vector<Message>& sentences, const std::vector<Message>& more)
    {
        sentences.insert(sentences.end(), more.begin(), more.end());
    }

    Passage passageFor(std::string_view block, const Value& value) const
    {
        Passage passage{.sentences = m_words.block(block, value)};
        if (standsAlone(value["why"]))
            passage.lead = Message::fromGame(value["why"].text);
        return passage;
    }

    Message headingOf(const rules::Rule& rule, const Value& block, const std::set<int>& kinds) const
    {
        if (rule.followsOnly)
            return plainName(block["name"].text, true);
        if (rule.action == Action::Pass)
            return rule.label == "pass" ? Message("publish", "Passing") : plainName(rule.label, true);
        if (rule.action == Action::Sow)
            return Message("publish", "Sowing");
        if (rule.action == Action::Take)
            return Message("publish", "Taking");
        std::vector<Message> names;
        names.reserve(kinds.size());
        for (const int kind : kinds)
            names.push_back(kindName(m_game, kind));
        if (rule.action == Action::Place)
            return names.size() == 1 ? Message("publish", "Placing the %1").with(names.front())
                                     : Message("publish", "Placing a piece");
        return names.empty() || names.size() > 3 ? Message("publish", "Moving a piece")
                                                 : Message("publish", "Moving the %1").with(listed(names));
    }

    /// The kinds that a rule is about: those seen in play, or else those that it names.
    std::set<int> kindsOf(std::size_t rule) const
    {
        std::set<int> kinds = m_survey.moves[rule].kinds;
        const Value& block = m_file["moves"].each()[rule];
        const std::string& subject = block[block["move"] ? "move" : "place"].text;
        for (int kind = 0; m_survey.moves[rule].kinds.empty() && std::cmp_less(kind, m_program.kinds.size()); ++kind) {
            if (std::ranges::count(base::split(subject, " (),"), m_program.kinds[kind].name) > 0)
                kinds.insert(kind);
        }
        return kinds;
    }

    std::vector<Passage> turn() const
    {
        const Seat first = m_stage.runner().view(m_game.start(), {}).toMove;
        Passage order{.sentences = m_words.block("turn", m_file["turn"])};
        const std::vector<rules::Rule>& rules = m_program.seats.front().rules;
        if (std::ranges::count(rules, false, &rules::Rule::followsOnly) > 1)
            order.sentences.push_back(Message("publish", "On your turn, make one of these moves."));

        // All that one piece can do stands under one heading, in the order of the file.
        std::vector<std::vector<Passage>> groups;
        for (std::size_t index = 0; index < rules.size(); ++index) {
            const Value& block = m_file["moves"].each()[index];
            const std::set<int> kinds = kindsOf(index);
            const Message heading = headingOf(rules[index], block, kinds);
            Passage passage = passageFor("move", block);
            passage.figures = moveFigures(m_stage, m_survey.moves[index]);
            const auto group =
                std::ranges::find(groups, heading, [](const auto& each) { return each.front().heading; });
            if (group == groups.end()) {
                passage.heading = heading;
                if (!kinds.empty() && !m_program.kinds[*kinds.begin()].hasForm())
                    passage.emblem = m_program.piece(*kinds.begin(), first);
                groups.push_back({passage});
                continue;
            }
            if (std::ranges::count(*group, passage.lead, &Passage::lead) > 0)
                passage.lead = {};
            group->push_back(passage);
        }
        std::vector<Passage> passages{order};
        for (const std::vector<Passage>& group : groups)
            passages.insert(passages.end(), group.begin(), group.end());
        return passages;
    }

    std::vector<Passage> specialRules() const
    {
        std::vector<Passage> passages;
        for (std::size_t index = 0; index < m_survey.triggers.size(); ++index) {
            passages.push_back(passageFor("trigger", m_file["triggers"].each()[index]));
            if (const std::optional<Example>& example = m_survey.triggers[index].example)
                passages.back().figures = {effectsFigure(m_stage, *example)};
        }
        for (const Value& law : m_file["laws"].each())
            passages.push_back(passageFor("law", law));
        if (!m_game.board().walls().empty())
            passages.push_back(
                {.sentences = {Message("publish", "The thick lines are walls, which nothing crosses.")}});
        return passages;
    }

    std::vector<Card> cards() const
    {
        std::vector<Card> all;
        for (std::size_t deck = 0; deck < m_program.decks.size(); ++deck) {
            const std::span<const Value> blocks = m_file["decks"].items[deck].each();
            for (std::size_t index = 0; index < blocks.size(); ++index) {
                const rules::Card& card = m_program.decks[deck].cards[index];
                Card& printed = all.emplace_back(Card{plainName(m_program.decks[deck].name, true),
                                                      Message::fromGame(card.name),
                                                      {},
                                                      std::popcount(card.copies)});
                if (!blocks[index]["do"].each().empty())
                    printed.sentences = {m_words.block("card", blocks[index]).front()};
            }
        }
        return all;
    }

    static std::vector<Passage> cardList(const Equipment& equipment)
    {
        std::vector<Passage> passages;
        passages.reserve(equipment.cards.size() + 1);
        Message deck;
        for (const Card& card : equipment.cards) {
            passages.push_back({.heading = std::exchange(deck, card.deck) == card.deck ? Message() : card.deck,
                                .lead = Message("publish", "%1 × %2").with(card.copies, card.name),
                                .sentences = card.sentences});
        }
        if (!passages.empty())
            passages.push_back({.sentences = {Message("publish", "When a deck runs out, shuffle all its cards.")}});
        return passages;
    }

    std::vector<Passage> endings() const
    {
        std::vector<Passage> passages;
        for (std::size_t index = 0; index < m_program.endings.size(); ++index) {
            const rules::Ending& ending = m_program.endings[index];
            // The options that were chosen can rule an ending out.
            const auto isNever = [&](rules::ExprId when) {
                return m_program.exprs.reads(when) == 0 && !m_stage.holds(when, m_game.start());
            };
            if (std::ranges::all_of(ending.when, isNever))
                continue;
            passages.push_back(passageFor("ending", m_file["endings"].each()[index]));
            const std::optional<Example>& last = m_survey.endings[index].example;
            const bool fullBoard = ending.verdict == rules::Verdict::Draw && m_game.traits().onlyAdds;
            if (!last || ending.verdict == rules::Verdict::Score || fullBoard)
                continue;
            const Figure figure = endingFigure(m_stage, *last);
            if (!std::ranges::all_of(figure.diagrams.front().piles, &board::Pile::empty))
                passages.back().figures = {figure};
        }
        if (passages.empty())
            passages.push_back({.sentences = {noMoveLeft()}});
        return passages;
    }

    Message noMoveLeft() const
    {
        const bool anybody = m_program.whenStuck == rules::WhenStuck::End;
        if (m_program.hasScores())
            return anybody ? Message("publish", "The game ends when a player has no move. The score decides.")
                           : Message("publish", "The game ends when nobody can move. The score decides.");
        return anybody ? Message("publish", "The game is drawn when a player has no move.")
                       : Message("publish", "The game is drawn when nobody can move.");
    }

    std::vector<Passage> scoring() const
    {
        // A score that decides nothing only shows who is ahead.
        const bool decides =
            m_program.endings.empty() || m_survey.scoring.example
            || std::ranges::count(m_program.endings, rules::Verdict::Score, &rules::Ending::verdict) > 0;
        if (!m_program.hasScores() || !decides)
            return {};
        Passage passage = passageFor("score", m_file["score"]);
        if (m_survey.scoring.example)
            passage.figures = {endingFigure(m_stage, *m_survey.scoring.example)};
        return {passage};
    }

    const rules::BlockGame& m_game;
    const rules::Program& m_program;
    const Value& m_file;
    rules::Sentences m_words;
    Stage m_stage;
    Survey m_survey;
};

} // namespace

Result<RuleBook> writeRuleBook(const rules::GamePtr& game, const std::stop_token& stop)
{
    // The game was loaded from this text, so it has no faults.
    Value file = rules::readSpec(game->description().source);
    rules::Problems problems;
    rules::checkAgainstBlocks(file, problems);
    RuleBook book = rules::scripted(*game) ? writeScriptBook(game, file, stop)
                                           : Author(rules::blocksOf(*game), file, stop).write(game);
    if (stop.stop_requested())
        return fail(Message("publish", "The rule book was not finished."));
    return book;
}

std::string paragraphText(std::span<const Message> sentences)
{
    return rules::paragraph(sentences).text();
}

} // namespace tafla::publish
