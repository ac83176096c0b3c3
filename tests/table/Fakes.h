// Devices that live in the test's own process, behind the real interfaces.
#pragma once

#include "device/Catalogue.h"

#include <deque>
#include <mutex>

namespace tafla::test {

/// What the fakes share with a test. Hold the mutex while a device is at work.
struct Bench {
    std::mutex mutex;
    std::deque<device::Reading> film;
    int readingsAsked = 0;
    std::vector<device::ScenePtr> shown;
    std::vector<QThread*> threads;
    QJsonObject calibration; ///< As the last input was given it.
    int openDevices = 0;
};

/// Has these plug-ins:
///   film:source=PATH   an input that gives the bench's readings, and then ends
///   lamp               an output that takes a moment over each scene
///   bell               a button that is unplugged
///   broken             an output that cannot be opened
///   world              a simulator, whose companions are an eye and a lamp
///   eye                an input that reads the world's frames, which have one pixel for each site
device::Catalogue fakeCatalogue(Bench& bench);

class FakeDevice : public QObject,
                   public device::Device,
                   public device::Input,
                   public device::Output,
                   public device::FrameSource,
                   public device::FrameSink,
                   public device::Simulated {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Input tafla::device::Output tafla::device::FrameSource
                     tafla::device::FrameSink tafla::device::Simulated)

public:
    FakeDevice(QString name, Bench& bench);
    ~FakeDevice() override;

    Result<> open(const device::Setup& setup, device::Listener& listener) override;
    void requestReading(const device::ScenePtr& scene) override;
    void show(const device::ScenePtr& scene) override;
    void requestFrame() override;
    void takeFrame(const device::Frame& frame) override;
    std::vector<device::Companion> companions() override;
    void arrange(const std::vector<board::Pile>& piles) override { m_piles = piles; }

private:
    QString m_name;
    Bench& m_bench;
    device::Listener* m_listener = nullptr;
    std::vector<board::Pile> m_piles;
    bool m_readingIsDue = false;
};

} // namespace tafla::test
