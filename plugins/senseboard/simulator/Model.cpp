#include "senseboard/simulator/Model.h"

#include <utility>

namespace tafla::senseboard {

QByteArray Model::hear(const QByteArray& bytes)
{
    QByteArray answers;
    for (const Packet& question : m_decoder.hear(bytes).packets) {
        if (question.type == Type::AskDump) {
            m_forgotten = false;
            m_changes.clear();
            answers += dump(question.number);
        } else if (question.type == Type::Poll && m_forgotten) {
            answers += encode({Type::Forgotten, question.number});
        } else if (question.type == Type::Poll) {
            answers += encode({Type::Changes, question.number, encode(std::exchange(m_changes, {}))});
        }
    }
    return answers;
}

void Model::set(int cell, const Token& token)
{
    if (std::exchange(m_tokens[cell], token) == token)
        return;
    m_forgotten = m_forgotten || m_changes.size() == mostChanges;
    if (!m_forgotten)
        m_changes.push_back({cell, token});
}

QByteArray Model::restart()
{
    m_decoder = {};
    m_forgotten = true;
    const QByteArray whole = dump(0);
    return whole.first(whole.size() / 2);
}

QByteArray Model::dump(std::uint8_t number) const
{
    std::vector<Change> all;
    for (int cell = 0; cell < std::ssize(m_tokens); ++cell) {
        if (m_tokens[cell].tag != 0)
            all.push_back({cell, m_tokens[cell]});
    }
    return encode({Type::Dump, number, dumpHeader() + encode(all)});
}

} // namespace tafla::senseboard
