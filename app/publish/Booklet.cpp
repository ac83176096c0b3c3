#include "publish/Booklet.h"

#include <QLocale>

#include <algorithm>
#include <array>

namespace tafla::publish {

Paper usualPaper()
{
    constexpr std::array letterCountries{QLocale::UnitedStates, QLocale::Canada,    QLocale::Mexico,
                                         QLocale::Chile,        QLocale::Colombia,  QLocale::Venezuela,
                                         QLocale::CostaRica,    QLocale::Guatemala, QLocale::Philippines};
    return std::ranges::count(letterCountries, QLocale::system().territory()) > 0 ? Paper::Letter : Paper::A4;
}

QSizeF sizeOf(Paper paper, bool landscape)
{
    const QSizeF upright = paper == Paper::A4 ? QSizeF(210, 297) : QSizeF(215.9, 279.4);
    return landscape ? upright.transposed() : upright;
}

Result<> repeatPages(Booklet& booklet, int copies)
{
    if (const std::int64_t pages = std::ssize(booklet.pages) * copies; pages > mostPages)
        return fail(Message("publish", "That would take %1 pages, and the limit is %2.").with(pages, mostPages));
    const std::vector<Page> one = booklet.pages;
    for (int copy = 1; copy < copies; ++copy)
        booklet.pages.insert(booklet.pages.end(), one.begin(), one.end());
    return {};
}

} // namespace tafla::publish
