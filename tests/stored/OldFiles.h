// A copy of the files that Tafla 0.1 wrote. Never change those in 0.1/: a new format adds a folder beside it.
#pragma once

#include "base/Limits.h"
#include "base/TextFile.h"
#include "gui/UserFiles.h"
#include "net/remote/Keyring.h"
#include "support/Results.h"

#include <QDir>
#include <QTemporaryDir>

namespace tafla::test {

class OldFiles {
public:
    OldFiles()
    {
        std::filesystem::copy(TAFLA_STORED "/0.1", path(""), std::filesystem::copy_options::recursive);
        QDir().mkpath(QFileInfo(net::keyringFile()).path());
        std::filesystem::copy(path("tokens.json"), toPath(net::keyringFile()),
                              std::filesystem::copy_options::overwrite_existing);
    }

    QString file(const QString& name) const { return m_folder.filePath(name); }
    std::filesystem::path path(const QString& name) const { return toPath(file(name)); }
    std::string bytes(const QString& name) const { return must(base::readFile(path(name), base::limits::mebibyte)); }

    /// The match of server.db, as tokens.json knows it.
    static net::Link link() { return must(net::parseLink("http://127.0.0.1:39755/#m=u14794e5d6e64aa75c3cd")); }

private:
    QTemporaryDir m_folder;
};

} // namespace tafla::test
