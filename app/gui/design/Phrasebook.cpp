#include "gui/design/Phrasebook.h"

#include "base/Text.h"

#include <algorithm>

namespace tafla::gui::design {
namespace {

using rules::Parameter;
using Kind = Syntax::Kind;

/// `any` comes first, as the only one that an end of a range may be.
std::span<const Term> rangeTerms(Need need)
{
    static const std::vector<Term> terms{
        {"any", Kind::Word, Sort::Number, {}, Message("design", "any number")},
        {"..",
         Kind::Operator,
         Sort::Number,
         {},
         Message("design", "from … to …"),
         {{Message("design", "From"), Sort::Number, "1"}, {Message("design", "To"), Sort::Number, "3"}}},
        {"all", Kind::Word, Sort::Number, {}, Message("design", "the whole pile")},
    };
    return std::span(terms).first(need.span == Need::Span::Whole ? terms.size() : need.span == Need::Span::End);
}

bool isJoint(const Syntax& node)
{
    return node.kind == Kind::Operator && (node.text == "and" || node.text == "or");
}

std::size_t neededCount(const Term& term)
{
    return std::ranges::count(term.parameters, false, &Parameter::optional);
}

/// What `repeats` compares, which is no expression.
std::span<const Term> likenessTerms()
{
    static const std::vector<Term> terms{
        {"board", Kind::Word, Sort::Names, {}, Message("design", "the same pieces on the same sites")},
        {"position", Kind::Word, Sort::Names, {}, Message("design", "the same in every way")},
    };
    return terms;
}

std::span<const Term> specialTerms(Need need)
{
    return need.sort == Sort::Names ? likenessTerms() : rangeTerms(need);
}

Sort sortTaken(const Parameter& parameter)
{
    return parameter.sort == Sort::Any ? Sort::Names : parameter.sort;
}

} // namespace

Phrasebook::Phrasebook(const rules::Value& file) : m_file(file), m_own(rules::ownTerms(file)) {}

std::optional<Syntax> Phrasebook::read(std::string_view text, Need need)
{
    try {
        const std::size_t dots = need.span == Need::Span::Whole ? text.find("..") : std::string_view::npos;
        if (dots == std::string_view::npos)
            return rules::parseExpression(text, 0);
        return Syntax{
            Kind::Operator,
            "..",
            {rules::parseExpression(text.substr(0, dots), 0), rules::parseExpression(text.substr(dots + 2), 0)}};
    } catch (const rules::Fault&) {
        return std::nullopt;
    }
}

std::string Phrasebook::write(const Syntax& tree)
{
    if (tree.text == "..")
        return rules::writeExpression(tree.arguments[0]) + ".." + rules::writeExpression(tree.arguments[1]);
    return rules::writeExpression(tree);
}

bool Phrasebook::isNumber(const Syntax& node)
{
    return node.kind == Kind::Number
           || (node.text == "-" && node.arguments.size() == 1 && node.arguments[0].kind == Kind::Number);
}

std::vector<const Term*> Phrasebook::offered(Need need) const
{
    std::vector<const Term*> terms;
    for (const std::span<const Term> source : {specialTerms(need), std::span(m_own), std::span(rules::glossary())}) {
        for (const Term& term : source) {
            if (need.sort == Sort::Any || term.sort == need.sort)
                terms.push_back(&term);
        }
    }
    return terms;
}

bool Phrasebook::isOwn(const Term& term) const
{
    return std::ranges::any_of(m_own, [&](const Term& own) { return &own == &term; });
}

const Term* Phrasebook::termOf(const Syntax& node, Need need) const
{
    const Sort sort = rules::sortOf(node, m_file);
    const Term* best = nullptr;
    int bestFit = -1;
    for (const std::span<const Term> source : {specialTerms(need), std::span(m_own), std::span(rules::glossary())}) {
        for (const Term& term : source) {
            if (term.word != node.text || term.kind != node.kind)
                continue;
            // The sign - is two terms, and so is "and".
            const bool sameCount = (node.arguments.size() == 1) == (term.parameters.size() == 1);
            const int fit = 4 * sameCount + 2 * (term.sort == sort) + (term.sort == need.sort);
            if (fit > bestFit) {
                best = &term;
                bestFit = fit;
            }
        }
        if (best)
            break;
    }
    return best;
}

bool Phrasebook::fits(const Syntax& node, Sort sort) const
{
    const Sort given = rules::sortOf(node, m_file);
    return node.text != ".." && (sort == Sort::Any || given == Sort::Any || given == sort);
}

const Parameter* Phrasebook::parameterOf(const Syntax& node, Need need, std::size_t argument) const
{
    const Term* term = termOf(node, need);
    if (!term)
        return nullptr;
    const std::vector<Parameter>& parameters = term->parameters;
    const auto repeating = std::ranges::find(parameters, true, &Parameter::repeats);
    const auto place = static_cast<std::size_t>(repeating - parameters.begin());
    if (repeating == parameters.end() || argument <= place)
        return argument < parameters.size() ? &parameters[argument] : nullptr;
    const bool isLast = argument + 1 == node.arguments.size();
    return isLast && fits(node.arguments.back(), parameters.back().sort) ? &parameters.back() : &*repeating;
}

Need Phrasebook::needOf(const Syntax& node, Need need, std::size_t argument) const
{
    if (node.text == "..")
        return {Sort::Number, Need::Span::End};
    const Parameter* parameter = parameterOf(node, need, argument);
    return {parameter ? sortTaken(*parameter) : Sort::Any};
}

Syntax Phrasebook::exampleOf(const Parameter& parameter) const
{
    const std::vector<rules::Value>& pieces = m_file["pieces"].items;
    if (parameter.example == "piece" && !pieces.empty())
        return {Kind::Word, pieces.front().key};
    return read(parameter.example, {}).value_or(Syntax{Kind::Number, "1"});
}

Syntax Phrasebook::replacing(const std::optional<Syntax>& old, const Term& term) const
{
    Syntax node{term.kind, term.word};
    if (term.kind == Kind::Names) {
        const bool keeps = old && old->kind == Kind::Names;
        const std::string_view example = term.parameters.empty() ? "a1" : term.parameters.front().example;
        node.arguments = keeps ? old->arguments : std::vector<Syntax>{{Kind::Word, std::string(example)}};
        return node;
    }
    if (old && isJoint(*old) && isJoint(node)) {
        node.arguments = old->arguments;
        return node;
    }
    // "and" and "not" go round what is there; `<` instead of `>=` takes over its arguments.
    std::vector<Syntax> spare;
    if (old) {
        const bool wraps = isJoint(node) || term.word == "not" || old->arguments.empty() || isJoint(*old)
                           || isNumber(*old) || old->kind == Kind::Names
                           || (term.kind == Kind::Operator && term.sort == Sort::Number && old->kind == Kind::Call);
        spare = wraps ? std::vector{*old} : old->arguments;
    }
    for (const Parameter& parameter : term.parameters) {
        if (parameter.optional && (term.kind != Kind::Call || !node.arguments.empty()))
            break;
        const auto kept =
            std::ranges::find_if(spare, [&](const Syntax& part) { return fits(part, sortTaken(parameter)); });
        node.arguments.push_back(kept == spare.end() ? exampleOf(parameter) : *kept);
        if (kept != spare.end())
            spare.erase(kept);
    }
    return node;
}

std::optional<Phrasebook::Addition> Phrasebook::enclosing(const Syntax& node, Need need) const
{
    if (!isJoint(node))
        return std::nullopt;
    const Sort sort = rules::sortOf(node, m_file);
    for (const Term* term : offered(need)) {
        if (isJoint({term->kind, term->word}) && term->word != node.text && term->sort == sort)
            return Addition{term->title, {term->kind, term->word, {node, exampleOf(term->parameters.back())}}};
    }
    return std::nullopt;
}

std::vector<Phrasebook::Addition> Phrasebook::additions(const Syntax& node, Need need) const
{
    const Term* term = termOf(node, need);
    if (!term || node.kind == Kind::Names)
        return {};
    std::vector<Addition> found;
    for (const Parameter& parameter : term->parameters) {
        std::optional<std::size_t> last;
        for (std::size_t i = 0; i < node.arguments.size(); ++i) {
            if (parameterOf(node, need, i) == &parameter)
                last = i;
        }
        if (last && !parameter.repeats)
            continue;
        Syntax longer = node;
        longer.arguments.insert(last ? longer.arguments.begin() + *last + 1 : longer.arguments.end(),
                                exampleOf(parameter));
        found.push_back({isJoint(node) ? Message("design", "one more") : parameter.name, std::move(longer)});
        // Arguments may be left out only from the right.
        if (!last)
            break;
    }
    return found;
}

std::optional<Syntax> Phrasebook::without(const Syntax& node, Need need, std::size_t argument) const
{
    Syntax shorter = node;
    shorter.arguments.erase(shorter.arguments.begin() + argument);
    if (isJoint(node))
        return shorter.arguments.size() == 1 ? shorter.arguments.front() : shorter;
    const Term* term = termOf(node, need);
    const Parameter* parameter = parameterOf(node, need, argument);
    if (!term || !parameter)
        return shorter;
    const bool mayGo = parameter->repeats || (parameter->optional && argument + 1 == node.arguments.size());
    return mayGo && !shorter.arguments.empty() && shorter.arguments.size() >= neededCount(*term)
               ? std::optional(shorter)
               : std::nullopt;
}

const Syntax* Phrasebook::core(const Syntax& node, Need need) const
{
    if (node.kind == Kind::Names || isNumber(node))
        return nullptr;
    const auto found = std::ranges::find_if(node.arguments, [&](const Syntax& part) { return fits(part, need.sort); });
    return found == node.arguments.end() ? nullptr : &*found;
}

} // namespace tafla::gui::design
