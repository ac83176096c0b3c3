// Records for tests, from a game's id and its moves.
#pragma once

#include "base/Text.h"
#include "record/Walker.h"
#include "rules/Load.h"
#include "support/Results.h"

namespace tafla::test {

inline record::Record recordOf(std::string_view game, std::string_view moves, const std::string& position = {})
{
    record::Record record = record::newRecord(must(rules::openGame(game)), position);
    rules::Cursor cursor = must(record::startOf(record));
    for (const std::string_view text : base::split(moves)) {
        const rules::Move move = must(cursor.parse(text));
        record.goTo(record.tree.play(record.current, cursor.text(move)));
        cursor.play(move);
    }
    return record;
}

constexpr std::string_view scholarsMate = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

} // namespace tafla::test
