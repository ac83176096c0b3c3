#include "arm/Workplace.h"

#include "base/Text.h"

#include <QJsonArray>

#include <algorithm>
#include <set>

namespace tafla::arm {
namespace {

constexpr double farthestSpot = 10'000;
constexpr double leastCornerGap = 3;

QJsonArray spotToJson(Spot spot)
{
    const auto rounded = [](double millimetres) { return std::round(100 * millimetres) / 100; };
    return {rounded(spot.x), rounded(spot.y), rounded(spot.z)};
}

std::optional<Spot> spotFromJson(const QJsonValue& json)
{
    const QJsonArray numbers = json.toArray();
    const auto isLength = [](const QJsonValue& each) {
        return each.isDouble() && std::abs(each.toDouble()) < farthestSpot;
    };
    if (numbers.size() != 3 || !std::all_of(numbers.begin(), numbers.end(), isLength))
        return {};
    return Spot{numbers[0].toDouble(), numbers[1].toDouble(), numbers[2].toDouble()};
}

double cross(board::Point a, board::Point b)
{
    return a.x * b.y - a.y * b.x;
}

template <typename Corner>
Corner blend(const Corner* corners, board::Point share)
{
    const Corner upper = corners[0] + (corners[1] - corners[0]) * share.x;
    const Corner lower = corners[3] + (corners[2] - corners[3]) * share.x;
    return upper + (lower - upper) * share.y;
}

/// How far across and down a point lies in a parallelogram of anchors.
board::Point shareOf(const std::array<board::Point, 4>& anchors, board::Point point)
{
    const board::Point across = anchors[1] - anchors[0];
    const board::Point down = anchors[3] - anchors[0];
    return board::Point{cross(point - anchors[0], down), cross(across, point - anchors[0])} * (1 / cross(across, down));
}

bool isParallelogram(const std::array<board::Point, 4>& anchors)
{
    return distance(anchors[0] + anchors[2], anchors[1] + anchors[3]) < 1e-6;
}

/// The least-squares plane through the corners, which holds outside them too, whatever figure they make.
Spot onPlane(const std::array<board::Point, 4>& anchors, const std::vector<Spot>& corners, board::Point point)
{
    const board::Point middle = blend(anchors.data(), {0.5, 0.5});
    board::Point first;
    board::Point second;
    for (const board::Point anchor : anchors) {
        const board::Point off = anchor - middle;
        first = first + off * off.x;
        second = second + off * off.y;
    }
    const board::Point slope =
        board::Point{cross(point - middle, second), cross(first, point - middle)} * (1 / cross(first, second));
    Spot spot;
    for (std::size_t corner = 0; corner < anchors.size(); ++corner) {
        const board::Point off = anchors[corner] - middle;
        spot = spot + corners[corner] * (0.25 + slope.x * off.x + slope.y * off.y);
    }
    return spot;
}

bool isShape(const board::Appearance& appearance, board::Piece piece)
{
    return piece.kind < appearance.pieces.size() && !appearance.pieces[piece.kind].form.empty();
}

std::string kindName(const board::Appearance& appearance, board::Piece piece)
{
    return piece.kind < appearance.pieces.size() ? appearance.pieces[piece.kind].name : "?";
}

} // namespace

Result<Workplace> Workplace::fromJson(const QJsonObject& json, const QString& machine)
{
    if (json.isEmpty())
        return fail(Message("arm", "The arm has not been taught where the board is."));
    if (json[u"format"].toInt() > format)
        return fail(Message("arm", "The arm was taught by a newer version of Tafla. Update, or teach it again."));
    if (json[u"machine"].toString() != machine)
        return fail(Message("arm", "Another kind of machine was taught for this table. Teach this one."));

    bool isWhole = true;
    const auto read = [&](const QJsonValue& value) {
        const std::optional<Spot> spot = spotFromJson(value);
        isWhole = isWhole && spot;
        return spot.value_or(Spot());
    };
    Workplace workplace{.discard = read(json[u"discard"])};
    for (const QJsonValue corner : json[u"corners"].toArray())
        workplace.corners.push_back(read(corner));
    const QJsonObject supplies = json[u"supplies"].toObject();
    for (const QString& key : supplies.keys())
        workplace.supplies[key] = read(supplies[key]);
    if (!isWhole)
        return fail(Message("arm", "What the arm was taught is damaged. Teach it again."));
    return workplace;
}

QJsonObject Workplace::toJson(const QString& machine) const
{
    QJsonArray cornerList;
    for (const Spot corner : corners)
        cornerList.append(spotToJson(corner));
    QJsonObject supplyList;
    for (const auto& [key, spot] : supplies)
        supplyList[key] = spotToJson(spot);
    return {{"format", format},
            {"machine", machine},
            {"corners", cornerList},
            {"discard", spotToJson(discard)},
            {"supplies", supplyList}};
}

Spot Workplace::spotOf(const device::Setup& setup, board::Site site) const
{
    const std::array<board::Point, 4>& anchors = setup.board->anchors();
    const board::Point point = (*setup.board)[site].centre;
    if (isFrame(setup))
        return corners[0] + (corners[1] - corners[0]) * ((point.x - anchors[0].x) / (anchors[1].x - anchors[0].x));
    // Blending meets each corner exactly, and so takes up some of a cheap arm's errors.
    return isParallelogram(anchors) ? blend(corners.data(), shareOf(anchors, point)) : onPlane(anchors, corners, point);
}

double Workplace::top() const
{
    double highest = discard.z;
    for (const Spot corner : corners)
        highest = std::max(highest, corner.z);
    for (const auto& [key, spot] : supplies)
        highest = std::max(highest, spot.z);
    return highest;
}

Result<> Workplace::checkCorners(const device::Setup& setup) const
{
    if (corners.size() != landmarks(setup).size())
        return fail(Message("arm", "The arm was taught another kind of board. Teach it again."));
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        if (distance(corners[corner].atHeight(0), corners[(corner + 1) % corners.size()].atHeight(0)) < leastCornerGap)
            return fail(Message("arm", "Two corners of the board were taught at the same spot. Teach the arm again."));
    }
    if (isFrame(setup))
        return {};
    const std::array<board::Point, 4>& anchors = setup.board->anchors();
    const double diagonal = distance(corners[0], corners[2]);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        if (!(distance(onPlane(anchors, corners, anchors[corner]), corners[corner]) < diagonal / 10))
            return fail(Message("arm", "The corners that were taught do not make the board's shape. Teach the arm "
                                       "again, going round them in the order asked."));
    }
    return {};
}

bool isFrame(const device::Setup& setup)
{
    return setup.appearance->style == board::BoardStyle::Frame;
}

std::vector<board::Point> landmarks(const device::Setup& setup)
{
    const std::array<board::Point, 4>& anchors = setup.board->anchors();
    return {anchors.begin(), anchors.begin() + (isFrame(setup) ? 2 : 4)};
}

QString supplyKey(const board::Appearance& appearance, board::Piece piece)
{
    const std::string kind = isShape(appearance, piece) ? "tile" : kindName(appearance, piece);
    return QString::number(piece.owner.exists() ? piece.owner.number() : 0) + u':' + QString::fromStdString(kind);
}

Message supplyName(const board::Appearance& appearance, board::Piece piece)
{
    Message kind = isShape(appearance, piece) ? Message("arm", "tile")
                                              : Message::fromGame(base::excerpt(kindName(appearance, piece)));
    if (!piece.owner.exists())
        return kind;
    return Message("arm", "%1 (%2)").with(kind, Message::fromGame(appearance.seats[piece.owner.index()].name));
}

std::vector<board::Piece> suppliedPieces(const device::Setup& setup)
{
    const board::Appearance& appearance = *setup.appearance;
    std::vector<board::Seat> owners;
    if (std::ranges::any_of(setup.looks,
                            [](const auto& look) { return look.piece.exists() && !look.piece.owner.exists(); }))
        owners.emplace_back();
    for (int seat = 0; seat < std::ssize(appearance.seats); ++seat)
        owners.emplace_back(seat);

    std::vector<board::Piece> pieces;
    std::set<QString> keys;
    for (const board::Seat owner : owners) {
        for (std::size_t kind = 0; kind < appearance.pieces.size(); ++kind) {
            const board::Piece piece{static_cast<std::uint8_t>(kind), owner};
            if (keys.insert(supplyKey(appearance, piece)).second)
                pieces.push_back(piece);
        }
    }
    return pieces;
}

} // namespace tafla::arm
