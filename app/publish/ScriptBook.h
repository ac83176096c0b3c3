// The rule book of a game with a script: its designer's chapters, and what trial games show of its equipment.
#pragma once

#include "publish/RuleBook.h"
#include "rules/file/Spec.h"

namespace tafla::publish {

RuleBook writeScriptBook(const rules::GamePtr& game, const rules::Value& file, const std::stop_token& stop);

} // namespace tafla::publish
