// Reading and writing records in a line of a test.
#pragma once

#include "record/Collection.h"
#include "record/Notes.h"
#include "record/Walker.h"
#include "support/Results.h"

#include <gmock/gmock.h>

namespace tafla::record {

using test::must;
using test::refusal;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

inline Collection fileOf(const std::string& text, const std::string& extension)
{
    return must(Collection::fromBytes(text, "sample" + extension));
}

inline Replayed gameIn(const std::string& text, const std::string& extension)
{
    return must(fileOf(text, extension).replay(0));
}

inline std::string refusalOf(const std::string& text, const std::string& extension)
{
    const auto file = Collection::fromBytes(text, "sample" + extension);
    return file ? refusal(file->read(0)) : refusal(file);
}

/// As people write the moves, with a dot for a node that has none.
inline std::string mainLine(const Record& record)
{
    const std::vector<Spelling> spellings = must(spellingsOf(record));
    std::string text;
    for (const MoveTree::NodeId node : record.tree.lineTo(record.current))
        text += (text.empty() ? "" : " ") + (spellings[node].text.empty() ? "." : spellings[node].text);
    return text;
}

inline Record through(const Record& record, Format format)
{
    return gameIn(must(writeRecord(record, format)), std::string(extensionOf(format))).record;
}

} // namespace tafla::record
