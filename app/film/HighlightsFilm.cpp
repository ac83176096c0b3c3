#include "film/HighlightsFilm.h"

#include "device/QtText.h"
#include "film/Decoder.h"
#include "film/Encoder.h"
#include "film/reel/RawVideo.h"
#include "publish/ChanceChart.h"
#include "publish/Illustrator.h"
#include "publish/Type.h"

#include <QPainter>

#include <algorithm>

namespace tafla::film {
namespace {

using namespace std::chrono_literals;
using publish::Moment;
using publish::Type;

// Everything is laid out on a screen of this size, and scaled.
constexpr QRectF wholeScreen(0, 0, 1280, 720);
constexpr QRectF videoBox(28, 28, 832, 540);
constexpr QColor filmGround(24, 26, 32);
constexpr QColor filmInk(240, 241, 244);
constexpr QColor filmMuted(160, 166, 178);

Duration timeToRead(const QString& text)
{
    return std::clamp<Duration>(1500ms + 45ms * text.size(), 2500ms, 8s);
}

/// Paints the film's pictures.
class Screenplay {
public:
    Screenplay(const publish::Story& story, QSize size) : m_illustrator(story.game), m_chart(story), m_size(size) {}

    /// Where a clip goes, in the film's own pixels.
    QRect placeFor(QSize clip) const
    {
        const QRectF picture({}, clip);
        return (render::fit(picture, videoBox) * render::fit(wholeScreen, QRectF({}, m_size)))
            .mapRect(picture)
            .toRect();
    }

    /// A large board, with a few words beside it.
    QImage card(const publish::Diagram& diagram, const QString& heading, const QString& text,
                std::optional<std::size_t> moment) const
    {
        return paint([&](QPainter& painter) {
            m_illustrator.draw(painter, diagram, {36, 36, 700, 648});
            const double top = 150 + Type{44, filmInk, true, true}.drawWrapped(painter, heading, {776, 130, 468, 200});
            Type{26, moment ? filmInk : filmMuted}.drawWrapped(painter, text, {776, top, 468, 540 - top});
            drawChart(painter, {776, 564, 468, 120}, moment);
        });
    }

    /// Room for a clip, with the board beside it and the caption below.
    QImage setting(const publish::Diagram& diagram, const QString& heading, const QString& text,
                   std::size_t moment) const
    {
        return paint([&](QPainter& painter) {
            m_illustrator.draw(painter, diagram, {884, 28, 368, m_chart.empty() ? 540.0 : 420.0});
            drawChart(painter, {884, 468, 368, 100}, moment);
            Type{34, filmInk, true, true}.draw(painter, heading, {28, 582, 1224, 46});
            Type{24, filmInk}.drawWrapped(painter, text, {28, 632, 1224, 72});
        });
    }

private:
    QImage paint(const std::function<void(QPainter&)>& content) const
    {
        QImage image(m_size, QImage::Format_RGB32);
        image.fill(filmGround);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setTransform(render::fit(wholeScreen, image.rect()));
        content(painter);
        return image;
    }

    void drawChart(QPainter& painter, const QRectF& box, std::optional<std::size_t> moment) const
    {
        if (m_chart.empty() || !moment)
            return;
        m_chart.draw(painter, box, 5);
        painter.fillRect(
            QRectF(box.left() + m_chart.placeOf(*moment) * box.width() - 1.5, box.top() - 6, 3, box.height() + 12),
            QColor(255, 159, 28));
    }

    publish::Illustrator m_illustrator;
    publish::ChanceChart m_chart;
    QSize m_size;
};

/// The position before, while the move is made; and then the position after it, with the caption.
Result<> filmMoment(Encoder& encoder, const Screenplay& screenplay, const publish::Story& story, std::size_t index,
                    const Clip& clip, const std::function<Result<>()>& goOn)
{
    const Moment& moment = story.moments[index];
    const publish::Diagram before{story.moments[index - 1].diagram.piles};
    const QString player = moment.seat.exists() ? story.players[moment.seat.index()] : QString();
    const QString waiting =
        player.isEmpty() ? player : toQString(Message("film", "%1 to play").with(player.toStdString()));
    const QString caption = toQString(moment.caption);
    if (clip.empty()) {
        if (Result<> added = encoder.add(screenplay.card(before, waiting, {}, index - 1), 2s); !added)
            return added;
        return encoder.add(screenplay.card(moment.diagram, moment.move, caption, index), timeToRead(caption));
    }

    const QRect place = screenplay.placeFor(clip.size);
    QImage ground = screenplay.setting(before, waiting, {}, index - 1);
    QImage last;
    const auto show = [&](const QImage& picture, Duration duration) {
        QPainter(&ground).drawImage(place.topLeft(), last = picture);
        const Result<> wanted = goOn();
        return wanted ? encoder.add(ground, duration) : wanted;
    };
    if (Result<> played = decodeClip(clip.last(6s), place.size(),
                                     [&](const QImage& picture) { return show(picture, picturePeriod); });
        !played)
        return played;
    ground = screenplay.setting(moment.diagram, moment.move, caption, index);
    return show(last, timeToRead(caption));
}

} // namespace

Result<Duration> saveHighlights(const publish::Story& story, const Footage& footage, const std::filesystem::path& path,
                                const FilmStyle& style, const publish::Advance& advance)
{
    std::vector<std::size_t> chosen;
    for (std::size_t index = 1; index < story.moments.size(); ++index) {
        if (story.moments[index].turningPoint)
            chosen.push_back(index);
    }
    if (chosen.empty())
        return fail(Message("film", "This game has no moves, and so no highlights.").at(story.record.fileName));

    const QSize size = evenSize({style.width, style.width * 9 / 16});
    const Screenplay screenplay(story, size);
    Encoder encoder;
    Result<> result = encoder.open(path, size);
    if (result)
        result = encoder.add(
            screenplay.card(story.moments.front().diagram, story.title, story.facts.join(QStringLiteral(" · ")), {}),
            3s);
    for (int done = 0; result && done < std::ssize(chosen); ++done) {
        const auto goOn = [&]() -> Result<> {
            if (advance && !advance(done, static_cast<int>(chosen.size())))
                return fail(Message("film", "The film was not finished, so nothing was written.").at(path.string()));
            return {};
        };
        const record::MoveTree::NodeId node = story.moments[chosen[done]].node;
        const std::vector<int>& cameras = footage.cameras();
        const int wanted = style.camera != 0 || cameras.empty() ? style.camera : cameras[done % cameras.size()];
        result = goOn();
        if (result)
            result = filmMoment(encoder, screenplay, story, chosen[done],
                                footage.clip(node, footage.bestCamera(node, wanted)), goOn);
    }
    if (result)
        result = encoder.add(screenplay.card(story.moments.back().diagram, story.title, toQString(story.result),
                                             story.moments.size() - 1),
                             3s);
    if (result)
        result = encoder.finish();
    if (!result)
        return fail(result.error());
    return encoder.length();
}

} // namespace tafla::film
