// The marks of grammar in translations.
#include "base/Inflection.h"

#include <gtest/gtest.h>

namespace tafla::base {
namespace {

Wording translated(std::string pattern, std::vector<Wording> arguments = {})
{
    return {Wording::Kind::Translated, std::move(pattern), std::move(arguments)};
}

TEST(Inflection, anArticleAgreesWithItsNounAndTheCaseThatIsAsked)
{
    const auto said = [](const char* sentence, const char* noun) {
        const Wording one = translated("{f dat:einer|f:eine|dat:einem|akk:einen|ein} %1", {translated(noun)});
        return inflected(translated(sentence, {one}));
    };
    EXPECT_EQ(said("%1 zieht", "{=m}Bauer{akk:n|dat:n}"), "ein Bauer zieht");
    EXPECT_EQ(said("Schlage %1{akk}", "{=m}Bauer{akk:n|dat:n}"), "Schlage einen Bauern");
    EXPECT_EQ(said("neben %1{dat}", "{=f}Dame"), "neben einer Dame");
    EXPECT_EQ(said("neben %1{dat}", "Yeti"), "neben einem Yeti");
}

TEST(Inflection, aRequestReplacesOrAddsToWhatWasAskedOfThePhrase)
{
    const Wording word = translated("{a b:both|a:first|b:second}");
    EXPECT_EQ(inflected(translated("%1{a}", {translated("%1 %1{b} %1{+b} %1{c}.", {word})})), "first second both .");
}

TEST(Inflection, aChoiceCanFollowAnyArgumentAndHoldFurtherMarks)
{
    const std::vector arguments{translated("2"), translated("{=f p}ficha{x:s}")};
    EXPECT_EQ(inflected(translated("%1 {%2 f:%2{x} {%2 p:rojas|roja}|%2 rojos}", arguments)), "2 fichas rojas");
}

TEST(Inflection, aPhraseCanAddToTheTraitsOfItsArgument)
{
    const Wording plural = translated("{=+p}%1", {translated("{=f}fichas")});
    EXPECT_EQ(inflected(translated("{f p:las|p:los|el} %1", {plural})), "las fichas");
}

TEST(Inflection, onlyTranslationsHaveMarks)
{
    const Wording typed{Wording::Kind::Verbatim, "{a:b} %1"};
    EXPECT_EQ(inflected(translated("%1{a}", {typed})), "{a:b} %1");
    EXPECT_EQ(inflected({Wording::Kind::Original, "{=f}%1{a}", {translated("x")}}), "{=f}x{a}");
    EXPECT_EQ(inflected(translated("{ rule = 1 } {} %2 {open")), "{ rule = 1 } {} %2 {open");
}

} // namespace
} // namespace tafla::base
