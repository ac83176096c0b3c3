#include "button/Debouncer.h"
#include "button/Pin.h"
#include "plugins/arm/Workshop.h"

#include <QTemporaryFile>

#include <linux/gpio.h>
#include <unistd.h>

namespace tafla::button {
namespace {

using testing::HasSubstr;

TEST(Button, chatterAtEitherEndOfAPressCountsOnce)
{
    Debouncer debouncer(std::chrono::milliseconds(50));
    std::vector<int> presses;
    bool down = false;
    for (const int edge : {0, 1, 3, 4, 6, 300, 302, 305, 500, 600}) {
        down = !down;
        if (debouncer.see(down, base::Instant(std::chrono::milliseconds(edge))))
            presses.push_back(edge);
    }
    EXPECT_THAT(presses, testing::ElementsAre(0, 500));
}

TEST(Button, aSerialButtonOutlastsGarbageAndAPulledCable)
{
    serial::FarEnd far;
    test::must(far.open());
    test::Plugged button("button:does=stop,port=" + far.path(), {});
    const auto press = [&] {
        const std::size_t before = button.heard.readings.size();
        button.as<device::Input>().requestReading({});
        ASSERT_TRUE(test::eventually([&] { return far.isConnected(); }));
        far.suffer(device::Fault::Garbage);
        far.send("down\r\nup\r\ndown\r\nup\r\n");
        ASSERT_TRUE(test::eventually([&] { return button.heard.readings.size() > before; }));
        button.as<device::Input>().requestReading({});
        EXPECT_TRUE(test::staysFalse([&] { return button.heard.readings.size() > before + 1; }));
    };
    press();
    far.suffer(device::Fault::Unplugged);
    EXPECT_TRUE(test::eventually([&] { return button.heard.status.state == device::Status::State::Retrying; }));
    far.suffer(device::Fault::None);
    press();
    EXPECT_EQ(button.heard.readings.at(1).presses.at(0).name, "stop");
}

TEST(Button, aPinIsClaimedWithAPullUpAndAgainAfterItsChipHasGone)
{
    QTemporaryFile chip;
    ASSERT_TRUE(chip.open());
    std::vector<gpio_v2_line_request> claims;
    std::optional<bool> active = false;
    Pin pin(chip.fileName().toStdString(), 27, true, [&](int descriptor, unsigned long request, void* data) {
        if (request == GPIO_V2_GET_LINE_IOCTL) {
            static_cast<gpio_v2_line_request*>(data)->fd = dup(descriptor);
            claims.push_back(*static_cast<gpio_v2_line_request*>(data));
        } else if (active) {
            static_cast<gpio_v2_line_values*>(data)->bits = *active ? 1 : 0;
        }
        return active ? 0 : -1;
    });
    EXPECT_FALSE(test::must(pin.isDown()));
    active.reset();
    EXPECT_THAT(test::refusal(pin.isDown()), HasSubstr("has gone"));
    active = true;
    EXPECT_TRUE(test::must(pin.isDown()));
    ASSERT_EQ(claims.size(), 2U);
    EXPECT_EQ(claims[0].offsets[0], 27U);
    EXPECT_EQ(claims[0].config.flags, static_cast<std::uint64_t>(GPIO_V2_LINE_FLAG_INPUT | GPIO_V2_LINE_FLAG_ACTIVE_LOW
                                                                 | GPIO_V2_LINE_FLAG_BIAS_PULL_UP));
}

TEST(Button, aMissingOrWrongChipIsNamed)
{
    QTemporaryFile file;
    ASSERT_TRUE(file.open());
    EXPECT_THAT(test::Plugged("button:chip=" + file.fileName(), {}).heard.status.detail.text(),
                HasSubstr("is not a GPIO chip"));
    EXPECT_THAT(test::Plugged("button:chip=" + file.fileName() + "-gone", {}).heard.status.detail.text(),
                HasSubstr("There is no GPIO chip"));
    EXPECT_THAT(test::refusal(test::Plugged("button", {}).opened), HasSubstr("either"));
}

} // namespace
} // namespace tafla::button
