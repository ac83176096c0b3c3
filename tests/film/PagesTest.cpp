// The clip pane and the export menu.
#include "Studio.h"
#include "gui/film/ClipPane.h"
#include "gui/film/ExportMenu.h"

#include <QDir>
#include <QProgressDialog>
#include <QPushButton>
#include <QSignalSpy>

namespace tafla::test {
namespace {

TEST(ClipPane, playsTheMovesClipFromTheChosenCamera)
{
    Studio studio;
    studio.shoot(1, 0s, 6s);
    studio.shoot(2, 0s, 3s);
    studio.play("a1", 1800ms);
    const int both = studio.play("b2", 2400ms);
    studio.play("c3", 4800ms);
    const int firstOnly = studio.play("a2", 5400ms);
    studio.play("a3", 8s);
    const int unfilmed = studio.play("b1", 9s);
    studio.plugged.reset();

    gui::ClipPane pane;
    pane.show();
    QSignalSpy ended(&pane, &gui::ClipPane::clipEnded);
    const auto lastPicture = [&] {
        ended.clear();
        awaitThat("the clip ended", [&] { return !ended.isEmpty(); });
        return std::pair(Studio::secondIn(pane.picture()), Studio::cameraIn(pane.picture()));
    };
    pane.setMatch(QString::fromStdString(studio.match.string()), studio.record);
    pane.showMove(both); // Before the video has been found.
    EXPECT_FALSE(pane.hasVideo());
    EXPECT_EQ(lastPicture(), std::pair(2, 1));

    QTest::mouseClick(pane.findChild<QPushButton*>("angle2"), Qt::LeftButton);
    EXPECT_EQ(lastPicture(), std::pair(2, 2));
    pane.showMove(firstOnly);
    EXPECT_FALSE(pane.findChild<QPushButton*>("angle2")->isEnabled());
    EXPECT_EQ(lastPicture(), std::pair(5, 1));
    pane.showMove(both);
    pane.nextAngle();
    EXPECT_EQ(lastPicture(), std::pair(2, 1));

    pane.showMove(unfilmed);
    EXPECT_FALSE(pane.isPlaying());
    EXPECT_TRUE(pane.picture().isNull());
    pane.setMatch({}, studio.record);
    EXPECT_FALSE(pane.hasVideo());
}

TEST(ExportMenu, writesInTheBackgroundAndCanBeCancelled)
{
    Studio studio;
    studio.shoot(1, 0s, 1s);
    studio.play("a1", 500ms);
    studio.plugged.reset();
    QWidget page;
    const gui::ExportMenu::Subject subject{studio.record, QString::fromStdString(studio.match.string())};
    gui::ExportMenu menu([&] { return gui::ExportMenu::Subject(subject); }, &page);
    const QSignalSpy written(&menu, &gui::ExportMenu::written);
    const QSignalSpy failed(&menu, &gui::ExportMenu::failed);
    using Kind = gui::ExportMenu::Kind;

    menu.write(Kind::Highlights, studio.folder.filePath("cancelled.mp4"));
    QTest::mouseClick(page.findChild<QProgressDialog*>()->findChild<QPushButton*>(), Qt::LeftButton);
    for (int done = 0;
         const auto& [kind, name] : {std::pair{Kind::Gif, "a.gif"}, {Kind::Pdf, "a.pdf"}, {Kind::Clips, "clips"}}) {
        menu.write(kind, studio.folder.filePath(name));
        ++done;
        awaitThat(name, [&] { return written.size() == done; });
        EXPECT_TRUE(QFileInfo::exists(studio.folder.filePath(name)));
    }
    EXPECT_TRUE(QFileInfo::exists(studio.folder.filePath("clips/001-a1-camera1.mp4")));
    menu.write(Kind::Gif, studio.folder.filePath("nowhere/a.gif"));
    awaitThat("it was refused", [&] { return failed.size() == 1; });
    EXPECT_FALSE(QFileInfo::exists(studio.folder.filePath("cancelled.mp4")));
}

} // namespace
} // namespace tafla::test
