#include "publish/Galley.h"

#include "device/QtText.h"
#include "rules/Scripted.h"

#include <QPainter>

#include <algorithm>
#include <span>

namespace tafla::publish {
namespace {

constexpr double figureGap = 4;

} // namespace

Galley::Galley(const rules::GamePtr& game, Paper paper, double figureScale)
    : m_illustrator(game),
      m_accent(accentOf(game->appearance())),
      m_width(columnWidth(paper)),
      m_figureScale(figureScale)
{
}

void Galley::addTitle(const QString& title)
{
    const auto drawing = [title, accent = m_accent, width = m_width](QPainter& painter, const Illustrator&) {
        Type{5.2, accent, true, true}.draw(painter, title, {0, 0, width, 6});
        painter.fillRect(QRectF(0, 7.4, width, 0.35), accent);
    };
    m_strips.push_back({8, drawing, 7, true});
}

void Galley::addPassage(const Passage& passage)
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

void Galley::addText(const QString& text, const Type& type, double above, bool keepsWithNext, Qt::Alignment alignment)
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

void Galley::addWords(std::span<const Word> words, double indent, double above, bool keepsWithNext)
{
    struct Run {
        Word word;
        double left = 0;
    };
    std::vector<std::vector<Run>> lines;
    double used = m_width;
    double height = 0;
    for (const Word& word : words) {
        const Type& type = word.type;
        const double space = type.widthOf(" ") * (word.standsApart ? 3 : 1);
        const bool fits = type.widthOf(word.text) <= m_width - indent;
        height = std::max(height, type.lineHeight());
        for (const QString& part : fits ? QStringList{word.text} : type.wrap(word.text, m_width - indent)) {
            const double width = type.widthOf(part);
            if (used + space + width > m_width) {
                lines.emplace_back();
                used = indent - space;
            }
            // As few runs as can be, so that the text can be searched and copied.
            if (std::vector<Run>& line = lines.back();
                !line.empty() && line.back().word.type == type && !word.standsApart)
                line.back().word.text += ' ' + part;
            else
                line.push_back({{part, type}, used + space});
            used += space + width;
        }
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto drawing = [line = lines[index], height, width = m_width](QPainter& painter, const Illustrator&) {
            for (const Run& run : line)
                run.word.type.draw(painter, run.word.text, {run.left, 0, width, height});
        };
        const bool last = index + 1 == lines.size();
        m_strips.push_back(
            {height, drawing, index == 0 ? above : 0, last ? keepsWithNext : index == 0 || index + 2 == lines.size()});
    }
}

void Galley::addItems(const std::vector<Item>& items)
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

void Galley::addFigure(const Figure& figure)
{
    const Diagram& first = figure.diagrams.front();
    const QSizeF extent = m_illustrator.extentOf(first).size();
    const double pitches = extent.width() / m_illustrator.game().board().pitch();
    // A long, low board is better above its successor than beside it.
    const bool stacked = figure.diagrams.size() == 1 || extent.width() > 1.45 * extent.height();
    const double room = stacked ? m_width : (m_width - figureGap) / 2;
    // A script may paint small print on its cells, and its book has few diagrams.
    const double wanted = rules::scripted(m_illustrator.game())     ? m_width
                          : extent.width() > 1.45 * extent.height() ? std::max(9.5 * pitches, 54.0)
                                                                    : 26 + 2.6 * pitches;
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

} // namespace tafla::publish
