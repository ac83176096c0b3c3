// Scripted games for tests.
#pragma once

#include "base/Limits.h"
#include "base/TextFile.h"
#include "rules/Games.h"
#include "rules/Scripted.h"

namespace tafla::test {

/// One of the files beside this one.
inline rules::GameSource scriptFile(const std::string& id)
{
    const auto path = std::filesystem::path(TAFLA_TEST_SCRIPTS) / (id + ".tafla");
    return {id, id + ".tafla", must(base::readFile(path, base::limits::gameFileBytes))};
}

/// A game whose one action, `go`, runs some Lua on line 13 of its file. More may follow from line 15.
inline rules::GameSource gameThatRuns(const std::string& lua, const std::string& more = {})
{
    return duel(R"(board = { size = 3 }
pieces = { stone = {} }
[script]
lua = '''
function start() return { n = 0 } end
function turn(s) return 1 end
function winners(s) return s.n >= 3 and { 1 } end
function view(s) end
action "go" { play = function(s) s.n = s.n + 1
)" + lua + "\nend }\n"
                + more + "\n'''\n");
}

inline rules::ScriptedRunner& scriptOf(const rules::Cursor& cursor)
{
    return *rules::scripted(cursor.runner());
}

inline std::vector<std::string> textsOf(const std::vector<Message>& messages)
{
    std::vector<std::string> texts;
    std::ranges::transform(messages, std::back_inserter(texts), &Message::text);
    return texts;
}

} // namespace tafla::test
