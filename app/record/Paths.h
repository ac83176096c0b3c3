// File names, between Qt and the standard library.
#pragma once

#include <QFileInfo>

#include <filesystem>

namespace tafla {

inline std::filesystem::path toPath(const QString& file)
{
    return QFileInfo(file).filesystemFilePath();
}

inline QString fromPath(const std::filesystem::path& path)
{
    return QFileInfo(path).filePath();
}

} // namespace tafla
