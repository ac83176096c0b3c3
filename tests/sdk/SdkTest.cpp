#include "serial/FarEnd.h"
#include "support/Eventually.h"
#include "support/Results.h"

#include <QDirIterator>
#include <QProcess>

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

/// All that it prints. The event loop runs meanwhile, and a failure fails the test.
std::string outputOf(const QString& program, const QStringList& arguments)
{
    constexpr int patience = 10; // Compiling can take minutes on a busy machine.
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    for (int round = 0; round < patience && process.state() != QProcess::NotRunning; ++round)
        eventually([&] { return process.state() == QProcess::NotRunning; });
    std::string output = process.readAll().toStdString();
    if (process.error() != QProcess::UnknownError || process.state() != QProcess::NotRunning || process.exitCode() != 0)
        throw std::runtime_error((program + ' ' + arguments.join(' ')).toStdString() + " failed:\n" + output);
    return output;
}

void appendTo(const QString& path, const QString& text)
{
    QFile file(path);
    ASSERT_TRUE(file.open(QIODevice::Append));
    file.write(text.toUtf8());
}

TEST(Sdk, theExampleIsBuiltAgainstAMovedInstallationWhoseProgramThenRunsIt)
{
    const QTemporaryDir folder;
    const QString prefix = folder.filePath("moved prefix");
    const QString source = folder.filePath("lamp");
    const QString build = folder.filePath("build");
    outputOf(CMAKE_PROGRAM, {"--install", TAFLA_BUILD, "--prefix", folder.filePath("installed")});
    ASSERT_TRUE(QDir().rename(folder.filePath("installed"), prefix));
    ASSERT_TRUE(QDir().rename(prefix + "/share/tafla/example", source));

    // Every installed header is compiled too, to show that none needs one that was left behind.
    for (QDirIterator header(prefix + "/include/tafla", {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
         header.hasNext();)
        appendTo(source + "/Headers.cpp", "#include \"" + header.next() + "\"\n");
    appendTo(source + "/CMakeLists.txt", "tafla_add_plugin(headers SOURCES Headers.cpp LIBRARIES tafla::render)\n");

    outputOf(CMAKE_PROGRAM, {"-S", source, "-B", build, "-G", CMAKE_GENERATOR,
                             QString("-DCMAKE_CXX_COMPILER=") + CMAKE_COMPILER, "-DCMAKE_PREFIX_PATH=" + prefix});
    outputOf(CMAKE_PROGRAM, {"--build", build, "--parallel", "1"});
    outputOf(CMAKE_PROGRAM, {"--install", build});
    ASSERT_TRUE(QDir(build).removeRecursively());

    const QString program = prefix + "/bin/tafla-cli";
    EXPECT_THAT(outputOf(program, {"devices"}), testing::HasSubstr("Glows in the colour of the seat to move"));

    serial::FarEnd lamp;
    must(lamp.open());
    QByteArray lines;
    QObject::connect(&lamp, &serial::FarEnd::received, [&](const QByteArray& bytes) { lines += bytes; });
    QProcess match;
    match.start(program, {"play", "tic-tac-toe", "--output", "lamp:level=100,port=" + lamp.path()});
    EXPECT_TRUE(eventually([&] { return lines.endsWith("214 48 49\n"); })) << lines.toStdString();
    match.write("b2\n");
    EXPECT_TRUE(eventually([&] { return lines.endsWith("40 100 215\n"); })) << lines.toStdString();
    match.closeWriteChannel();
    EXPECT_TRUE(match.waitForFinished());
    EXPECT_EQ(match.exitCode(), 0);
}

} // namespace
} // namespace tafla::test
