// Runs the real tafla-cli, in a folder of its own.
#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tafla::test {

struct Ended {
    int status = 0; ///< -1 after a signal or a time-out.
    std::string out;
    std::string err;

    QJsonObject json() const;
    /// One field of each event of a kind, as text.
    std::vector<std::string> events(const QString& kind, const QString& field) const;
};

class ProgramTest : public testing::Test {
protected:
    static constexpr int patience = 120'000;

    static QString program();

    /// `line` is split as a shell would. Standard input stays open.
    void start(QProcess& process, const QString& line) const;
    static Ended finish(QProcess& process);
    Ended run(const QString& line, const QByteArray& input = {}) const;
    /// As run, but anything other than success fails the test.
    Ended done(const QString& line, const QByteArray& input = {}) const;

    void write(const QString& name, const QByteArray& content) const;
    QByteArray contentOf(const QString& name) const;

    QTemporaryDir folder;
};

/// A value as text; an array with spaces between its items.
std::string words(const QJsonValue& value);

} // namespace tafla::test
