#include "net/Computers.h"

#include "ai/Opponents.h"
#include "net/Limits.h"

#include <QTimer>

#include <algorithm>

namespace tafla::net {

Computers::Computers(QObject* receiver, std::function<void(const Choice&)> chosen)
    : m_receiver(receiver), m_chosen(std::move(chosen))
{
    m_pool.setMaxThreadCount(std::max(1, QThread::idealThreadCount() / 2));
}

Computers::~Computers()
{
    m_stop.request_stop();
    m_pool.clear();
    m_pool.waitForDone();
}

bool Computers::isOpponent(const std::string& name)
{
    return name == "computer" || std::ranges::count(ai::opponents(), name, &ai::OpponentInfo::name) > 0;
}

void Computers::attend(const Room& room)
{
    const board::Seat seat = room.computerToMove();
    if (!seat.exists() || !isOpponent(room.sitters()[seat.index()].computer)
        || !m_thinking.insert(room.terms().id).second)
        return;
    // The more are waiting, the less each may think.
    using std::chrono::milliseconds;
    milliseconds time =
        std::max<milliseconds>(milliseconds(20), milliseconds(1000) * m_pool.maxThreadCount()
                                                     / std::max<int>(m_pool.maxThreadCount(), std::ssize(m_thinking)));
    Moment due = room.computerDue();
    if (const std::optional<Moment> deadline = room.deadline()) {
        time = std::clamp(milliseconds((*deadline - now()) / 30), milliseconds(1), time);
        due = std::min(due, now() + time.count());
    }
    const ai::Request request{.limits = {.time = time},
                              .seed = base::scramble(room.terms().seed) + room.version(),
                              .stop = m_stop.get_token(),
                              .seat = seat};
    m_pool.start([this, request, due, cursor = room.cursor(), opponent = room.sitters()[seat.index()].computer,
                  asked = Choice{room.terms().id, room.version(), seat}] {
        Choice choice = asked;
        const Result<ai::Answer> answer = (*ai::makeOpponent(opponent))->choose(cursor, request);
        if (const Result<> sound = answer ? rules::vet(cursor, answer->move) : fail(answer.error()))
            choice.move = cursor.text(answer->move);
        else
            choice.move = fail(sound.error());
        QMetaObject::invokeMethod(m_receiver, [this, choice, due] {
            // The system's clock may have been set meanwhile.
            const milliseconds pause(std::clamp<Moment>(due - now(), 0, limits::paceMs));
            QTimer::singleShot(pause, m_receiver, [this, choice] {
                m_thinking.erase(choice.match);
                m_chosen(choice);
            });
        });
    });
}

} // namespace tafla::net
