#include "dgt/simulator/Model.h"

#include <utility>

namespace tafla::dgt {

QByteArray Model::hear(const QByteArray& commands)
{
    QByteArray answer;
    for (const char command : commands) {
        switch (static_cast<Command>(command)) {
        case Command::Stop: m_reports = false; break;
        case Command::Updates: m_reports = true; break;
        case Command::Dump: answer += dump(); break;
        case Command::SerialNumber: answer += encode({Report::SerialNumber, "00001"}); break;
        case Command::Version: answer += encode({Report::Version, "\1\7"}); break;
        }
    }
    return answer;
}

QByteArray Model::set(int square, Code code)
{
    if (std::exchange(m_squares[square], code) == code || !m_reports)
        return {};
    return encode({Report::Update, QByteArray().append(static_cast<char>(square)).append(static_cast<char>(code))});
}

QByteArray Model::restart()
{
    m_reports = false;
    return dump().first(squareCount / 2);
}

QByteArray Model::dump() const
{
    return encode({Report::Dump, QByteArray(reinterpret_cast<const char*>(m_squares.data()), squareCount)});
}

} // namespace tafla::dgt
