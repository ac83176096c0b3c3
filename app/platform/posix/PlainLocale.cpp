#include "platform/PlainLocale.h"

#include <clocale>
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace tafla::platform {

PlainLocale::PlainLocale()
{
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    m_previous = uselocale(plain);
}

PlainLocale::~PlainLocale()
{
    uselocale(static_cast<locale_t>(m_previous));
}

} // namespace tafla::platform
