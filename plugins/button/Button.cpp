#include "button/Button.h"

#include <QDir>

namespace tafla::button {
namespace {

using namespace std::chrono_literals;
using State = device::Status::State;

constexpr auto pinInterval = 10ms;
constexpr auto pinRetryInterval = 500ms;
/// A press from before a match began is not meant for it.
constexpr auto pressLasts = 2s;
constexpr qsizetype longestUnread = 64;

} // namespace

Result<> Button::open(const device::Setup& setup, device::Listener& listener)
{
    const QVariantMap& settings = setup.settings;
    const QString port = settings.value("port").toString();
    const QString chip = settings.value("chip").toString();
    if (port.isEmpty() == chip.isEmpty())
        return fail(Message("button", "Give the button either a serial port or a GPIO chip."));
    m_listener = &listener;
    m_name = settings.value("does").toString().toStdString();
    m_debouncer = Debouncer(std::chrono::milliseconds(settings.value("debounce").toInt()));
    if (chip.isEmpty()) {
        listenTo(port, settings.value("baud").toInt());
    } else {
        m_pin.emplace(QFile::encodeName(chip).toStdString(), settings.value("line").toInt(),
                      settings.value("to") == "ground");
        m_poll.callOnTimeout(this, &Button::readPin);
        readPin();
    }
    return {};
}

void Button::listenTo(const QString& port, int baud)
{
    serial::Line* line = &m_line.emplace(port, baud);
    connect(line, &serial::Line::opened, this, [this] { setStatus({State::Ready}); });
    connect(line, &serial::Line::received, this, &Button::receive);
    connect(line, &serial::Line::lost, this, [this](const Message& why) {
        m_unread.clear();
        see(false);
        setStatus({State::Retrying, why});
    });
    line->open();
}

void Button::receive(const QByteArray& bytes)
{
    QByteArrayList lines = (m_unread + bytes).split('\n');
    m_unread = lines.takeLast().right(longestUnread);
    for (const QByteArray& line : lines) {
        // Noise may have spoilt the start of a line.
        const bool down = line.trimmed().endsWith("down");
        if (down || line.trimmed().endsWith("up"))
            see(down);
    }
}

void Button::readPin()
{
    const Result<bool> down = m_pin->isDown();
    // A contact that is closed from the start is a fault in the wiring, and no press.
    if (down && m_status.state != State::Ready)
        m_debouncer.see(*down, base::steadyClock().now());
    else if (down)
        see(*down);
    setStatus(down ? device::Status{State::Ready} : device::Status{State::Retrying, down.error()});
    m_poll.start(down ? pinInterval : pinRetryInterval);
}

void Button::see(bool down)
{
    const base::Instant now = base::steadyClock().now();
    if (!m_debouncer.see(down, now))
        return;
    if (m_guide)
        return std::exchange(m_guide, nullptr)->conclude({.text = Message("button", "The button works.")});
    m_pressed = now;
    report();
}

void Button::requestReading(const device::ScenePtr& /*scene*/)
{
    m_isAsked = true;
    report();
}

void Button::report()
{
    if (!m_isAsked || !m_pressed || base::steadyClock().now() - *m_pressed > pressLasts)
        return;
    m_isAsked = false;
    m_listener->sensed({.presses = {{m_name}}, .captured = *std::exchange(m_pressed, std::nullopt)});
}

void Button::setStatus(const device::Status& status)
{
    if (std::exchange(m_status, status) != status)
        m_listener->statusChanged(status);
}

void Button::begin(const QString& /*procedure*/, device::Guide& guide)
{
    m_guide = &guide;
    guide.prompt({.text = Message("button", "Press the button."),
                  .buttons = {{"nothing", Message("button", "Nothing happens"), "N"}}});
}

void Button::answer(const device::Answer& answer)
{
    if (!m_guide || answer.button != u"nothing")
        return;
    const Message advice =
        m_pin
            ? Message("button", "No press arrived. Check the line's number, and what the button joins it to.")
            : Message("button", "No press arrived. Check the speed, and that the lines \"down\" and \"up\" are sent.");
    std::exchange(m_guide, nullptr)
        ->conclude({.succeeded = false, .text = m_status.detail.empty() ? advice : m_status.detail});
}

std::vector<std::pair<QString, QString>> ButtonPlugin::attached()
{
    std::vector<std::pair<QString, QString>> found = serial::attachedPorts();
    for (const QFileInfo& chip :
         QDir(QStringLiteral("/dev")).entryInfoList({QStringLiteral("gpiochip*")}, QDir::System))
        found.emplace_back(QStringLiteral("chip=") + chip.filePath(), chip.fileName());
    return found;
}

} // namespace tafla::button
