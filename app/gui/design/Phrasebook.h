// What may stand at each place of an expression's tree, and how the tree changes when it is chosen.
#pragma once

#include "rules/words/Glossary.h"

#include <optional>

namespace tafla::gui::design {

using rules::Sort;
using rules::Syntax;
using rules::Term;

/// What a part of an expression has to be.
struct Need {
    Sort sort = Sort::Any;
    /// A distance or count may also be `any`, `all` or `a..b`, and each end of `a..b` may be `any`.
    enum class Span : std::uint8_t { None, Whole, End } span = Span::None;
};

class Phrasebook {
public:
    /// Borrows the file.
    explicit Phrasebook(const rules::Value& file);

    /// Nothing if it cannot be read. A range is the operator `..`.
    static std::optional<Syntax> read(std::string_view text, Need need);
    static std::string write(const Syntax& tree);
    static bool isNumber(const Syntax& node);

    /// The game's own first.
    std::vector<const Term*> offered(Need need) const;
    bool isOwn(const Term& term) const;
    /// Null for a number, a cell's name or an unknown word.
    const Term* termOf(const Syntax& node, Need need) const;
    /// Null if the node takes no such argument.
    const rules::Parameter* parameterOf(const Syntax& node, Need need, std::size_t argument) const;
    Need needOf(const Syntax& node, Need need, std::size_t argument) const;

    /// `term` in the place of `old`, keeping as much of it as fits.
    Syntax replacing(const std::optional<Syntax>& old, const Term& term) const;

    struct Addition {
        Message name;
        Syntax result;
    };
    /// The node with one more argument, in each way that it can take one.
    std::vector<Addition> additions(const Syntax& node, Need need) const;
    /// An `and` round an `or`, or the reverse, since choosing one for the other only exchanges them.
    std::optional<Addition> enclosing(const Syntax& node, Need need) const;
    /// Nothing if the node cannot do without that argument.
    std::optional<Syntax> without(const Syntax& node, Need need, std::size_t argument) const;
    /// An argument that could stand in the node's place.
    const Syntax* core(const Syntax& node, Need need) const;

private:
    Syntax exampleOf(const rules::Parameter& parameter) const;
    bool fits(const Syntax& node, Sort sort) const;

    const rules::Value& m_file;
    std::vector<Term> m_own;
};

} // namespace tafla::gui::design
