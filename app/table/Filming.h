// The host's side of a video recorder: tells it when to record and where, and brings it its cameras' frames.
#pragma once

#include "device/Catalogue.h"

namespace tafla::table {

class Session;

/// Serves every recorder that the session's new rig is going to start, for as long as that recorder is open.
void serveRecorders(Session& session, const device::Catalogue& catalogue);

/// None if the table has no recorder. It is Ready exactly while video is being recorded.
std::optional<device::Status> recordingStatus(const Session& session);

} // namespace tafla::table
