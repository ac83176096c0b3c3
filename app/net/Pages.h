// The files of the phone page and the teacher's page, which are part of the program.
#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace tafla::net {

struct Page {
    QByteArray type;
    QByteArray content;
};

/// By the path of its address. No path reaches a file on disk.
std::optional<Page> pageAt(const QString& path);

/// Lets a page load nothing from elsewhere, and run no script but its own files.
constexpr const char* pagePolicy =
    "default-src 'self'; img-src 'self' data:; connect-src 'self' ws: wss:; base-uri 'none'; frame-ancestors 'none'";

} // namespace tafla::net
