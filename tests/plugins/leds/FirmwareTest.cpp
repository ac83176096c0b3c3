// The real firmware in simavr, judged by its data pin and its serial port alone.
#include "avr/Uno.h"
#include "leds/Sparse.h"
#include "plugins/leds/Frames.h"

#include <gmock/gmock.h>

#include <set>

namespace tafla::leds {
namespace {

using namespace std::chrono_literals;

/// What a WS281x strip makes of the edges on its data line.
struct Decoded {
    QByteArray pixels; ///< Red, green and blue, of the last frame.
    int frames = 0;
    avr::Cycles latched{};
    std::set<std::int64_t> highs;
    std::set<std::int64_t> periods;
};

class FirmwareTest : public testing::Test {
protected:
    void SetUp() override
    {
        ASSERT_TRUE(replies().greets);
        edges.clear();
    }

    SparseReply replies(avr::Cycles within = 200ms)
    {
        EXPECT_TRUE(uno.runUntil([&] { return uno.received().size() >= 7; }, within));
        return ReplyReader().read(QByteArray::fromStdString(uno.takeReceived())).replies.at(0);
    }

    void send(const QByteArray& bytes) { uno.send(bytes.toStdString()); }

    void change(const QByteArray& before, const QByteArray& after)
    {
        for (const SparseMessage& message : sparseMessages(before, after)) {
            send(message.framed(++sequence));
            const SparseReply reply = replies();
            ASSERT_FALSE(reply.greets);
            ASSERT_EQ(reply.value, sequence);
        }
    }

    /// Since the last call.
    Decoded strip()
    {
        constexpr avr::Cycles latch = 300us;
        Decoded decoded;
        for (std::size_t rise = 0, bit = 0; rise + 1 < edges.size(); rise += 2, ++bit) {
            if (rise == 0 || edges[rise].at >= decoded.latched) {
                ++decoded.frames;
                decoded.pixels.clear();
                bit = 0;
            } else {
                decoded.periods.insert((edges[rise].at - edges[rise - 2].at).count());
            }
            const avr::Cycles high = edges[rise + 1].at - edges[rise].at;
            decoded.highs.insert(high.count());
            decoded.latched = edges[rise + 1].at + latch;
            if (bit % 8 == 0)
                decoded.pixels += '\0';
            decoded.pixels.back() = static_cast<char>(decoded.pixels.back() << 1 | (high.count() > 9 ? 1 : 0));
        }
        for (qsizetype green = 0; green + 2 < decoded.pixels.size(); green += 3)
            std::swap(decoded.pixels[green], decoded.pixels[green + 1]);
        edges.clear();
        return decoded;
    }

    avr::Uno uno{"leds"};
    std::vector<avr::Edge>& edges = uno.watch(2);
    std::uint8_t sequence = 0;
    const QByteArray oneMove = painted(darkFrame(), {0, 20, 40, 60, 399}, "8001fe");
};

TEST_F(FirmwareTest, afterAResetItPutsTheStripOutAndGreetsEverySecond)
{
    change({}, oneMove);
    uno.reset();
    edges.clear();
    const SparseReply greeting = replies();
    EXPECT_TRUE(greeting.greets);
    EXPECT_EQ(greeting.value, 1);
    EXPECT_EQ(greeting.capacity, 512);
    EXPECT_EQ(strip().pixels, darkFrame(512));
    EXPECT_TRUE(replies(1010ms).greets);
}

TEST_F(FirmwareTest, aFiveCellMoveIsLatchedWithin20Milliseconds)
{
    // No two of its cells are neighbours on the strip, and the five of the move before go out with it.
    const QByteArray board = painted(motleyFrame(1), {103, 123, 143, 163, 183}, "000000");
    const QByteArray before = painted(board, {7, 27, 47, 67, 87}, "800000");
    const QByteArray after =
        painted(painted(board, {7, 27, 47, 67, 87}, "000000"), {103, 123, 143, 163, 183}, "000080");
    change({}, before);
    strip();

    const avr::Cycles began = uno.now();
    change(before, after);
    const Decoded decoded = strip();
    EXPECT_EQ(decoded.pixels, after);
    EXPECT_LE(decoded.latched - began, 20ms);
    std::cout << "Latched after " << std::chrono::duration<double, std::milli>(decoded.latched - began).count()
              << " ms\n";
}

TEST_F(FirmwareTest, everyBitTakes20CyclesAndIsHighFor5Or13)
{
    change({}, motleyFrame(2, 512));
    const Decoded decoded = strip();
    EXPECT_EQ(decoded.pixels, motleyFrame(2, 512));
    EXPECT_EQ(decoded.frames, 1);
    EXPECT_THAT(decoded.highs, testing::ElementsAre(5, 13));
    EXPECT_THAT(decoded.periods, testing::ElementsAre(20));
    EXPECT_EQ(uno.lostBytes(), 0);
    EXPECT_GE(uno.spareMemory(), 128);
}

TEST_F(FirmwareTest, theAcknowledgementBeginsOnlyAfterTheLatch)
{
    constexpr avr::Cycles oneByte = 87us;
    send(sparseMessages({}, oneMove).at(0).framed(9));
    ASSERT_TRUE(uno.runUntil([&] { return !uno.received().empty(); }, 50ms));
    EXPECT_GE(uno.now() - oneByte, strip().latched);
    EXPECT_EQ(replies().value, 9);
}

TEST_F(FirmwareTest, aMessageWithAnyByteDamagedOrMissingChangesNothing)
{
    const QByteArray whole = sparseMessages({}, oneMove).at(0).framed(1);
    for (int at = 0; at < whole.size(); ++at) {
        QByteArray flipped = whole;
        flipped[at] = static_cast<char>(flipped[at] ^ 1 << at % 8);
        for (const QByteArray& damaged : {flipped, QByteArray(whole).remove(at, 1)}) {
            send(damaged);
            EXPECT_TRUE(replies().greets) << at;
        }
    }
    EXPECT_EQ(strip().frames, 0);
    change({}, oneMove);
    EXPECT_EQ(strip().pixels.left(3 * tableLeds), oneMove);
}

TEST_F(FirmwareTest, soundMessagesThatAskTheImpossibleAreRefused)
{
    for (const SparseMessage& message : std::vector<SparseMessage>{{3, 513, {}},
                                                                   {3, 400, QByteArray::fromHex("ffffff01118f")},
                                                                   {3, 400, QByteArray::fromHex("ffffff020000")},
                                                                   {3, 400, QByteArray::fromHex("ffff")},
                                                                   {2, 400, QByteArray::fromHex("ffffff010000")}}) {
        send(message.framed(1));
        EXPECT_TRUE(replies().greets);
    }
    EXPECT_EQ(strip().frames, 0);
}

TEST_F(FirmwareTest, aMessageSentWhileItIsDeafIsLostAndEverythingIsAskedForAgain)
{
    const QByteArray next = painted(oneMove, {1}, "ffffff");
    send(sparseMessages({}, oneMove).at(0).framed(1) + sparseMessages(oneMove, next).at(0).framed(2));
    EXPECT_EQ(replies().value, 1);
    EXPECT_TRUE(replies().greets);
    EXPECT_GT(uno.lostBytes(), 0);
    EXPECT_EQ(strip().pixels, oneMove);

    send(sparseMessages(oneMove, next).at(0).framed(2));
    EXPECT_TRUE(replies().greets);
    change({}, next);
    EXPECT_EQ(strip().pixels, next);
}

TEST_F(FirmwareTest, keepAlivesHoldTheLightAndSilencePutsItOut)
{
    change({}, oneMove);
    strip();
    for (int second = 0; second < 4; ++second) {
        uno.run(1s);
        change(oneMove, oneMove);
    }
    uno.run(2400ms);
    EXPECT_EQ(strip().frames, 0);
    EXPECT_TRUE(replies().greets);
    EXPECT_EQ(strip().pixels, darkFrame());
}

TEST_F(FirmwareTest, aStripThatBecomesShorterHasItsEndPutOut)
{
    change({}, oneMove);
    change(oneMove, motleyFrame(3, 10));
    EXPECT_EQ(strip().pixels, motleyFrame(3, 10) + darkFrame(tableLeds - 10));
}

} // namespace
} // namespace tafla::leds
