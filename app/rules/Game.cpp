#include "rules/Game.h"

#include "base/Text.h"

namespace tafla::rules {

std::string Option::text() const
{
    if (kind == Kind::Switch)
        return value != 0 ? "true" : "false";
    return base::numberText(value);
}

Options Description::chosenOptions() const
{
    Options chosen;
    for (const Option& option : options)
        chosen[option.name] = option.text();
    return chosen;
}

} // namespace tafla::rules
