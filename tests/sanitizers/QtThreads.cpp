// Tells the thread sanitizer what Qt orders. Debian's Qt is not instrumented, and its locks are bare futexes, so work
// that it hands from thread to thread would look like a race. Each function here takes the place of Qt's own, calls
// it, and declares just the order that Qt promises.
#include <QFutureInterface>
#include <QThread>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

#include <cstdarg>

namespace {

template <typename Signature>
Signature* qtsOwn(const char* symbol)
{
    return reinterpret_cast<Signature*>(dlsym(RTLD_NEXT, symbol));
}

/// Comes after all that its maker did before, and before whoever then acquires `done`.
class OrderedCall final : public QtPrivate::QSlotObjectBase {
public:
    OrderedCall(QSlotObjectBase* call, void* done) : QSlotObjectBase(perform), m_call(call), m_done(done)
    {
        __tsan_release(this);
    }

private:
    static void perform(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* /*equal*/)
    {
        __tsan_acquire(base);
        const auto* self = static_cast<OrderedCall*>(base);
        void* done = self->m_done;
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
            __tsan_release(base); // Either thread may be the one to destroy it.
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
        if (done)
            __tsan_release(done);
    }

    QSlotObjectBase* m_call;
    void* m_done;
};

/// Likewise, before whoever then waits for the pool.
class OrderedTask final : public QRunnable {
public:
    OrderedTask(std::function<void()> work, QThreadPool* pool) : m_work(std::move(work)), m_pool(pool)
    {
        __tsan_release(this);
    }

    void run() override
    {
        __tsan_acquire(this);
        std::exchange(m_work, {})();
        __tsan_release(m_pool);
    }

private:
    std::function<void()> m_work;
    QThreadPool* m_pool;
};

} // namespace

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret)
{
    static const auto own = qtsOwn<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
    char done = 0;
    const bool blocks = type == Qt::BlockingQueuedConnection;
    const bool invoked = own(object, new OrderedCall(slot, blocks ? &done : nullptr), type, ret);
    if (blocks)
        __tsan_acquire(&done);
    return invoked;
}

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    start(new OrderedTask(std::move(functionToRun), this), priority);
}

bool QThreadPool::waitForDone(int msecs)
{
    static const auto own = qtsOwn<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi");
    const bool done = own(this, msecs);
    if (done)
        __tsan_acquire(this);
    return done;
}

void QThread::start(Priority priority)
{
    static const auto own = qtsOwn<void(QThread*, Priority)>("_ZN7QThread5startENS_8PriorityE");
    connect(this, &QThread::finished, [this] { __tsan_release(this); });
    own(this, priority);
}

bool QThread::wait(QDeadlineTimer deadline)
{
    static const auto own = qtsOwn<bool(QThread*, QDeadlineTimer)>("_ZN7QThread4waitE14QDeadlineTimer");
    const bool ended = own(this, deadline);
    if (ended)
        __tsan_acquire(this);
    return ended;
}

/// Whoever lets go of a future last destroys its result.
bool QFutureInterfaceBase::derefT() const noexcept
{
    static const auto own = qtsOwn<bool(const QFutureInterfaceBase*)>("_ZNK20QFutureInterfaceBase6derefTEv");
    __tsan_release(d);
    const bool isHeld = own(this);
    if (!isHeld)
        __tsan_acquire(d);
    return isHeld;
}

// A destructor cannot be written again without its class's private parts, so these two go by their symbols.
void destroyPool(QThreadPool* pool) __asm__("_ZN11QThreadPoolD1Ev");
void destroyPool(QThreadPool* pool)
{
    static const auto own = qtsOwn<void(QThreadPool*)>("_ZN11QThreadPoolD1Ev");
    pool->waitForDone();
    own(pool);
}

/// A thread deletes what was left to it after it has said that it is finished.
void destroyObject(QObject* object) __asm__("_ZN7QObjectD2Ev");
void destroyObject(QObject* object)
{
    static const auto own = qtsOwn<void(QObject*)>("_ZN7QObjectD2Ev");
    QThread* home = object->thread();
    own(object);
    if (home)
        __tsan_release(home);
}

extern "C" int __interceptor_clone(int (*start)(void*), void* stack, int flags, void* argument, ...);

/// QProcess starts a child in its parent's memory, which the sanitizer does not survive. This gives it a copy.
extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    std::va_list more;
    va_start(more, argument);
    auto* handle = va_arg(more, int*);
    va_end(more);
    return __interceptor_clone(start, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, handle, nullptr, nullptr);
}
