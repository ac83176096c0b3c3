// A match's video, as a clip for each move from each camera.
#pragma once

#include "film/reel/Index.h"
#include "record/Record.h"

#include <map>
#include <stop_token>

namespace tafla::film {

/// A part of one reel.
struct Shot {
    std::filesystem::path file;
    Duration offset{};
    Duration length{};
};

/// It has several shots if the camera dropped out meanwhile, and none if it saw nothing of the move.
struct Clip {
    std::vector<Shot> shots;
    QSize size;

    bool empty() const { return shots.empty(); }
    Duration length() const;
    /// Its end, no longer than this.
    Clip last(Duration longest) const;
};

class Footage {
public:
    /// From the folder beside a match file; empty if there is none. Reels that were cut off have to be measured,
    /// which takes FFmpeg and a moment.
    static Result<Footage> open(const std::filesystem::path& matchFile, const record::Record& record,
                                const std::stop_token& stop = {});

    bool empty() const { return m_moves.empty(); }
    /// Their numbers, in order.
    const std::vector<int>& cameras() const { return m_cameras; }
    /// Those of which any camera has a clip, in the order in which they were made.
    const std::vector<record::MoveTree::NodeId>& moves() const { return m_moves; }

    Clip clip(record::MoveTree::NodeId node, int camera) const;
    /// The camera that saw most of a move: `preferred`, unless another saw clearly more. 0 if none saw it.
    int bestCamera(record::MoveTree::NodeId node, int preferred) const;
    /// Refuses the number of a camera that recorded nothing. 0 stands for any.
    Result<> checkCamera(int camera) const;

private:
    std::filesystem::path m_folder;
    std::vector<Reel> m_reels; // Each has its end.
    std::map<record::MoveTree::NodeId, Span> m_cuts;
    std::vector<int> m_cameras;
    std::vector<record::MoveTree::NodeId> m_moves;
};

} // namespace tafla::film
