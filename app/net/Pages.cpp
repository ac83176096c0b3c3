#include "net/Pages.h"

#include "base/Message.h"
#include "device/Languages.h"

#include <QDir>
#include <QRegularExpression>

#include <map>
#include <set>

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

const std::map<QString, Page>& allPages()
{
    static const std::map<QString, Page> pages = readPages();
    return pages;
}

/// A catalogue cannot be listed, so the scripts are searched for what they say.
std::set<QString> findSentences()
{
    const QRegularExpression saying(QStringLiteral(R"re(\bsay\(\s*"([^"\\]+)")re"));
    std::set<QString> sentences;
    for (const auto& [path, page] : allPages()) {
        const QString text = QString::fromUtf8(page.content);
        for (const QRegularExpressionMatch& match : saying.globalMatch(text))
            sentences.insert(match.captured(1));
    }
    return sentences;
}

} // namespace

std::optional<Page> pageAt(const QString& path)
{
    const auto found = allPages().find(path);
    return found == allPages().end() ? std::nullopt : std::optional(found->second);
}

QString languageFor(const QString& accepted)
{
    constexpr qsizetype longestHeader = 200;
    // Browsers list them in the order of their weights.
    QStringList preferred;
    for (const QString& entry : accepted.left(longestHeader).split(u',', Qt::SkipEmptyParts))
        preferred << entry.section(u';', 0, 0).trimmed().toLower();
    return preferred.isEmpty() ? QString() : device::spokenLanguage(preferred);
}

QJsonObject pageSentences(const QString& language)
{
    static const std::set<QString> english = findSentences();
    const QString spoken = language.isEmpty() ? QStringLiteral("en") : language;
    const device::LanguageScope scope(spoken);
    // No literal, so that lupdate passes it over.
    constexpr const char* context = "phone";
    QJsonObject sentences;
    for (const QString& sentence : english) {
        if (const QString text = QString::fromStdString(Message(context, sentence.toStdString()).text());
            text != sentence)
            sentences[sentence] = text;
    }
    return {{"language", spoken}, {"sentences", sentences}};
}

} // namespace tafla::net
