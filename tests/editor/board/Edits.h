// A document that is edited as the designer's tools do it.
#pragma once

#include "editor/Document.h"
#include "editor/board/Survey.h"
#include "rules/Cursor.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <gmock/gmock.h>

namespace tafla::editor {

class Edited {
public:
    /// A bundled id, or else lines that follow a name, two seats and a move that places a stone.
    explicit Edited(const std::string& source)
        : document(source.find('=') == std::string::npos
                       ? test::must(rules::findGame(source)).text
                       : "format = 1\nname = \"T\"\nseats = [\"White\", \"Black\"]\nmoves = [{ place = \"stone\" }]\n"
                             + source + (source.find("pieces") == std::string::npos ? "\n[pieces.stone]\n" : "\n"))
    {
    }

    std::shared_ptr<const Survey> survey() const
    {
        return std::make_shared<Survey>(document.file(), *document.sketch());
    }
    board::SiteSet sites(const std::string& expression) const { return test::must(survey()->sites(expression)); }
    board::Site site(const std::string& name) const { return document.sketch()->board().find(name); }
    board::Point centre(const std::string& name) const { return document.sketch()->board()[site(name)].centre; }

    /// Calls `change(patch, survey, arguments…)`.
    template <typename Change, typename... Arguments>
    Result<> attempt(const Change& change, const Arguments&... arguments)
    {
        return document.edit("edit", [&](Patch& patch) { change(patch, *survey(), arguments...); });
    }
    template <typename Change, typename... Arguments>
    void apply(const Change& change, const Arguments&... arguments)
    {
        test::must(attempt(change, arguments...));
    }

    /// The value at a path such as `pieces.pawn.start`, with a list's items between bars.
    std::string at(const std::string& dotted) const
    {
        Path path;
        for (const QString& step : QString::fromStdString(dotted).split('.'))
            path = step[0].isDigit() ? path / step.toInt() : path / step.toStdString();
        std::string text;
        for (const Value& item : document.at(path).each())
            text += (text.empty() ? "" : "|") + item.text;
        return text;
    }

    rules::Cursor start() const
    {
        if (!document.game())
            throw std::runtime_error(document.findings().front().problem.message.text() + "\n" + document.text());
        return rules::Cursor(document.game());
    }

    Document document;
};

inline std::string namesOf(const board::Board& board, const board::SiteSet& sites)
{
    std::string names;
    for (const board::Site site : sites)
        names += (names.empty() ? "" : " ") + board[site].name;
    return names;
}

} // namespace tafla::editor
