// Keeps the table's own lights from being taken for pieces.
#pragma once

#include "device/Device.h"
#include "vision/Classifier.h"

namespace tafla::vision {

/// By cell: if a scene may light it, the look that an unexplained glow there stands for.
using LitCells = std::vector<std::optional<device::Look>>;

LitCells litCells(const device::Setup& setup, const device::Scene* scene);

/// Reads a cell that may be lit. It has the look `underLight` unless it closely fits another, and more closely still
/// if it is brighter than that other, since a light can only add.
Match matchLit(const Classifier& classifier, const Description& cell, device::Look underLight);

} // namespace tafla::vision
