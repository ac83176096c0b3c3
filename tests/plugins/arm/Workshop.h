// The real arm plug-in and a simulated machine, joined by a pseudo-terminal, in the test's own thread.
#pragma once

#include "arm/simulator/GrblModel.h"
#include "arm/simulator/MeArmModel.h"
#include "arm/simulator/Simulation.h"
#include "device/Mover.h"
#include "rules/Cursor.h"
#include "rules/Load.h"
#include "support/Eventually.h"
#include "support/Heard.h"
#include "table/Table.h"

#include <gmock/gmock.h>

namespace tafla::test {

/// For showing that something does not happen.
inline bool staysFalse(const std::function<bool()>& holds)
{
    const QDeadlineTimer watched(std::chrono::milliseconds(700));
    return eventually([&] { return holds() || watched.hasExpired(); }) && !holds();
}

inline std::unique_ptr<arm::Model> modelOf(const QString& machine)
{
    if (machine == u"mearm")
        return std::make_unique<arm::MeArmModel>();
    return std::make_unique<arm::GrblModel>();
}

struct Workshop {
    using News = device::MoverNews::Kind;

    explicit Workshop(const QString& kind, const std::string& gameName = "tic-tac-toe",
                      std::unique_ptr<arm::Model> model = {}, int haste = 15)
        : machine(kind),
          game(must(rules::openGame(gameName))),
          setup(table::Table(game).setup()),
          simulation(model ? std::move(model) : modelOf(kind), arm::Bench(setup, {}), haste),
          workplace(simulation.bench().workplace(simulation.model().origin()))
    {
        must(simulation.port().open());
        simulation.bench().arrange(rules::Cursor(game).view().piles);
        simulation.tell([this](const board::Transfer& step) { steps.push_back(step); });
    }

    void plugIn(const QString& settings = {}, bool taught = true)
    {
        plugged.emplace("arm:thickness=2,machine=" + machine + settings + ",port=" + simulation.port().path(), setup,
                        taught ? workplace.toJson(machine) : QJsonObject());
        must(plugged->opened);
        mover().reportTo([this](const device::MoverNews& each) { news.push_back(each); });
    }

    /// Waits for such news, and takes it with all before it. Gives its sentence.
    std::string expect(News kind)
    {
        const auto find = [&] { return std::ranges::find(news, kind, &device::MoverNews::kind); };
        if (!eventually([&] { return find() != news.end(); }))
            throw std::runtime_error("No news of kind " + std::to_string(static_cast<int>(kind)) + " came. "
                                     + status());
        std::string detail = find()->detail.text();
        news.erase(news.begin(), find() + 1);
        return detail;
    }

    device::Mover& mover() { return plugged->as<device::Mover>(); }
    arm::Model& model() { return simulation.model(); }
    std::string status() const { return plugged->heard.status.detail.text(); }
    board::Site site(const char* name) const { return game->board().find(name); }

    QString machine;
    rules::GamePtr game;
    device::Setup setup;
    arm::Simulation simulation;
    arm::Workplace workplace;
    std::vector<board::Transfer> steps;
    std::vector<device::MoverNews> news;
    std::optional<Plugged> plugged;
};

} // namespace tafla::test
