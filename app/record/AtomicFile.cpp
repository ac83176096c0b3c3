#include "record/AtomicFile.h"

#include "record/Paths.h"

#include <QFile>
#include <QSaveFile>

namespace tafla::record {

Result<> writeAtomically(const std::filesystem::path& path, std::string_view bytes)
{
    QSaveFile file(fromPath(path));
    const QByteArray data = QByteArrayView(bytes).toByteArray();
    if (file.open(QIODevice::WriteOnly) && file.write(data) == data.size() && file.flush() && file.commit())
        return {};
    return fail(
        Message("record", "The file cannot be written: %1.").with(file.errorString().toStdString()).at(path.string()));
}

} // namespace tafla::record
