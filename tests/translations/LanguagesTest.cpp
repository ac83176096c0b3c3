// The real catalogues, as the real tafla-cli speaks them.
#include "device/Languages.h"

#include "device/QtText.h"
#include "rules/Load.h"
#include "rules/file/Spec.h"
#include "rules/words/Sentences.h"

#include <QCoreApplication>
#include <QProcess>

#include <gmock/gmock.h>

namespace tafla::device {
namespace {

using testing::HasSubstr;

std::string saidIn(const QString& languages, const QString& line)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LANGUAGE", languages);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(QCoreApplication::applicationDirPath() + "/tafla-cli", QProcess::splitCommand(line));
    EXPECT_TRUE(process.waitForFinished(120'000));
    return process.readAll().toStdString();
}

TEST(Languages, theFirstThatTaflaSpeaksIsChosen)
{
    EXPECT_EQ(spokenLanguage({"de-AT", "en"}), "de");
    EXPECT_EQ(spokenLanguage({"tlh", "es-MX", "de"}), "es");
    EXPECT_EQ(spokenLanguage({"en-GB", "de"}), "en");
    EXPECT_EQ(spokenLanguage({"C"}), "en");
}

TEST(Languages, aScopeChangesTheLanguageUntilItEnds)
{
    installTranslations();
    const Message move = Message("rules", "Move %1: %2").with(2, "a1");
    const LanguageScope german("de");
    for (const auto& [language, said] : {std::pair{"en", "Move 2: a1"}, {"", "Zug 2: a1"}}) {
        const LanguageScope inner(language);
        EXPECT_EQ(move.text(), said);
    }
    EXPECT_EQ(move.text(), "Zug 2: a1");
}

TEST(Languages, phrasesAgreeWithThePiecesOfTheirGame)
{
    installTranslations();
    const auto said = [](const char* language, const char* game, const char* sites) {
        const LanguageScope scope(language);
        const rules::Value file = rules::readSpec(rules::findGame(game)->text);
        return rules::Sentences(file, {}).expression(sites, rules::Sort::Sites).text();
    };
    EXPECT_EQ(said("de", "chess", "empty and next_to(side, enemy and king)"),
              "ein leeres Feld neben einem gegnerischen König");
    EXPECT_EQ(said("de", "checkers", "empty and next_to(side, enemy and king)"),
              "ein leeres Feld neben einer gegnerischen Dame");
    EXPECT_EQ(said("de", "chess", "queen or rook"), "eine Dame oder ein Turm");
    EXPECT_EQ(said("es", "checkers", "empty and next_to(side, enemy and king)"),
              "una casilla vacía junto a una dama enemiga");
    EXPECT_EQ(said("es", "go", "next_to(side, to)"), "un punto junto al punto recién jugado");
}

TEST(Languages, theSentencesOfCodeGamesAndPluginsAreTranslated)
{
    const QString refused = "show tic-tac-toe --moves \"a1 a1\"";
    EXPECT_THAT(saidIn("de", refused), testing::ContainsRegex("Zug 2: .*Dieses Feld ist schon markiert"));
    EXPECT_THAT(saidIn("es", refused), HasSubstr("Esa casilla ya está marcada."));
    EXPECT_THAT(saidIn("en:de", refused), HasSubstr("That square is already marked."));
    EXPECT_THAT(saidIn("de", "show chess"), HasSubstr("P Bauer, N Springer"));
    EXPECT_THAT(saidIn("de", "devices"), HasSubstr("Ein Taster"));
}

} // namespace
} // namespace tafla::device
