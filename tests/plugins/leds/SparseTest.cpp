// The sparse protocol's bytes, and the simulated Uno that takes them.
#include "leds/Sparse.h"

#include "leds/simulator/SimulatedUno.h"
#include "plugins/leds/Frames.h"

#include <gmock/gmock.h>

namespace tafla::leds {
namespace {

using namespace std::chrono_literals;

// The checksums are those of Python's binascii.crc_hqx(bytes, 0xFFFF).
TEST(Sparse, theBytesAreAsDocumented)
{
    const QByteArray move = painted(darkFrame(), {20, 21, 22, 40, 60}, "800000");
    EXPECT_EQ(sparseMessages(darkFrame(), move).at(0).framed(7).toHex(' '),
              "a5 07 02 01 90 0a 80 00 00 03 20 14 00 28 00 3c 04 39");
    EXPECT_EQ(sparseMessages(move, move).at(0).framed(8).toHex(' '), "a5 08 00 01 90 00 81 cf");

    ReplyReader reader;
    const QByteArray bytes = QByteArray::fromHex("a6 00 a6 47 01 02 00 98 0e a6 41 07 02 00 0d 37");
    EXPECT_TRUE(reader.read(bytes.left(5)).replies.empty());
    const ReplyReader::Found found = reader.read(bytes.mid(5));
    EXPECT_EQ(found.noise.toHex(), "a600");
    EXPECT_THAT(found.replies,
                testing::ElementsAre(testing::FieldsAre(true, 1, 512), testing::FieldsAre(false, 7, 512)));
}

TEST(Sparse, anyRunOfFramesArrivesWhole)
{
    base::Instant now;
    SimulatedUno uno(SimulatedUno::Sketch::Sparse, 0ms);
    uno.reset(now);
    uno.runUntil(now += 20ms);
    base::Random random(5);
    QByteArray before;
    std::uint8_t sequence = 0;
    for (int round = 0; round < 300; ++round) {
        QByteArray after = round % 50 == 0 ? motleyFrame(round) : round % 50 == 25 ? darkFrame() : before;
        for (auto strokes = random.next() % 40; strokes > 0; --strokes) {
            const char* colour = std::array{"000000", "ff0000", "a5a5a5"}[random.next() % 3];
            for (auto led = random.next() % tableLeds; led < tableLeds && random.next() % 12 != 0; ++led)
                after = painted(after, {static_cast<int>(led)}, colour);
        }
        for (const SparseMessage& message : sparseMessages(before, after)) {
            uno.receive(message.framed(++sequence), now);
            ASSERT_FALSE(ReplyReader().read(uno.runUntil(now += 40ms)).replies.at(0).greets);
        }
        ASSERT_EQ(uno.pixels().left(after.size()), after);
        before = after;
    }
    EXPECT_EQ(uno.lostBytes(), 0);
}

TEST(SimulatedUno, itIsDeafWhileItStartsAndWhileItLatches)
{
    const QByteArray header = QByteArray::fromHex("41 64 61 01 8f db");
    base::Instant now;
    SimulatedUno uno(SimulatedUno::Sketch::Adalight, 1400ms);
    uno.reset(now);
    uno.receive(header + motleyFrame(1), now);
    EXPECT_EQ(uno.runUntil(now += 1399ms), "");
    EXPECT_EQ(uno.lostBytes(), 1206);
    EXPECT_EQ(uno.runUntil(now += 1ms), "Ada\n");

    // 105 ms on the wire and 12 to the strip, during which the next frame loses its header.
    uno.receive(header + motleyFrame(2) + header + motleyFrame(3), now);
    uno.runUntil(now + 116ms);
    EXPECT_TRUE(uno.pixels().isEmpty());
    uno.runUntil(now += 500ms);
    EXPECT_EQ(uno.pixels(), motleyFrame(2));
    EXPECT_EQ(uno.lostBytes(), 1206 + 141);

    EXPECT_EQ(uno.runUntil(now += 15s).count("Ada\n"), 15);
    EXPECT_EQ(uno.pixels(), darkFrame());
}

} // namespace
} // namespace tafla::leds
