// A game with the devices that follow and show it, and the .tafla-table file that keeps them.
#pragma once

#include "device/Device.h"
#include "rules/Game.h"
#include "table/LookMap.h"

#include <filesystem>

namespace tafla::table {

constexpr int tableFormat = 1;
constexpr std::string_view tableExtension = ".tafla-table";

using Role = device::Companion::Role;

struct DeviceEntry {
    Role role = Role::Input; ///< A simulator has the role of the device that it stands behind.
    QString device;          ///< As `name:key=value,…`.
    QJsonObject calibration; ///< If empty, the table's calibration for this plug-in is used.

    QString plugin() const { return device.section(u':', 0, 0).trimmed(); }
};

struct DeviceState {
    QString name; ///< The plug-in's.
    Role role = Role::Input;
    device::Status status;
    int entry = 0;             ///< Its place in Table::devices, or that of its simulator.
    bool companion = false;    ///< Opened by a simulator.
    bool onlyCommands = false; ///< It has buttons such as confirm or stop, and nothing that a move is made with.
};

struct Table {
    /// With no devices, and a look for each seat.
    explicit Table(rules::GamePtr played);

    rules::GamePtr game;
    LookMap looks;
    std::vector<DeviceEntry> devices;
    /// By plug-in name, such as `camera`. Opaque here.
    std::map<QString, QJsonObject> calibrations;

    /// A variant of the rules can use the same calibration. Refuses one with another board or other seats.
    Result<> changeGame(rules::GamePtr variant);
    /// Puts these devices in the place of those with that role, unless there are none.
    void replaceDevices(Role role, const QStringList& replacements);
    /// What a device is told, apart from its settings and calibration.
    device::Setup setup() const;
};

/// A refusal names the file, the line and the cause.
Result<Table> readTable(const std::filesystem::path& path);

/// All or nothing. A game that is not bundled is embedded, so the file opens wherever it is moved.
Result<> writeTable(const Table& table, const std::filesystem::path& path);

} // namespace tafla::table
