// The window as a whole: its size, its theme, and how it copes without plug-ins.
#include "device/Languages.h"
#include "gui/LanguageMenu.h"
#include "gui/WindowTest.h"
#include "support/Results.h"

namespace tafla::gui {

TEST_F(WindowTest, everyPageFitsASmallLaptopAndNamesItsControls)
{
    launch();
    for (const auto& [button, content] :
         {std::pair{"libraryButton", "where"}, {"cameraButton", "source"}, {"playButton", "board"}}) {
        press(button);
        the(content);
        EXPECT_LE(window->minimumSizeHint().width(), 1024) << button;
        EXPECT_LE(window->minimumSizeHint().height(), 640) << button;
        for (const QWidget* widget : window->findChildren<QWidget*>()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy()) {
                EXPECT_NE(widget->accessibleName() + widget->property("text").toString(), "")
                    << widget->metaObject()->className() << " behind " << button;
            }
        }
    }
}

TEST_F(WindowTest, theThemeIsRemembered)
{
    launch();
    const int light = qGray(window->grab().toImage().pixel(2, 2));
    press("themeButton");
    launch();
    EXPECT_GT(light, 200);
    EXPECT_LT(qGray(window->grab().toImage().pixel(2, 2)), 60);
}

TEST_F(WindowTest, theLanguagesSayThatAMachineMadeThemAndTheChoiceIsKept)
{
    launch();
    press("languageButton");
    const QList<QAction*> choices = window->findChild<LanguageMenu*>()->actions();
    const auto german = std::ranges::find(choices, "Deutsch (maschinell übersetzt)", &QAction::text);
    ASSERT_NE(german, choices.end());
    (*german)->trigger();

    LanguageMenu::applyChoice();
    EXPECT_EQ(device::spokenLanguage(QLocale().uiLanguages()), "de");
    QLocale::setDefault(QLocale::system());
}

TEST_F(WindowTest, aVirtualTableWithoutItsCameraGivesWayToTheScreen)
{
    const device::Catalogue installed;
    const QString simulator = test::must(installed.find("virtual"))->file;
    ASSERT_TRUE(QFile::link(simulator, folder.filePath(QFileInfo(simulator).fileName())));
    launch({}, {"1"}, device::Catalogue({folder.path()}));
    waitForText("playProblem", "camera");
    click("d6");
    waitForMoves("4 1");
    EXPECT_EQ(matchFiles().size(), 1);
}

TEST_F(WindowTest, withoutPlugInsTheGameIsPlayedOnTheScreen)
{
    launch({}, {"1"}, device::Catalogue(QStringList()));
    EXPECT_THAT(textOf("playProblem"), testing::HasSubstr("not installed"));
    click("d6");
    waitForMoves("4 1");
    press("cameraButton");
    waitForText("wizardProblem", "camera");
    EXPECT_FALSE(the("next").isEnabled());
}

} // namespace tafla::gui
