// Lets a computer player think on a worker thread.
#pragma once

#include "ai/Player.h"

#include <QObject>
#include <QThreadPool>

namespace tafla::table {

class Thinker : public QObject {
public:
    using Answered = std::function<void(const Result<ai::Answer>&)>;

    Thinker();
    ~Thinker() override;

    /// Takes the place of any earlier question. `answered` is called on this thread, unless the question is dropped.
    void ask(const std::shared_ptr<ai::Player>& player, const rules::Cursor& cursor, ai::Request request,
             Answered answered);
    /// Stops the thinking without waiting for it.
    void drop();
    bool isThinking() const { return m_thinking; }

private:
    std::stop_source m_stop;
    bool m_thinking = false;
    QThreadPool m_worker;
};

} // namespace tafla::table
