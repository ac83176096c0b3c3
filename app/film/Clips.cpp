#include "film/Clips.h"

#include "base/ColumnLetters.h"
#include "film/Decoder.h"
#include "film/Encoder.h"
#include "film/reel/RawVideo.h"

#include <QRegularExpression>

#include <algorithm>

namespace tafla::film {

std::vector<NamedClip> listClips(const Footage& footage, const record::Record& record, int camera)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9-]+");
    const std::vector<record::MoveTree::NodeId> mainLine = record.tree.lineTo(record.current);
    std::map<int, int> asides; // By ply.
    std::vector<NamedClip> clips;
    for (const record::MoveTree::NodeId node : footage.moves()) {
        const int ply = record.tree[node].ply;
        const bool onMainLine = std::ranges::find(mainLine, node) != mainLine.end();
        const QString stem = QString::number(ply).rightJustified(3, '0')
                             + (onMainLine ? QString() : QString::fromStdString(base::columnLetters(++asides[ply])))
                             + '-' + QString::fromStdString(record.tree[node].move).replace(unsafe, "_").left(40);
        for (const int each : footage.cameras()) {
            if (Clip clip = footage.clip(node, each); !clip.empty() && (camera == 0 || camera == each)) {
                clips.push_back({node, onMainLine, each, stem.toStdString() + "-camera" + std::to_string(each) + ".mp4",
                                 std::move(clip)});
            }
        }
    }
    return clips;
}

Result<> saveClips(const std::vector<NamedClip>& clips, const std::filesystem::path& folder,
                   const publish::Advance& advance)
{
    if (std::error_code error; !std::filesystem::create_directories(folder, error) && error)
        return fail(Message("film", "The folder cannot be made: %1.").with(error.message()).at(folder.string()));
    for (int done = 0; const NamedClip& each : clips) {
        const QSize size = evenSize(each.clip.size);
        Encoder encoder;
        const auto take = [&](const QImage& picture) -> Result<> {
            if (advance && !advance(done, static_cast<int>(clips.size())))
                return fail(Message("film", "Not all the clips were written.").at(folder.string()));
            return encoder.add(picture, picturePeriod);
        };
        Result<> result = encoder.open(folder / each.name, size);
        if (result)
            result = decodeClip(each.clip, size, take);
        if (result && encoder.length() == Duration::zero())
            result = fail(Message("film", "This reel is damaged.").at(each.clip.shots.front().file.string()));
        if (result)
            result = encoder.finish();
        if (!result)
            return result;
        ++done;
    }
    return {};
}

} // namespace tafla::film
