#include "film/Footage.h"

#include "film/Cuts.h"
#include "film/Decoder.h"
#include "film/reel/Folder.h"

#include <algorithm>

namespace tafla::film {

Duration Clip::length() const
{
    Duration sum{};
    for (const Shot& shot : shots)
        sum += shot.length;
    return sum;
}

Clip Clip::last(Duration longest) const
{
    Clip end = *this;
    while (!end.empty() && end.length() - end.shots.front().length >= longest)
        end.shots.erase(end.shots.begin());
    if (const Duration excess = end.length() - longest; excess > Duration::zero()) {
        end.shots.front().offset += excess;
        end.shots.front().length -= excess;
    }
    return end;
}

Result<Footage> Footage::open(const std::filesystem::path& matchFile, const record::Record& record,
                              const std::stop_token& stop)
{
    Footage footage;
    footage.m_folder = videoFolderOf(matchFile);
    Result<Index> index = matchFile.empty() ? Index() : readIndex(footage.m_folder);
    if (!index)
        return fail(index.error());
    if (index->reels.empty())
        return footage;

    for (Reel& reel : index->reels) {
        const std::filesystem::path file = footage.m_folder / reel.file;
        if (std::error_code error; !std::filesystem::is_regular_file(file, error))
            continue;
        if (!reel.end) {
            const Result<Duration> length = measureReel(file, stop);
            if (!length)
                return fail(length.error());
            reel.end = reel.start + *length;
        }
        if (*reel.end > reel.start)
            footage.m_reels.push_back(reel);
    }
    std::ranges::sort(footage.m_reels, {}, &Reel::start);
    for (int camera = 1; camera <= mostCameras; ++camera) {
        if (std::ranges::count(footage.m_reels, camera, &Reel::camera) > 0)
            footage.m_cameras.push_back(camera);
    }

    auto cuts = cutMoves(record, index->placings);
    if (!cuts)
        return fail(cuts.error());
    footage.m_cuts = std::move(*cuts);
    for (const auto& [node, span] : footage.m_cuts) {
        if (footage.bestCamera(node, 1) != 0)
            footage.m_moves.push_back(node);
    }
    std::ranges::stable_sort(footage.m_moves, {},
                             [&](record::MoveTree::NodeId node) { return record.tree[node].time; });
    return footage;
}

Clip Footage::clip(record::MoveTree::NodeId node, int camera) const
{
    // Less might fall between two pictures.
    constexpr Duration shortestShot{100};
    Clip found;
    const auto cut = m_cuts.find(node);
    if (cut == m_cuts.end())
        return found;
    for (const Reel& reel : m_reels) {
        const Span shared{std::max(cut->second.from, reel.start), std::min(cut->second.to, *reel.end)};
        if (reel.camera == camera && shared.length() >= shortestShot) {
            found.shots.push_back({m_folder / reel.file, shared.from - reel.start, shared.length()});
            found.size = reel.size;
        }
    }
    return found;
}

int Footage::bestCamera(record::MoveTree::NodeId node, int preferred) const
{
    int best = preferred;
    Duration longest = clip(node, preferred).length() * 3 / 2;
    for (const int camera : m_cameras) {
        if (const Duration length = clip(node, camera).length(); length > longest) {
            best = camera;
            longest = length * 3 / 2;
        }
    }
    return longest > Duration::zero() ? best : 0;
}

Result<> Footage::checkCamera(int camera) const
{
    if (empty())
        return fail(Message("film", "There is no video of this match's moves here.").at(m_folder.string()));
    if (camera != 0 && std::ranges::count(m_cameras, camera) == 0)
        return fail(Message("film", "Camera %1 recorded nothing.").with(camera).at(m_folder.string()));
    return {};
}

} // namespace tafla::film
