// The real LED plug-in, opened in the test's own thread.
#pragma once

#include "device/Catalogue.h"
#include "plugins/leds/Controllers.h"
#include "support/Eventually.h"
#include "support/Results.h"
#include "support/SquareBoard.h"

#include <gmock/gmock.h>

namespace tafla::leds {

using device::Highlight;
using test::eventually;
using test::litLeds;
using testing::ElementsAre;
using testing::HasSubstr;
using State = device::Status::State;

constexpr board::Piece red{0, board::Seat(0)};
constexpr board::Piece black{0, board::Seat(1)};

class Rigged : public testing::Test, public device::Listener {
protected:
    void statusChanged(const device::Status& now) override
    {
        status = now;
        told += now.detail.text() + "\n";
    }
    void shown(const device::ScenePtr& scene) override { shownScenes.push_back(scene); }
    void sensed(device::Reading) override {}
    void captured(device::Frame) override {}

    device::Setup setupFor(const QString& device, int columns, int rows)
    {
        board::Appearance appearance;
        appearance.seats = {{"Red", {200, 0, 0}}, {"Black", {10, 10, 10}}};
        appearance.pieces = {{.name = "disc", .looks = {{.colour = {200, 0, 0}}, {.colour = {10, 10, 10}}, {}}}};
        board = std::make_shared<board::Board>(board::squareBoard(columns, rows));
        return {.board = board,
                .appearance = std::make_shared<board::Appearance>(appearance),
                .settings = test::must(catalogue.parse(device)).settings,
                .calibration = calibration};
    }

    Result<> open(const QString& settings, int columns = 3, int rows = 2)
    {
        strip = test::must(catalogue.create("leds"));
        return qobject_cast<device::Device*>(strip.get())->open(setupFor("leds:" + settings, columns, rows), *this);
    }

    device::ScenePtr show(const std::map<int, device::SiteScene>& sites, int ply = 0)
    {
        auto scene = std::make_shared<device::Scene>();
        scene->sites.resize(board->siteCount());
        scene->toMove = board::Seat(ply % 2);
        scene->ply = ply;
        for (const auto& [index, site] : sites)
            scene->sites[index] = site;
        qobject_cast<device::Output*>(strip.get())->show(scene);
        return scene;
    }

    device::ScenePtr askFor(int cell) { return show({{cell, {.highlight = Highlight::Put, .subject = red}}}); }

    /// What a DDP controller gets for a scene.
    QByteArray pixelsFor(const std::map<int, device::SiteScene>& sites, const QString& settings = {}, int columns = 3,
                         int rows = 2)
    {
        test::DdpController controller;
        test::must(open("host=" + controller.host() + settings, columns, rows));
        show(sites);
        EXPECT_TRUE(eventually([&] { return !controller.packets().empty(); }));
        strip.reset();
        return controller.packets().at(0).mid(10);
    }

    const device::Catalogue catalogue;
    QJsonObject calibration;
    std::shared_ptr<const board::Board> board;
    device::Status status;
    std::string told; ///< Every status line so far.
    std::vector<device::ScenePtr> shownScenes;
    std::unique_ptr<QObject> strip;
};

} // namespace tafla::leds
