#include "net/Artist.h"

#include "base/PieceName.h"
#include "device/Languages.h"
#include "device/QtText.h"
#include "markup/Viewpoint.h"
#include "publish/Illustrator.h"
#include "publish/RuleBook.h"
#include "render/Shapes.h"
#include "render/TurnedBoard.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>

#include <array>
#include <cmath>

namespace tafla::net {
namespace {

constexpr int boardPixels = 1200;
constexpr int piecePixels = 128;
constexpr int diagramPixels = 600;
constexpr qsizetype keptBytes = 48 << 20;

QString dataUrl(const QImage& image)
{
    QBuffer png;
    image.save(&png, "png");
    return QStringLiteral("data:image/png;base64,") + QString::fromLatin1(png.data().toBase64());
}

double tenths(double millimetres)
{
    return std::round(10 * millimetres) / 10;
}

/// Where the renderer does not simply put them in the middle.
void addPlaceOfPieces(QJsonObject& json, const render::TurnedBoard& shown, board::Site site)
{
    const board::SiteInfo& info = shown.board[site];
    if (render::holdsWholePieces(shown.board, shown.appearance, site)) {
        json["whole"] = true;
        if (info.kind == board::SiteKind::Edge) {
            const QLineF spine = render::spineOf(info);
            json["spine"] = QJsonArray{tenths(spine.length()), tenths(-std::remainder(spine.angle(), 180))};
        }
    }
    const render::Spot neutral = render::spotOf(shown.board, shown.appearance, site, {});
    if (neutral.radius < render::pieceRadius(shown.board, shown.appearance, site))
        json["aside"] = QJsonArray{tenths(neutral.centre.x()), tenths(neutral.centre.y()), tenths(neutral.radius)};
}

QJsonArray siteList(const render::TurnedBoard& shown, const render::Renderer& renderer)
{
    constexpr std::array kinds{"cell", "edge", "corner", "off"};
    QJsonArray sites;
    for (int index = 0; index < shown.board.siteCount(); ++index) {
        const board::Site site(index);
        const board::SiteInfo& info = shown.board[site];
        QJsonArray outline;
        for (const board::Point point : info.outline)
            outline << tenths(point.x) << tenths(point.y);
        QJsonObject json{
            {"name", QString::fromStdString(info.name)},
            {"kind", kinds.at(static_cast<std::size_t>(info.kind))},
            {"x", tenths(info.centre.x)},
            {"y", tenths(info.centre.y)},
            {"radius", info.outline.empty() ? 0 : tenths(render::pieceRadius(shown.board, shown.appearance, site))},
            {"round", renderer.face(site).size() > std::ssize(info.outline)},
            {"outline", outline},
            {"holder", info.holder.number()}};
        if (!info.outline.empty())
            addPlaceOfPieces(json, shown, site);
        sites.append(json);
    }
    return sites;
}

QJsonArray pieceList(const board::Appearance& appearance, const render::Renderer& renderer)
{
    QJsonArray pieces;
    for (std::uint8_t kind = 0; const board::PieceStyle& style : appearance.pieces) {
        QJsonArray looks; // By seat number, so nobody's comes first.
        for (int number = 0; number <= std::ssize(appearance.seats); ++number) {
            const board::Piece piece{kind, number > 0 ? board::Seat::fromNumber(number) : board::Seat()};
            QImage icon(piecePixels, piecePixels, QImage::Format_ARGB32_Premultiplied);
            icon.fill(Qt::transparent);
            QPainter painter(&icon);
            renderer.drawIcon(painter, piece, icon.rect());
            painter.end();
            const board::PieceLook look = appearance.lookOf(piece);
            looks.append(QJsonObject{{"picture", dataUrl(icon)},
                                     {"colour", QString::fromStdString(look.colour.text())},
                                     {"pictured", !look.picture.empty()},
                                     {"fills", look.shape == board::PieceShape::Tile}});
        }
        pieces.append(
            QJsonObject{{"name", toQString(base::pieceName(style.name, appearance.pieces, &board::PieceStyle::name))},
                        {"looks", looks}});
        ++kind;
    }
    return pieces;
}

QJsonObject drawBoard(const rules::GamePtr& game, board::Seat seat)
{
    const render::TurnedBoard shown(game->board(), game->appearance(),
                                    seat.exists() ? markup::turnTowards(game, seat) : 0);
    const render::Renderer renderer(shown.board, shown.appearance);
    const QRectF extent = renderer.extent();
    QJsonArray colours;
    for (const board::SeatStyle& style : shown.appearance.seats)
        colours.append(QString::fromStdString(style.colour.text()));
    return {{"extent", QJsonArray{extent.x(), extent.y(), extent.width(), extent.height()}},
            {"pitch", shown.board.pitch()},
            {"upright", shown.appearance.style == board::BoardStyle::Frame},
            {"pits", shown.appearance.style == board::BoardStyle::Pits},
            {"picture",
             dataUrl(renderer.image({}, extent.size().scaled(boardPixels, boardPixels, Qt::KeepAspectRatio).toSize()))},
            {"background", QString::fromStdString(shown.appearance.background.text())},
            {"colours", colours},
            {"sites", siteList(shown, renderer)},
            {"pieces", pieceList(shown.appearance, renderer)}};
}

QJsonObject passageJson(const publish::Passage& passage, const publish::Illustrator& illustrator)
{
    QJsonArray items;
    for (const publish::Item& item : passage.items)
        items.append(QJsonObject{{"piece", QJsonArray{item.piece.kind, item.piece.owner.number()}},
                                 {"text", toQString(item.text)}});
    QJsonArray figures;
    for (const publish::Figure& figure : passage.figures) {
        QJsonArray pictures;
        for (const publish::Diagram& diagram : figure.diagrams)
            pictures.append(
                dataUrl(illustrator.image(diagram, diagramPixels / static_cast<int>(figure.diagrams.size()))));
        figures.append(QJsonObject{{"pictures", pictures}, {"caption", toQString(figure.caption)}});
    }
    return {{"heading", toQString(passage.heading)},
            {"lead", toQString(passage.lead)},
            {"text", QString::fromStdString(publish::paragraphText(passage.sentences))},
            {"items", items},
            {"figures", figures}};
}

Reply drawGuide(const rules::GamePtr& game, const std::stop_token& stop)
{
    const Result<publish::RuleBook> book = publish::writeRuleBook(game, stop);
    if (!book)
        return refuse(Status::Bad, book.error());
    const publish::Illustrator illustrator(game);
    QJsonArray sections;
    for (const publish::Section& section : book->sections) {
        QJsonArray passages;
        for (const publish::Passage& passage : section.preparation ? std::vector<publish::Passage>() : section.passages)
            passages.append(passageJson(passage, illustrator));
        if (!passages.isEmpty())
            sections.append(QJsonObject{{"title", toQString(section.title)}, {"passages", passages}});
    }
    return QJsonObject{{"aim", toQString(book->aim)}, {"sections", sections}};
}

} // namespace

Artist::Artist(QObject* receiver) : m_receiver(receiver), m_drawn(keptBytes)
{
    m_pool.setMaxThreadCount(2);
}

Artist::~Artist()
{
    m_stop.request_stop();
    m_pool.clear();
    m_pool.waitForDone();
}

void Artist::draw(const Order& order, Delivery delivery)
{
    constexpr std::size_t mostOrders = 100;
    const bool isBoard = order.kind == Order::Kind::Board;
    const QString key =
        order.key + order.language + (isBoard ? QString::number(order.seat.number()) : QStringLiteral("guide"));
    if (const Reply* drawn = m_drawn.object(key))
        return delivery(*drawn);
    if (m_waiting.size() >= mostOrders)
        return delivery(
            refuse(Status::Unavailable, Message("net", "The server is busy drawing. Try again in a moment.")));
    std::vector<Delivery>& waiting = m_waiting[key];
    waiting.push_back(std::move(delivery));
    if (waiting.size() > 1)
        return;
    const auto work = [this, order, key, isBoard] {
        const device::LanguageScope scope(order.language);
        const Reply reply = isBoard ? drawBoard(order.game, order.seat) : drawGuide(order.game, m_stop.get_token());
        const qsizetype bytes = QJsonDocument(reply.value_or(QJsonObject())).toJson().size();
        QMetaObject::invokeMethod(m_receiver, [this, key, reply, bytes] {
            m_drawn.insert(key, new Reply(reply), bytes);
            const auto served = m_waiting.extract(key);
            for (const Delivery& each : served.mapped())
                each(reply);
        });
    };
    // Nobody can play without the board.
    m_pool.start(work, isBoard ? 1 : 0);
}

} // namespace tafla::net
