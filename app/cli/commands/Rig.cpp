// rig: puts a table's devices together, says how they are doing, and runs their self-tests and lessons.
#include "table/Rig.h"

#include "base/Text.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/Interrupt.h"
#include "cli/Keyboard.h"
#include "cli/Screens.h"
#include "cli/commands/Commands.h"
#include "device/QtText.h"
#include "rules/Load.h"
#include "table/DeviceThread.h"
#include "table/Procedure.h"
#include "table/Tryout.h"

#include <QEventLoop>

namespace tafla::cli {
namespace {

using DeviceHealth = device::Status::State;

/// Opening its port restarts an Arduino, and a simulator's companions come a moment after it.
constexpr std::chrono::seconds connectingPatience{5};
constexpr std::chrono::milliseconds companionPatience{300};

Result<table::Table> tableToRig(const Arguments& arguments)
{
    const std::string path = arguments.text("TABLE");
    std::error_code ignored;
    if (!arguments.has("--game"))
        return table::readTable(path);
    if (std::filesystem::exists(path, ignored))
        return fail(
            Message("cli", "This file exists, and is left as it is. Leave out --game to change its devices.").at(path));
    const Result<rules::GamePtr> game = rules::openGame(arguments.text("--game"), chosenOptions(arguments));
    if (!game)
        return fail(game.error());
    return table::Table(*game);
}

/// A device that was there before, whatever its settings, keeps what it has been taught.
void replaceKeepingLessons(table::Table& table, table::Role role, const std::vector<std::string>& devices)
{
    std::vector<table::DeviceEntry> before = table.devices;
    QStringList wanted;
    for (const std::string& device : devices)
        wanted << QString::fromStdString(device);
    table.replaceDevices(role, wanted);
    for (table::DeviceEntry& entry : table.devices) {
        const auto same = std::ranges::find_if(
            before, [&](const auto& old) { return old.role == entry.role && old.plugin() == entry.plugin(); });
        if (same != before.end()) {
            entry.calibration = same->calibration;
            before.erase(same);
        }
    }
}

void waitForDevices(table::Tryout& tryout)
{
    QEventLoop loop;
    QTimer calm;
    const auto check = [&] {
        const bool connecting = std::ranges::any_of(tryout.rig().states(), [](const table::DeviceState& device) {
            return device.status.state == DeviceHealth::Connecting;
        });
        connecting ? calm.stop() : calm.start(companionPatience);
    };
    QObject::connect(&tryout, &table::Tryout::devicesChanged, &loop, check);
    QObject::connect(&calm, &QTimer::timeout, &loop, &QEventLoop::quit);
    QTimer::singleShot(connectingPatience, &loop, &QEventLoop::quit);
    check();
    loop.exec();
}

void reportDevices(const table::Rig& rig)
{
    const std::vector<table::DeviceState> devices = rig.states();
    if (devices.empty())
        print(Message("cli", "This table has no devices. Add some with --input and --output."));
    for (std::size_t index = 0; index < devices.size(); ++index) {
        const device::Status& status = devices[index].status;
        const Message health = status.state == DeviceHealth::Ready || status.state == DeviceHealth::Ended
                                   ? Message("cli", "%1 is ready. %2")
                               : status.state == DeviceHealth::Connecting
                                   ? Message("cli", "%1 has not answered yet. %2")
                                   : Message("cli", "%1 is not working. %2");
        const std::string name = devices[index].name.toStdString();
        print(base::trimmed(Message(health).with(name, status.detail).text()));
        Rows procedures;
        for (const device::Procedure& each :
             rig.threadAt(index) ? rig.threadAt(index)->info().procedures : std::vector<device::Procedure>())
            procedures.emplace_back("  --run " + name + ':' + each.name.toStdString(), each.help.text());
        if (!procedures.empty())
            print(twoColumns(procedures));
    }
}

/// Holds a procedure's dialogue in the terminal.
class Interview {
public:
    explicit Interview(table::Tryout& tryout) : m_tryout(tryout), m_keyboard([this] { serve(); })
    {
        QObject::connect(&tryout, &table::Tryout::prompted, &m_loop,
                         [this](const device::Prompt& prompt) { show(prompt); });
        QObject::connect(&tryout, &table::Tryout::concluded, &m_loop,
                         [this](const device::Conclusion& conclusion) { end(conclusion); });
        // A button such as a nudge need not bring a new prompt.
        m_pause.setSingleShot(true);
        QObject::connect(&m_pause, &QTimer::timeout, &m_loop, [this] { serve(); });
    }

    device::Conclusion run()
    {
        const Interrupt interrupt([this] { end({false, Message("cli", "It was cancelled.")}); });
        m_loop.exec();
        return m_conclusion;
    }

private:
    const board::Board& board() const { return m_tryout.table().game->board(); }

    void end(const device::Conclusion& conclusion)
    {
        m_conclusion = conclusion;
        m_loop.quit();
    }

    void show(const device::Prompt& prompt)
    {
        Rows answers;
        for (const device::Prompt::Button& button : prompt.buttons)
            answers.emplace_back("  " + button.name.toStdString(), button.label.text());
        if (prompt.wantsSite)
            answers.emplace_back("  " + board()[board::Site(0)].name + "…",
                                 Message("cli", "The name of a place on the board").text());
        if (prompt.text != m_prompt.text)
            print(wrapped(prompt.text.text()));
        if (answers != std::exchange(m_answers, answers) && !answers.empty())
            print(twoColumns(answers));
        m_prompt = prompt;
        m_pause.stop();
        serve();
    }

    void serve()
    {
        if (m_answers.empty() || m_pause.isActive() || !m_tryout.procedure())
            return;
        const std::optional<std::string> line = m_keyboard.peek();
        if (!line) {
            // Where no button is the only way on, the device may yet finish by itself, as when a piece is put down.
            if (m_keyboard.exhausted() && std::exchange(m_starved, true))
                end({false, Message("cli", "The input ended before the device had its answer.")});
            else if (m_keyboard.exhausted())
                m_pause.start(connectingPatience);
            return;
        }
        m_keyboard.take();
        const QString word = QString::fromStdString(*line);
        const board::Site site = m_prompt.wantsSite ? board().find(*line) : board::Site();
        if (std::ranges::count(m_prompt.buttons, word, &device::Prompt::Button::name) > 0)
            m_tryout.procedure()->answer({.button = word});
        else if (site.exists())
            m_tryout.procedure()->answer({.site = site});
        else
            warn(Message("cli", "\"%1\" is none of the answers.").with(base::excerpt(*line)));
        m_pause.start(companionPatience);
    }

    table::Tryout& m_tryout;
    device::Prompt m_prompt;
    Rows m_answers;
    bool m_starved = false;
    device::Conclusion m_conclusion;
    QTimer m_pause;
    Keyboard m_keyboard;
    QEventLoop m_loop;
};

Result<> runProcedure(table::Tryout& tryout, const Arguments& arguments)
{
    const auto [name, procedure] = *splitPair(arguments.text("--run"), ':');
    const std::vector<table::DeviceState> devices = tryout.rig().states();
    const auto named = std::ranges::find(devices, QString::fromStdString(name), &table::DeviceState::name);
    const std::int64_t index = base::parseInteger(name).value_or(named - devices.begin() + 1) - 1;
    if (index < 0 || index >= std::ssize(devices))
        return fail(
            Message("cli", "The table has no device \"%1\".").with(base::excerpt(name)).at(arguments.text("TABLE")));
    if (Result<> begun = tryout.begin(index, QString::fromStdString(procedure)); !begun)
        return begun;
    const device::Conclusion conclusion = Interview(tryout).run();
    if (Result<> kept =
            conclusion.calibration ? table::writeTable(tryout.table(), arguments.text("TABLE")) : Result<>();
        !kept)
        return kept;
    if (!conclusion.succeeded)
        return fail(conclusion.text);
    print(conclusion.text);
    return {};
}

Result<> rigTable(const Arguments& arguments)
{
    Result<table::Table> table = tableToRig(arguments);
    if (!table)
        return fail(table.error());
    replaceKeepingLessons(*table, table::Role::Input, arguments.all("--input"));
    replaceKeepingLessons(*table, table::Role::Output, arguments.all("--output"));
    const Result<std::unique_ptr<table::Tryout>> tryout = table::Tryout::open(*table, device::Catalogue());
    if (!tryout)
        return fail(tryout.error());
    const bool changed = arguments.has("--game") || arguments.has("--input") || arguments.has("--output");
    if (Result<> written = changed ? table::writeTable(*table, arguments.text("TABLE")) : Result<>(); !written)
        return written;
    waitForDevices(**tryout);
    if (arguments.has("--run"))
        return runProcedure(**tryout, arguments);
    reportDevices((*tryout)->rig());
    return {};
}

} // namespace

Command rigCommand()
{
    return {
        .name = "rig",
        .summary = Message("cli", "Put a table's devices together, test them and teach them."),
        .parameters = {{.name = "TABLE",
                        .help = Message("cli", "The .tafla-table file to use, change or make."),
                        .required = true},
                       {.name = "--game", .value = "GAME", .help = Message("cli", "Make a new table for this game.")},
                       setOption(),
                       {.name = "--input",
                        .value = "DEV",
                        .help = Message("cli", "Save this in place of the table's inputs. Repeatable."),
                        .repeatable = true},
                       {.name = "--output",
                        .value = "DEV",
                        .help = Message("cli", "Save this in place of its outputs. Repeatable."),
                        .repeatable = true},
                       {.name = "--run",
                        .value = "DEVICE:PROCEDURE",
                        .help = Message("cli", "Run a self-test or a lesson of the device with that name, or number "
                                               "from 1. Without it, they are listed."),
                        .wellFormed = [](std::string_view text) { return splitPair(text, ':').has_value(); }}},
        .example = "class.tafla-table --game checkers --output projector --run projector:keystone",
        .paints = true,
        .needsScreen = [](const Arguments& arguments) { return devicesNeedScreen(arguments, arguments.text("TABLE")); },
        .run = rigTable};
}

} // namespace tafla::cli
