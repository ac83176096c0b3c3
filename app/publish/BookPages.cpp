#include "publish/BookPages.h"

#include "device/QtText.h"
#include "publish/Illustrator.h"
#include "publish/Type.h"
#include "render/Shapes.h"

#include <algorithm>
#include <span>

namespace tafla::publish {
namespace {

// In millimetres.
constexpr double bookMargin = 16;
constexpr double gutter = 9;
constexpr double mastheadHeight = 52;
constexpr double figureGap = 4;

/// A slice across a column, drawn from its own top left corner.
struct Strip {
    double height = 0;
    Drawing drawing;
    double spaceAbove = 0; ///< Dropped at the top of a column.
    bool keepsWithNext = false;
};

/// The board's own hue, dark enough for headings.
QColor accentOf(const board::Appearance& appearance)
{
    QColor colour = render::toQt(appearance.background);
    if (colour.hsvSaturationF() < 0.2F)
        return {38, 70, 120};
    colour.setHsvF(colour.hsvHueF(), std::max(colour.hsvSaturationF(), 0.6F), colour.valueF());
    while (render::contrastRatio(colour, Qt::white) < 7)
        colour = colour.darker(108);
    return colour;
}

/// Cuts a book into strips.
class Compositor {
public:
    Compositor(const RuleBook& book, double width, double figureScale)
        : m_illustrator(book.game),
          m_accent(accentOf(book.game->appearance())),
          m_width(width),
          m_figureScale(figureScale)
    {
        for (const Section& section : book.sections) {
            addTitle(toQString(section.title));
            for (const Passage& passage : section.passages)
                addPassage(passage);
        }
    }

    const std::vector<Strip>& strips() const { return m_strips; }

private:
    void addTitle(const QString& title)
    {
        const auto drawing = [title, accent = m_accent, width = m_width](QPainter& painter, const Illustrator&) {
            Type{5.2, accent, true, true}.draw(painter, title, {0, 0, width, 6});
            painter.fillRect(QRectF(0, 7.4, width, 0.35), accent);
        };
        m_strips.push_back({8, drawing, 7, true});
    }

    void addPassage(const Passage& passage)
    {
        if (!passage.heading.empty()) {
            const auto drawing = [text = toQString(passage.heading), emblem = passage.emblem,
                                  width = m_width](QPainter& painter, const Illustrator& illustrator) {
                const double indent = emblem.exists() ? 7.5 : 0;
                illustrator.renderer().drawIcon(painter, emblem, {0, 0, 6, 6});
                Type{3.7, inkBlack, true, true}.draw(painter, text, {indent, 0, width - indent, 6});
            };
            m_strips.push_back({6, drawing, 3.5, true});
        }
        const double above = passage.heading.empty() ? 2.8 : 1.2;
        const bool illustrated = !passage.figures.empty();
        addText(toQString(passage.lead), {3.1, m_accent, true}, above, illustrated || !passage.sentences.empty());
        addText(QString::fromStdString(paragraphText(passage.sentences)), {}, passage.lead.empty() ? above : 0.5,
                illustrated);
        addItems(passage.items);
        for (const Figure& figure : passage.figures)
            addFigure(figure);
    }

    /// Leaves no line of a paragraph alone in a column.
    void addText(const QString& text, const Type& type, double above, bool keepsWithNext,
                 Qt::Alignment alignment = Qt::AlignLeft)
    {
        const QStringList lines = type.wrap(text, m_width);
        for (int index = 0; index < lines.size(); ++index) {
            const QRectF box(0, 0, m_width, type.lineHeight());
            const auto drawing = [line = lines[index], type, box, alignment](QPainter& painter, const Illustrator&) {
                type.draw(painter, line, box, alignment);
            };
            const bool last = index == lines.size() - 1;
            m_strips.push_back({box.height(), drawing, index == 0 ? above : 0,
                                last ? keepsWithNext : index == 0 || index == lines.size() - 2});
        }
    }

    void addItems(const std::vector<Item>& items)
    {
        const Type type{2.8};
        const bool twoSided = std::ranges::any_of(items, [](const Item& item) { return item.back.exists(); });
        const double side = 8.5;
        const double indent = (twoSided ? 2 * side : side) + 1.5;
        double widest = 0;
        for (const Item& item : items)
            widest = std::max(widest, type.widthOf(toQString(item.text)));
        const auto across = std::max<std::size_t>(1, m_width / (indent + std::min(widest, 28.0) + 2));
        const double cell = m_width / static_cast<double>(across);
        for (std::size_t first = 0; first < items.size(); first += across) {
            const std::span<const Item> slice = std::span(items).subspan(first, std::min(across, items.size() - first));
            const auto drawing = [=, row = std::vector(slice.begin(), slice.end())](QPainter& painter,
                                                                                    const Illustrator& illustrator) {
                for (const Item& item : row) {
                    illustrator.renderer().drawIcon(painter, item.piece, {0, 0, side, side});
                    illustrator.renderer().drawIcon(painter, item.back, {side, 0, side, side});
                    const QString text = toQString(item.text);
                    const QRectF box(indent, 0, cell - indent - 1, side);
                    if (type.widthOf(text) <= box.width())
                        type.draw(painter, text, box);
                    else
                        type.drawWrapped(painter, text, box);
                    painter.translate(cell, 0);
                }
            };
            m_strips.push_back({side, drawing, 1});
        }
    }

    void addFigure(const Figure& figure)
    {
        const Diagram& first = figure.diagrams.front();
        const QSizeF extent = m_illustrator.extentOf(first).size();
        const double pitches = extent.width() / m_illustrator.game().board().pitch();
        // A long, low board is better above its successor than beside it.
        const bool stacked = figure.diagrams.size() == 1 || extent.width() > 1.45 * extent.height();
        const double room = stacked ? m_width : (m_width - figureGap) / 2;
        const double wanted =
            extent.width() > 1.45 * extent.height() ? std::max(9.5 * pitches, 54.0) : 26 + 2.6 * pitches;
        const double width =
            std::min(room, m_figureScale * std::min({m_width, wanted, 66 * extent.width() / extent.height()}));
        const double height = width * extent.height() / extent.width();

        const std::size_t across = stacked ? 1 : figure.diagrams.size();
        for (std::size_t index = 0; index < figure.diagrams.size(); index += across) {
            const std::span<const Diagram> slice = std::span(figure.diagrams).subspan(index, across);
            const double label = slice.front().label.empty() ? 0 : 4;
            const double left = (m_width - (width + figureGap) * static_cast<double>(across) + figureGap) / 2;
            const auto drawing = [=, row = std::vector(slice.begin(), slice.end())](QPainter& painter,
                                                                                    const Illustrator& illustrator) {
                for (const Diagram& diagram : row) {
                    Type{2.5, inkGrey, true}.draw(painter, toQString(diagram.label), {left, 0, width, 3});
                    const QSizeF size = illustrator.extentOf(diagram).size();
                    illustrator.draw(painter, diagram, {left, label, width, width * size.height() / size.width()});
                    painter.translate(width + figureGap, 0);
                }
            };
            const QSizeF own = m_illustrator.extentOf(slice.front()).size();
            m_strips.push_back({label + std::min(height, width * own.height() / own.width()), drawing, 2.5,
                                index + across < figure.diagrams.size() || !figure.caption.empty()});
        }
        addText(toQString(figure.caption), {2.6, inkGrey}, 1.2, false, Qt::AlignHCenter);
    }

    Illustrator m_illustrator;
    QColor m_accent;
    double m_width;
    double m_figureScale;
    std::vector<Strip> m_strips;
};

Drawing masthead(const RuleBook& book, const QRectF& box, const QString& aim)
{
    QStringList facts;
    for (const Message& fact : book.facts)
        facts << toQString(fact);
    return [=, title = toQString(book.title), cover = book.cover](QPainter& painter, const Illustrator& illustrator) {
        const QColor accent = accentOf(illustrator.game().appearance());
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor::fromHsvF(accent.hsvHueF(), 0.06F, 0.97F));
        painter.drawRoundedRect(box, 3, 3);
        const QRectF inside = box.adjusted(7, 6, -6, -6);
        const QSizeF size = illustrator.extentOf(cover).size().scaled(62, inside.height(), Qt::KeepAspectRatio);
        illustrator.draw(painter, cover, {inside.right() - size.width(), inside.top(), size.width(), inside.height()});

        const QRectF text = inside.adjusted(0, 0, -size.width() - 7, 0);
        Type big{11, accent, true, true};
        big.size = std::clamp(big.size * text.width() / std::max(big.widthOf(title), 1.0), 5.0, big.size);
        big.draw(painter, title, {text.left(), text.top(), text.width(), 13});
        Type{3, inkGrey, true}.draw(painter, facts.join(QStringLiteral(" · ")),
                                    {text.left(), text.top() + 14, text.width(), 5});
        Type{3.9, inkBlack, false, true}.drawWrapped(painter, aim, text.adjusted(0, 21, 0, 2));
    };
}

Drawing folio(const QString& title, int number, const QRectF& box)
{
    return [=](QPainter& painter, const Illustrator&) {
        const Type type{2.5, inkGrey};
        type.draw(painter, title, box.adjusted(0, 0, -12, 0));
        type.draw(painter, QString::number(number), box, Qt::AlignRight);
    };
}

/// Where the strips go when a column is so high: the first that is left over.
std::size_t fillColumn(std::span<const Strip> strips, std::size_t first, double height)
{
    std::size_t end = first;
    std::size_t lastBreak = first;
    for (double used = -strips[first].spaceAbove; end < strips.size(); ++end) {
        used += strips[end].spaceAbove + strips[end].height;
        if (used > height && end > first)
            return lastBreak > first ? lastBreak : end;
        if (!strips[end].keepsWithNext)
            lastBreak = end + 1;
    }
    return end;
}

/// The last page's two columns end at about the same height.
double balancedHeight(std::span<const Strip> strips, std::size_t first, double height)
{
    const auto fitsAll = [&](double tried) {
        const std::size_t second = fillColumn(strips, first, tried);
        return second == strips.size()
               || (!strips[second - 1].keepsWithNext && fillColumn(strips, second, tried) == strips.size());
    };
    while (height > 90 && fitsAll(height - 2))
        height -= 2;
    return height;
}

Booklet typesetWith(const RuleBook& book, Paper paper, double figureScale)
{
    constexpr int longestAimInMasthead = 260;
    const QRectF area = QRectF({}, sizeOf(paper)).adjusted(bookMargin, bookMargin - 1, -bookMargin, -bookMargin - 2);
    const double width = (area.width() - gutter) / 2;
    RuleBook whole = book;
    QString aim = toQString(book.aim);
    if (aim.size() > longestAimInMasthead) {
        whole.sections.insert(whole.sections.begin(), {Message("publish", "The aim"), {{.sentences = {book.aim}}}});
        aim.clear();
    }
    const Compositor compositor(whole, width, figureScale);
    const std::vector<Strip>& strips = compositor.strips();

    Booklet booklet{book.game, Message("publish", "%1: rules").with(book.title), paper};
    for (std::size_t next = 0; next < strips.size();) {
        Page& page = booklet.pages.emplace_back();
        const int number = static_cast<int>(booklet.pages.size());
        page.drawings.push_back(
            folio(toQString(booklet.title), number, {area.left(), area.bottom() + 3, area.width(), 4}));
        if (number == 1)
            page.drawings.push_back(masthead(book, {area.left(), area.top(), area.width(), mastheadHeight}, aim));
        const double top = area.top() + (number == 1 ? mastheadHeight + 8 : 0);
        const double height = balancedHeight(strips, next, area.bottom() - top);
        for (int column = 0; column < 2 && next < strips.size(); ++column) {
            QPointF at(area.left() + column * (width + gutter), top - strips[next].spaceAbove);
            for (const std::size_t end = fillColumn(strips, next, height); next < end; ++next) {
                at.ry() += strips[next].spaceAbove;
                page.drawings.emplace_back(
                    [at, drawing = strips[next].drawing](QPainter& painter, const Illustrator& illustrator) {
                        painter.translate(at);
                        drawing(painter, illustrator);
                    });
                at.ry() += strips[next].height;
            }
        }
    }
    return booklet;
}

} // namespace

Booklet typesetRuleBook(const RuleBook& book, Paper paper)
{
    // Slightly smaller figures are better than a last page with a few lines on it.
    return std::ranges::min({typesetWith(book, paper, 1), typesetWith(book, paper, 0.9), typesetWith(book, paper, 0.8)},
                            {}, [](const Booklet& each) { return each.pages.size(); });
}

} // namespace tafla::publish
