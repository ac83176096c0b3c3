// From a picture of a board to the computer's move in lights.
#include "Program.h"
#include "plugins/leds/Controllers.h"

#include <QDir>
#include <QImage>
#include <QPainter>

namespace tafla::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Yellow is to move, and only the fourth column stops red.
const QStringList threat{".......", ".......", ".......", ".......", "22.....", "111...."};

class Picture : public ProgramTest {
protected:
    /// A blue frame before a wall, with the top-left cell at 100 + shift, 80 and 60 pixels between cells.
    void photograph(const QString& name, const QStringList& rows, int shift = 0) const
    {
        QImage image(640, 480, QImage::Format_RGB32);
        image.fill(QColor(205, 200, 190));
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.translate(100 + shift, 80);
        painter.fillRect(-40, -40, 440, 380, QColor(30, 70, 170));
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < rows[row].size(); ++column) {
                const QChar look = rows[row][column];
                painter.setBrush(look == '1'   ? QColor(200, 40, 35)
                                 : look == '2' ? QColor(230, 200, 40)
                                               : QColor(205, 200, 190));
                painter.drawEllipse(QPoint(60 * column, 60 * row), 23, 23);
            }
        }
        painter.end();
        ASSERT_TRUE(image.save(folder.filePath(name)));
    }

    void SetUp() override
    {
        photograph("Zoë's, no=1.png", threat);
        done(calibration + " -o desk.tafla-table --sample empty@280,140 --sample 1@160,380 --sample 2@100,320");
    }

    const QString calibration = R"(calibrate connect-four "Zoë's, no=1.png" --corners 100,80 460,80 460,380 100,380)";
    const QString answer = R"(play --table desk.tafla-table --input "camera:source=Zoë's, no=1.png,stills=true" )"
                           "--adopt --seat 2=computer --time 10 --json --output ";
};

TEST_F(Picture, theComputersAnswerLightsItsCellOverAdalight)
{
    AdalightController controller;
    const Ended ended = done(answer + "leds:port=" + controller.path());
    EXPECT_THAT(ended.events("position", "rows"), ElementsAre(threat.join(' ').toStdString()));
    EXPECT_THAT(ended.events("move", "move"), ElementsAre("4"));
    ASSERT_FALSE(controller.frames().empty());
    EXPECT_THAT(litLeds(controller.frames().back()), ElementsAre(38));
}

TEST_F(Picture, theComputersAnswerLightsItsCellOverDdp)
{
    DdpController controller;
    done(answer + "leds:host=" + controller.host());
    ASSERT_FALSE(controller.packets().empty());
    EXPECT_THAT(litLeds(controller.packets().back().mid(10)), ElementsAre(38));
}

TEST_F(Picture, anotherPictureIsReadLegalOrNotAfterTheCameraHasMoved)
{
    const QStringList floating{"......2", ".......", "...1...", ".......", ".......", "2.....1"};
    photograph("moved.jpg", floating, 90);
    const Ended ended = done("read desk.tafla-table moved.jpg --corners 190,80 550,80 550,380 190,380 --json");
    EXPECT_EQ(words(ended.json()["rows"]), floating.join(' ').toStdString());
}

TEST_F(Picture, aKnownPositionTeachesEveryLook)
{
    const QJsonObject report = done(calibration + " -o other.tafla-table --moves \"1 1 2 2 3\" --json").json();
    EXPECT_EQ(report["examples"].toObject()["1"], 3);
    EXPECT_EQ(report["examples"].toObject()["2"], 2);

    photograph("Zoë's, no=1.png", QStringList(6, "......."));
    EXPECT_EQ(done(calibration + " -o other.tafla-table --start --json").json()["examples"].toObject(),
              (QJsonObject{{"empty", 42}, {"1", 0}, {"2", 0}}));
}

TEST_F(Picture, aTableThatCannotBeReadIsSetAsideWhenCalibratingAgain)
{
    write("desk.tafla-table", "damaged");
    EXPECT_EQ(run(calibration + " -o desk.tafla-table").status, 0);
    EXPECT_EQ(contentOf("desk.tafla-table.bak"), "damaged");
    done("play --table desk.tafla-table");

    write("desk.tafla-table", "damaged again");
    EXPECT_EQ(run(calibration + " -o desk.tafla-table").status, 0);
    EXPECT_EQ(contentOf("desk.tafla-table.bak"), "damaged");
    EXPECT_EQ(contentOf("desk.tafla-table.bak2"), "damaged again");
}

TEST_F(Picture, everyMistakeInAFolderOfPhotographsIsRejectedAndTheGameGoesOn)
{
    ASSERT_TRUE(QDir(folder.path()).mkdir("game"));
    int number = 0;
    for (const char* bottom :
         {"22..... 11.....", "22..... 11...11", "22..... 11....2", "22....1 11.....", "2...... 11.....",
          "22..... 111....", "22..... 111...2", "22..... 1112...", "22..... 1112..1"})
        photograph(QString("game/%1.png").arg(++number), QStringList(4, ".......") + QString(bottom).split(' '));
    const Ended ended = done("play --table desk.tafla-table --input camera:source=game,stills=true --adopt "
                             "--seat 2=computer --time 0 --json");
    EXPECT_THAT(ended.events("rejected", "cells"), ElementsAre("f1 g1", "g1", "g2", "b2", "g1"));
    EXPECT_THAT(ended.events("rejected", "reason"),
                ElementsAre(HasSubstr("at once"), HasSubstr("wrong colour"), HasSubstr("falls"), HasSubstr("removed"),
                            HasSubstr("column 4, not column 7")));
    EXPECT_THAT(ended.events("move", "move"), ElementsAre("3", "4", "7", testing::_));
}

TEST_F(Picture, aDamagedCalibrationIsBlamedOnItsTable)
{
    write("desk.tafla-table", contentOf("desk.tafla-table").replace(" 460,", " 100,"));
    for (const QString& line : {QString(R"(read desk.tafla-table "Zoë's, no=1.png")"), answer + "leds:port=none"}) {
        const Ended ended = run(line);
        EXPECT_EQ(ended.status, 1);
        EXPECT_THAT(ended.err, HasSubstr("desk.tafla-table: The calibration's \"corners\""));
    }
}

TEST_F(Picture, aRefusalLeavesEveryFileAsItWas)
{
    write("text.jpg", "not a picture");
    const QByteArray table = contentOf("desk.tafla-table");
    for (const auto& [line, expected] : std::vector<std::pair<QString, std::string>>{
             {"calibrate connect-four text.jpg -o desk.tafla-table --corners 1,1 9,1 9,9 1,9", "text.jpg"},
             {R"(calibrate connect-four "Zoë's, no=1.png" -o desk.tafla-table)", "--corners"},
             {calibration + " -o desk.tafla-table --sample 3@100,80", "3@100,80"},
             {calibration + " -o text.jpg", "not a table file"},
             {"read desk.tafla-table text.jpg", "text.jpg"},
             {"play gomoku --table desk.tafla-table", "desk.tafla-table"},
             {"play --table desk.tafla-table --set columns=9", "Calibrate it again"},
             {"play connect-four --input camera:source=text.jpg", "--table"},
         }) {
        const Ended ended = run(line);
        EXPECT_EQ(ended.status, 1) << line.toStdString();
        EXPECT_THAT(ended.err, HasSubstr(expected));
    }
    EXPECT_EQ(contentOf("desk.tafla-table"), table);
    EXPECT_EQ(contentOf("text.jpg"), "not a picture");
}

} // namespace
} // namespace tafla::test
