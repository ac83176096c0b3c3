#include "gui/design/ProblemWords.h"

#include "device/QtText.h"
#include "gui/design/FieldWords.h"

namespace tafla::gui::design {
namespace {

using rules::Field;

struct Rewording {
    Message inFile;
    Message inForms;
};

Message missingField(const Field& field)
{
    return Message("rules", "\"%1\" is missing. %2").with(field.name, field.help);
}

Message missingSites(std::string_view kind)
{
    return Message("rules", "The board has no %1. Add this to [board]: %1 = \"all\"").with(kind);
}

const std::vector<Rewording>& allRewordings()
{
    static const Message noPieces("design", "The game has no pieces yet. Add one on the Pieces tab.");
    static const std::vector<Rewording> table{
        {missingField(*fieldNamed("game", "moves")),
         Message("design", "The game has no moves yet. Add one on the Rules tab.")},
        {missingField(*fieldNamed("game", "pieces")), noPieces},
        {Message("rules", "The game has no pieces. Add one, as in: [pieces.stone]"), noPieces},
        {Message("rules", "The game has no ending, so nobody can win. Add one under [[endings]]."),
         Message("design", "The game has no ending yet, so nobody can win. Add one on the Rules tab.")},
        {Message("rules", "The game has no score. Add one, as in: score = \"count(mine)\""),
         Message("design", "The game has no score yet. Add one with Other › Score on the Rules tab.")},
        {Message("rules", "\"roll\" needs dice. Add them under [turn], as in: roll = { dice = 1, faces = 6 }"),
         Message("design", "The game has no dice to roll. Add them under “Turns and dice” on the Rules tab.")},
        {Message("rules", "Several pieces on a site need this under [board]: piles = true"),
         Message("design", "For several pieces on one cell, turn on “Pieces can pile up” in the board's settings.")},
        {missingSites("edges"),
         Message("design", "The board has no room on its edges. Set “Pieces on edges” in the board's settings.")},
        {missingSites("corners"),
         Message("design", "The board has no room on its corners. Set “Pieces on corners” in the board's settings.")},
        {Message("rules", "A wall stands between two cells, as in: between = \"a1 a2, b1 b2\""),
         Message("design", "A wall stands between two cells. Name them in pairs, as in: a1 a2, b1 b2")},
    };
    return table;
}

/// The block that has the field at a path, and the one that the field holds. Either may be null.
std::array<const rules::Block*, 2> blocksAround(const editor::Path& path)
{
    const editor::Role role = editor::Role::at(path);
    editor::Path outer = path;
    while (!outer.empty() && editor::Role::at(outer).field == role.field)
        outer = outer.parent();
    return {editor::Role::at(outer).block, role.block};
}

} // namespace

QString problemText(const rules::Value& file, const editor::Finding& finding)
{
    const Message& message = finding.problem.message;
    if (const auto known = std::ranges::find(allRewordings(), message, &Rewording::inFile);
        known != allRewordings().end())
        return toQString(known->inForms);

    QString text = toQString(message);
    // A key that no form knows has to be mended in the text, under the names that the text has.
    if (!editor::fieldAt(finding.path))
        return text;
    // What the designer wrote may be quoted too, and words such as "to" and "count" are also the names of fields.
    const std::string& written = editor::valueAt(file, finding.path).text;
    for (const rules::Block* block : blocksAround(finding.path)) {
        for (const Field& field : block ? std::span(block->fields) : std::span<const Field>()) {
            if (written.find(field.name) != std::string::npos)
                continue;
            text.replace('"' + QString::fromUtf8(field.name) + '"',
                         "“" + toQString(wordsFor(block->name, field).label) + "”");
        }
    }
    return text;
}

} // namespace tafla::gui::design
