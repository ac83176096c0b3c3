// A sheet to lay beside a table, whose QR codes bring a phone onto its Wi-Fi and to its page.
#pragma once

#include "publish/Booklet.h"

#include <filesystem>

namespace tafla::net {

struct JoinSheet {
    QString address;
    QString network;  ///< Empty if phones are on it already.
    QString password; ///< Empty for an open network.
    publish::Paper paper = publish::Paper::A4;
};

/// What a phone's camera takes for a network to join.
QString wifiText(const QString& network, const QString& password);

/// As a PDF of one page. Refuses what Wi-Fi or a QR code cannot hold.
Result<> saveJoinSheet(const JoinSheet& sheet, const std::filesystem::path& path);

} // namespace tafla::net
