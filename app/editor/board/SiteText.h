// Sites as a person would write them: rank(1, 2) rather than sixteen names.
#pragma once

#include "editor/Patch.h"
#include "editor/board/Survey.h"

namespace tafla::editor {

/// The inside of `sites(…)`, with blocks and runs of numbers as ranges.
std::string listText(const board::Terrain& terrain, const board::SiteSet& sites);
/// One stretch of a track, in order, with straight runs as ranges.
std::string stretchText(const board::Terrain& terrain, std::span<const board::Site> sites);

/// An expression that gives these sites to a seat. It keeps to the manner of `before` where that is short, and
/// otherwise prefers words that still fit when the board is resized. With `ranks`, it may count from the seat's side.
std::string describeSites(const Survey& survey, const board::SiteSet& sites, std::string_view before = {}, int seat = 0,
                          bool ranks = false);

/// Writes a field that takes a list by seat, as one expression if one serves all. Nothing, if it says so already.
void setSitesBySeat(Patch& patch, const Survey& survey, const Path& field, const std::vector<board::SiteSet>& bySeat);

/// Adds sites to such a field or takes them out, for one seat, or for all if it is nobody.
void changeSites(Patch& patch, const Survey& survey, const Path& field, board::Seat seat, const board::SiteSet& sites,
                 bool add);

/// The parts of an expression that "and" or "or" joins outside all brackets, as they are written.
std::vector<std::string> operandsOf(std::string_view expression, std::string_view word);

} // namespace tafla::editor
