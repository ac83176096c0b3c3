#include "device/Languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QTranslator>

#include <map>
#include <mutex>

namespace tafla::device {
namespace {

thread_local const QTranslator* catalogueInScope = nullptr;

/// Empty for English.
const QTranslator& catalogueOf(const QString& language)
{
    static std::mutex mutex;
    static std::map<QString, QTranslator> catalogues;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = catalogues.try_emplace(language);
    if (isNew)
        std::ignore = entry->second.load(QStringLiteral("tafla_") + language, translationsFolder());
    return entry->second;
}

} // namespace

QString translationsFolder()
{
    return QCoreApplication::applicationDirPath() + QStringLiteral("/../share/tafla/translations");
}

QStringList translatedLanguages()
{
    static const QStringList languages = [] {
        QStringList found;
        for (const QFileInfo& file : QDir(translationsFolder()).entryInfoList({QStringLiteral("tafla_*.qm")}))
            found << file.baseName().section(u'_', 1);
        return found;
    }();
    return languages;
}

QString spokenLanguage(const QStringList& preferred)
{
    QString english = QStringLiteral("en");
    const QStringList spoken = translatedLanguages() << english;
    for (QString language : preferred) {
        for (const QString& candidate : {language.replace(u'-', u'_'), language.section(u'_', 0, 0)}) {
            if (spoken.contains(candidate))
                return candidate;
        }
    }
    return english;
}

LanguageScope::LanguageScope(const QString& language) : m_outer(catalogueInScope)
{
    if (!language.isEmpty())
        catalogueInScope = &catalogueOf(language);
}

LanguageScope::~LanguageScope()
{
    catalogueInScope = m_outer;
}

std::string translateInScope(const char* context, const char* text)
{
    const QString translation =
        catalogueInScope ? catalogueInScope->translate(context, text) : QCoreApplication::translate(context, text);
    return translation.isEmpty() ? text : translation.toStdString();
}

} // namespace tafla::device
