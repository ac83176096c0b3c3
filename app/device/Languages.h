// The languages into which Tafla has been translated.
#pragma once

#include <QStringList>

#include <string>

class QTranslator;

namespace tafla::device {

/// Where the catalogues are, such as tafla_de.qm.
QString translationsFolder();

/// Codes such as "de", without English.
QStringList translatedLanguages();

/// The first of these, such as "de-AT", that Tafla speaks: a code from `translatedLanguages`, or "en".
QString spokenLanguage(const QStringList& preferred);

/// While it lives, `Message`s on this thread are in this language, as a server needs for each of its callers.
class LanguageScope {
public:
    /// A code from `spokenLanguage`. An empty one changes nothing.
    explicit LanguageScope(const QString& language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    const QTranslator* m_outer;
};

/// In the language of this thread's scope, or else of the program. `installTranslations` gives it to `Message`.
std::string translateInScope(const char* context, const char* text);

} // namespace tafla::device
