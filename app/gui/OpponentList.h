// The computer players that a user can choose: Tafla's own, those that the user designed, and outside engines.
#pragma once

#include "rules/Game.h"

#include <QString>

namespace tafla::gui {

struct ListedOpponent {
    enum class Kind : std::uint8_t { BuiltIn, Designed, Engine };

    Kind kind = Kind::BuiltIn;
    QString name; ///< As engines::makePlayer takes it.
    QString title;
    QString summary;
};

/// Designs and engines are listed for the game that they were made or added for, going by its name.
std::vector<ListedOpponent> opponentsFor(const rules::Game& game);

QString opponentFolder();

/// `name` is `uci:COMMAND` or `gtp:COMMAND`.
void rememberEngine(const rules::Game& game, const QString& name);
void forgetEngine(const rules::Game& game, const QString& name);

} // namespace tafla::gui
