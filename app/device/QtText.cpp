#include "device/QtText.h"

#include "device/Languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace tafla::device {
namespace {

/// A portable Tafla carries Qt's catalogues beside its own.
void installCatalogue(const QString& name)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, translationsFolder())
        || translator->load(name, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations()
{
    // The application has just adopted the user's locale, in which C libraries would write 7,5 into files.
    std::setlocale(LC_NUMERIC, "C");
    // Left to choose, QTranslator would pass over English, which has no catalogue, for the user's second language.
    const QString language = spokenLanguage(QLocale().uiLanguages());
    installCatalogue(QStringLiteral("qtbase_") + language);
    installCatalogue(QStringLiteral("tafla_") + language);
    base::setTranslator(translateInScope);
}

} // namespace tafla::device
