#include "editor/board/PieceMoves.h"

#include "base/Text.h"
#include "editor/Values.h"
#include "editor/board/SiteText.h"

#include <algorithm>

namespace tafla::editor {
namespace {

constexpr std::array<const char*, 4> targetTexts{"empty", "enemy", "not mine", "all"};

Value removeJumped()
{
    return listValue({tableValue({{"remove", textValue("over")}})});
}

bool mentions(const Value& expression, const std::string& word)
{
    return std::ranges::count(base::split(expression.text, " (),\t\n"), word) > 0;
}

} // namespace

std::vector<std::size_t> movesOf(const Value& file, const std::string& piece)
{
    std::vector<std::size_t> places;
    const std::span<const Value> moves = file["moves"].each();
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Value& moved = moves[index]["move"];
        const auto isNamed = [&](const Value& kind) { return mentions(moved, kind.key); };
        if (moved && (mentions(moved, piece) || std::ranges::none_of(file["pieces"].items, isNamed)))
            places.push_back(index);
    }
    return places;
}

Stride strideOf(const Value& move)
{
    const std::string distance = move["distance"].textOr("1");
    if (const Value& hop = move["hop"]) {
        if (hop.items.size() == 1 && hop["over"].text == "enemy" && sameValue(move["do"], removeJumped()))
            return Stride::JumpAndCapture;
        return hop.items.size() == 1 && hop["over"].text == "occupied" && !move["do"] ? Stride::Jump : Stride::Other;
    }
    if (move["legs"] || (move["over"] && distance != "roll"))
        return Stride::Other;
    return distance == "1"      ? Stride::Step
           : distance == "any"  ? Stride::Slide
           : distance == "roll" ? Stride::Roll
                                : Stride::Other;
}

Target targetOf(const Value& move)
{
    const std::span<const Value> conditions = move["to"].each();
    const std::string rule = conditions.empty() ? "empty" : conditions.front()["rule"].text;
    const auto target = static_cast<Target>(std::ranges::find(targetTexts, rule) - targetTexts.begin());
    const bool stacks = move["lands"].text == "stack";
    return conditions.size() > 1 || stacks != (target == Target::Pile) ? Target::Other : target;
}

void setStride(Patch& patch, const Path& move, Stride stride)
{
    const Stride before = strideOf(patch.at(move));
    if (stride == before || stride == Stride::Other)
        return;
    const bool jumps = stride == Stride::Jump || stride == Stride::JumpAndCapture;
    if (before == Stride::JumpAndCapture)
        patch.remove(move / "do");
    for (const char* field : {"distance", "over", "hop", "legs", "past_end"})
        patch.remove(move / field);
    if (jumps)
        patch.set(move / "hop", textValue(stride == Stride::Jump ? "occupied" : "enemy"));
    else if (stride != Stride::Step)
        patch.set(move / "distance", textValue(stride == Stride::Slide ? "any" : "roll"));
    if (stride == Stride::JumpAndCapture)
        patch.append(move / "do", removeJumped().items.front());
    if (stride != Stride::Roll)
        return;
    patch.set(move / "over", textValue("all"));
    if (!patch.at(Path("turn") / "roll"))
        patch.set(Path("turn") / "roll" / "faces", numberValue(6));
    // A throw that cannot be used must not end the game.
    if (!patch.at(Path("turn") / "stuck"))
        patch.set(Path("turn") / "stuck", textValue("pass"));
}

void setTarget(Patch& patch, const Path& move, Target target)
{
    const Target before = targetOf(patch.at(move));
    if (target == before || target == Target::Other)
        return;
    patch.set(move / "to", target == Target::Empty ? Value() : textValue(targetTexts[static_cast<int>(target)]));
    const std::string moved = patch.at(move / "move").text;
    constexpr std::string_view held = "holds(mine and ";
    if (target == Target::Pile) {
        patch.set(Path("board") / "piles", switchValue(true));
        patch.set(move / "lands", textValue("stack"));
        if (patch.at(Path("pieces") / moved)) {
            patch.set(move / "move", textValue(std::string(held) + moved + ")"));
            patch.set(move / "whose", textValue("any"));
        }
    } else if (patch.at(move / "lands").text == "stack") {
        patch.remove(move / "lands");
        if (moved.starts_with(held) && moved.find(')') == moved.size() - 1) {
            patch.set(move / "move", textValue(moved.substr(held.size(), moved.size() - held.size() - 1)));
            patch.remove(move / "whose");
        }
    }
}

void addMove(Patch& patch, const std::string& piece, Target target)
{
    const Path move = Path("moves") / patch.at(Path("moves")).each().size();
    // On other boards, what lies straight ahead need not be a neighbour.
    const Value& shape = patch.at(Path("board") / "shape");
    const bool squares = !shape || shape.text == "square";
    patch.append(Path("moves"),
                 tableValue({{"move", textValue(piece)}, {"go", textValue(squares ? "forward" : "side")}}));
    if (patch.at(Path("pieces") / piece / "neutral").isOn())
        patch.set(move / "whose", textValue("any"));
    setTarget(patch, move, target);
}

bool isPlaced(const Value& file, const std::string& piece)
{
    return std::ranges::any_of(file["moves"].each(), [&](const Value& move) {
        return std::ranges::count(move["place"].each(), piece, &Value::text) > 0;
    });
}

void setPlaced(Patch& patch, const std::string& piece, bool placed)
{
    if (placed && !isPlaced(patch.file(), piece))
        patch.append(Path("moves"), tableValue({{"place", textValue(piece)}}));
    for (std::size_t index = patch.at(Path("moves")).each().size(); !placed && index-- > 0;) {
        const Path path = Path("moves") / index / "place";
        Value kinds = patch.at(path);
        if (std::erase_if(kinds.items, [&](const Value& kind) { return kind.text == piece; }) > 0)
            kinds.items.empty() ? patch.remove(path.parent()) : patch.set(path, kinds);
    }
}

std::string addPiece(Patch& patch)
{
    constexpr std::array shapes{"disc", "square", "triangle", "diamond", "star", "pawn", "ring", "cross"};
    const auto unused = std::ranges::find_if(shapes, [&](const char* shape) {
        return std::ranges::none_of(patch.at(Path("pieces")).items, [&](const Value& piece) {
            return forSeat(piece["shape"], 0).textOr("disc") == shape;
        });
    });
    const std::string shape = unused == shapes.end() ? "stone" : *unused;
    std::string name = freshName(patch.file(), shape);
    patch.set(Path("pieces") / name, tableValue({{"shape", textValue(shape)}}));
    return name;
}

void removePiece(Patch& patch, const std::string& piece)
{
    setPlaced(patch, piece, false);
    for (std::size_t index = patch.at(Path("moves")).each().size(); index-- > 0;) {
        const Path path = Path("moves") / index / "move";
        std::vector<std::string> kinds = operandsOf(patch.at(path).text, "or");
        if (std::erase(kinds, piece) > 0)
            kinds.empty() ? patch.remove(path.parent()) : patch.set(path, textValue(base::joined(kinds, " or ")));
    }
    patch.remove(Path("pieces") / piece);
}

} // namespace tafla::editor
