#include "gui/design/StartScreen.h"

#include "device/QtText.h"
#include "gui/Background.h"
#include "gui/Parts.h"
#include "gui/UserFiles.h"
#include "gui/design/Controls.h"
#include "gui/design/Desk.h"
#include "gui/design/Templates.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace tafla::gui::design {
namespace {

constexpr int textRole = Qt::UserRole;
constexpr int fileRole = Qt::UserRole + 1;

/// As high as its rows of tiles, so that all shelves scroll as one.
class TileShelf final : public QListWidget {
public:
    TileShelf()
    {
        setViewMode(QListView::IconMode);
        setMovement(QListView::Static);
        setResizeMode(QListView::Adjust);
        setIconSize(thumbnailSize);
        setGridSize(thumbnailSize + QSize(32, 26 + fontMetrics().height()));
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        viewport()->setCursor(Qt::PointingHandCursor);
    }

    void fitHeight()
    {
        const int across = std::max(1, (width() - 1) / gridSize().width());
        setFixedHeight((count() + across - 1) / across * gridSize().height() + 4);
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QListWidget::resizeEvent(event);
        fitHeight();
    }
};

} // namespace

StartScreen::StartScreen(Desk& desk)
    : m_desk(desk), m_drafts(makeColumn()), m_ownCaption(makeLabel(tr("Go on with one of your games"), "heading"))
{
    QVBoxLayout* column = addScrollingColumn(makeColumn(this));
    column->addSpacing(8);
    column->addLayout(m_drafts);
    QListWidget* fresh = addShelf(column, "templates", makeLabel(tr("Start a new game"), "heading"));
    m_own = addShelf(column, "ownGames", m_ownCaption);
    QListWidget* bundled = addShelf(column, "bundledGames", makeLabel(tr("Change a copy of a known game"), "heading"));
    column->addStretch();

    std::vector<Tile> tiles;
    for (const Template& one : templates())
        tiles.push_back({.title = toQString(one.title), .text = one.text});
    stock(fresh, tiles);
    tiles.clear();
    for (const std::string& id : bundledByName())
        tiles.push_back({.text = rules::findGame(id)->text});
    stock(bundled, tiles);
    connect(&desk, &Desk::draftsChanged, this, &StartScreen::showDrafts);
}

QListWidget* StartScreen::addShelf(QBoxLayout* into, const char* name, QLabel* caption)
{
    auto* shelf = new TileShelf;
    shelf->setObjectName(name);
    shelf->setAccessibleName(caption->text());
    into->addWidget(caption);
    into->addWidget(shelf);
    const auto begin = [this, shelf](const QModelIndex& at) {
        // A double click is also a click, whose question is open by now.
        if (!shelf->isVisible() || QApplication::activeModalWidget())
            return;
        if (const QString file = at.data(fileRole).toString(); !file.isEmpty())
            m_desk.open(file);
        else
            m_desk.startFrom(at.data(textRole).toString().toStdString());
    };
    connect(shelf, &QListWidget::clicked, this, begin);
    connect(shelf, &QListWidget::activated, this, begin);
    return shelf;
}

StartScreen::Tile StartScreen::pictured(Tile tile)
{
    const Result<rules::GamePtr> game =
        tile.file.isEmpty() ? rules::loadGame({"game", "game", tile.text}) : rules::openGame(tile.file.toStdString());
    if (!game)
        return tile;
    if (tile.title.isEmpty() || !tile.file.isEmpty())
        tile.title = gameName(**game);
    if (tile.file.isEmpty())
        tile.about = toQString(Message::fromGame((*game)->description().summary));
    // The blank board is shown blank, and the others a few moves in.
    const bool blank = tile.text == templates().front().text;
    tile.picture = thumbnailOf(blank ? rules::Cursor(*game) : sampleGame(*game));
    return tile;
}

void StartScreen::setTiles(QListWidget* shelf, const std::vector<Tile>& tiles)
{
    while (std::cmp_greater(shelf->count(), tiles.size()))
        delete shelf->takeItem(shelf->count() - 1);
    for (int row = 0; std::cmp_less(row, tiles.size()); ++row) {
        const Tile& tile = tiles[row];
        QListWidgetItem* item = row < shelf->count() ? shelf->item(row) : new QListWidgetItem(shelf);
        item->setText(tile.title);
        item->setToolTip(plainToolTip(tile.about));
        item->setIcon(tile.picture.isNull() ? themedIcon("design", Ink::Muted)
                                            : thumbnailIcon(tile.picture, thumbnailSize));
        item->setSizeHint(shelf->gridSize() - QSize(4, 4));
        item->setData(textRole, QString::fromStdString(tile.text));
        item->setData(fileRole, tile.file);
    }
    static_cast<TileShelf*>(shelf)->fitHeight();
}

void StartScreen::stock(QListWidget* shelf, const std::vector<Tile>& tiles)
{
    if (tiles.empty() || !tiles.front().title.isEmpty())
        setTiles(shelf, tiles);
    const int request = shelf->property("request").toInt() + 1;
    shelf->setProperty("request", request);
    const auto picture = [tiles] {
        std::vector<Tile> done;
        std::ranges::transform(tiles, std::back_inserter(done), pictured);
        return done;
    };
    inBackground(this, picture, [this, shelf, request](const std::vector<Tile>& done) {
        if (shelf->property("request") == request)
            setTiles(shelf, done);
    });
}

void StartScreen::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    showDrafts();
    std::vector<Tile> tiles;
    for (const QString& file : gameFiles())
        tiles.push_back({.title = QFileInfo(file).completeBaseName(), .about = file, .file = file});
    m_ownCaption->setVisible(!tiles.empty());
    m_own->setVisible(!tiles.empty());
    stock(m_own, tiles);
}

void StartScreen::showDrafts()
{
    clearLayout(m_drafts);
    for (const editor::Draft& draft : m_desk.abandonedDrafts()) {
        auto* notice = new Notice("draft", Notice::Kind::Hint);
        QPushButton* recover = makeButton("recoverDraft", tr("Recover"), {}, "primary");
        QPushButton* discard = makeButton("discardDraft", tr("Throw away"));
        notice->layout()->addWidget(recover);
        notice->layout()->addWidget(discard);
        m_drafts->addWidget(notice);
        notice->setToolTip(plainToolTip(draft.original));
        notice->setText(tr("Your unsaved work on “%1” was kept, as of %2.")
                            .arg(draft.name, QLocale().toString(draft.saved.toLocalTime(), QLocale::ShortFormat)));
        connect(recover, &QPushButton::clicked, this, [this, draft] { m_desk.recover(draft); });
        connect(discard, &QPushButton::clicked, this, [this, draft] { m_desk.discard(draft); });
    }
}

} // namespace tafla::gui::design
