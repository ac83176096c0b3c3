#include "device/Catalogue.h"

#include "support/Results.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tafla::device {
namespace {

using test::must;
using test::refusal;
using testing::AllOf;
using testing::HasSubstr;

QString ledsFile()
{
    return Catalogue::usualFolders().back() + "/leds.so";
}

class CatalogueTest : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(QFile::copy(ledsFile(), folder.filePath("leds.so"))); }

    QTemporaryDir folder;
};

TEST_F(CatalogueTest, findsThePlugInsBesideTheProgram)
{
    const Catalogue catalogue;
    const PluginInfo* leds = must(catalogue.find("leds"));
    EXPECT_TRUE(leds->can(Ability::Output));
    EXPECT_FALSE(leds->can(Ability::Input));
    EXPECT_NE(qobject_cast<Output*>(must(catalogue.create("leds")).get()), nullptr);
}

TEST_F(CatalogueTest, theEnvironmentsFoldersComeFirst)
{
    qputenv("TAFLA_PLUGIN_PATH", ("/no/such/folder:" + folder.path()).toUtf8());
    const auto restore = qScopeGuard([] { qunsetenv("TAFLA_PLUGIN_PATH"); });
    const Catalogue catalogue;
    EXPECT_EQ(must(catalogue.find("leds"))->file, folder.filePath("leds.so"));
    EXPECT_EQ(std::ranges::count(catalogue.plugins(), QString("leds"), &PluginInfo::name), 1);
}

TEST_F(CatalogueTest, damagedAndForeignPlugInsAreReportedAndTheRestWork)
{
    ASSERT_TRUE(QFile::copy(FUTURE_PLUGIN, folder.filePath("future.so")));
    ASSERT_TRUE(QFile::copy(ledsFile(), folder.filePath("torn.so")));
    ASSERT_TRUE(QFile::resize(folder.filePath("torn.so"), 2000));

    // The copy of leds has lost the libraries beside it, so another plug-in has to show that the rest work.
    const Catalogue catalogue({folder.path(), Catalogue::usualFolders().back()});
    EXPECT_EQ(catalogue.problems().size(), 2U);
    EXPECT_THAT(refusal(catalogue.create("future")), AllOf(HasSubstr("future.so"), HasSubstr("org.tafla.Plugin/99")));
    EXPECT_THAT(refusal(catalogue.parse("torn:a=1")), AllOf(HasSubstr("torn.so"), HasSubstr("damaged")));
    EXPECT_TRUE(catalogue.create("camera"));
}

TEST_F(CatalogueTest, aPlugInThatVanishedIsDescribedButNotLoaded)
{
    const Catalogue catalogue({folder.path()});
    ASSERT_TRUE(QFile::remove(folder.filePath("leds.so")));
    EXPECT_EQ(must(catalogue.parse("leds:brightness=7")).settings["brightness"], 7);
    EXPECT_THAT(refusal(catalogue.create("leds")), HasSubstr("cannot be loaded"));
}

TEST_F(CatalogueTest, anUnknownNameGetsASuggestion)
{
    const Catalogue catalogue({folder.path()});
    EXPECT_THAT(refusal(catalogue.parse("led:port=x")), HasSubstr("Did you mean \"leds\"?"));
    EXPECT_THAT(refusal(catalogue.parse("projector")), HasSubstr("are: leds."));
    EXPECT_THAT(refusal(Catalogue(QStringList()).parse("leds")), HasSubstr("no plug-ins"));
}

TEST_F(CatalogueTest, aDeviceHasToHaveTheAbilitiesThatItDeclares)
{
    const Catalogue real;
    Catalogue catalogue((QStringList()));
    const std::shared_ptr<Plugin> borrowed(must(real.load("leds")), [](Plugin*) {});
    catalogue.add({.name = "boaster", .abilities = {Ability::Output, Ability::Input}}, borrowed);
    EXPECT_THAT(refusal(catalogue.create("boaster")), HasSubstr("\"input\""));
}

} // namespace
} // namespace tafla::device
