#include "gui/print/HowToPlay.h"

#include "device/QtText.h"
#include "gui/Background.h"
#include "gui/Parts.h"
#include "publish/Illustrator.h"
#include "publish/RuleBook.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

#include <algorithm>
#include <functional>
#include <utility>

namespace tafla::gui {
namespace {

constexpr int guideWidth = 350;
constexpr int figureWidth = 304;

struct PicturedBook {
    publish::RuleBook book;
    std::vector<QImage> pictures; ///< One for each diagram, in the book's order.
};

bool isSideBySide(const publish::Figure& figure, QSizeF diagram)
{
    return figure.diagrams.size() > 1 && diagram.width() < 1.45 * diagram.height();
}

Result<PicturedBook> withPictures(publish::RuleBook book, double density)
{
    PicturedBook result{std::move(book)};
    std::ranges::stable_partition(result.book.sections, std::logical_not(), &publish::Section::preparation);
    const publish::Illustrator illustrator(result.book.game);
    const auto addPictures = [&](const publish::Figure& figure) {
        for (const publish::Diagram& diagram : figure.diagrams) {
            const QSizeF extent = illustrator.extentOf(diagram).size();
            const double wanted = std::max(150.0, 44 * extent.width() / result.book.game->board().pitch());
            const double room = isSideBySide(figure, illustrator.extentOf(figure.diagrams.front()).size())
                                    ? figureWidth / 2.0 - 4
                                    : std::min<double>(wanted, figureWidth);
            const QSizeF size = extent.scaled(room, figureWidth, Qt::KeepAspectRatio) * density;
            result.pictures.push_back(illustrator.image(diagram, qRound(std::max(size.width(), size.height()))));
            result.pictures.back().setDevicePixelRatio(density);
        }
    };
    for (const publish::Section& section : result.book.sections) {
        for (const publish::Passage& passage : section.passages)
            std::ranges::for_each(passage.figures, addPictures);
    }
    return result;
}

class BookWriter {
public:
    BookWriter(const PicturedBook& pictured, QVBoxLayout& column) : m_pictured(pictured), m_column(column) {}

    void write()
    {
        addText(m_pictured.book.aim);
        for (const publish::Section& section : m_pictured.book.sections) {
            m_column.addSpacing(8);
            addText(section.title, "heading");
            for (const publish::Passage& passage : section.passages)
                addPassage(passage);
        }
        m_column.addStretch();
    }

private:
    void addText(const Message& text, const char* role = nullptr)
    {
        if (!text.text().empty())
            m_column.addWidget(makeLabel(toQString(text), role));
    }

    void addPassage(const publish::Passage& passage)
    {
        addText(passage.heading, "caption");
        addText(passage.lead, "name");
        addText(Message::verbatim(publish::paragraphText(passage.sentences)));
        if (!passage.items.empty())
            addItems(passage.items);
        for (const publish::Figure& figure : passage.figures)
            addFigure(figure);
    }

    void addItems(const std::vector<publish::Item>& items)
    {
        auto* grid = new QGridLayout;
        const int across = items.size() > 2 ? 2 : 1;
        for (int index = 0; index < std::ssize(items); ++index) {
            auto* row = new QHBoxLayout;
            for (const board::Piece piece : {items[index].piece, items[index].back}) {
                if (piece.exists())
                    row->addWidget(new IconView(30, pieceIcon(*m_pictured.book.game, piece)));
            }
            row->addWidget(makeLabel(toQString(items[index].text)), 1);
            grid->addLayout(row, index / across, index % across);
            grid->setColumnStretch(index % across, 1);
        }
        m_column.addLayout(grid);
    }

    void addFigure(const publish::Figure& figure)
    {
        auto* pictures =
            new QBoxLayout(isSideBySide(figure, m_pictured.pictures[m_next].size()) ? QBoxLayout::LeftToRight
                                                                                    : QBoxLayout::TopToBottom);
        pictures->setSpacing(4);
        for (const publish::Diagram& diagram : figure.diagrams) {
            auto* picture = new QLabel;
            picture->setObjectName("diagram");
            picture->setPixmap(QPixmap::fromImage(m_pictured.pictures[m_next++]));
            picture->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
            picture->setAccessibleName(HowToPlay::tr("Diagram"));
            picture->setAccessibleDescription(toQString(figure.caption));
            auto* labelled = new QVBoxLayout;
            if (!diagram.label.empty())
                labelled->addWidget(makeLabel(toQString(diagram.label), "muted"));
            labelled->addWidget(picture, 1);
            pictures->addLayout(labelled);
        }
        m_column.addLayout(pictures);
        addText(figure.caption, "muted");
    }

    const PicturedBook& m_pictured;
    QVBoxLayout& m_column;
    std::size_t m_next = 0;
};

} // namespace

HowToPlay::HowToPlay()
{
    setObjectName("howToPlay");
    setAccessibleName(tr("How to play"));
    setProperty("role", "card");
    setFixedWidth(guideWidth);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 6, 12);
    m_column = addScrollingColumn(layout);
    m_column->setContentsMargins(0, 0, 8, 0);
    // So that the arrow keys can scroll it.
    auto* area = findChild<QScrollArea*>();
    area->setFocusPolicy(Qt::StrongFocus);
    area->setAccessibleName(accessibleName());
}

HowToPlay::~HowToPlay()
{
    m_stop.request_stop();
}

void HowToPlay::setGame(rules::GamePtr game)
{
    m_game = std::move(game);
    if (isVisible())
        write();
}

void HowToPlay::showEvent(QShowEvent* event)
{
    QFrame::showEvent(event);
    write();
}

void HowToPlay::write()
{
    if (std::exchange(m_written, m_game) == m_game)
        return;
    std::exchange(m_stop, {}).request_stop();
    clearLayout(m_column);
    if (!m_game)
        return;
    m_column->addWidget(makeLabel(tr("Playing a few games to find examples…"), "muted"));
    m_column->addStretch();
    const std::stop_token stop = m_stop.get_token();
    inBackground(
        this,
        [game = m_game, stop, density = devicePixelRatioF()] {
            Result<publish::RuleBook> book = publish::writeRuleBook(game, stop);
            return book ? withPictures(std::move(*book), density) : fail(book.error());
        },
        [this, stop](const Result<PicturedBook>& pictured) {
            if (stop.stop_requested())
                return;
            clearLayout(m_column);
            if (pictured)
                BookWriter(*pictured, *m_column).write();
            else
                m_column->addWidget(makeLabel(toQString(pictured.error())));
        });
}

} // namespace tafla::gui
