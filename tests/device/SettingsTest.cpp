#include "device/PluginInfo.h"
#include "support/Results.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tafla::device {
namespace {

Result<PluginInfo> withSettings(const QByteArray& settings)
{
    return PluginInfo::fromMetadata(
        QJsonDocument::fromJson(R"({"name": "lamp", "abilities": ["output", "later"], "settings": [)" + settings + "]}")
            .object());
}

PluginInfo lamp()
{
    return test::must(withSettings(R"(
        {"name": "source", "type": "path", "required": true, "help": "Where it is."},
        {"name": "note", "type": "text"},
        {"name": "baud", "type": "integer", "min": 300, "max": 4000000, "default": 1000000},
        {"name": "gain", "type": "number", "min": 0.5},
        {"name": "stills", "type": "switch"},
        {"name": "mode", "type": "choice", "choices": ["slow", {"value": "fast", "label": "Quick"}]})"));
}

TEST(Settings, everySettingGetsATypedValue)
{
    const QVariantMap expected{{"source", "a"}, {"note", ""},      {"baud", 1000000LL},
                               {"gain", 0.5},   {"stills", false}, {"mode", "slow"}};
    EXPECT_EQ(test::must(lamp().parseSettings("source=a")), expected);

    const QVariantMap given = test::must(lamp().parseSettings("mode=FAST, stills=true,gain=2.5,baud=300,source=a,"
                                                              "note=b"));
    EXPECT_EQ(given,
              (QVariantMap{
                  {"source", "a"}, {"note", "b"}, {"baud", 300LL}, {"gain", 2.5}, {"stills", true}, {"mode", "fast"}}));
}

TEST(Settings, aPathMayHoldAnyPunctuation)
{
    for (const auto& [typed, meant] : std::vector<std::pair<QString, QString>>{
             {"My photos, 2024/a b.jpg", "My photos, 2024/a b.jpg"},
             {"C:/x=1/y:2,3.png", "C:/x=1/y:2,3.png"},
             {"Zoë's \"best\".png", "Zoë's \"best\".png"},
             {R"("a,stills=false,""b""")", R"(a,stills=false,"b")"},
             {"~/a.png", QDir::homePath() + "/a.png"},
         }) {
        const QVariantMap values = test::must(lamp().parseSettings("source=" + typed + ",stills=true"));
        EXPECT_EQ(values["source"].toString().toStdString(), meant.toStdString());
        EXPECT_EQ(values["stills"], true);
        EXPECT_EQ(test::must(lamp().parseSettings(lamp().deviceText(values).section(':', 1))), values);
    }
}

TEST(Settings, anExistingFileWhoseNameLooksLikeSettingsNeedsNoQuotes)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("shots,iso=100,mode=fast");
    ASSERT_TRUE(QDir().mkdir(path));
    const QVariantMap values = test::must(lamp().parseSettings("source=" + path + ",stills=true"));
    EXPECT_EQ(values["source"], path);
    EXPECT_EQ(values["mode"], "slow");
}

TEST(Settings, aRefusalQuotesWhatIsWrong)
{
    for (const auto& [text, expected] : std::vector<std::pair<QString, std::string>>{
             {"", "needs the setting \"source\". Where it is."},
             {"source=", "needs the setting \"source\""},
             {"source=a,stils=true", "Did you mean \"stills\"?"},
             {"source=a,colour=red", "It has: source, note, baud"},
             {"source=a,source=b", "given twice"},
             {"a.png", "key=value, not as \"a.png\""},
             {"source=\"a", "has to end with one"},
             {"source=a,baud=12", "from 300 to 4000000, so it cannot be 12"},
             {"source=a,baud=1.5", "whole number, not \"1.5\""},
             {"source=a,gain=0", "at least 0.5"},
             {"source=a,gain=nan", "not \"nan\""},
             {"source=a,stills=maybe", "true or false"},
             {"source=a,mode=warp", "slow, fast"},
         })
        EXPECT_THAT(test::refusal(lamp().parseSettings(text)), testing::HasSubstr(expected));
}

TEST(Settings, onlyWhatDiffersFromTheDefaultsIsWritten)
{
    EXPECT_EQ(lamp().deviceText({{"source", "a"}, {"baud", 4e6}, {"gain", 0.5}}).toStdString(),
              "lamp:source=a,baud=4000000");
}

TEST(Settings, faultyMetadataIsRefused)
{
    for (const auto& [settings, expected] : std::vector<std::pair<QByteArray, std::string>>{
             {R"({"name": "a=b", "type": "text"})", "cannot be a name"},
             {R"({"name": "a", "type": "colour"})", "unknown type"},
             {R"({"name": "a", "type": "choice"})", "no choices"},
             {R"({"name": "a", "type": "integer", "max": 3, "default": 4})", "at most 3"},
             {R"({"name": "a", "type": "text"}, {"name": "a", "type": "path"})", "declared twice"},
         })
        EXPECT_THAT(test::refusal(withSettings(settings)), testing::HasSubstr(expected));
}

TEST(Settings, helpIsTranslatedWhenShown)
{
    const PluginInfo info = lamp();
    base::setTranslator([](const char* context, const char* text) { return std::string(context) + ": " + text; });
    const std::string help = info.settings.front().help.text();
    base::setTranslator(nullptr);
    EXPECT_EQ(help, "plugins: Where it is.");
}

} // namespace
} // namespace tafla::device
