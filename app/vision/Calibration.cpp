#include "vision/Calibration.h"

#include "base/Text.h"
#include "vision/Align.h"
#include "vision/Guess.h"
#include "vision/Landmark.h"

#include <QBuffer>

namespace tafla::vision {
namespace {

using CellLooks = std::vector<std::optional<device::Look>>;

/// A distance between descriptions.
constexpr float unlikeAnyPiece = 25;
/// As a share of the distance to the nearest cell of another look.
constexpr float doubtfulStep = 0.7F;

bool isLook(const device::Setup& setup, device::Look look)
{
    return look >= 0 && look < std::ssize(setup.looks);
}

Result<CellLooks> looksOfPosition(const device::Setup& setup, const std::vector<device::Look>& position)
{
    const int cellCount = setup.board->cellCount();
    if (std::ssize(position) < cellCount
        || !std::ranges::all_of(position, [&](device::Look look) { return isLook(setup, look); }))
        return fail(Message("vision", "The position to learn from does not belong to this game."));
    return CellLooks(position.begin(), position.begin() + cellCount);
}

/// What the person has said of each cell.
Result<CellLooks> statedLooks(const device::Setup& setup, const Lesson& lesson, const Perspective& fromBoard,
                              const Descriptions& cells)
{
    Result<CellLooks> looks =
        lesson.position.empty() ? CellLooks(cells.size()) : looksOfPosition(setup, lesson.position);
    if (!looks)
        return looks;
    CellLooks clicked(cells.size());
    for (const Sample& sample : lesson.samples) {
        const std::string where = base::numberText(sample.pixel.x) + ',' + base::numberText(sample.pixel.y);
        if (!isLook(setup, sample.look))
            return fail(Message("vision", "The sample at %1 shows nothing that this game has.").with(where));
        const board::Site cell = cellAt(*setup.board, fromBoard, sample.pixel);
        if (!cell.exists() || !cells[cell.index()]) {
            return fail(Message("vision", "The sample at %1 is not on the board. Give the middle of a cell, in pixels "
                                          "from the picture's top left, and check the corners.")
                            .with(where));
        }
        if (const std::optional<device::Look> before = clicked[cell.index()]; before && before != sample.look) {
            return fail(
                Message("vision", "Two samples fall on %1, one of \"%2\" and one of \"%3\". Remove the wrong one.")
                    .with((*setup.board)[cell].name, base::excerpt(setup.looks[*before].name),
                          base::excerpt(setup.looks[sample.look].name)));
        }
        (*looks)[cell.index()] = clicked[cell.index()] = sample.look;
    }
    return looks;
}

/// A real board seldom has the game's colours, and anything may show through a frame's holes. So when no empty cell
/// was shown, those that resemble no piece are taken to be empty.
void markUnlikeAnyPiece(const device::Setup& setup, const Descriptions& cells, CellLooks& looks,
                        std::vector<Exemplar> pieces)
{
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell] && looks[cell])
            pieces.push_back({*looks[cell], *cells[cell]});
    }
    const Classifier classifier(setup, pieces);
    std::vector<std::pair<float, std::size_t>> strangest;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell] && !looks[cell])
            strangest.emplace_back(classifier.match(*cells[cell]).distance(), cell);
    }
    std::ranges::sort(strangest, std::greater());
    strangest.resize((strangest.size() + 3) / 4);
    for (const auto& [away, cell] : strangest) {
        if (away > unlikeAnyPiece)
            looks[cell] = device::emptyLook;
    }
}

/// Nobody thinks of clicking a start square or a border as empty, though its tint may be much like a piece's. So a
/// cell of a paint that was not shown bare is empty if it is nearer to the game's drawing than to any piece shown.
void markPaintedCells(const device::Setup& setup, const TopView& view, const Descriptions& cells, CellLooks& looks)
{
    const CellLooks stated = looks;
    std::vector<float> fromBare;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        if (!cells[cell] || stated[cell])
            continue;
        bool paintWasShown = false;
        std::optional<float> fromPiece;
        for (int other = 0; other < std::ssize(cells); ++other) {
            if (stated[other] == device::emptyLook) {
                paintWasShown = paintWasShown || haveOnePaint(*setup.appearance, cell, other);
            } else if (stated[other] && cells[other]) {
                const float away = distance(*cells[cell], *cells[other]);
                fromPiece = std::min(fromPiece.value_or(away), away);
            }
        }
        if (paintWasShown || !fromPiece)
            continue;
        if (fromBare.empty())
            fromBare = distancesFromBare(setup, view, cells);
        if (fromBare[cell] < doubtfulStep * *fromPiece && fromBare[cell] < unlikeAnyPiece)
            looks[cell] = device::emptyLook;
    }
}

/// Pieces may hide all cells of one paint, as they do a home in their own tint. Its first bare cell would then be
/// taken for one of them.
std::vector<Exemplar> guessHiddenPaints(const device::Setup& setup, const TopView& view, const CellLooks& looks)
{
    constexpr std::size_t mostPaints = 16;
    std::vector<int> shown;
    for (int cell = 0; cell < std::ssize(looks); ++cell) {
        if (looks[cell].value_or(device::emptyLook) == device::emptyLook)
            shown.push_back(cell);
    }
    std::vector<board::Site> hidden;
    for (int cell = 0; cell < std::ssize(looks) && hidden.size() < mostPaints; ++cell) {
        if (std::ranges::none_of(shown, [&](int other) { return haveOnePaint(*setup.appearance, cell, other); })) {
            hidden.emplace_back(cell);
            shown.push_back(cell);
        }
    }
    return hidden.empty() ? std::vector<Exemplar>() : guessLook(setup, view, device::emptyLook, hidden);
}

std::vector<Exemplar> guessUnshown(const device::Setup& setup, const TopView& view, const Descriptions& cells,
                                   CellLooks& looks)
{
    const int lookCount = static_cast<int>(setup.looks.size());
    std::vector<bool> shown(lookCount);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell] && looks[cell])
            shown[*looks[cell]] = true;
    }
    std::vector<Exemplar> guesses =
        shown[device::emptyLook] ? guessHiddenPaints(setup, view, looks) : std::vector<Exemplar>();
    for (device::Look look = lookCount - 1; look >= 0; --look) {
        if (shown[look])
            continue;
        if (look == device::emptyLook)
            markUnlikeAnyPiece(setup, cells, looks, guesses);
        std::ranges::copy(guessLook(setup, view, look), std::back_inserter(guesses));
    }
    return guesses;
}

/// A cell that could as well have had another look, or is only remotely like a piece, makes a bad example: it would
/// later be read without any doubt.
void forgetDoubtful(const Descriptions& cells, CellLooks& looks, const std::vector<float>& steps)
{
    const CellLooks grown = looks;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (grown[cell] != device::emptyLook && steps[cell] > unlikeAnyPiece)
            looks[cell].reset();
        for (std::size_t other = 0; cells[cell] && other < cells.size(); ++other) {
            if (cells[other] && grown[other] != grown[cell]
                && steps[cell] > doubtfulStep * distance(*cells[cell], *cells[other]))
                looks[cell].reset();
        }
    }
}

void addExamples(Calibration& calibration, const device::Setup& setup, const Descriptions& cells,
                 const CellLooks& looks)
{
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        if (cells[cell] && looks[cell]) {
            calibration.examples.push_back(
                {setup.looks[*looks[cell]].id, (*setup.board)[board::Site(cell)].name, *cells[cell]});
        }
    }
}

} // namespace

Result<Calibration> calibrate(const device::Setup& setup, const device::Frame& frame, const Lesson& lesson)
{
    Result<Calibration> calibration = moveCorners(setup, {}, frame, lesson.corners);
    if (!calibration)
        return calibration;
    const Perspective fromBoard = *Perspective::between(setup.board->anchors(), calibration->corners);
    const Result<TopView> view = TopView::of(*setup.board, frame, fromBoard);
    if (!view)
        return fail(view.error());
    const Descriptions cells = describeCells(*setup.board, *view);
    Result<CellLooks> looks = statedLooks(setup, lesson, fromBoard, cells);
    if (!looks)
        return fail(looks.error());

    if (std::ranges::count(*looks, std::optional(device::emptyLook)) > 0)
        markPaintedCells(setup, *view, cells, *looks);
    const std::vector<Exemplar> guesses = guessUnshown(setup, *view, cells, *looks);
    forgetDoubtful(cells, *looks, grow(Yardstick(*setup.appearance), cells, *looks, guesses));
    addExamples(*calibration, setup, cells, *looks);
    for (const Exemplar& guess : guesses)
        calibration->examples.push_back({setup.looks[guess.look].id, {}, guess.description, true});
    return calibration;
}

Result<Calibration> teach(const device::Setup& setup, Calibration calibration, const device::Frame& frame,
                          const std::vector<device::Look>& position)
{
    const Result<CellLooks> looks = looksOfPosition(setup, position);
    if (!looks)
        return fail(looks.error());
    const Result<Perspective> fromBoard = locateBoard(*setup.board, calibration, frame);
    if (!fromBoard)
        return fail(fromBoard.error());
    const Result<TopView> view = TopView::of(*setup.board, frame, *fromBoard);
    if (!view)
        return fail(view.error());

    for (const device::Look look : position)
        std::erase_if(calibration.examples,
                      [&](const Example& one) { return one.guessed && one.look == setup.looks[look].id; });
    addExamples(calibration, setup, describeCells(*setup.board, *view), *looks);
    return calibration;
}

Result<Perspective> locateBoard(const board::Board& board, const Calibration& calibration, const device::Frame& frame)
{
    if (frame.empty())
        return placeBoard(board, calibration.corners, frame);
    const double across = 1. * frame.width / calibration.width;
    const double down = 1. * frame.height / calibration.height;
    if (!(std::abs(across / down - 1) < 0.01)) {
        return fail(Message("vision", "The picture is %1 by %2 pixels, but the calibration is for %3 by %4. Give the "
                                      "board's corners in this picture, or calibrate again.")
                        .with(frame.width, frame.height, calibration.width, calibration.height));
    }
    return placeBoard(board, Perspective({across, 0, 0, 0, down, 0, 0, 0, 1})(calibration.corners), frame);
}

Result<Calibration> moveCorners(const device::Setup& setup, Calibration calibration, const device::Frame& frame,
                                const Corners& corners)
{
    const Result<Corners> aligned = alignCorners(*setup.board, frame, corners);
    if (!aligned)
        return fail(aligned.error());
    calibration.width = frame.width;
    calibration.height = frame.height;
    calibration.corners = *aligned;
    calibration.landmark = {*aligned};
    QBuffer png(&calibration.landmark.png);
    landmarkOf(*setup.board, frame, *Perspective::between(setup.board->anchors(), *aligned)).save(&png, "png");
    return calibration;
}

} // namespace tafla::vision
