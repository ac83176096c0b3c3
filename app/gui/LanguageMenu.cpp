#include "gui/LanguageMenu.h"

#include "device/Languages.h"
#include "gui/UserFiles.h"

#include <QCoreApplication>
#include <QLocale>
#include <QMessageBox>
#include <QTranslator>

namespace tafla::gui {
namespace {

constexpr auto languageKey = "language";

//: The name of your language, in that language. Say so if a machine made the translation.
constexpr auto ownName = QT_TRANSLATE_NOOP("language", "English");
constexpr auto fromNextStart = QT_TRANSLATE_NOOP("language", "Tafla will use this language when you next start it.");

} // namespace

LanguageMenu::LanguageMenu(QWidget* parent) : QMenu(parent)
{
    setObjectName("languageMenu");
    connect(this, &QMenu::aboutToShow, this, &LanguageMenu::fill);
}

void LanguageMenu::applyChoice()
{
    const QString language = userSettings().value(languageKey).toString();
    if (!language.isEmpty())
        QLocale::setDefault(QLocale(QLocale(language).language(), QLocale::system().territory()));
}

void LanguageMenu::fill()
{
    clear();
    offer({}, tr("As on this computer"), QCoreApplication::translate("language", fromNextStart));
    addSeparator();
    offer("en", ownName, fromNextStart);
    for (const QString& language : device::translatedLanguages()) {
        if (QTranslator translator; translator.load("tafla_" + language, device::translationsFolder())) {
            const QString title = translator.translate("language", ownName);
            const QString confirmation = translator.translate("language", fromNextStart);
            offer(language, title.isEmpty() ? language : title, confirmation.isEmpty() ? fromNextStart : confirmation);
        }
    }
}

void LanguageMenu::offer(const QString& language, const QString& title, const QString& confirmation)
{
    QAction* action = addAction(title, this, [this, language, title, confirmation] {
        userSettings().setValue(languageKey, language);
        auto* box = new QMessageBox(QMessageBox::Information, title, confirmation, QMessageBox::Ok, parentWidget());
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
    action->setCheckable(true);
    action->setChecked(userSettings().value(languageKey).toString() == language);
}

} // namespace tafla::gui
