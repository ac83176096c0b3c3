// A game's problems as they are put to somebody who works in the forms and has never seen the file.
#pragma once

#include "editor/Sketch.h"

#include <QString>

namespace tafla::gui::design {

/// Fields go by their labels, and advice names a control where the file's own message quotes a line to type.
QString problemText(const rules::Value& file, const editor::Finding& finding);

} // namespace tafla::gui::design
