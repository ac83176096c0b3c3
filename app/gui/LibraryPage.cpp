#include "gui/LibraryPage.h"

#include "ai/Design.h"
#include "device/QtText.h"
#include "gui/Background.h"
#include "gui/Host.h"
#include "gui/MatchForm.h"
#include "gui/Parts.h"
#include "record/Collection.h"
#include "record/MatchFile.h"

#include <QBoxLayout>
#include <QCollator>
#include <QEvent>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QStyle>

namespace tafla::gui {

LibraryPage::LibraryPage(Host& host)
    : m_host(host),
      m_problem(new Notice("libraryProblem", Notice::Kind::Problem)),
      m_games(new QListWidget),
      m_matchesCaption(makeLabel(tr("Unfinished matches: click one to go on"), "caption")),
      m_matches(new QListWidget)
{
    m_problem->allowDismissing();
    m_games->setObjectName("games");
    m_games->setAccessibleName(tr("Games"));
    m_games->setViewMode(QListView::IconMode);
    m_games->setMovement(QListView::Static);
    m_games->setResizeMode(QListView::Adjust);
    m_games->setIconSize(thumbnailSize);
    m_games->installEventFilter(this);
    m_games->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_matches->setObjectName("matches");
    m_matches->setAccessibleName(tr("Unfinished matches"));
    m_matches->setFlow(QListView::LeftToRight);
    m_matches->setIconSize(thumbnailSize / 2);
    m_matches->setSpacing(4);
    m_matches->setFixedHeight(thumbnailSize.height() / 2 + 36);
    m_matches->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);

    auto* lists = new QVBoxLayout;
    lists->setSpacing(4);
    lists->addWidget(m_games, 1);
    lists->addWidget(m_matchesCaption);
    lists->addWidget(m_matches);
    auto* body = new QHBoxLayout;
    body->setSpacing(20);
    body->addLayout(lists, 1);
    QPushButton* openFile = makeButton("openFile", tr("&Open a file…"), themedIcon("open"));
    QVBoxLayout* page =
        layOutPage(this, makeLabel(tr("Library"), "title"),
                   makeLabel(tr("Choose a game, or drop a game, a table or a record here."), "muted"), {openFile});
    page->addWidget(m_problem);
    page->addLayout(body, 1);

    QPushButton* start = makeButton("start", tr("&Start the match"), themedIcon("play", Ink::OnAccent), "primary");
    QPushButton* setUp = makeButton("setUpTable", tr("Set up a real &table…"), themedIcon("camera"));
    QPushButton* edit = makeButton("editGame", tr("&Edit this game"), themedIcon("design"));
    QPushButton* print = makeButton("printGame", tr("&Print…"), themedIcon("print"));
    QVBoxLayout* card = addCard(body);
    card->parentWidget()->setFixedWidth(360);
    m_formSlot = addScrollingColumn(card);
    card->addWidget(start);
    card->addWidget(setUp);
    auto* others = new QHBoxLayout;
    others->addWidget(edit, 1);
    others->addWidget(print);
    card->addLayout(others);
    setFocusProxy(m_games);
    showMatches();

    connect(openFile, &QPushButton::clicked, this, &LibraryPage::askForFile);
    connect(m_games, &QListWidget::currentRowChanged, this, &LibraryPage::showGame);
    connect(m_games, &QListWidget::itemActivated, this, &LibraryPage::play);
    connect(start, &QPushButton::clicked, this, &LibraryPage::play);
    connect(setUp, &QPushButton::clicked, this, [this] {
        if (m_form)
            report(m_form->choice().map([this](const MatchChoice& choice) { emit tableWanted(choice.game); }));
    });
    connect(edit, &QPushButton::clicked, this, [this] {
        if (m_form)
            emit designWanted(m_shelf.games[m_games->currentRow()]);
    });
    connect(print, &QPushButton::clicked, this, [this] {
        if (m_form)
            report(m_form->choice().map([this](const MatchChoice& choice) { emit printWanted(choice.game); }));
    });
    for (const auto chosen : {&QListWidget::clicked, &QListWidget::activated})
        connect(m_matches, chosen, this, [this](const QModelIndex& at) { resume(m_shelf.unfinished[at.row()]); });
}

void LibraryPage::report(const tl::expected<void, Message>& result)
{
    m_problem->setText(result ? QString() : toQString(result.error()));
    if (!result)
        emit attentionWanted();
}

void LibraryPage::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    if (std::exchange(m_bundledAsked, true)) {
        readUserFiles();
        return;
    }
    inBackground(this, readBundledGames, [this](const Shelf& bundled) {
        for (const ShelvedGame& game : bundled.games) {
            const int row = addGame(game);
            const match::Match* match = m_host.session().match();
            if (!m_form && match && isSameGame(match->game(), *game.game))
                m_games->setCurrentRow(row);
        }
        if (!m_form)
            m_games->setCurrentRow(0);
        if (!bundled.problems.empty())
            m_problem->setText(toQString(bundled.problems.front()));
        readUserFiles();
    });
}

void LibraryPage::readUserFiles()
{
    inBackground(this, readUserShelfWithMatches, [this](const Shelf& own) {
        const bool sameTables =
            std::ranges::equal(own.tables, m_shelf.tables, {}, &ShelvedTable::file, &ShelvedTable::file);
        // Each damaged file is mentioned once, not at every visit.
        if (!own.problems.empty() && own.problems != m_shelf.problems && m_problem->isHidden())
            m_problem->setText(toQString(own.problems.front()));
        m_shelf.problems = own.problems;
        m_shelf.tables = own.tables;
        m_shelf.unfinished = own.unfinished;
        for (const ShelvedGame& game : own.games)
            addGame(game);
        showMatches();
        if (!sameTables)
            showGame(m_games->currentRow());
    });
}

/// Gives its row, which is an old one if the same rules are there already. An earlier state of its file is replaced.
int LibraryPage::addGame(const ShelvedGame& game)
{
    const auto earlier = std::ranges::find(m_shelf.games, game.file, &ShelvedGame::file);
    if (game.file.endsWith(".tafla") && earlier != m_shelf.games.end() && !isSameGame(*earlier->game, *game.game)) {
        const auto oldRow = static_cast<int>(earlier - m_shelf.games.begin());
        const bool wasChosen = oldRow == m_games->currentRow();
        // The choice passes over other rows on the way.
        const QSignalBlocker quiet(m_games);
        m_shelf.games.erase(earlier);
        delete m_games->takeItem(oldRow);
        const int row = insertGame(game);
        if (wasChosen) {
            m_games->setCurrentRow(row);
            showGame(row);
        }
        return row;
    }
    for (int row = 0; row < m_games->count(); ++row) {
        if (isSameGame(*m_shelf.games[row].game, *game.game))
            return row;
    }
    return insertGame(game);
}

/// The user's own games come first, and each group goes by name.
int LibraryPage::insertGame(const ShelvedGame& game)
{
    const QCollator collator;
    const QString name = gameName(*game.game);
    const bool bundled = bundledName(game.file.toStdString()).has_value();
    const auto next = std::ranges::find_if(m_shelf.games, [&](const ShelvedGame& other) {
        const bool otherBundled = bundledName(other.file.toStdString()).has_value();
        return bundled != otherBundled ? otherBundled : collator.compare(name, gameName(*other.game)) < 0;
    });
    const auto row = static_cast<int>(next - m_shelf.games.begin());
    m_shelf.games.insert(next, game);
    auto* item = new QListWidgetItem(thumbnailIcon(game.thumbnail, thumbnailSize), name);
    item->setSizeHint(tileSize());
    item->setToolTip(plainToolTip(game.file));
    m_games->insertItem(row, item);
    return row;
}

QSize LibraryPage::tileSize() const
{
    return thumbnailSize + QSize(28, 26 + fontMetrics().height());
}

/// The tiles share the width.
bool LibraryPage::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_games && event->type() == QEvent::Resize) {
        // The list wraps its rows short of a scroll bar and a frame, whether or not they show.
        const int spare =
            m_games->style()->pixelMetric(QStyle::PM_ScrollBarExtent, nullptr, m_games->verticalScrollBar()) + 6;
        const int room = std::max(m_games->maximumViewportSize().width() - spare, tileSize().width());
        m_games->setGridSize({room / (room / tileSize().width()), tileSize().height() + 8});
    }
    return false;
}

void LibraryPage::showGame(int row)
{
    if (row < 0)
        return;
    delete m_form;
    m_form = new MatchForm(m_shelf.games[row], m_shelf.tables, m_host.simulator() != nullptr);
    m_formSlot->addWidget(m_form);
    tabInto(m_matches, m_form);
}

void LibraryPage::showMatches()
{
    m_matches->clear();
    for (const ShelvedMatch& match : m_shelf.unfinished) {
        const QStringList lines{gameName(*match.game), tr("After move %1").arg(match.plies),
                                QLocale().toString(match.played, QLocale::ShortFormat)};
        auto* item =
            new QListWidgetItem(thumbnailIcon(match.thumbnail, thumbnailSize / 2), lines.join('\n'), m_matches);
        item->setToolTip(plainToolTip(match.file));
    }
    m_matches->setVisible(m_matches->count() > 0);
    m_matchesCaption->setVisible(m_matches->count() > 0);
}

void LibraryPage::play()
{
    if (!m_form)
        return;
    const Result<MatchChoice> choice = m_form->choice();
    report(choice ? m_host.start(*choice) : fail(choice.error()));
}

void LibraryPage::resume(const ShelvedMatch& match)
{
    report(m_host.resume(match.file, match.game));
}

void LibraryPage::askForFile()
{
    askForPath(this, tr("Open a game, table or record"),
               tr("Games, tables and records (%1);;All files (*)").arg("*.tafla *.tafla-table " + recordPatterns()),
               PathKind::File, [this](const QString& file) { open(file); });
}

void LibraryPage::open(const QString& file)
{
    const QString path = QFileInfo(file).absoluteFilePath();
    const std::string extension = '.' + QFileInfo(file).suffix().toLower().toStdString();
    if (extension == table::tableExtension) {
        report(m_host.start({.place = {Place::Kind::Real, path}}));
    } else if (extension == record::matchExtension) {
        openMatch(path);
    } else if (extension == ai::opponentExtension) {
        emit opponentWanted(path);
    } else if (record::formatOf(toPath(path))) {
        emit replayWanted(path);
    } else {
        openGame(file);
    }
}

/// Only a match that was left unfinished is played on.
void LibraryPage::openMatch(const QString& file)
{
    const auto read = [file] {
        const Result<record::Collection> games = record::Collection::open(toPath(file));
        return std::pair(shelveMatch(file), games && games->size() > 1);
    };
    inBackground(this, read, [this, file](const std::pair<Result<ShelvedMatch>, bool>& found) {
        const auto& [match, holdsSeveral] = found;
        if (holdsSeveral || (match && (match->over || !match->wasPlayed)))
            emit replayWanted(file);
        else
            report(match ? m_host.resume(match->file, match->game) : fail(match.error()));
    });
}

/// A file with an unknown extension may turn out to be a record.
void LibraryPage::openGame(const QString& file)
{
    const auto read = [file] {
        const Result<ShelvedGame> game = shelveGame(file);
        const bool mayBeRecord = !game && !file.endsWith(".tafla", Qt::CaseInsensitive);
        return std::pair(game, mayBeRecord && record::Collection::open(toPath(file)));
    };
    inBackground(this, read, [this, file](const std::pair<Result<ShelvedGame>, bool>& found) {
        if (found.second) {
            emit replayWanted(file);
            return;
        }
        report(found.first.map([this](const ShelvedGame& game) {
            m_games->setCurrentRow(addGame(game));
            emit attentionWanted();
        }));
    });
}

} // namespace tafla::gui
