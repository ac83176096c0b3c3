// Reads the files of tables, events and opponents. What is accepted must be written so that it reads again.
#include "ai/Design.h"
#include "base/TextFile.h"
#include "fuzz/Targets.h"
#include "table/Table.h"
#include "table/event/EventFile.h"

#include <QTemporaryDir>

#include <fstream>

namespace tafla::fuzz {
namespace {

template <typename Read, typename Write>
void readWriteAndRead(const std::string& bytes, const Read& read, const Write& write)
{
    static const QTemporaryDir folder;
    const std::filesystem::path path = folder.filePath(QStringLiteral("input")).toStdString();
    std::ofstream(path, std::ios::binary) << bytes;
    if (const auto first = read(path); first && write(*first, path)) {
        if (const auto again = read(path); !again)
            giveUp(again.error().text(), bytes);
    }
}

} // namespace

void readTable(const std::string& bytes)
{
    readWriteAndRead(bytes, table::readTable, table::writeTable);
}

void readEvent(const std::string& bytes)
{
    readWriteAndRead(bytes, table::readEvent, table::writeEvent);
}

void readOpponent(const std::string& bytes)
{
    if (const Result<ai::Design> design = ai::parseDesign(base::decodeText(bytes), "input")) {
        if (const Result<ai::Design> again = ai::parseDesign(ai::designText(*design), "again"); !again)
            giveUp(again.error().text(), bytes);
    }
}

} // namespace tafla::fuzz
