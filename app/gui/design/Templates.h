// The games of resources/templates, which new games begin as.
#pragma once

#include "base/Message.h"

namespace tafla::gui::design {

struct Template {
    Message title;
    std::string text;
};

/// The blank board comes first.
std::vector<Template> templates();

} // namespace tafla::gui::design
