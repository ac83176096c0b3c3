#include "editor/board/Misfits.h"

#include "base/Text.h"
#include "editor/Values.h"
#include "editor/board/SiteRenamer.h"

#include <algorithm>

namespace tafla::editor {
namespace {

/// They are no errors, since a rule may well speak of a row that a smaller board lacks.
void findEmptyBands(const Value& value, const Path& path, const Survey& survey, const Survey& earlier,
                    std::vector<Finding>& found)
{
    for (std::size_t index = 0; index < value.items.size(); ++index) {
        const Value& item = value.items[index];
        findEmptyBands(item, value.type == Value::Type::List ? path / index : path / item.key, survey, earlier, found);
    }
    const std::string& text = value.text;
    for (const char* function : {"row(", "column(", "rank("}) {
        for (std::size_t at = text.find(function); at != text.npos; at = text.find(function, at + 1)) {
            const std::string call = text.substr(at, text.find(')', at) + 1 - at);
            const Result<board::SiteSet> now = survey.sites(call);
            if (now && now->empty() && !earlier.sites(call).value_or(board::SiteSet()).empty()) {
                const Message why = Message("editor", "The board has no %1.").with(base::excerpt(call));
                found.push_back({{rules::Problem::Severity::Warning, value.line, why}, path});
            }
        }
    }
}

} // namespace

std::vector<Finding> misfitsOf(const Value& file, const std::vector<Finding>& findings, const Survey& survey,
                               const std::vector<Finding>& earlierFindings, const Survey& earlier)
{
    std::vector<Finding> misfits;
    std::ranges::copy_if(findings, std::back_inserter(misfits), [&](const Finding& finding) {
        return finding.problem.severity == rules::Problem::Severity::Error
               && std::ranges::none_of(earlierFindings, [&](const Finding& old) {
                      return old.path == finding.path && old.problem.message == finding.problem.message;
                  });
    });
    findEmptyBands(file, {}, survey, earlier, misfits);
    for (const Value& entry : file["positions"].items) {
        const std::string& text = entry["position"].text;
        if (SiteRenamer::byName(earlier, survey.terrain()).position(text) != text) {
            misfits.push_back(
                {{rules::Problem::Severity::Warning, entry.line, Message("editor", "Some of its cells are gone.")},
                 Path("positions") / entry.key});
        }
    }
    return misfits;
}

void dropMisfits(Patch& patch, const Survey& earlier, const Survey& survey)
{
    SiteRenamer::byName(earlier, survey.terrain()).applyTo(patch);
    if (const Value& holes = patch.at(Path("board") / "holes")) {
        const std::string text = SiteRenamer::byName(earlier.whole(), survey.whole().terrain()).expression(holes.text);
        patch.set(Path("board") / "holes", text == "nowhere" ? Value() : textValue(text));
    }
}

bool canDropMisfits(const std::string& text, const Survey& earlier, const Survey& survey)
{
    Patch patch(text);
    dropMisfits(patch, earlier, survey);
    return patch.text().value_or(text) != text;
}

} // namespace tafla::editor
