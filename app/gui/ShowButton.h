// A button that puts a position from any page on a projector, or on a saved table's lights.
#pragma once

#include "device/Scene.h"
#include "table/Table.h"

#include <QPushButton>

namespace tafla::table {
class Rig;
}

namespace tafla::gui {

class Host;

/// While it shows something, it has the devices that the match would have. A new match takes them back.
class ShowButton final : public QPushButton {
    Q_OBJECT

public:
    explicit ShowButton(Host& host);
    ~ShowButton() override;

    bool isShowing() const { return m_outputs.has_value(); }
    /// Call it whenever the position or the game changes, showing or not. Light stands in for every piece.
    void present(const rules::GamePtr& game, device::Scene scene);
    void stop();

signals:
    void started();
    /// What keeps a device from showing. With an empty message, that has passed.
    void troubled(const tafla::base::Message& why);

private:
    void offerPlaces();
    void startOnTable(const QString& file);
    void start(std::vector<table::DeviceEntry> outputs);
    void openDevices();
    void reportDevices();

    Host& m_host;
    rules::GamePtr m_game;
    device::ScenePtr m_scene;
    std::optional<std::vector<table::DeviceEntry>> m_outputs;
    std::shared_ptr<void> m_loan;
    std::unique_ptr<table::Rig> m_rig;
    Message m_trouble;
};

} // namespace tafla::gui
