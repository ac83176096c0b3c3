// Video whose pictures tell when they were taken, made by the real plug-in without waiting for that time to pass.
#pragma once

#include "device/Recorder.h"
#include "film/Decoder.h"
#include "film/reel/Folder.h"
#include "rules/Load.h"
#include "support/Eventually.h"
#include "support/Heard.h"

#include <QTemporaryDir>
#include <QTest>

#include <gmock/gmock.h>

namespace tafla::test {

using namespace std::chrono_literals;

inline void awaitThat(const std::string& what, const std::function<bool()>& holds)
{
    if (!eventually(holds))
        throw std::runtime_error("It never happened that " + what);
}

inline std::vector<QImage> picturesOf(const film::Clip& clip)
{
    std::vector<QImage> pictures;
    must(film::decodeClip(clip, clip.size, [&](const QImage& picture) -> Result<> {
        pictures.push_back(picture);
        return {};
    }));
    return pictures;
}

class Studio {
public:
    explicit Studio(const QString& settings = "camera2=1") { reopen(settings); }

    void reopen(const QString& settings)
    {
        plugged.emplace("video:rate=10," + settings, device::Setup());
        must(plugged->opened);
        recorder().record(QString::fromStdString(film::videoFolderOf(match).string()));
    }

    device::Recorder& recorder() { return plugged->as<device::Recorder>(); }
    std::string status() const { return plugged->heard.status.detail.text(); }

    /// Ten pictures a second. Their upper half tells the second, and their lower half the camera.
    void shoot(int camera, film::Duration from, film::Duration to, QSize size = {64, 48})
    {
        for (film::Duration time = from; time < to; time += 100ms) {
            const auto image = std::make_shared<QImage>(size, QImage::Format_RGB888);
            image->fill(QColor(60 * camera, 60 * camera, 60 * camera));
            std::fill_n(image->bits(), image->sizeInBytes() / 2, 10 * (time / 1s));
            recorder().film(camera - 1, {size.width(),
                                         size.height(),
                                         static_cast<int>(image->bytesPerLine()),
                                         {image, image->constBits()},
                                         m_zero + time});
        }
    }

    static int secondIn(const QImage& picture) { return (qGreen(picture.pixel(8, 4)) + 5) / 10; }
    static int cameraIn(const QImage& picture) { return (qGreen(picture.pixel(8, picture.height() - 4)) + 30) / 60; }

    record::MoveTree::NodeId play(const std::string& move, film::Duration time)
    {
        record.goTo(record.tree.play(record.current, move, start + time));
        return record.current;
    }

    /// Closes the recorder.
    film::Footage footage()
    {
        plugged.reset();
        return must(film::Footage::open(match, record));
    }

    QTemporaryDir folder;
    std::filesystem::path match = folder.filePath("a match.tafla-match").toStdString();
    record::Record record = record::newRecord(must(rules::openGame("tic-tac-toe")));
    std::optional<Plugged> plugged;
    film::Time start = std::chrono::round<film::Duration>(std::chrono::system_clock::now()) - 30s;

private:
    base::Instant m_zero = base::steadyClock().now() - 30s;
};

} // namespace tafla::test
