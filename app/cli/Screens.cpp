#include "cli/Screens.h"

#include "device/Catalogue.h"
#include "table/Table.h"

#include <QGuiApplication>

namespace tafla::cli {

bool devicesNeedScreen(const Arguments& arguments, const std::string& tableFile)
{
    std::vector<table::DeviceEntry> devices;
    // A pipe can be read only once.
    if (std::error_code ignored; std::filesystem::is_regular_file(tableFile, ignored)) {
        if (const Result<table::Table> table = table::readTable(tableFile))
            devices = table->devices;
    }
    for (const char* option : {"--input", "--output"}) {
        for (const std::string& device : arguments.all(option))
            devices.push_back({.device = QString::fromStdString(device)});
    }
    const device::Catalogue catalogue(devices.empty() ? QStringList() : device::Catalogue::usualFolders());
    return std::ranges::any_of(devices, [&](const table::DeviceEntry& entry) {
        const auto plugin = catalogue.find(entry.plugin());
        return plugin && (*plugin)->needsScreen();
    });
}

std::unique_ptr<QCoreApplication> makePaintingApplication(int& argc, char** argv, bool onScreen)
{
    const bool userChose = onScreen && !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    if (!userChose) {
        // Qt tries each in turn, and would abort if none were left.
        QByteArray platforms = "offscreen";
        if (onScreen && !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
            platforms.prepend("wayland;");
        if (onScreen && !qEnvironmentVariableIsEmpty("DISPLAY"))
            platforms.prepend("xcb;");
        qputenv("QT_QPA_PLATFORM", platforms);
    }
    qunsetenv("QT_QPA_PLATFORMTHEME");
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    application->setProperty("screenless", !userChose && QGuiApplication::platformName() == u"offscreen");
    return application;
}

} // namespace tafla::cli
