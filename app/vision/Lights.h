// Keeps the table's own lights from being taken for pieces.
#pragma once

#include "device/Device.h"
#include "vision/Classifier.h"

namespace tafla::vision {

/// By cell: if a scene may light it, the look that an unexplained glow there stands for.
using LitCells = std::vector<std::optional<device::Look>>;

LitCells litCells(const device::Setup& setup, const device::Scene* scene);

/// The table's lights in one frame of a video. All are by cell.
struct Lighting {
    LitCells lit;
    std::vector<bool> switched; ///< Its light has come, gone or changed since the last frame.
    std::vector<bool> relit;    ///< That may not show in the picture yet.
    std::vector<bool> faint;    ///< It is only marked as the last move, which few lights show at all.
    LitCells awaited;           ///< The look that its light asks for.
};

/// A light shows in the picture a moment after its scene has come, and for a moment after that has gone.
class Afterglow {
public:
    explicit Afterglow(int cellCount) : m_cells(cellCount) {}

    /// Cells that may still be lit count as lit.
    Lighting follow(const device::Setup& setup, const device::Scene* scene, base::Instant now);

private:
    struct Cell {
        std::optional<device::Highlight> role; ///< None while it is dark.
        device::Look underLight = device::emptyLook;
        std::optional<base::Instant> changed;
    };

    std::vector<Cell> m_cells;
};

/// Reads a cell that may be lit. It has the look `underLight` unless it closely fits another, and more closely still
/// if it is brighter than that other, since a light can only add.
Match matchLit(const Classifier& classifier, const Description& cell, device::Look underLight);

} // namespace tafla::vision
