#include "Program.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace tafla::test {

std::string words(const QJsonValue& value)
{
    const QVariant variant = value.toVariant();
    return (value.isArray() ? variant.toStringList().join(' ') : variant.toString()).toStdString();
}

QJsonObject Ended::json() const
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object();
}

std::vector<std::string> Ended::events(const QString& kind, const QString& field) const
{
    std::vector<std::string> found;
    for (const QByteArray& line : QByteArray::fromStdString(out).trimmed().split('\n')) {
        const QJsonObject event = QJsonDocument::fromJson(line).object();
        EXPECT_TRUE(event.contains("event")) << line.toStdString();
        if (event["event"] == kind)
            found.push_back(words(event[field]));
    }
    return found;
}

QString ProgramTest::program()
{
    return QCoreApplication::applicationDirPath() + "/tafla-cli";
}

void ProgramTest::start(QProcess& process, const QString& line) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    environment.remove("LANGUAGE");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(program(), QProcess::splitCommand(line));
    ASSERT_TRUE(process.waitForStarted(patience));
}

Ended ProgramTest::finish(QProcess& process)
{
    const bool ended = process.state() == QProcess::NotRunning || process.waitForFinished(patience);
    return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

Ended ProgramTest::run(const QString& line, const QByteArray& input) const
{
    QProcess process;
    start(process, line);
    process.write(input);
    process.closeWriteChannel();
    return finish(process);
}

Ended ProgramTest::done(const QString& line, const QByteArray& input) const
{
    Ended ended = run(line, input);
    EXPECT_EQ(ended.status, 0) << line.toStdString();
    EXPECT_EQ(ended.err, "") << line.toStdString();
    return ended;
}

void ProgramTest::write(const QString& name, const QByteArray& content) const
{
    QFile file(folder.filePath(name));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    ASSERT_EQ(file.write(content), content.size());
}

QByteArray ProgramTest::contentOf(const QString& name) const
{
    QFile file(folder.filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace tafla::test
