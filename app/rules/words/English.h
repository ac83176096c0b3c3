// The little grammar that phrases are put together with.
#pragma once

#include "base/Message.h"

#include <span>

namespace tafla::rules {

using Phrases = std::vector<Message>;

/// "a, b and c"
Message allOf(const Phrases& phrases);
/// "a, b or c"
Message oneOf(const Phrases& phrases);
/// Either may be empty.
Message followedBy(const Message& first, const Message& second);

/// A name from a game file, with spaces for its underscores.
Message spoken(std::string_view name);
Message inQuotes(std::string_view name);
Message pluralOf(std::string_view name);
/// "a pawn" or "an officer"
Message withArticle(const Message& noun);

} // namespace tafla::rules
