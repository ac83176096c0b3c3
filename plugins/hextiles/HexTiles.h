// Nineteen lit tiles with buttons, and the strip between them, as one device.
#pragma once

#include "hextiles/Depiction.h"
#include "hextiles/SelfTests.h"
#include "leds/Connection.h"
#include "leds/Dimmer.h"

#include <deque>

namespace tafla::hextiles {

class HexTiles final : public QObject,
                       public device::Device,
                       public device::Input,
                       public device::Output,
                       public device::Guided {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Input tafla::device::Output tafla::device::Guided)

public:
    Result<> open(const device::Setup& setup, device::Listener& listener) override;
    void requestReading(const device::ScenePtr& scene) override;
    void show(const device::ScenePtr& scene) override;

    void begin(const QString& procedure, device::Guide& guide) override;
    void answer(const device::Answer& answer) override;
    void cancel() override;

private:
    /// The strip's status is only a part of the device's.
    struct StripListener final : device::Listener {
        explicit StripListener(HexTiles& given) : owner(given) {}

        void statusChanged(const device::Status& now) override;
        void sensed(device::Reading /*reading*/) override {}
        void captured(device::Frame /*frame*/) override {}
        void shown(const device::ScenePtr& scene) override { owner.m_listener->shown(scene); }

        HexTiles& owner;
        device::Status status{device::Status::State::Ready};
    };

    Result<> openStrip();
    void poll();
    Result<ButtonLevels> readButtons();
    void hear(const Gesture& gesture);
    void reportPress();
    void reportStatus();
    void redraw();
    void showFaces(const Faces& faces);
    void showLights(leds::Lights lights, const device::ScenePtr& announced = {});

    device::Setup m_setup;
    device::Listener* m_listener = nullptr;
    std::optional<device::Status> m_status;
    Placement m_placement;

    std::optional<Tiles> m_tiles; // While the bus is open.
    std::optional<Survey> m_survey;
    Gestures m_gestures;
    std::deque<device::Reading> m_presses;
    bool m_isAsked = false;
    QTimer m_poll;

    std::optional<Depiction> m_depiction;
    device::ScenePtr m_scene;
    bool m_sceneIsNew = false;
    bool m_otherPhase = false;
    Faces m_faces{};
    QTimer m_blink;

    leds::Dimmer m_dimmer;
    StripListener m_strip{*this};
    std::unique_ptr<leds::Connection> m_controller;
    std::unique_ptr<leds::Link> m_spi;

    std::unique_ptr<leds::Procedure> m_test;
};

class HexTilesPlugin final : public QObject, public device::Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TAFLA_PLUGIN_IID FILE "metadata.json")
    Q_INTERFACES(tafla::device::Plugin)

public:
    std::unique_ptr<QObject> create() override { return std::make_unique<HexTiles>(); }
    std::vector<std::pair<QString, QString>> attached() override;
};

} // namespace tafla::hextiles
