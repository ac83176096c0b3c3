#include "table/Fakes.h"

#include "support/Results.h"

#include <QJsonArray>
#include <QThread>
#include <QTimer>

namespace tafla::test {
namespace {

using State = device::Status::State;

class FakePlugin : public device::Plugin {
public:
    FakePlugin(QString name, Bench& bench) : m_name(std::move(name)), m_bench(bench) {}

    std::unique_ptr<QObject> create() override { return std::make_unique<FakeDevice>(m_name, m_bench); }
    std::vector<std::pair<QString, QString>> attached() override { return {}; }

private:
    QString m_name;
    Bench& m_bench;
};

} // namespace

device::Catalogue fakeCatalogue(Bench& bench)
{
    const std::map<QString, QJsonArray> abilities{{"film", {"input"}},
                                                  {"lamp", {"output"}},
                                                  {"bell", {"buttons"}},
                                                  {"broken", {"output"}},
                                                  {"world", {"simulated", "frame-source"}},
                                                  {"eye", {"input", "frame-sink"}}};
    const QJsonObject source{{"name", "source"}, {"type", "path"}, {"label", "Source"}, {"help", "A file."}};
    const QJsonObject note{{"name", "note"}, {"type", "text"}, {"label", "Note"}, {"help", "Any words."}};
    device::Catalogue catalogue{QStringList()};
    for (const auto& [name, can] : abilities) {
        const QJsonObject metadata{{"name", name},
                                   {"title", name},
                                   {"summary", "A fake."},
                                   {"abilities", can},
                                   {"settings", QJsonArray{source, note}}};
        catalogue.add(must(device::PluginInfo::fromMetadata(metadata)), std::make_shared<FakePlugin>(name, bench));
    }
    return catalogue;
}

FakeDevice::FakeDevice(QString name, Bench& bench) : m_name(std::move(name)), m_bench(bench)
{
    const std::scoped_lock lock(m_bench.mutex);
    m_bench.threads.push_back(QThread::currentThread());
    ++m_bench.openDevices;
}

FakeDevice::~FakeDevice()
{
    const std::scoped_lock lock(m_bench.mutex);
    --m_bench.openDevices;
}

Result<> FakeDevice::open(const device::Setup& setup, device::Listener& listener)
{
    if (m_name == "broken")
        return fail(Message::verbatim("The fuse has blown."));
    const std::scoped_lock lock(m_bench.mutex);
    if (m_name == "film" || m_name == "eye")
        m_bench.calibration = setup.calibration;
    m_listener = &listener;
    m_listener->statusChanged(m_name == "bell" ? device::Status{State::Retrying, Message::verbatim("It is unplugged.")}
                                               : device::Status{State::Ready});
    return {};
}

void FakeDevice::requestReading(const device::ScenePtr& /*scene*/)
{
    if (m_name == "bell")
        return;
    const std::scoped_lock lock(m_bench.mutex);
    ++m_bench.readingsAsked;
    if (m_name == "eye") {
        m_readingIsDue = true;
    } else if (m_bench.film.empty()) {
        m_listener->statusChanged({State::Ended});
    } else {
        m_listener->sensed(m_bench.film.front());
        m_bench.film.pop_front();
    }
}

void FakeDevice::show(const device::ScenePtr& scene)
{
    QTimer::singleShot(5, this, [this, scene] {
        const std::scoped_lock lock(m_bench.mutex);
        m_bench.shown.push_back(scene);
        m_listener->shown(scene);
    });
}

void FakeDevice::requestFrame()
{
    const auto pixels = std::make_shared<std::vector<std::uint8_t>>();
    for (const board::Pile& pile : m_piles)
        pixels->insert(pixels->end(), 3, static_cast<std::uint8_t>(pile.top().owner.number()));
    const int width = static_cast<int>(m_piles.size());
    m_listener->captured({width, 1, 3 * width, {pixels, pixels->data()}});
}

void FakeDevice::takeFrame(const device::Frame& frame)
{
    if (!std::exchange(m_readingIsDue, false))
        return;
    device::Reading reading{.sites = std::vector<device::SiteReading>(frame.width), .settled = true};
    for (int site = 0; site < frame.width; ++site) {
        reading.sites[site].likelihoods.resize(3);
        reading.sites[site].likelihoods[frame.pixels.get()[3 * site]] = 1;
    }
    m_listener->sensed(reading);
}

std::vector<device::Companion> FakeDevice::companions()
{
    using Role = device::Companion::Role;
    return {{Role::Input, "eye", {{"by", "world"}}}, {Role::Output, "lamp"}};
}

} // namespace tafla::test
