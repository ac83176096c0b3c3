// The window as a whole: its size, its theme, and how it copes without plug-ins.
#include "device/Languages.h"
#include "gui/LanguageMenu.h"
#include "gui/WindowTest.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <QAccessible>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

namespace tafla::gui {
namespace {

/// What a screen reader would call it.
QString spokenName(QWidget* widget)
{
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
    return widget->accessibleName() + (face ? face->text(QAccessible::Name) : QString());
}

void expectNamedAndReachable(const QWidget& window, const std::string& where)
{
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->focusProxy())
            continue;
        const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
        const std::string which =
            std::string(widget->metaObject()->className()) + " " + widget->objectName().toStdString() + " in " + where;
        EXPECT_TRUE(!takesTab || !spokenName(widget).isEmpty()) << which << " has no name";
        const auto* button = qobject_cast<const QPushButton*>(widget);
        EXPECT_TRUE(!button || takesTab || button->autoExclusive() || !button->shortcut().isEmpty())
            << which << " needs the mouse";
    }
}

} // namespace

TEST_F(WindowTest, everyPageFitsASmallLaptopAndNamesItsControls)
{
    launch();
    for (const char* game : {"connect-four", "catan"}) {
        test::must(window->host().start({test::must(rules::openGame(game))}));
        for (QToolButton* page : window->findChildren<QToolButton*>()) {
            if (page->property("role") != "page" || !page->isCheckable())
                continue;
            const std::string where = page->objectName().toStdString() + " with " + game;
            press(page->objectName());
            QCoreApplication::processEvents();
            expectNamedAndReachable(*window, where);
            for (QTabBar* tabs : window->findChildren<QTabBar*>()) {
                for (int tab = tabs->count() - 1; tabs->isVisible() && tab >= 0; --tab) {
                    tabs->setCurrentIndex(tab);
                    QCoreApplication::processEvents();
                    expectNamedAndReachable(*window, where + ", " + tabs->tabText(tab).toStdString());
                }
            }
            EXPECT_LE(window->minimumSizeHint().width(), 1100) << where;
            EXPECT_LE(window->minimumSizeHint().height(), 640) << where;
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

TEST_F(WindowTest, tabReachesEveryButtonOfEveryPage)
{
    launch({}, {}, device::Catalogue(QStringList()));
    for (const char* page : {"play", "library", "table", "camera", "design", "test", "opponents", "replay", "lobby"}) {
        press(page + QString("Button"));
        QSet<QWidget*> reached;
        for (int presses = 0; presses < 120; ++presses) {
            QTest::keyClick(window->focusWidget(), Qt::Key_Tab);
            reached << window->focusWidget();
        }
        for (QPushButton* button : window->findChildren<QPushButton*>()) {
            const bool isOpen =
                button->isVisible() && button->isEnabled() && (button->focusPolicy() & Qt::TabFocus) != 0;
            EXPECT_TRUE(!isOpen || reached.contains(button)) << button->objectName().toStdString() << " on " << page;
        }
    }
}

TEST_F(WindowTest, noFormOfTheLabIsWiderThanItsCard)
{
    launch({}, {}, device::Catalogue(QStringList()));
    for (const char* page : {"testButton", "opponentsButton"}) {
        press(page);
        for (QTabBar* bar : window->findChildren<QTabBar*>()) {
            for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
                bar->setCurrentIndex(tab);
                QTest::qWait(50);
                for (const QScrollArea* area : window->findChildren<QScrollArea*>())
                    EXPECT_FALSE(area->horizontalScrollBar()->isVisible()) << bar->tabText(tab).toStdString();
            }
        }
    }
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

TEST_F(WindowTest, itOpensOnTheLastPageUnlessThatWouldStartDevices)
{
    const auto closeOn = [&](const QString& button) {
        press(button);
        ASSERT_TRUE(window->close());
        launch({}, {}, device::Catalogue(QStringList()));
    };
    launch({}, {}, device::Catalogue(QStringList()));
    closeOn("libraryButton");
    EXPECT_TRUE(the<QToolButton>("libraryButton").isChecked());
    closeOn("cameraButton");
    EXPECT_TRUE(the<QToolButton>("playButton").isChecked());
}

} // namespace tafla::gui
