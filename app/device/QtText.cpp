#include "device/QtText.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace tafla::device {
namespace {

void installCatalogue(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QLocale(), name, QStringLiteral("_"), folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations()
{
    // The application has just adopted the user's locale, in which C libraries would write 7,5 into files.
    std::setlocale(LC_NUMERIC, "C");
    installCatalogue(QStringLiteral("qtbase"), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue(QStringLiteral("tafla"),
                     QCoreApplication::applicationDirPath() + QStringLiteral("/../share/tafla/translations"));
    base::setTranslator(
        [](const char* context, const char* text) { return QCoreApplication::translate(context, text).toStdString(); });
}

} // namespace tafla::device
