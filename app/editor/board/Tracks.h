// Tracks as named directions: their steps, how they are drawn, and whether they carry a piece.
#pragma once

#include "editor/Patch.h"
#include "editor/board/Survey.h"

#include <functional>

namespace tafla::editor {

/// By site: where the track leads from there.
using Track = std::vector<board::Site>;

/// The named directions that are nothing but a `track(…)`, or one for each seat.
std::vector<std::string> trackNames(const Value& file);

Result<Track> readTrack(const Survey& survey, std::string_view expression, int seat = 0);
/// In as few stretches as it can be.
std::string trackText(const board::Terrain& terrain, const Track& track);
/// Through every cell: along row 1, back along row 2, and so on; or by their numbers.
Track windingTrack(const board::Terrain& terrain);

/// Changes one seat's steps, or everybody's if it is nobody.
void changeTrack(Patch& patch, const Survey& survey, const std::string& name, board::Seat seat,
                 const std::function<void(Track&)>& change);

/// The entry of `paint` that draws a track, if one does.
std::optional<Path> drawingOf(const Value& file, const std::string& name);
/// `as` is a choice of a paint's `as`, or empty for not at all.
void drawTrack(Patch& patch, const std::string& name, const std::string& as, const std::string& colour);

/// Whether a trigger takes a piece one step along the track when it lands there, as on a ladder.
bool carriesPieces(const Value& file, const std::string& name);
void setCarrying(Patch& patch, const std::string& name, bool carries);

/// With its drawing and that trigger.
void removeTrack(Patch& patch, const std::string& name);

} // namespace tafla::editor
