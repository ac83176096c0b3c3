// The real program on i2c-dev and spidev, with umockdev in the kernel's place.
#include "hextiles/simulator/Chips.h"
#include "support/Eventually.h"

#include <QProcess>

#include <gmock/gmock.h>
#include <linux/i2c-dev.h>
#include <linux/i2c.h>
#include <linux/spi/spidev.h>
#include <sys/ioctl.h>

#include <mutex>

// Qt's keyword is a name in GLib.
#undef signals
#include <umockdev.h>

namespace tafla::hextiles {
namespace {

using test::eventually;

using Memory = std::unique_ptr<UMockdevIoctlData, decltype(&umockdev_ioctl_data_unref)>;

/// What a pointer at this offset points to in the other process. Changes to it are sent back.
Memory follow(UMockdevIoctlData* data, std::size_t offset, std::size_t size)
{
    return {umockdev_ioctl_data_resolve(data, offset, size, nullptr), umockdev_ioctl_data_unref};
}

template <typename T>
T valueIn(const Memory& memory, std::size_t offset = 0)
{
    T value;
    std::memcpy(&value, memory->data + offset, sizeof value);
    return value;
}

/// The bus with its chips and the port with its strip. They are served on umockdev's thread.
struct Kernel {
    std::mutex mutex;
    Chips chips;
    QByteArray strip; ///< As the LEDs take it: green, red, blue.
    std::uint32_t bufferSize = 4096;

    int serve(gulong request, UMockdevIoctlData* argument)
    {
        const std::lock_guard lock(mutex);
        if (request == I2C_RDWR)
            return transact(follow(argument, 0, sizeof(i2c_rdwr_ioctl_data)));
        if (request == SPI_IOC_MESSAGE(1))
            return clockOut(follow(argument, 0, sizeof(spi_ioc_transfer)));
        if (request != I2C_FUNCS)
            return ENOTTY;
        const unsigned long functions = I2C_FUNC_I2C;
        std::memcpy(follow(argument, 0, sizeof functions)->data, &functions, sizeof functions);
        return 0;
    }

    int transact(const Memory& transaction)
    {
        const std::size_t count = valueIn<i2c_rdwr_ioctl_data>(transaction).nmsgs;
        const Memory messages = follow(transaction.get(), offsetof(i2c_rdwr_ioctl_data, msgs), count * sizeof(i2c_msg));
        Exchange exchange;
        for (std::size_t at = 0; at < count * sizeof(i2c_msg); at += sizeof(i2c_msg)) {
            const auto message = valueIn<i2c_msg>(messages, at);
            const Memory bytes = follow(messages.get(), at + offsetof(i2c_msg, buf), message.len);
            if ((message.flags & I2C_M_RD) != 0) {
                bytes->data[0] = exchange.read;
                continue;
            }
            exchange = {static_cast<std::uint8_t>(message.addr), {reinterpret_cast<char*>(bytes->data), message.len}};
            chips.serve(exchange);
            if (!exchange.answered)
                return EREMOTEIO;
        }
        return 0;
    }

    /// As a WS2812B does: a pulse is a one if it lasts more than 0.55 µs.
    int clockOut(const Memory& memory)
    {
        const auto transfer = valueIn<spi_ioc_transfer>(memory);
        if (transfer.len > bufferSize)
            return EMSGSIZE;
        const Memory signal = follow(memory.get(), offsetof(spi_ioc_transfer, tx_buf), transfer.len);
        strip.clear();
        int high = 0;
        int bits = 1;
        for (std::size_t tick = 0; tick < 8 * transfer.len; ++tick) {
            if ((signal->data[tick / 8] >> (7 - tick % 8) & 1) != 0)
                ++high;
            else if (high > 0)
                bits = 2 * bits + (std::exchange(high, 0) * 1e6 / transfer.speed_hz > 0.55 ? 1 : 0);
            if (bits > 0xFF)
                strip += static_cast<char>(std::exchange(bits, 1));
        }
        return 0;
    }
};

gboolean onIoctl(UMockdevIoctlBase* /*handler*/, UMockdevIoctlClient* client, Kernel* kernel)
{
    const int error = kernel->serve(umockdev_ioctl_client_get_request(client), umockdev_ioctl_client_get_arg(client));
    umockdev_ioctl_client_complete(client, error == 0 ? 0 : -1, error);
    return TRUE;
}

class UnderUmockdev : public testing::Test {
protected:
    void SetUp() override
    {
        ASSERT_TRUE(umockdev_testbed_add_from_string(
            m_testbed,
            "P: /devices/i2c-1\nN: i2c-1\nE: SUBSYSTEM=i2c-dev\nE: DEVNAME=/dev/i2c-1\nA: dev=89:1\n\n"
            "P: /devices/spidev0.0\nN: spidev0.0\nE: SUBSYSTEM=spidev\nE: DEVNAME=/dev/spidev0.0\nA: dev=153:0\n",
            nullptr));
        g_signal_connect(m_handler, "handle-ioctl", G_CALLBACK(onIoctl), &kernel);
        for (const char* node : {"/dev/i2c-1", "/dev/spidev0.0"})
            ASSERT_TRUE(umockdev_testbed_attach_ioctl(m_testbed, node, m_handler, nullptr));

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", "libumockdev-preload.so.0");
        environment.insert("ASAN_OPTIONS", environment.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
        program.setProcessEnvironment(environment);
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(QCoreApplication::applicationDirPath() + "/tafla-cli",
                      {"play", "hedgerows", "--output", "hextiles:brightness=100,current=0", "--json"});
    }

    void TearDown() override
    {
        program.kill();
        program.waitForFinished();
        g_object_unref(m_testbed);
        g_object_unref(m_handler);
    }

    bool says(const char* text)
    {
        const bool found = eventually([&] { return (m_said += program.readAll()).contains(text); });
        EXPECT_TRUE(found) << m_said.toStdString();
        m_said.remove(0, m_said.indexOf(text));
        return found;
    }

    bool comesTo(const std::function<bool()>& holds)
    {
        return eventually([&] {
            const std::lock_guard lock(kernel.mutex);
            return holds();
        });
    }

    void change(const std::function<void()>& how)
    {
        const std::lock_guard lock(kernel.mutex);
        how();
    }

    Kernel kernel;
    QProcess program;

private:
    UMockdevTestbed* m_testbed = umockdev_testbed_new();
    UMockdevIoctlBase* m_handler = umockdev_ioctl_base_new();
    QByteArray m_said;
};

TEST_F(UnderUmockdev, lampsButtonsAndStripWorkThroughTheKernelsInterfaces)
{
    constexpr int midway = 9;
    ASSERT_TRUE(says("spidev.bufsiz"));
    change([&] { kernel.bufferSize = 8192; });
    ASSERT_TRUE(says(R"("status":"ready")"));
    Face three{};
    three[Green] = lampDuty;
    showNumber(three, 3);
    EXPECT_TRUE(comesTo([&] { return kernel.chips.faces()[midway] == three; }));

    // Nobody types: the buttons alone keep the match going.
    program.closeWriteChannel();
    change([&] { kernel.chips.press({midway * sideCount + 1}); });
    ASSERT_TRUE(says(R"("move":"c3:e")"));
    EXPECT_TRUE(comesTo([&] {
        const QByteArray led = kernel.strip.mid(3 * (65 * ledsPerEdge + 3), 3);
        return kernel.strip.size() == 3 * ledCount && led[1] == '\xFF' && led[0] >= 0 && led[0] < 40;
    })) << "Red's hedge";

    change([&] { kernel.chips.setPlugged(midway, false); });
    ASSERT_TRUE(says("tile 10"));
    change([&] { kernel.chips.setPlugged(midway, true); });
    EXPECT_TRUE(comesTo([&] { return kernel.chips.faces()[midway] == three; }));

    program.terminate();
    ASSERT_TRUE(program.waitForFinished(60'000));
    EXPECT_TRUE(comesTo([&] { return kernel.chips.faces() == Faces() && kernel.strip.count('\0') == 3 * ledCount; }));
    EXPECT_TRUE(comesTo([&] { return !kernel.chips.heardAllCall(); }));
}

} // namespace
} // namespace tafla::hextiles
