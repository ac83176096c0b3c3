#include "record/AtomicFile.h"

#include <QFile>
#include <QSaveFile>

namespace tafla::record {

Result<> writeAtomically(const std::filesystem::path& path, std::string_view bytes)
{
    QSaveFile file(QFile::decodeName(path.string().c_str()));
    const auto size = static_cast<qint64>(bytes.size());
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), size) == size && file.flush() && file.commit())
        return {};
    return fail(
        Message("record", "The file cannot be written: %1.").with(file.errorString().toStdString()).at(path.string()));
}

} // namespace tafla::record
