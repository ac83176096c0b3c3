// The little grammar that phrases are put together with.
#pragma once

#include "base/Message.h"

#include <span>

namespace tafla::rules {

struct Value;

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
/// One of the game's `kinds` of piece: "man" or "men".
Message nameOfKind(const Value& kinds, std::string_view name, bool many = false);
/// "a pawn" or "an officer"
Message withArticle(const Message& noun);

} // namespace tafla::rules
