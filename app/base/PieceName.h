// The name of a piece, which may be translated differently from game to game.
#pragma once

#include "base/Message.h"

#include <algorithm>
#include <functional>

namespace tafla::base {

/// As `Message::fromGame`, in the light of all the game's `kinds`: in German, the "king" among men is a "Dame".
template <typename Kinds, typename Name>
Message pieceName(std::string text, const Kinds& kinds, Name nameOfKind)
{
    std::ranges::replace(text, '_', ' ');
    std::string context = "games/";
    for (const auto& kind : kinds)
        context += (context.back() == '/' ? "" : " ") + std::invoke(nameOfKind, kind);
    return {context.c_str(), std::move(text)};
}

} // namespace tafla::base
