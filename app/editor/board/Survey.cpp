#include "editor/board/Survey.h"

#include "editor/Values.h"
#include "rules/BlockGame.h"
#include "rules/Scripted.h"
#include "rules/program/Binder.h"

namespace tafla::editor {

using board::SiteSet;
using Meaning = rules::Binder::Meaning;

struct Survey::Names {
    struct Entry {
        Value value;
        Meaning meaning;
    };

    std::vector<Entry> entries;
    std::vector<rules::Option> options;
};

struct Survey::Bench {
    rules::Program program;
    rules::Binder binder{program};
    std::optional<board::Board> board;
    std::unique_ptr<Survey> whole;
    std::unique_ptr<Survey> undivided;
    /// The binder limits its work, so nothing is asked of it twice.
    std::map<std::tuple<std::string, rules::Type, int>, Result<rules::ExprId>> answers;

    Result<rules::ExprId> bind(std::string_view text, rules::Type type, int seat)
    {
        const auto [found, isNew] = answers.try_emplace({std::string(text), type, seat}, rules::noExpr);
        try {
            if (isNew)
                found->second = binder.bind(textValue(std::string(text)), type, {seat}, 0);
        } catch (const rules::Fault& fault) {
            found->second = fail(fault.message);
        }
        return found->second;
    }
};

Survey::Survey(const Value& file, const rules::Game& game)
{
    auto names = std::make_shared<Names>();
    const auto add = [&](const std::string& key, Value value, Meaning meaning) {
        value.key = key;
        names->entries.push_back({std::move(value), meaning});
    };
    names->options = game.description().options;
    for (const rules::Option& option : names->options)
        add(option.name, {}, Meaning::Constant);
    for (const auto& [section, meaning] :
         {std::pair{"regions", Meaning::Region}, {"directions", Meaning::Direction}, {"define", Meaning::Definition}}) {
        for (const Value& entry : file[section].items)
            add(entry.key, entry.each().size() == 1 ? entry.each().front() : entry, meaning);
    }
    for (const char* section : {"pieces", "marks", "counters"}) {
        for (const Value& entry : file[section].items)
            add(entry.key, textValue("occupied"), Meaning::Definition);
    }
    m_names = std::move(names);

    m_facings.resize(game.seatCount());
    begin(rules::blocksOf(game).program().terrain);
    for (int seat = 0; seat < seatCount(); ++seat) {
        const std::string& given = valueAt(file, Path("seats") / seat / "facing").text;
        const auto way = std::ranges::find(terrain().ways, given, &board::Way::name);
        m_facings[seat] =
            given.empty() || way == terrain().ways.end() ? geography().usualFacing(seat, seatCount()) : way->angle;
    }
    m_bench->binder.setFacings(m_facings);
}

Survey::Survey(const Survey& other, board::Terrain terrain) : m_names(other.m_names), m_facings(other.m_facings)
{
    begin(std::move(terrain));
    m_bench->binder.setFacings(m_facings);
}

Survey::~Survey() = default;

void Survey::begin(board::Terrain terrain)
{
    m_bench = std::make_unique<Bench>();
    rules::Program& program = m_bench->program;
    program.terrain = std::move(terrain);
    program.seatNames.resize(m_facings.size());
    program.seats.resize(m_facings.size());
    m_bench->binder.survey();
    rules::Problems listedElsewhere;
    for (std::size_t index = 0; index < m_names->entries.size(); ++index) {
        const Names::Entry& entry = m_names->entries[index];
        int constant = 0;
        if (index < m_names->options.size()) {
            const rules::Option& option = m_names->options[index];
            constant = program.exprs.constant(
                option.value, option.kind == rules::Option::Kind::Switch ? rules::Type::Test : rules::Type::Number);
        }
        listedElsewhere.attempt([&] { m_bench->binder.declare(entry.value, entry.meaning, constant); });
    }
}

const board::Terrain& Survey::terrain() const
{
    return m_bench->program.terrain;
}

const board::Board& Survey::board() const
{
    if (!m_bench->board)
        m_bench->board.emplace(terrain().parts);
    return *m_bench->board;
}

rules::Geography& Survey::geography() const
{
    return m_bench->binder.geography();
}

const Survey& Survey::whole() const
{
    if (!m_bench->whole) {
        board::Plan full = plan();
        full.holes = {};
        full.naming.numbered = full.naming.winding = false;
        m_bench->whole = std::make_unique<Survey>(*this, *board::layOut(full));
        // The loader reads the holes before it knows which way the seats face.
        m_bench->whole->m_facings.assign(m_facings.size(), 0);
        m_bench->whole->m_bench->binder.setFacings({});
    }
    return *m_bench->whole;
}

const Survey& Survey::undivided() const
{
    if (!m_bench->undivided)
        m_bench->undivided = std::make_unique<Survey>(*this, *board::layOut(plan()));
    return *m_bench->undivided;
}

bool Survey::declares(std::string_view word) const
{
    return std::ranges::any_of(m_names->entries, [&](const Names::Entry& entry) { return entry.value.key == word; });
}

Result<SiteSet> Survey::sites(std::string_view expression, int seat) const
{
    const Result<rules::ExprId> id = m_bench->bind(expression, rules::Type::Sites, seat);
    if (!id)
        return fail(id.error());
    return *m_bench->program.exprs.fixedSites(*id);
}

Result<std::vector<SiteSet>> Survey::sitesBySeat(const Value& value) const
{
    std::vector<SiteSet> sets(seatCount());
    for (int seat = 0; seat < seatCount(); ++seat) {
        const Value& own = forSeat(value, seat);
        const Result<SiteSet> set = own ? sites(own.text, seat) : SiteSet();
        if (!set)
            return fail(Message("editor", "Put \"%1\" right first. %2").with(value.key, set.error()));
        sets[seat] = *set;
    }
    return sets;
}

Result<std::vector<int>> Survey::ways(std::string_view expression, int seat) const
{
    const Result<rules::ExprId> id = m_bench->bind(expression, rules::Type::Ways, seat);
    if (!id)
        return fail(id.error());
    return m_bench->program.exprs[*id].ways;
}

Result<double> Survey::number(std::string_view expression, int seat) const
{
    const Result<rules::ExprId> id = m_bench->bind(expression, rules::Type::Number, seat);
    if (!id)
        return fail(id.error());
    return *m_bench->program.exprs.constantValue(*id);
}

Result<std::vector<board::Site>> Survey::list(std::string_view names) const
{
    try {
        return geography().list(names);
    } catch (const rules::Fault& fault) {
        return fail(fault.message);
    }
}

const Value& forSeat(const Value& value, int seat)
{
    static const Value missing;
    const std::span<const Value> each = value.each();
    return each.size() == 1 ? each.front() : std::cmp_less(seat, each.size()) ? each[seat] : missing;
}

Value oneOrEach(const std::vector<std::string>& texts)
{
    const bool same = std::ranges::count(texts, texts.front()) == std::ssize(texts);
    Value list = listValue();
    for (const std::string& text : std::span(texts).first(same ? 1 : texts.size()))
        list.items.push_back(typedValue(text));
    return list;
}

std::string freshName(const Value& file, const std::string& stem)
{
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::any_of(file.items, [&](const Value& table) { return bool(table[name]); });
    };
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = stem + "_" + std::to_string(number);
    return name;
}

} // namespace tafla::editor
