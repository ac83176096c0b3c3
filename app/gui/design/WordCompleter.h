// Offers the words of expressions while one is typed.
#pragma once

#include "editor/Document.h"

class QLineEdit;

namespace tafla::gui::design {

/// A completion counts as typing: the line edit sends `textEdited`.
void completeWordsIn(QLineEdit* edit, const editor::Document& document);

} // namespace tafla::gui::design
