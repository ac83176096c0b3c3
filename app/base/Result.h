// Errors as values: whatever a file, peer or device can get wrong comes back as a Result.
#pragma once

#include "base/Message.h"

#include <tl/expected.hpp>

namespace tafla::base {

/// A value, or the sentence that says what is wrong, where, and what to do.
template <typename T = void>
class [[nodiscard]] Result : public tl::expected<T, Message> {
public:
    using tl::expected<T, Message>::expected;
};

inline tl::unexpected<Message> fail(Message why)
{
    return tl::unexpected<Message>(std::move(why));
}

} // namespace tafla::base

namespace tafla {
using base::fail;
using base::Result;
} // namespace tafla
