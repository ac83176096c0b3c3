// Scripted engines, and the games that they play.
#pragma once

#include "record/Scratch.h"
#include "rules/Cursor.h"
#include "rules/Load.h"

namespace tafla::test {

inline rules::Cursor positionOf(std::string_view game, std::string_view moves = {}, const rules::Options& options = {})
{
    return must(rules::Cursor::open(must(rules::openGame(game, options)), {}, moves));
}

/// A shell script that logs what it is told. `cases` are branches of a `case` on each line, and come before the usual.
class MockEngine {
public:
    static MockEngine uci(const std::string& cases)
    {
        return {"uci", cases + R"(
            uci) printf 'option name UCI_LimitStrength type check\r\noption name UCI_Elo type spin\r\nuciok\r\n';;
            isready) echo readyok;;)"};
    }

    static MockEngine gtp(const std::string& cases) { return {"gtp", cases + R"( *) printf '=\n\n';;)"}; }

    std::string opponent() const { return m_protocol + ":sh '" + m_script.path().string() + "'"; }
    /// A file that the script wrote as "$0.NAME".
    std::string written(const std::string& name = "log") const
    {
        return base::readFile(m_script.path().string() + '.' + name, base::limits::recordBytes).value_or("");
    }

private:
    MockEngine(std::string protocol, const std::string& cases) : m_protocol(std::move(protocol))
    {
        m_script.write("while read -r line; do echo \"$line\" >> \"$0.log\"; case \"$line\" in\n" + cases
                       + "\nesac; done\n");
    }

    std::string m_protocol;
    ScratchFile m_script{"mock engine.sh"};
};

} // namespace tafla::test
