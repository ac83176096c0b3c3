#include "platform/PlainLocale.h"

#include <clocale>

namespace tafla::platform {

PlainLocale::PlainLocale()
{
    _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    std::setlocale(LC_ALL, "C");
}

PlainLocale::~PlainLocale()
{
    _configthreadlocale(_DISABLE_PER_THREAD_LOCALE);
}

} // namespace tafla::platform
