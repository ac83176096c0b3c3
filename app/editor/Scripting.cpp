#include "editor/Scripting.h"

#include "rules/script/Loading.h"

#include <algorithm>

namespace tafla::editor {
namespace {

constexpr std::string_view firstScript = R"(
-- All that the game remembers is one table, which every function gets as s.
function start() return { turn = 1, owners = {}, left = #board.cells } end

function turn(s) return s.turn end

action "place" {
  label = "Place a piece",
  takes = { a_site("Where?", board.cells) },
  check = function(s, seat, cell)
    if s.owners[cell] then return "That cell is taken." end
  end,
  play = function(s, seat, cell)
    s.owners[cell], s.left, s.last = seat, s.left - 1, seat
    s.turn = seat % seats + 1
    tell(say("%1 takes %2.", seat_name(seat), board.name[cell]))
  end,
}

function winners(s)
  if s.left == 0 then return { s.last }, "The last free cell wins." end
end

function view(s, viewer)
  for cell, seat in pairs(s.owners) do put(cell, PIECE, seat) end
end
)";

} // namespace

int firstScriptLine(const Document& document)
{
    return rules::script::firstLineOf(document.at(scriptPath()), document.text());
}

bool scriptHasLine(const Document& document, int line)
{
    const Value& lua = document.at(scriptPath());
    const int own = line - firstScriptLine(document);
    return document.isReadable() && lua && own >= 0 && own <= std::ranges::count(lua.text, '\n');
}

void addScript(Patch& patch)
{
    if (patch.file()["pieces"].items.empty())
        patch.set(Path("pieces") / "stone", tableValue());
    for (const std::string_view block : rules::script::replacedBlocks) {
        if (patch.file()[block])
            patch.remove(Path(block));
    }
    const std::vector<Value>& pieces = patch.file()["pieces"].items;
    const std::string piece = pieces.empty() ? "" : pieces.front().key;
    patch.set(Path("script"),
              tableValue({{"lua", textValue("local PIECE = \"" + piece + "\"\n" + std::string(firstScript))}}));
}

} // namespace tafla::editor
