#include "gui/Errand.h"

#include <QThread>

namespace tafla::gui {

Errand::~Errand()
{
    stop();
    for (QThread* thread : findChildren<QThread*>(Qt::FindDirectChildrenOnly))
        thread->wait();
}

void Errand::start(std::function<Deed(const Line&)> work)
{
    stop();
    m_stop = {};
    const auto tell = [this, number = ++m_current](Deed deed) {
        QMetaObject::invokeMethod(this, [this, number, deed = std::move(deed)] {
            if (number == m_current)
                deed();
        });
    };
    QThread* thread = QThread::create([this, work = std::move(work), line = Line{m_stop.get_token(), tell}] {
        line.tell([this, done = work(line)] {
            setRunning(false);
            done();
        });
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
    setRunning(true);
}

void Errand::stop()
{
    m_stop.request_stop();
}

void Errand::abandon()
{
    stop();
    ++m_current;
    setRunning(false);
}

void Errand::setRunning(bool running)
{
    if (std::exchange(m_running, running) != running)
        emit runningChanged(running);
}

} // namespace tafla::gui
