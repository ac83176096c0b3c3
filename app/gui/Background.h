// Slow work away from the window's thread.
#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace tafla::gui {

/// Runs `work` in another thread, so it must hold copies of all that it needs. Its result goes to `done` in the
/// window's thread, unless `receiver` has gone by then.
template <typename Work, typename Done>
void inBackground(QObject* receiver, Work&& work, const Done& done)
{
    QThreadPool::globalInstance()->start([alive = QPointer(receiver), work = std::forward<Work>(work), done] {
        // QPainter hands large fills to this pool and waits, so the window would freeze if the work used up its places.
        QThreadPool::globalInstance()->releaseThread();
        QMetaObject::invokeMethod(QCoreApplication::instance(), [alive, done, result = work()] {
            if (alive)
                done(result);
        });
        QThreadPool::globalInstance()->reserveThread();
    });
}

} // namespace tafla::gui
