#include "table/Thinker.h"

#include "base/Text.h"

namespace tafla::table {
namespace {

Result<ai::Answer> chooseSafely(ai::Player& player, const rules::Cursor& cursor, const ai::Request& request)
{
    try {
        return player.choose(cursor, request);
    } catch (const std::exception& error) {
        return fail(Message("table", "The computer player failed: %1").with(base::excerpt(error.what(), 200)));
    }
}

} // namespace

Thinker::Thinker()
{
    // A player that was stopped must have returned before it is asked again.
    m_worker.setMaxThreadCount(1);
}

Thinker::~Thinker()
{
    drop();
    m_worker.waitForDone();
}

void Thinker::ask(const std::shared_ptr<ai::Player>& player, const rules::Cursor& cursor, ai::Request request,
                  Answered answered)
{
    drop();
    m_stop = {};
    m_thinking = true;
    request.stop = m_stop.get_token();
    const auto deliver = [this, stop = request.stop, answered = std::move(answered)](const Result<ai::Answer>& answer) {
        if (stop.stop_requested())
            return;
        m_thinking = false;
        answered(answer);
    };
    m_worker.start([this, player, cursor, request = std::move(request), deliver] {
        if (request.stop.stop_requested())
            return;
        QMetaObject::invokeMethod(this,
                                  [deliver, answer = chooseSafely(*player, cursor, request)] { deliver(answer); });
    });
}

void Thinker::drop()
{
    m_stop.request_stop();
    m_thinking = false;
}

} // namespace tafla::table
