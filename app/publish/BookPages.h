// Sets a rule book on pages, in two columns.
#pragma once

#include "publish/Booklet.h"
#include "publish/RuleBook.h"

namespace tafla::publish {

Booklet typesetRuleBook(const RuleBook& book, Paper paper);

} // namespace tafla::publish
