#include "projector/Screen.h"

#include "base/Text.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPointer>
#include <QRasterWindow>
#include <QScreen>
#include <QTimer>

#include <mutex>

namespace tafla::projector {

struct Screen::Mailbox {
    std::mutex mutex;
    QObject* receiver = nullptr; // Null once the device has gone.
    std::function<void(const ScreenEvent&)> handler;
    QImage waiting;
    QPointer<Window> window; // For the application's thread.

    void tell(const ScreenEvent& event)
    {
        const std::scoped_lock lock(mutex);
        if (receiver)
            QMetaObject::invokeMethod(receiver, [call = handler, event] { call(event); }, Qt::QueuedConnection);
    }
};

class Screen::Window final : public QRasterWindow {
    using Kind = ScreenEvent::Kind;

public:
    /// One that lingers on that screen, or else a new one.
    static void attach(const QString& wanted, const std::shared_ptr<Mailbox>& mailbox)
    {
        const auto lingers = [&](const Window* window) {
            return window->m_linger.isActive() && window->m_wanted == wanted;
        };
        const auto found = std::ranges::find_if(all(), lingers);
        Window* window = found != all().end() ? *found : new Window(wanted);
        window->m_linger.stop();
        window->m_mailbox = mailbox;
        mailbox->window = window;
        window->reopen();
    }

    ~Window() override { all().removeOne(this); }

    void linger() { m_linger.start(std::chrono::milliseconds(300)); }

    void reopen()
    {
        m_closed = false;
        place();
    }

    void setImage(QImage image)
    {
        m_image = std::move(image);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (m_image.isNull())
            painter.fillRect(QRect({}, size()), Qt::black);
        else
            painter.drawImage(QRect({}, size()), m_image);
    }

    void resizeEvent(QResizeEvent* /*event*/) override { tellPlace(); }
    void mouseMoveEvent(QMouseEvent* event) override { tellMouse(Kind::Move, *event); }
    void mouseReleaseEvent(QMouseEvent* event) override { tellMouse(Kind::Release, *event); }

    void mousePressEvent(QMouseEvent* event) override
    {
        tellMouse(event->button() == Qt::LeftButton ? Kind::Press : Kind::RightPress, *event);
    }

    void wheelEvent(QWheelEvent* event) override
    {
        m_wheel += event->angleDelta().y();
        if (std::abs(m_wheel) >= QWheelEvent::DefaultDeltasPerStep)
            m_mailbox->tell({.kind = Kind::Wheel, .value = std::exchange(m_wheel, 0) > 0 ? -1 : 1});
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const bool full = windowStates().testFlag(Qt::WindowFullScreen);
        // On the only screen, the picture hides the window from which it would be switched off.
        const bool hidesTheRest = full && screen() == QGuiApplication::primaryScreen();
        if (event->key() == Qt::Key_F11 || (event->key() == Qt::Key_Escape && hidesTheRest))
            full ? showNormal() : showFullScreen();
        else
            m_mailbox->tell(
                {.kind = Kind::Key, .value = event->key(), .coarse = event->modifiers().testFlag(Qt::ShiftModifier)});
    }

    void closeEvent(QCloseEvent* /*event*/) override
    {
        m_closed = true;
        m_mailbox->tell({.kind = Kind::Closed});
    }

private:
    explicit Window(QString wanted) : m_wanted(std::move(wanted))
    {
        // A window must not outlive the application.
        if (all().empty())
            qAddPostRoutine([] { qDeleteAll(QList(all())); });
        all().append(this);
        setObjectName(QStringLiteral("projector"));
        setTitle(QCoreApplication::translate("projector", "Tafla: projector"));
        setProperty("_q_showWithoutActivating", true);
        setCursor(Qt::CrossCursor);
        m_linger.setSingleShot(true);
        connect(&m_linger, &QTimer::timeout, this, &QObject::deleteLater);
        for (const auto change : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved})
            connect(qGuiApp, change, this, &Window::place, Qt::QueuedConnection);
    }

    static QList<Window*>& all()
    {
        static QList<Window*> windows;
        return windows;
    }

    QScreen* chosenScreen() const
    {
        const QList<QScreen*> screens = QGuiApplication::screens();
        const auto named = std::ranges::find_if(screens, [this](const QScreen* screen) {
            return m_wanted.isEmpty() ? screen != QGuiApplication::primaryScreen()
                                      : screen->name().compare(m_wanted, Qt::CaseInsensitive) == 0;
        });
        return named != screens.end() ? *named : screens.value(m_wanted.toInt() - 1);
    }

    void place()
    {
        if (m_closed)
            return;
        QScreen* target = chosenScreen();
        m_note = {};
        if (!target && (!m_wanted.isEmpty() || !QGuiApplication::primaryScreen())) {
            hide();
            std::vector<std::string> names;
            for (const QScreen* each : QGuiApplication::screens())
                names.push_back(each->name().isEmpty() ? std::to_string(names.size() + 1) : each->name().toStdString());
            m_mailbox->tell({.kind = Kind::Missing,
                             .note = Message("projector", "The screen \"%1\" is not connected. There are: %2.")
                                         .with(base::excerpt(m_wanted.toStdString()), base::joined(names))});
            return;
        }
        if (!target)
            m_note = Message("projector", "There is no second screen, so the picture has a window of its own. Switch "
                                          "to it, and press F11 to enlarge it.");
        if (!isVisible() || target != m_target || m_fillsTarget != (target != nullptr))
            moveTo(target);
        tellPlace();
    }

    void moveTo(QScreen* target)
    {
        m_target = target;
        m_fillsTarget = target != nullptr;
        // A window manager ignores where a window that is already full screen asks to be.
        hide();
        setWindowStates(Qt::WindowNoState);
        setScreen(target ? target : QGuiApplication::primaryScreen());
        if (target) {
            setGeometry(target->geometry());
            showFullScreen();
        } else {
            const QRect room = screen()->availableGeometry();
            QRect corner({}, room.size() / 2);
            corner.moveBottomRight(room.bottomRight() - QPoint(20, 20));
            setGeometry(corner);
            show();
            raise();
        }
    }

    void tellPlace()
    {
        if (isVisible() && !size().isEmpty())
            m_mailbox->tell({.kind = Kind::Placed, .size = size() * devicePixelRatio(), .note = m_note});
    }

    void tellMouse(Kind kind, const QMouseEvent& event)
    {
        m_mailbox->tell({.kind = kind, .at = event.position() * devicePixelRatio()});
    }

    QString m_wanted;
    std::shared_ptr<Mailbox> m_mailbox;
    QImage m_image;
    QTimer m_linger;
    QPointer<QScreen> m_target;
    bool m_fillsTarget = false;
    bool m_closed = false;
    int m_wheel = 0;
    Message m_note;
};

bool Screen::canExist()
{
    return qobject_cast<QGuiApplication*>(QCoreApplication::instance()) && !qApp->property("screenless").toBool();
}

Screen::Screen(const QString& wanted, QObject* receiver, std::function<void(const ScreenEvent&)> handler)
    : m_mailbox(std::make_shared<Mailbox>())
{
    m_mailbox->receiver = receiver;
    m_mailbox->handler = std::move(handler);
    QMetaObject::invokeMethod(qApp, [wanted, mailbox = m_mailbox] { Window::attach(wanted, mailbox); });
}

Screen::~Screen()
{
    {
        const std::scoped_lock lock(m_mailbox->mutex);
        m_mailbox->receiver = nullptr;
    }
    QMetaObject::invokeMethod(qApp, [mailbox = m_mailbox] {
        if (mailbox->window)
            mailbox->window->linger();
    });
}

void Screen::present(const QImage& image)
{
    std::unique_lock lock(m_mailbox->mutex);
    if (const bool callIsWaiting = !std::exchange(m_mailbox->waiting, image).isNull(); callIsWaiting)
        return;
    lock.unlock();
    QMetaObject::invokeMethod(qApp, [mailbox = m_mailbox] {
        const std::scoped_lock taking(mailbox->mutex);
        if (QImage newest = std::exchange(mailbox->waiting, {}); mailbox->window)
            mailbox->window->setImage(std::move(newest));
    });
}

void Screen::reopen()
{
    QMetaObject::invokeMethod(qApp, [mailbox = m_mailbox] {
        if (mailbox->window)
            mailbox->window->reopen();
    });
}

} // namespace tafla::projector
