#include "design/DesignTest.h"

#include "base/TextFile.h"
#include "gui/design/Workbench.h"
#include "support/Results.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include <QTest>

namespace tafla::gui::design {
namespace {

/// The entries that lead to one, through submenus. Empty if there is none.
QList<QAction*> wayTo(const QMenu& menu, const QString& entry)
{
    for (QAction* action : menu.actions()) {
        if (!action->menu() && (action->objectName() == entry || action->text() == entry))
            return {action};
        if (QList<QAction*> rest = action->menu() ? wayTo(*action->menu(), entry) : QList<QAction*>(); !rest.empty())
            return QList{action} + rest;
    }
    return {};
}

} // namespace

DesignTest::DesignTest()
{
    QDir(gameFolder()).removeRecursively();
    QDir(draftFolder()).removeRecursively();
}

void DesignTest::openPage()
{
    // With no plug-ins there is no simulated camera to take the processor.
    launch({}, {}, device::Catalogue(QStringList()));
    press("designButton");
    the("templates");
}

void DesignTest::startFrom(const QString& title)
{
    if (!window)
        openPage();
    if (isVisible("newGame"))
        press("newGame");
    auto* shelf = &the<QListWidget>("templates");
    if (shelf->findItems(title, Qt::MatchExactly).empty()) {
        waitUntil("the bundled games", [&] { return the<QListWidget>("bundledGames").height() > 20; });
        shelf = &the<QListWidget>("bundledGames");
    }
    const QListWidgetItem* tile = shelf->findItems(title, Qt::MatchExactly).value(0);
    if (!tile)
        throw std::runtime_error("There is no tile " + title.toStdString());
    QTest::mouseClick(shelf->viewport(), Qt::LeftButton, {}, shelf->visualItemRect(tile).center());
}

void DesignTest::openText(const std::string& text, const QString& name)
{
    if (!window)
        openPage();
    const QString file = write(name, text);
    press("openGame");
    chooseFile(file);
    waitUntil("the game to open", [&] { return isVisible("workbench") && document().path() == file; });
    comeBack();
}

void DesignTest::comeBack()
{
    window->activateWindow();
    waitUntil("the window", [&] { return QApplication::activeWindow() == window.get(); });
}

void DesignTest::showTab(const QString& title)
{
    auto& tabs = the<QTabBar>("designTabs");
    for (int index = 0; index < tabs.count(); ++index) {
        if (tabs.tabText(index) == title)
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
    }
    ASSERT_EQ(tabs.tabText(tabs.currentIndex()), title);
}

void DesignTest::type(const QString& name, const QString& text)
{
    QWidget& field = the(name);
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    if (text.isEmpty())
        QTest::keyClick(&field, Qt::Key_Delete);
    QTest::keyClicks(&field, text);
    if (QWidget* completions = QApplication::activePopupWidget())
        QTest::keyClick(completions, Qt::Key_Escape);
    QTest::keyClick(&field, Qt::Key_Return);
}

void DesignTest::choose(const QString& button, const QString& entry)
{
    press(button);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    const QList<QAction*> way = menu ? wayTo(*menu, entry) : QList<QAction*>();
    if (way.empty())
        throw std::runtime_error(button.toStdString() + " does not offer " + entry.toStdString());
    for (QAction* action : way) {
        menu->setActiveAction(action);
        QTest::keyClick(menu, Qt::Key_Return);
        menu = way.back() == action ? nullptr : action->menu();
    }
    comeBack();
}

void DesignTest::typeExpression(const QString& name, const QString& text)
{
    QCoreApplication::processEvents();
    if (!isVisible(name + ":typed"))
        choose(isVisible(name + ":menu") ? name + ":menu" : name, "type");
    type(name + ":typed", text);
}

std::string DesignTest::saveAs(const QString& name)
{
    const QString file = folder.filePath(name);
    press("saveGameAs");
    chooseFile(file);
    waitUntil("the game to be saved", [&] { return document().path() == file; });
    comeBack();
    return bytesOf(file);
}

std::string DesignTest::bytesOf(const QString& file)
{
    return test::must(base::readFile(toPath(file), std::size_t{1} << 24));
}

editor::Document& DesignTest::document() const
{
    const auto* bench = window->findChild<Workbench*>();
    if (!bench)
        throw std::runtime_error("No game is open");
    return bench->document();
}

rules::GamePtr DesignTest::game() const
{
    if (!document().game())
        throw std::runtime_error(document().findings().front().problem.message.text() + '\n' + document().text());
    return document().game();
}

} // namespace tafla::gui::design
