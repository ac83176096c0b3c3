#include "rules/RandomRules.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/TextFile.h"
#include "rules/Games.h"

#include <set>

namespace tafla::test {
namespace {

struct Alternative {
    int weight = 1;
    std::vector<std::string> facts; ///< Each with its sign: ?needed, !forbidden or +established.
    std::string text;
};

using Grammar = std::map<std::string, std::vector<Alternative>>;

Grammar readGrammar()
{
    const std::string file = must(base::readFile(TAFLA_RULES_GRAMMAR, base::limits::mebibyte));
    Grammar grammar;
    std::string symbol;
    for (std::string_view line : base::split(file, "\n")) {
        if (line.starts_with('#'))
            continue;
        if (!line.starts_with(' ')) {
            symbol = line.substr(0, line.find(':'));
            for (const std::string_view word : base::split(line.substr(symbol.size() + 1), "|"))
                grammar[symbol].push_back({.text = std::string(base::trimmed(word))});
            continue;
        }
        Alternative& alternative = grammar[symbol].emplace_back();
        for (line = base::trimmed(line); line.find_first_of("?!+*") == 0;) {
            const std::string_view word = line.substr(0, line.find(' '));
            if (word[0] == '*')
                alternative.weight = static_cast<int>(*base::parseInteger(word.substr(1)));
            else
                alternative.facts.emplace_back(word);
            line = base::trimmed(line.substr(word.size()));
        }
        alternative.text = line;
    }
    return grammar;
}

class RuleWriter {
public:
    explicit RuleWriter(std::uint64_t seed) : m_random(seed) {}

    std::string write()
    {
        // The rest of the file names cells, which only the loader can tell from the board.
        const std::string head = expand("$head", 0);
        const std::string board = expand("$board", 0);
        const Result<rules::GamePtr> bare =
            rules::loadGame(sourceOf(head + "pieces.pawn = {}\nmoves = [{ pass = true }]\n" + board));
        if (!bare)
            return head + board;
        m_seats = (*bare)->seatCount();
        for (int cell = 0; cell < (*bare)->board().cellCount(); ++cell)
            m_cells.push_back((*bare)->board()[board::Site(cell)].name);
        m_unused = m_cells;
        return head + "\n" + board + expand("$game", 0);
    }

private:
    std::size_t below(std::size_t bound) { return m_random.below(static_cast<std::uint32_t>(bound)); }

    std::string expand(std::string_view text, int depth)
    {
        std::string result;
        for (std::size_t at = 0; at < text.size();) {
            if (text[at] != '$') {
                result += text[at] == ';' ? '\n' : text[at];
                ++at;
                continue;
            }
            const std::size_t end =
                std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_:", at + 2), text.size());
            result += substitute(text.substr(at + 1, end - at - 1), depth);
            at = end;
        }
        return result;
    }

    std::string substitute(std::string_view use, int depth)
    {
        if (use[0] == '=') {
            const std::string symbol(use.substr(1));
            return m_settled.contains(symbol) ? m_settled[symbol] : m_settled[symbol] = substitute(symbol, depth);
        }
        if (use[0] == '@') {
            std::vector<std::string> items(m_seats);
            for (std::string& item : items)
                item = substitute(use.substr(1), depth);
            return base::joined(items);
        }
        if (use == "cell")
            return m_cells[below(m_cells.size())];
        if (use == "some" || use == "few" || use == "many" || use == "one")
            return takeCells(use == "some" ? m_cells.size() / 3 : use == "few" ? 2 : use == "one" ? 1 : 0, use);

        const std::vector<std::string_view> parts = base::split(use, ":");
        const std::vector<std::string> local(parts.begin() + 1, parts.end());
        m_facts.insert(local.begin(), local.end());
        std::string text = expand(choose(std::string(parts[0]), depth), depth + 1);
        for (const std::string& fact : local)
            m_facts.erase(m_facts.find(fact));
        return text;
    }

    std::string takeCells(std::size_t count, std::string_view use)
    {
        std::vector<std::string> all = m_cells;
        std::vector<std::string>& source = use == "some" ? all : m_unused;
        std::vector<std::string> taken;
        count = count > 0 ? count : std::min<std::size_t>(1 + m_cells.size() / (4 * m_seats), 10);
        for (; count > 0 && !source.empty(); --count) {
            std::swap(source[below(source.size())], source.back());
            taken.push_back(std::move(source.back()));
            source.pop_back();
        }
        return base::joined(taken, " ");
    }

    const std::string& choose(const std::string& symbol, int depth)
    {
        static const Grammar grammar = readGrammar();
        constexpr int deepest = 9;
        const bool recursive = symbol == "set" || symbol == "test" || symbol == "number";
        std::vector<const Alternative*> tickets;
        for (const Alternative& alternative : grammar.at(symbol)) {
            const bool applies = std::ranges::all_of(alternative.facts, [&](const std::string& fact) {
                return fact[0] == '+' || m_facts.contains(fact.substr(1)) == (fact[0] == '?');
            });
            tickets.insert(tickets.end(), applies ? alternative.weight : 0, &alternative);
        }
        const Alternative& chosen = *tickets.at(recursive && depth > deepest ? 0 : below(tickets.size()));
        for (const std::string& fact : chosen.facts) {
            if (fact[0] == '+')
                m_facts.insert(fact.substr(1));
        }
        return chosen.text;
    }

    base::Random m_random;
    std::multiset<std::string> m_facts;
    std::map<std::string, std::string> m_settled;
    std::vector<std::string> m_cells;
    std::vector<std::string> m_unused;
    int m_seats = 0;
};

} // namespace

std::string randomRules(std::uint64_t seed)
{
    return RuleWriter(seed).write();
}

std::string shrink(std::string text, const std::function<bool(const std::string&)>& isFaulty)
{
    for (std::size_t size = 0; size != text.size();) {
        size = text.size();
        for (const std::string_view separator : {"\n\n", "\n"}) {
            for (std::size_t at = text.find(separator); at != std::string::npos;) {
                const std::size_t end = text.find(separator, at + 1);
                const std::string rest = text.substr(0, at) + (end == std::string::npos ? "" : text.substr(end));
                if (!isFaulty(rest)) {
                    at = end;
                    continue;
                }
                text = rest;
                at = text.find(separator, at);
            }
        }
    }
    return text;
}

} // namespace tafla::test
