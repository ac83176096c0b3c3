#include "rules/script/ScriptGame.h"

#include "base/Text.h"
#include "rules/program/Stages.h"
#include "rules/script/Loading.h"
#include "rules/script/ScriptRunner.h"

namespace tafla::rules {
namespace script {
namespace {

std::vector<board::SiteInfo> handSites(int seats)
{
    std::vector<board::SiteInfo> sites;
    sites.reserve(seats);
    for (int seat = 0; seat < seats; ++seat)
        sites.push_back(
            {.name = "hand:" + std::to_string(seat + 1), .kind = board::SiteKind::OffBoard, .holder = Seat(seat)});
    return sites;
}

const Option& wholeOption(const std::vector<Option>& options, const Value& name)
{
    const auto option = std::ranges::find(options, name.text, &Option::name);
    if (option == options.end() || option->kind != Option::Kind::Integer || option->most < 1)
        name.refuse(Message("rules", "\"%1\" is not an option with whole numbers.").with(base::excerpt(name.text)));
    return *option;
}

/// Lists that have a value for each seat lose those of the seats that do not play.
void dropSeats(Value& list, std::size_t listed, std::size_t playing)
{
    if (list.type == Value::Type::List && list.items.size() == listed)
        list.items.resize(playing);
}

bool isElement(const Action& action)
{
    return action.listed && !action.chance;
}

} // namespace

/// TOML drops a line break that follows the opening quotes.
int firstLineOf(const Value& lua, std::string_view file)
{
    const std::string_view line = base::trimmed(base::lineOf(file, lua.line));
    const std::size_t quotes = line.find_first_of("'\"", line.find('='));
    return lua.line
           + (quotes != line.npos && (line.substr(quotes) == "'''" || line.substr(quotes) == R"(""")") ? 1 : 0);
}

void prepareFile(Value& file, const Options& options)
{
    for (const std::string_view name : replacedBlocks) {
        if (file[name] && (file[name].type != Value::Type::List || !file[name].items.empty()))
            file[name].refuse(Message("rules", "\"%1\" does not go with a script, which takes its place.").with(name));
    }
    const Value& name = file["script"]["seats"];
    if (!name)
        return;
    const Option option = wholeOption(chooseOptions(file, options), name);
    const std::size_t listed = file["seats"].each().size();
    if (option.least < 1 || option.most > static_cast<double>(listed))
        name.refuse(
            Message("rules", "The option \"%1\" needs a min and a max from 1 to %2.").with(option.name, listed));
    const auto playing = static_cast<std::size_t>(option.value);
    for (Value& section : file.items) {
        if (section.key == "seats")
            dropSeats(section, listed, playing);
        if (section.key != "pieces" && section.key != "paint")
            continue;
        for (Value& entry : section.items) {
            for (Value& field : entry.items)
                dropSeats(field, listed, playing);
        }
    }
}

GamePtr makeGame(std::shared_ptr<const BlockGame> equipment, const Value& block, const std::string& fileName)
{
    return std::make_shared<ScriptGame>(std::move(equipment), block, fileName);
}

std::vector<Element> elementsOf(const ScriptedGame& game)
{
    const auto& own = dynamic_cast<const ScriptGame&>(game);
    std::vector<Element> elements;
    for (const Action& action : own.actions()) {
        if (isElement(action))
            elements.push_back({Element::Kind::Move, static_cast<int>(elements.size()) + 1, action.line, action.name});
    }
    elements.push_back({Element::Kind::Ending, 1, own.source().firstLine, "winners"});
    return elements;
}

std::optional<std::size_t> elementOf(const ScriptedGame& game, Move move)
{
    const std::vector<Action>& actions = dynamic_cast<const ScriptGame&>(game).actions();
    const int index = Deed::of(move).action;
    if (index == Deed::correction || !isElement(actions[index]))
        return {};
    return std::count_if(actions.begin(), actions.begin() + index, isElement);
}

ScriptGame::ScriptGame(std::shared_ptr<const BlockGame> equipment, const Value& block, std::string fileName)
    : m_equipment(std::move(equipment)),
      m_fileName(std::move(fileName)),
      m_source{block["lua"].text, firstLineOf(block["lua"], description().source)},
      m_board(m_equipment->program().terrain.board(handSites(m_equipment->seatCount()))),
      m_appearance(m_equipment->appearance())
{
    m_appearance.sites.resize(m_board.siteCount());
    for (const Value& chapter : block["chapters"].each())
        m_chapters.push_back({sentenceOf(chapter["title"]), sentenceOf(chapter["text"])});
    if (block["shuffle"])
        m_shuffle = &wholeOption(description().options, block["shuffle"]);

    auto umpire = std::make_unique<Umpire>(*this, m_source, &m_appearance.sites);
    m_actions = umpire->actions();
    m_traits = {.chance = std::ranges::any_of(m_actions, &Action::chance),
                .hidden = static_cast<bool>(umpire->script().redeal),
                .scores = static_cast<bool>(umpire->script().score),
                .teams = m_equipment->traits().teams};
    umpire->begin();
    m_start = umpire->state();
    umpire->open(m_start);
    Situation situation;
    umpire->survey(situation);
    if (situation.outcome.over)
        throw Fault{umpire->script().winners.line,
                    Message("rules", "There is no first move: the game is over at the start.")};
    lookAround(*umpire);
    m_umpires->give(std::move(umpire));
}

std::unique_ptr<Runner> ScriptGame::newRunner() const
{
    return std::make_unique<ScriptRunner>(*this);
}

std::string ScriptGame::formText(std::string_view head, std::span<const std::vector<Cards>> bundles) const
{
    std::string text(head);
    for (const std::vector<Cards>& cards : bundles)
        text += "/" + cardsText(m_appearance, cards);
    return text;
}

std::unique_ptr<Umpire> UmpirePool::take()
{
    if (const std::lock_guard lock(m_mutex); !m_idle.empty()) {
        std::unique_ptr<Umpire> umpire = std::move(m_idle.back());
        m_idle.pop_back();
        return umpire;
    }
    return nullptr;
}

void UmpirePool::give(std::unique_ptr<Umpire> umpire)
{
    constexpr std::size_t mostIdle = 4;
    if (const std::lock_guard lock(m_mutex); m_idle.size() < mostIdle)
        m_idle.push_back(std::move(umpire));
}

} // namespace script

const BlockGame& blocksOf(const Game& game)
{
    const ScriptedGame* withScript = scripted(game);
    return withScript ? withScript->equipment() : dynamic_cast<const BlockGame&>(game);
}

Result<> vet(const Cursor& cursor, Move move)
{
    auto* runner = dynamic_cast<script::ScriptRunner*>(&cursor.runner());
    return runner ? runner->vet(cursor.state(), move) : Result<>();
}

} // namespace tafla::rules
