// Lets a view follow the document without working while nobody sees it.
#pragma once

#include "editor/Document.h"

class QWidget;

namespace tafla::gui::design {

enum class Watched : std::uint8_t { Text, TextAndFindings };

/// Calls `refresh` when the view is first shown, and after each change: at once if it is visible, else when it next is.
void watch(QWidget* view, editor::Document& document, std::function<void()> refresh, Watched what = Watched::Text);

} // namespace tafla::gui::design
