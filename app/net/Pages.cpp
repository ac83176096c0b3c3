#include "net/Pages.h"

#include <QDir>

#include <map>

/// The macro has to stand outside every namespace.
static void loadPhoneFiles()
{
    Q_INIT_RESOURCE(phone);
}

namespace tafla::net {
namespace {

std::map<QString, Page> readPages()
{
    const std::map<QString, QByteArray> types{{"html", "text/html; charset=utf-8"},
                                              {"css", "text/css; charset=utf-8"},
                                              {"js", "text/javascript; charset=utf-8"},
                                              {"svg", "image/svg+xml"}};
    loadPhoneFiles();
    std::map<QString, Page> pages;
    for (const QFileInfo& entry : QDir(QStringLiteral(":/phone")).entryInfoList(QDir::Files)) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
            pages[u'/' + entry.fileName()] = {types.at(entry.suffix()), file.readAll()};
    }
    pages["/"] = pages["/teacher"] = pages.at("/index.html");
    return pages;
}

} // namespace

std::optional<Page> pageAt(const QString& path)
{
    static const std::map<QString, Page> pages = readPages();
    const auto found = pages.find(path);
    return found == pages.end() ? std::nullopt : std::optional(found->second);
}

} // namespace tafla::net
