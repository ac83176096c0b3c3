// Values for a game file, and the one full form in which the designer sees them.
#pragma once

#include "editor/Path.h"

namespace tafla::editor {

Value textValue(std::string text);
Value numberValue(double number);
Value switchValue(bool on);
/// What was typed for an expression: a number or a switch if it reads as one, else text.
Value typedValue(std::string_view typed);
Value listValue(std::vector<Value> items = {});
Value tableValue(std::vector<std::pair<std::string, Value>> entries = {});

/// A text, a number or a switch.
bool isSingle(const Value& value);

/// Whether two values say the same, wherever they stand and in whatever order a table's keys come.
bool sameValue(const Value& a, const Value& b);

/// The full form of the value at a path: a field that takes many values is a list, even of one, and a block is a
/// table, even where a plain value stood for it. So `to = "empty"` is `to = [{ rule = "empty" }]`.
Value inFull(Value value, const Path& path = {});

/// The shortest form that means the same.
Value inShort(Value value, const Path& path = {});

} // namespace tafla::editor
