#include "publish/CutOutSheets.h"

#include "device/QtText.h"
#include "publish/CutOut.h"
#include "publish/RuleBook.h"
#include "publish/Sheet.h"
#include "publish/Type.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <set>

namespace tafla::publish {
namespace {

// In millimetres.
constexpr double scissorRoom = 1.6;
constexpr double adviceHeight = 10;

Message adviceOn(CutOut::Making making)
{
    switch (making) {
    case CutOut::Making::Cut: break;
    case CutOut::Making::Folded:
        return Message("publish", "Two-sided pieces: cut out the box, fold it on the dashes, glue it, then trim it.");
    case CutOut::Making::Cube: return Message("publish", "Dice: fold each cross into a cube, and glue the grey tabs.");
    case CutOut::Making::Spinner:
        return Message("publish",
                       "Spinners: push a toothpick through the dot, spin, and read the edge that it rests on.");
    case CutOut::Making::Chit: return Message("publish", "Numbers: for each die, draw one from a cup and put it back.");
    }
    return Message("publish", "Print on card, or glue the sheet to some, and cut along the outlines.");
}

/// Lays things in rows, each in the first row that has room for it.
class Packer {
public:
    explicit Packer(Paper paper) : m_paper(paper), m_area(workArea(paper, false).adjusted(0, adviceHeight, 0, 0)) {}

    bool isFull() const { return std::ssize(m_pages) > mostPages; }

    void add(const CutOut& cutOut)
    {
        const QSizeF size = cutOut.size;
        if (fits(size))
            return place(cutOut);
        if (fits(size.transposed())) {
            const auto turned = [cutOut](QPainter& painter, const Illustrator& illustrator) {
                painter.translate(cutOut.size.height(), 0);
                painter.rotate(90);
                cutOut.drawing(painter, illustrator);
            };
            return place({size.transposed(), turned, 1, cutOut.making});
        }
        // What is larger than a sheet comes in parts, which are taped together.
        const int columns = static_cast<int>(std::ceil(size.width() / m_area.width()));
        const int rows = static_cast<int>(std::ceil(size.height() / m_area.height()));
        const QSizeF part(size.width() / columns, size.height() / rows);
        for (int index = 0; index < columns * rows && !isFull(); ++index) {
            const auto [row, column] = std::div(index, columns);
            const QPointF corner(column * part.width(), row * part.height());
            const auto slice = [=](QPainter& painter, const Illustrator& illustrator) {
                painter.setClipRect(QRectF({}, part));
                painter.translate(-corner);
                cutOut.drawing(painter, illustrator);
            };
            place({part, slice, 1, cutOut.making});
        }
    }

    std::vector<Page> finish()
    {
        for (std::size_t index = 0; index < m_pages.size(); ++index) {
            std::vector<Message> advice;
            std::ranges::transform(m_makings[index], std::back_inserter(advice), adviceOn);
            const QRectF box(m_area.left(), m_area.top() - adviceHeight, m_area.width(), adviceHeight - 1.5);
            m_pages[index].drawings.emplace_back([advice, box](QPainter& painter, const Illustrator&) {
                Type{2.8, inkGrey}.drawWrapped(painter, QString::fromStdString(paragraphText(advice)), box);
            });
        }
        return std::move(m_pages);
    }

private:
    struct Row {
        std::size_t page = 0;
        QRectF room; ///< What is left of it.
    };

    bool fits(QSizeF size) const { return size.width() <= m_area.width() && size.height() <= m_area.height(); }

    void place(const CutOut& cutOut)
    {
        auto row = std::ranges::find_if(m_rows, [&](const Row& each) {
            return each.room.width() >= cutOut.size.width() && each.room.height() + 1e-6 >= cutOut.size.height();
        });
        if (row == m_rows.end()) {
            if (m_pages.empty() || m_nextTop + cutOut.size.height() > m_area.bottom()) {
                m_pages.push_back(
                    kitSheet(m_paper, false, Message("publish", "To cut out, sheet %1").with(m_pages.size() + 1)));
                m_makings.emplace_back();
                m_nextTop = m_area.top();
            }
            row = m_rows.insert(row,
                                {m_pages.size() - 1, {m_area.left(), m_nextTop, m_area.width(), cutOut.size.height()}});
            m_nextTop += cutOut.size.height() + scissorRoom;
        }
        m_pages[row->page].drawings.emplace_back([corner = row->room.topLeft(), drawing = cutOut.drawing](
                                                     QPainter& painter, const Illustrator& illustrator) {
            painter.translate(corner);
            drawing(painter, illustrator);
        });
        m_makings[row->page].insert(cutOut.making);
        row->room.setLeft(row->room.left() + cutOut.size.width() + scissorRoom);
    }

    Paper m_paper;
    QRectF m_area;
    std::vector<Page> m_pages;
    std::vector<std::set<CutOut::Making>> m_makings; // By page.
    std::vector<Row> m_rows;
    double m_nextTop = 0;
};

} // namespace

Result<std::vector<Page>> cutOutSheets(const Illustrator& illustrator, const Equipment& equipment, double scale,
                                       Paper paper)
{
    std::vector<CutOut> cutOuts = diceCutOuts(equipment);
    std::ranges::transform(equipment.cards, std::back_inserter(cutOuts), cardCutOut);
    for (const Batch& batch : equipment.pieces)
        cutOuts.push_back(pieceCutOut(illustrator, batch, scale));
    // The tallest first, so that rows waste little.
    std::ranges::stable_sort(cutOuts, std::greater(),
                             [](const CutOut& each) { return std::round(10 * each.size.height()); });

    constexpr int mostCutOuts = 20'000;
    Packer packer(paper);
    int total = 0;
    for (const CutOut& cutOut : cutOuts) {
        total += std::min(cutOut.count, mostCutOuts + 1);
        if (total > mostCutOuts)
            return fail(
                Message("publish", "The game has more than the limit of %1 pieces to print.").with(mostCutOuts));
        for (int copy = 0; copy < cutOut.count && !packer.isFull(); ++copy)
            packer.add(cutOut);
    }
    if (packer.isFull())
        return fail(Message("publish", "The pieces take more than the limit of %1 pages.").with(mostPages));
    return packer.finish();
}

} // namespace tafla::publish
