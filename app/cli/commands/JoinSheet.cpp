// join-sheet: the QR codes that bring phones to a table, to be printed.
#include "net/JoinSheet.h"

#include "cli/Console.h"
#include "cli/PaperOption.h"
#include "cli/Serving.h"
#include "cli/commands/Commands.h"

namespace tafla::cli {
namespace {

Result<> printJoinSheet(const Arguments& arguments)
{
    const std::string file = arguments.text("FILE");
    const net::JoinSheet sheet{.address = QString::fromStdString(arguments.text("--url")),
                               .network = QString::fromStdString(arguments.text("--wifi")),
                               .password = QString::fromStdString(arguments.text("--password")),
                               .paper = chosenPaper(arguments)};
    Result<> saved = net::saveJoinSheet(sheet, file);
    if (saved)
        print(Message("cli", "The sheet is in %1.").with(file));
    return saved;
}

Message joinSheetMisuse(const Arguments& arguments)
{
    if (arguments.has("--password") && arguments.text("--wifi").empty())
        return Message("cli", "--password goes with --wifi.");
    return {};
}

} // namespace

Command joinSheetCommand()
{
    return {
        .name = "join-sheet",
        .summary = Message("cli", "Make a sheet with QR codes for a table's Wi-Fi and its page."),
        .parameters = {{.name = "FILE", .help = Message("cli", "The PDF to write."), .required = true},
                       {.name = "--url",
                        .value = "URL",
                        .help = Message("cli", "The address that phones open, as in http://10.42.0.1."),
                        .required = true,
                        .wellFormed = isWebAddress},
                       {.name = "--wifi", .value = "NAME", .help = Message("cli", "The network to join first.")},
                       {.name = "--password", .value = "TEXT", .help = Message("cli", "Its password, if it has one.")},
                       {.name = "--paper",
                        .value = "a4|letter",
                        .help = Message("cli", "Usually as your locale has it."),
                        .wellFormed = [](std::string_view name) { return paperCalled(name).has_value(); }}},
        .example = "sheet.pdf --url http://10.42.0.1 --wifi Tafla --password island-at-home",
        .paints = true,
        .misuse = joinSheetMisuse,
        .run = printJoinSheet};
}

} // namespace tafla::cli
