#include "rules/script/Correction.h"

#include "base/Text.h"

#include <algorithm>

namespace tafla::rules::script {
namespace {

constexpr int valueBits = 32;

} // namespace

Correction Correction::of(const State& state, Move move)
{
    const std::uint64_t arguments = Deed::of(move).arguments;
    return {leavesOf(state).at(arguments >> valueBits), static_cast<std::int32_t>(arguments)};
}

Result<Move> Correction::read(const State& state, std::span<const std::string_view> words)
{
    constexpr std::int64_t widest = 1'000'000'000;
    if (words.size() != 2)
        return fail(Message("rules", "This move is written like %1.").with("set/PATH/VALUE"));
    const std::vector<Leaf> leaves = leavesOf(state);
    const auto leaf = std::ranges::find(leaves, words[0], &Leaf::path);
    if (leaf == leaves.end() || leaf->kind == Leaf::Kind::Other)
        return fail(Message("rules", "The state has no whole number or switch \"%1\".").with(base::excerpt(words[0])));

    std::optional<std::int64_t> value = base::parseInteger(words[1]);
    if (leaf->kind == Leaf::Kind::Switch) {
        if (words[1] != "true" && words[1] != "false")
            return fail(Message("rules", "\"%1\" must be true or false.").with(leaf->path));
        value = words[1] == "true";
    }
    if (!value || *value < -widest || *value > widest)
        return fail(
            Message("rules", "\"%1\" is not a number from %2 to %3.").with(base::excerpt(words[1]), -widest, widest));
    const auto number = static_cast<std::uint64_t>(leaf - leaves.begin());
    return Deed{Deed::correction, {}, number << valueBits | static_cast<std::uint32_t>(*value)}.move();
}

std::string Correction::valueText() const
{
    return leaf.kind != Leaf::Kind::Switch ? std::to_string(value) : value != 0 ? "true" : "false";
}

std::string Correction::text(bool secret) const
{
    return std::string(word) + "/" + leaf.path + "/" + (secret ? "?" : valueText());
}

} // namespace tafla::rules::script
