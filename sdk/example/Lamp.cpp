// A whole plug-in: a lamp on a serial port, which is sent lines such as "107 24 24" for red, green and blue.
#include <device/Device.h>
#include <serial/Line.h>

namespace lamp {

using namespace tafla;
using State = device::Status::State;

class Lamp final : public QObject, public device::Device, public device::Output {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Output)

public:
    Result<> open(const device::Setup& setup, device::Listener& listener) override
    {
        m_setup = setup;
        m_listener = &listener;
        // A port that is missing is no refusal: the line keeps trying, and the match goes on meanwhile.
        m_line = new serial::Line(setup.settings["port"].toString(), 115200, this);
        connect(m_line, &serial::Line::lost, this,
                [this](const Message& why) { m_listener->statusChanged({State::Retrying, why}); });
        connect(m_line, &serial::Line::opened, this, [this] {
            m_listener->statusChanged({State::Ready});
            send();
        });
        m_line->open();
        return {};
    }

    void show(const device::ScenePtr& scene) override
    {
        m_scene = scene;
        send();
    }

private:
    void send()
    {
        if (!m_scene || !m_line->isOpen())
            return;
        const board::Seat seat = m_scene->over ? m_scene->winners.first() : m_scene->toMove;
        const board::Colour colour = seat.exists() ? m_setup.appearance->seats[seat.index()].colour : board::Colour();
        const auto dimmed = [&](int part) {
            return QByteArray::number(part * m_setup.settings["level"].toInt() / 100);
        };
        m_line->write(dimmed(colour.red) + ' ' + dimmed(colour.green) + ' ' + dimmed(colour.blue) + '\n');
        m_listener->shown(m_scene);
    }

    device::Setup m_setup;
    device::Listener* m_listener = nullptr;
    serial::Line* m_line = nullptr;
    device::ScenePtr m_scene;
};

class LampPlugin final : public QObject, public device::Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TAFLA_PLUGIN_IID FILE "metadata.json")
    Q_INTERFACES(tafla::device::Plugin)

public:
    std::unique_ptr<QObject> create() override { return std::make_unique<Lamp>(); }
    std::vector<std::pair<QString, QString>> attached() override { return serial::attachedPorts(); }
};

} // namespace lamp

#include "Lamp.moc"
