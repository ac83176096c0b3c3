#include "publish/Animation.h"

#include "base/Text.h"
#include "device/QtText.h"
#include "publish/Illustrator.h"
#include "publish/Output.h"
#include "publish/Palette.h"
#include "publish/Type.h"
#include "record/AtomicFile.h"
#include "render/Die.h"

#include <QPainter>

#include <gif_lib.h>

#include <algorithm>
#include <array>

namespace tafla::publish {
namespace {

using namespace std::chrono_literals;

constexpr QColor slate(32, 35, 42);
constexpr QColor chalk(240, 241, 244);

/// The board between two bars: who plays, and the move.
class Animator {
public:
    Animator(const Story& story, int pixels) : m_story(story), m_illustrator(story.game)
    {
        const QSizeF board = m_illustrator.renderer().extent().size().scaled(pixels, pixels, Qt::KeepAspectRatio);
        m_bar = std::round(pixels / 15.0);
        m_size = QSize(std::max(qRound(board.width()), 2 * pixels / 3), qRound(board.height() + 2 * m_bar));
    }

    QSize size() const { return m_size; }

    QImage picture(std::size_t index) const
    {
        const Moment& moment = m_story.moments[index];
        QImage image(m_size, QImage::Format_RGB32);
        image.fill(slate);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        m_illustrator.draw(painter, moment.diagram, QRectF(image.rect()).adjusted(0, m_bar, 0, -m_bar));

        QRectF line(0.3 * m_bar, 0, m_size.width() - 0.6 * m_bar, m_bar);
        Type{0.47 * m_bar, chalk, true}.draw(painter, m_story.title, line);
        line.moveBottom(m_size.height());
        const double side = 0.74 * m_bar;
        for (const int face : moment.dice) {
            render::drawDie(painter, face, {line.right() - side, line.center().y() - side / 2, side, side});
            line.setRight(line.right() - 1.15 * side);
        }
        const bool last = index + 1 == m_story.moments.size();
        QString text = index == 0 ? m_story.facts.join(QStringLiteral(" · ")) : moment.move;
        if (moment.seat.exists()) {
            painter.setPen(QPen(chalk, 0.04 * m_bar));
            painter.setBrush(render::toQt(m_story.game->appearance().seats[moment.seat.index()].colour));
            painter.drawEllipse(QPointF(line.left() + 0.25 * m_bar, line.center().y()), 0.22 * m_bar, 0.22 * m_bar);
            line.setLeft(line.left() + 0.75 * m_bar);
        }
        if (last)
            text += QStringLiteral(" · ") + toQString(m_story.result);
        Type{0.45 * m_bar, chalk}.draw(painter, text, line);
        return image;
    }

private:
    const Story& m_story;
    Illustrator m_illustrator;
    double m_bar;
    QSize m_size;
};

/// Each picture is stored as what differs from the one before.
class GifWriter {
public:
    GifWriter(QSize size, const std::vector<QRgb>& colours) : m_size(size), m_file(EGifOpen(&m_bytes, keep, nullptr))
    {
        std::array<GifColorType, 256> table{};
        std::ranges::transform(colours, table.begin(), [](QRgb colour) {
            return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                                static_cast<GifByteType>(qBlue(colour))};
        });
        const ColorMapObject map{table.size(), 8, false, table.data()};
        constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
        if (m_file)
            EGifSetGifVersion(m_file, true);
        m_sound = m_file && EGifPutScreenDesc(m_file, size.width(), size.height(), 8, 0, &map)
                  && EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE)
                  && EGifPutExtensionBlock(m_file, 11, "NETSCAPE2.0")
                  && EGifPutExtensionBlock(m_file, forEver.size(), forEver.data()) && EGifPutExtensionTrailer(m_file);
    }
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter() { close(); }

    /// The one index that no colour has.
    static constexpr int unchanged = 255;

    void add(std::vector<std::uint8_t> picture, std::chrono::milliseconds delay)
    {
        std::vector<std::uint8_t> changes = picture;
        QRect box;
        for (int at = 0; at < std::ssize(picture); ++at) {
            if (!m_before.empty() && m_before[at] == picture[at])
                changes[at] = unchanged;
            else
                box |= QRect(at % m_size.width(), at / m_size.width(), 1, 1);
        }
        m_before = std::move(picture);
        if (box.isEmpty())
            box = {0, 0, 1, 1};

        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(delay / 10ms), unchanged};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        m_sound = m_sound && EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data())
                  && EGifPutImageDesc(m_file, box.x(), box.y(), box.width(), box.height(), false, nullptr);
        for (int row = box.top(); m_sound && row <= box.bottom(); ++row)
            m_sound = EGifPutLine(m_file, &changes[row * m_size.width() + box.x()], box.width()) == GIF_OK;
    }

    /// None if giflib ran out of memory.
    std::optional<std::string> finish()
    {
        close();
        return m_sound ? std::optional(std::move(m_bytes)) : std::nullopt;
    }

private:
    static int keep(GifFileType* file, const GifByteType* bytes, int count)
    {
        static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
        return count;
    }

    void close()
    {
        if (m_file)
            EGifCloseFile(std::exchange(m_file, nullptr), nullptr);
    }

    QSize m_size;
    std::string m_bytes;
    GifFileType* m_file;
    bool m_sound = false;
    std::vector<std::uint8_t> m_before;
};

/// From pictures all through the game, and from those that bring colours of their own.
Palette paletteFor(const Story& story, const Animator& animator)
{
    constexpr std::size_t samples = 7;
    ColourCounts counts;
    std::vector<QColor> seen;
    const std::size_t last = story.moments.size() - 1;
    for (std::size_t index = 0; index <= last; ++index) {
        const std::size_t known = seen.size();
        const auto see = [&](const auto& drawn) {
            for (const auto& each : drawn) {
                if (std::ranges::count(seen, each.colour) == 0)
                    seen.push_back(each.colour);
            }
        };
        see(story.moments[index].diagram.markup.strokes);
        see(story.moments[index].diagram.markup.badges);
        if (seen.size() > known || index == last || index % (last / samples + 1) == 0)
            countColours(animator.picture(index), counts);
    }
    return {counts, GifWriter::unchanged};
}

} // namespace

Result<> checkGifPath(const std::filesystem::path& path)
{
    if (base::lowerCase(path.extension().string()) != ".gif")
        return fail(Message("publish", "An animation's name has to end in .gif.").at(path.string()));
    return checkWritable(path);
}

Result<> saveGif(const Story& story, const std::filesystem::path& path, const AnimationStyle& style,
                 const Advance& advance)
{
    if (Result<> checked = checkGifPath(path); !checked)
        return checked;
    const Animator animator(story, style.pixels);
    Palette palette = paletteFor(story, animator);
    GifWriter writer(animator.size(), palette.colours());
    const int count = static_cast<int>(story.moments.size());
    const auto delay = style.delay.value_or(std::clamp(60'000ms / count, 300ms, 900ms));
    for (int index = 0; index < count; ++index) {
        const bool lingers = index == 0 || story.moments[index].turningPoint;
        writer.add(palette.indicesOf(animator.picture(index)),
                   index + 1 == count ? delay + 3s : (lingers ? 2 * delay : delay));
        if (advance && !advance(index + 1, count))
            return fail(Message("publish", "The GIF was not finished, so nothing was written.").at(path.string()));
    }
    const std::optional<std::string> bytes = writer.finish();
    if (!bytes)
        return fail(Message("publish", "There is not enough memory for a picture of this size.").at(path.string()));
    return record::writeAtomically(path, *bytes);
}

} // namespace tafla::publish
