// Runs the tests without a display, in a home folder of their own.
#include <QApplication>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace {

/// The offscreen platform remarks on every change of layout and every menu.
void printUnlessNoise(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& text)
{
    if (!text.startsWith("This plugin does not support"))
        std::cerr << text.toStdString() << '\n';
}

} // namespace

int main(int argc, char** argv)
{
    testing::InitGoogleMock(&argc, argv);
    const QTemporaryDir home;
    if (!home.isValid())
        return EXIT_FAILURE;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    if (QFile screens(home.filePath("screens.json"));
        qEnvironmentVariableIsSet("TAFLA_TEST_SCREENS") && screens.open(QIODevice::WriteOnly)) {
        screens.write(qgetenv("TAFLA_TEST_SCREENS"));
        qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + screens.fileName().toLocal8Bit());
    }
    qputenv("QT_QPA_PLATFORMTHEME", "");
    qInstallMessageHandler(printUnlessNoise);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
