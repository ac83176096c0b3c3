#include "gui/WindowTest.h"

#include "ai/Player.h"
#include "base/Text.h"
#include "gui/BoardView.h"
#include "gui/Parts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>

namespace tafla::gui {
namespace {

class ScriptedPlayer final : public ai::Player {
public:
    explicit ScriptedPlayer(std::vector<std::string> moves) : m_moves(std::move(moves)) {}

    Result<ai::Answer> choose(const rules::Cursor& cursor, const ai::Request& /*request*/) override
    {
        const std::size_t turn = cursor.ply() / 2;
        const Result<rules::Move> move = cursor.parse(turn < m_moves.size() ? m_moves[turn] : "");
        return ai::Answer{move.value_or(cursor.moves().front())};
    }

private:
    std::vector<std::string> m_moves;
};

} // namespace

void waitUntil(const std::string& what, const std::function<bool()>& holds)
{
    constexpr int patienceMilliseconds = 60'000;
    if (!QTest::qWaitFor(holds, patienceMilliseconds))
        throw std::runtime_error("Waited in vain for " + what);
}

WindowTest::WindowTest()
{
    userSettings().clear();
    QDir(matchFolder()).removeRecursively();
    QDir(tableFolder()).removeRecursively();
}

void WindowTest::launch(const QStringList& files, std::vector<std::string> computerMoves,
                        const device::Catalogue& catalogue)
{
    window.reset();
    window = std::make_unique<MainWindow>(catalogue);
    session().setPlayerFactory([script = std::move(computerMoves)](const std::string&) {
        return Result<std::shared_ptr<ai::Player>>(std::make_shared<ScriptedPlayer>(script));
    });
    window->begin(files);
    window->resize(1280, 700);
    window->show();
    waitUntil("the window", [&] { return window->isActiveWindow() && (!files.empty() || session().match()); });
}

QWidget* WindowTest::findVisible(const QString& name) const
{
    const QList<QWidget*> named = window->findChildren<QWidget*>(name);
    const auto found = std::ranges::find_if(named, &QWidget::isVisible);
    return found == named.end() ? nullptr : *found;
}

QWidget& WindowTest::visibleWidget(const QString& name) const
{
    QCoreApplication::processEvents();
    waitUntil(name.toStdString(), [&] { return isVisible(name); });
    return *findVisible(name);
}

bool WindowTest::isVisible(const QString& name) const
{
    return findVisible(name) != nullptr;
}

std::string WindowTest::textOf(const QString& name) const
{
    const QWidget* widget = findVisible(name);
    if (const auto* notice = qobject_cast<const Notice*>(widget))
        return notice->text().toStdString();
    return widget ? widget->property("text").toString().toStdString() : "";
}

void WindowTest::waitForText(const QString& name, const std::string& part) const
{
    waitUntil('"' + part + "\" in " + name.toStdString(), [&] { return textOf(name).find(part) != std::string::npos; });
}

void WindowTest::press(const QString& name)
{
    waitUntil(name.toStdString() + " to be enabled", [&] { return the(name).isEnabled(); });
    QWidget& button = the(name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {10, button.height() / 2});
}

void WindowTest::pick(const QString& name, const QString& text)
{
    if (auto* box = qobject_cast<QComboBox*>(&the(name))) {
        waitUntil(text.toStdString(), [&] {
            box = &the<QComboBox>(name);
            return box->findText(text, Qt::MatchContains) >= 0;
        });
        const int row = box->findText(text, Qt::MatchContains);
        while (box->currentIndex() != row)
            QTest::keyClick(box, box->currentIndex() < row ? Qt::Key_Down : Qt::Key_Up);
        return;
    }
    auto& list = the<QListWidget>(name);
    waitUntil(text.toStdString(), [&] { return !list.findItems(text, Qt::MatchContains).empty(); });
    QListWidgetItem* item = list.findItems(text, Qt::MatchContains).front();
    list.scrollToItem(item);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
}

void WindowTest::chooseFile(const QString& path)
{
    auto& name = the<QLineEdit>("fileNameEdit");
    name.setText(path);
    QTest::keyClick(&name, Qt::Key_Return);
}

QString WindowTest::write(const QString& name, const std::string& text) const
{
    QFile file(folder.filePath(name));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(text.data(), std::ssize(text));
    return file.fileName();
}

BoardView& WindowTest::boardView()
{
    return the<BoardView>("board");
}

const device::SiteScene& WindowTest::shown(std::string_view site)
{
    return boardView().scene().sites.at(session().match()->game().board().find(site).index());
}

void WindowTest::click(std::string_view site, Qt::MouseButton button)
{
    BoardView& view = boardView();
    QTest::mouseClick(&view, button, {}, view.centreOf(session().match()->game().board().find(site)));
}

std::string WindowTest::moves() const
{
    std::vector<std::string> texts;
    if (const match::Match* match = session().match())
        std::ranges::transform(match->moves(), std::back_inserter(texts), &match::Played::text);
    return base::joined(texts, " ");
}

void WindowTest::waitForMoves(const std::string& expected) const
{
    waitUntil("the moves " + expected, [&] { return moves() == expected; });
}

} // namespace tafla::gui
