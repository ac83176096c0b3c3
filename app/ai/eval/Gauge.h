// The parts of an evaluation. Each measures a few features that share their work.
#pragma once

#include "ai/Features.h"
#include "ai/eval/Look.h"

namespace tafla::ai {

/// A feature's place in the order in which they were offered.
using Slot = int;
constexpr Slot noSlot = -1;

/// Sums what the gauges find, seat by seat.
struct Tally {
    const double* weights = nullptr;   ///< By slot.
    BySeat<double>* amounts = nullptr; ///< By slot. Null unless the terms are wanted one by one.
    BySeat<double> points{};

    /// Whether a feature is worth measuring.
    bool wants(Slot slot) const { return slot != noSlot && (amounts || weights[slot] != 0); }

    void add(int seat, Slot slot, double amount)
    {
        if (slot == noSlot)
            return;
        points[seat] += weights[slot] * amount;
        if (amounts)
            amounts[slot][seat] += amount;
    }
};

/// Each thread measures with copies of its own, which hold its scratch memory.
class Gauge {
public:
    virtual ~Gauge() = default;

    virtual std::unique_ptr<Gauge> copy() const = 0;
    /// Lets a copy work the weights into its tables.
    virtual void weigh(std::span<const double> /*weights*/) {}
    virtual void measure(Look& look, Tally& tally) = 0;
};

template <typename Self>
class GaugeOf : public Gauge {
public:
    std::unique_ptr<Gauge> copy() const final { return std::make_unique<Self>(static_cast<const Self&>(*this)); }

private:
    friend Self;
    GaugeOf() = default;
};

/// A game's features with the gauges that measure them.
class Model {
public:
    struct Part {
        std::unique_ptr<const Gauge> gauge;
        Slot first = 0;
        Slot end = 0;
    };

    explicit Model(const rules::Game& game);

    const rules::Game& game() const { return m_game; }
    /// Null for a game that is not made of blocks.
    const Profile* profile() const { return m_profile.get(); }
    const std::vector<Feature>& features() const { return m_features; }
    const std::vector<Part>& parts() const { return m_parts; }
    /// The slots, group by group.
    const std::vector<Slot>& listed() const { return m_listed; }

    /// For a gauge's constructor. `usual` is the size of a weight that matters, which sets the slider's range.
    Slot offer(std::string id, Feature::Group group, Message title, Message help, double start, double usual);

    /// Keeps the gauge if it offers anything.
    template <typename Kind>
    void fit()
    {
        const auto first = static_cast<Slot>(m_features.size());
        auto gauge = std::make_unique<Kind>(*this);
        if (std::ssize(m_features) > first)
            m_parts.push_back({std::move(gauge), first, static_cast<Slot>(m_features.size())});
    }

private:
    const rules::Game& m_game;
    std::unique_ptr<const Profile> m_profile;
    std::vector<Feature> m_features;
    std::vector<Part> m_parts;
    std::vector<Slot> m_listed;
};

/// Each of these, in the file of its name, fits the gauges that suit the game. All but the last need a profile.
void fitPlacement(Model& model);
void fitReach(Model& model);
void fitArmy(Model& model);
void fitLines(Model& model);
void fitPaths(Model& model);
void fitGround(Model& model);
void fitNumbers(Model& model);

} // namespace tafla::ai
