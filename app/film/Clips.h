// A match's video as a file for each move and camera.
#pragma once

#include "film/Footage.h"
#include "publish/Story.h"

namespace tafla::film {

struct NamedClip {
    record::MoveTree::NodeId node = record::MoveTree::root;
    bool onMainLine = true; ///< If not, the move was taken back, or has become a variation.
    int camera = 0;
    /// Such as `007-e2e4-camera1.mp4`, from the ply and the move; with `007b` and so on for moves off the main line.
    std::string name;
    Clip clip;
};

/// In the order of play. With `camera` 0, from every camera.
std::vector<NamedClip> listClips(const Footage& footage, const record::Record& record, int camera = 0);

/// Makes the folder if need be, and replaces files of the same names. Those finished before a refusal stay.
Result<> saveClips(const std::vector<NamedClip>& clips, const std::filesystem::path& folder,
                   const publish::Advance& advance = {});

} // namespace tafla::film
