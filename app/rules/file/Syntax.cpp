#include "rules/file/Syntax.h"

#include "base/Text.h"

#include <algorithm>
#include <array>

namespace tafla::rules {
namespace {

constexpr int deepestExpression = 64;

bool isWordSign(char sign)
{
    return base::isDigit(sign) || sign == '_' || (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z')
           || static_cast<unsigned char>(sign) >= 0x80;
}

bool isKeyword(std::string_view word)
{
    return word == "and" || word == "or" || word == "not";
}

class Parser {
public:
    Parser(std::string_view text, int line) : m_whole(text), m_rest(text), m_line(line) {}

    Syntax whole()
    {
        Syntax tree = joinedBy("or");
        if (peek() == "=")
            refuse(Message("rules", "Compare with == rather than =."));
        if (!peek().empty())
            refuse(Message("rules", "\"%1\" is out of place. Is an \"and\" or an \"or\" missing?")
                       .with(base::excerpt(peek())));
        return tree;
    }

private:
    /// Counts how deep the tree is growing, since everything that later walks it recurses.
    class Deeper {
    public:
        explicit Deeper(Parser& parser) : m_parser(parser), m_before(parser.m_depth) { again(); }
        ~Deeper() { m_parser.m_depth = m_before; }
        Deeper(const Deeper&) = delete;
        Deeper& operator=(const Deeper&) = delete;

        void again()
        {
            if (++m_parser.m_depth > 4 * deepestExpression)
                m_parser.refuse(
                    Message("rules", "It nests deeper than the limit of %1 brackets.").with(deepestExpression));
        }

    private:
        Parser& m_parser;
        int m_before;
    };

    [[noreturn]] void refuse(const Message& why) const
    {
        throw Fault{m_line,
                    Message("rules", "\"%1\" cannot be read. %2").with(base::excerpt(base::trimmed(m_whole)), why)};
    }

    std::string_view peek()
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t\n"), m_rest.size()));
        if (m_rest.empty() || !isWordSign(m_rest[0])) {
            const bool pair = m_rest.size() > 1 && m_rest[1] == '='
                              && std::string_view("<>=!").find(m_rest[0]) != std::string_view::npos;
            return m_rest.substr(0, pair ? 2 : 1);
        }
        const bool number = base::isDigit(m_rest[0]);
        const auto end =
            std::ranges::find_if_not(m_rest, [&](char sign) { return isWordSign(sign) || (number && sign == '.'); });
        return m_rest.substr(0, end - m_rest.begin());
    }

    std::string take()
    {
        std::string token(peek());
        m_rest.remove_prefix(token.size());
        return token;
    }

    bool accept(std::string_view token) { return peek() == token && !take().empty(); }

    void close()
    {
        if (!accept(")"))
            refuse(Message("rules", "A closing bracket is missing."));
    }

    Syntax joinedBy(std::string_view word)
    {
        Syntax list{Syntax::Kind::Operator, std::string(word)};
        do {
            list.arguments.push_back(word == "or" ? joinedBy("and") : negation());
        } while (accept(word));
        return list.arguments.size() == 1 ? std::move(list.arguments[0]) : list;
    }

    Syntax negation()
    {
        const Deeper deeper(*this);
        if (accept("not"))
            return {Syntax::Kind::Operator, "not", {negation()}};
        return binary(0);
    }

    /// Level 0 compares, 1 adds, 2 multiplies.
    Syntax binary(std::size_t level)
    {
        static const std::array<std::vector<std::string_view>, 3> signs{
            {{"==", "!=", "<", "<=", ">", ">="}, {"+", "-"}, {"*", "/", "%"}}};
        if (level == signs.size())
            return atom();
        Deeper deeper(*this);
        Syntax tree = binary(level + 1);
        while (std::ranges::count(signs[level], peek()) > 0) {
            deeper.again();
            Syntax parent{Syntax::Kind::Operator, take()};
            parent.arguments.push_back(std::move(tree));
            parent.arguments.push_back(binary(level + 1));
            tree = std::move(parent);
            if (level == 0)
                break;
        }
        return tree;
    }

    Syntax atom()
    {
        if (accept("-")) {
            const Deeper deeper(*this);
            return {Syntax::Kind::Operator, "-", {atom()}};
        }
        if (accept("(")) {
            Syntax inner = joinedBy("or");
            close();
            return inner;
        }
        std::string token = take();
        if (token.empty())
            refuse(Message("rules", "It ends too early."));
        if (base::isDigit(token[0]) && base::parseNumber(token))
            return {Syntax::Kind::Number, std::move(token)};
        if (!isWord(token))
            refuse(Message("rules", "\"%1\" is out of place.").with(base::excerpt(token)));
        if (!accept("("))
            return {Syntax::Kind::Word, std::move(token)};
        return token == "sites" || token == "track" ? names(std::move(token)) : call(std::move(token));
    }

    Syntax call(std::string name)
    {
        Syntax tree{Syntax::Kind::Call, std::move(name)};
        if (accept(")"))
            return tree;
        do {
            tree.arguments.push_back(joinedBy("or"));
        } while (accept(","));
        close();
        return tree;
    }

    Syntax names(std::string name)
    {
        Syntax tree{Syntax::Kind::Names, std::move(name)};
        const std::string_view inside = m_rest.substr(0, m_rest.find(')'));
        for (const std::string_view part : base::split(inside, ","))
            tree.arguments.push_back({Syntax::Kind::Word, std::string(part)});
        m_rest.remove_prefix(inside.size());
        close();
        return tree;
    }

    std::string_view m_whole;
    std::string_view m_rest;
    int m_line;
    int m_depth = 0;
};

} // namespace

Syntax parseExpression(std::string_view text, int line)
{
    return Parser(text, line).whole();
}

bool isWord(std::string_view text)
{
    return !text.empty() && !base::isDigit(text[0]) && !isKeyword(text) && std::ranges::all_of(text, isWordSign);
}

} // namespace tafla::rules
