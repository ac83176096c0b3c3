// One picture, or a folder of them.
#pragma once

#include "camera/Source.h"

#include <QFileInfo>

namespace tafla::camera {

/// By its content or its name, so that a damaged photograph is reported rather than passed over.
bool isPictureFile(const QFileInfo& file);

class PictureSource final : public Source {
public:
    static Result<std::unique_ptr<Source>> ofFile(const QString& path);
    /// In the order that people expect, with 2 before 10. Hidden files, and those that are not pictures, are left out.
    static Result<std::unique_ptr<Source>> ofFolder(const QString& path);

    explicit PictureSource(QStringList files) : m_files(std::move(files)) {}

    Kind kind() const override { return m_files.size() == 1 ? Kind::Picture : Kind::Recording; }
    Result<device::Frame> next() override;
    QString name() const override { return m_files.value(m_taken - 1); }

private:
    QStringList m_files;
    int m_taken = 0;
};

} // namespace tafla::camera
