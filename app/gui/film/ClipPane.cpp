#include "gui/film/ClipPane.h"

#include "device/QtText.h"
#include "film/Decoder.h"
#include "gui/Errand.h"
#include "gui/Parts.h"
#include "gui/UserFiles.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <atomic>
#include <thread>

namespace tafla::gui {
namespace {

using namespace std::chrono_literals;

/// A picture with a thin bar under it for how far the clip has come, or else a sentence.
class ClipScreen final : public QWidget {
public:
    ClipScreen()
    {
        QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        setMinimumSize(160, 120);
    }

    int heightForWidth(int width) const override { return width * 3 / 4; }
    QSize sizeHint() const override { return {300, 225}; }

    void present(const QImage& next, double part, const QString& words = {})
    {
        picture = next;
        played = part;
        setAccessibleDescription(words);
        update();
    }

    QImage picture;
    double played = 0;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.fillRect(rect(), QColor(18, 19, 23));
        painter.setPen(QColor(200, 204, 212));
        painter.drawText(rect().adjusted(12, 8, -12, -8), Qt::AlignCenter | Qt::TextWordWrap, accessibleDescription());
        if (picture.isNull())
            return;
        QRectF place({}, QSizeF(picture.size()).scaled(size(), Qt::KeepAspectRatio));
        place.moveCenter(QRectF(rect()).center());
        painter.drawImage(place, picture);
        painter.fillRect(QRectF(0, height() - 3, played * width(), 3), colourOf(Ink::Accent));
    }
};

} // namespace

struct ClipPane::Parts {
    ClipScreen* screen = new ClipScreen;
    QPushButton* playing = makeButton("playClip", {});
    std::array<QPushButton*, film::mostCameras> angles{};
    film::Footage footage;
    Message problem;
    record::MoveTree::NodeId node = record::MoveTree::root;
    int preferred = 1;
    int showing = 0; ///< The camera, if there is a clip.
    std::shared_ptr<std::atomic_bool> paused = std::make_shared<std::atomic_bool>(false);
    Errand finder;
    Errand player;
};

ClipPane::ClipPane() : m_parts(std::make_unique<Parts>())
{
    setObjectName("clipPane");
    m_parts->screen->setAccessibleName(tr("Video of the move"));
    auto* controls = new QHBoxLayout;
    controls->setSpacing(6);
    controls->addWidget(m_parts->playing);
    controls->addStretch();
    for (int camera = 1; camera <= film::mostCameras; ++camera) {
        QPushButton* button = m_parts->angles[camera - 1] =
            makeButton("", QString::number(camera), themedIcon("camera"));
        button->setObjectName("angle" + QString::number(camera));
        button->setCheckable(true);
        button->setAccessibleName(tr("Camera %1").arg(camera));
        button->setToolTip(button->accessibleName());
        controls->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, camera] {
            m_parts->preferred = camera;
            play();
        });
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_parts->screen);
    column->addLayout(controls);
    column->addStretch(1);

    connect(m_parts->playing, &QPushButton::clicked, this, [this] {
        if (!m_parts->player.isRunning())
            return play();
        *m_parts->paused = !*m_parts->paused;
        refresh();
    });
    refresh();
}

ClipPane::~ClipPane() = default;

void ClipPane::setMatch(const QString& file, const record::Record& record)
{
    const auto adopt = [this](const Result<film::Footage>& found) {
        const bool had = hasVideo();
        m_parts->footage = found.value_or(film::Footage());
        m_parts->problem = found ? Message() : found.error();
        play();
        if (had != hasVideo())
            emit videoChanged(hasVideo());
    };
    m_parts->node = record::MoveTree::root;
    adopt(film::Footage());
    m_parts->finder.start([adopt, path = toPath(file), record](const Errand::Line& line) -> Errand::Deed {
        return [adopt, found = film::Footage::open(path, record, line.stop)] { adopt(found); };
    });
}

void ClipPane::showMove(record::MoveTree::NodeId node)
{
    if (std::exchange(m_parts->node, node) != node)
        play();
}

void ClipPane::nextAngle()
{
    for (int step = 0; step < film::mostCameras; ++step) {
        const int camera = (m_parts->showing + step) % film::mostCameras + 1;
        if (!m_parts->footage.clip(m_parts->node, camera).empty()) {
            m_parts->preferred = camera;
            return play();
        }
    }
}

bool ClipPane::hasVideo() const
{
    // Video that cannot be read is there all the same, and the pane says what is wrong with it.
    return !m_parts->footage.empty() || !m_parts->problem.empty();
}

bool ClipPane::isPlaying() const
{
    return m_parts->player.isRunning();
}

QImage ClipPane::picture() const
{
    return m_parts->screen->picture;
}

void ClipPane::showEvent(QShowEvent*)
{
    play();
}

void ClipPane::hideEvent(QHideEvent*)
{
    const bool wasPlaying = isPlaying();
    m_parts->player.abandon();
    if (wasPlaying)
        emit clipEnded();
}

void ClipPane::play()
{
    Parts& parts = *m_parts;
    parts.player.abandon();
    parts.paused = std::make_shared<std::atomic_bool>(false);
    const bool seen = !parts.footage.clip(parts.node, parts.preferred).empty();
    parts.showing = seen ? parts.preferred : parts.footage.bestCamera(parts.node, parts.preferred);
    const film::Clip clip = parts.footage.clip(parts.node, parts.showing);
    if (clip.empty() || !isVisible()) {
        parts.screen->present({}, 0,
                              !parts.problem.empty()                 ? toQString(parts.problem)
                              : parts.node == record::MoveTree::root ? tr("Go to a move to see its video.")
                                                                     : tr("There is no video of this move."));
        return refresh();
    }

    // The last picture stays until the next comes, so that stepping through a game does not flash.
    parts.screen->present(parts.screen->picture, 0,
                          parts.screen->picture.isNull() ? tr("Opening the video…") : QString());
    const QSize room = (parts.screen->size() * devicePixelRatioF()).expandedTo({320, 240}).boundedTo(clip.size);
    const QSize size = clip.size.scaled(room, Qt::KeepAspectRatio).expandedTo({2, 2});
    parts.player.start([this, clip, size, paused = parts.paused](const Errand::Line& line) -> Errand::Deed {
        std::chrono::steady_clock::time_point due;
        film::Duration played{};
        const auto take = [&](const QImage& picture) -> Result<> {
            while (*paused && !line.stop.stop_requested())
                std::this_thread::sleep_for(30ms);
            // After a pause or a hitch it goes on from there, and does not race to catch up.
            due = std::max(due + film::picturePeriod, std::chrono::steady_clock::now());
            std::this_thread::sleep_until(due);
            played += film::picturePeriod;
            line.tell([this, picture, part = 1.0 * played.count() / clip.length().count()] {
                m_parts->screen->present(picture, part);
            });
            return {};
        };
        // Scrubbing through a game starts no decoder for the moves that it passes.
        std::this_thread::sleep_for(80ms);
        const Result<> done = line.stop.stop_requested() ? Result<>() : film::decodeClip(clip, size, take, line.stop);
        return [this, done] {
            if (!done)
                m_parts->screen->present({}, 0, toQString(done.error()));
            refresh();
            emit clipEnded();
        };
    });
    refresh();
}

void ClipPane::refresh()
{
    const Parts& parts = *m_parts;
    parts.playing->setEnabled(parts.showing != 0);
    parts.playing->setText(!isPlaying() ? tr("Again") : *parts.paused ? tr("Go on") : tr("Pause"));
    const std::vector<int>& cameras = parts.footage.cameras();
    for (int camera = 1; QPushButton * button : parts.angles) {
        button->setVisible(cameras.size() > 1 && std::ranges::count(cameras, camera) > 0);
        button->setEnabled(!parts.footage.clip(parts.node, camera).empty());
        button->setChecked(camera++ == parts.showing);
    }
}

} // namespace tafla::gui
