// The files of the phone page and the teacher's page, which are part of the program.
#pragma once

#include <QByteArray>
#include <QJsonObject>

#include <optional>

namespace tafla::net {

struct Page {
    QByteArray type;
    QByteArray content;
};

/// By the path of its address. No path reaches a file on disk.
std::optional<Page> pageAt(const QString& path);

/// The language that Tafla has for an Accept-Language header, or for one code. Empty if that is empty.
QString languageFor(const QString& accepted);
/// The `language`, and the scripts' `sentences` that have a translation in it.
QJsonObject pageSentences(const QString& language);

/// Lets a page load nothing from elsewhere, and run no script but its own files.
constexpr const char* pagePolicy =
    "default-src 'self'; img-src 'self' data:; connect-src 'self' ws: wss:; base-uri 'none'; frame-ancestors 'none'";

} // namespace tafla::net
