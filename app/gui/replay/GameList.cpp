#include "gui/replay/GameList.h"

#include "film/reel/Folder.h"
#include "gui/Parts.h"
#include "gui/UserFiles.h"
#include "gui/replay/Dialogs.h"
#include "gui/replay/Transport.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

namespace tafla::gui::replay {
namespace {

constexpr const char* recentRecordsKey = "replay/files";
constexpr int mostRecentRecords = 12;
/// In place of a file's path, which begins with a slash or a drive.
constexpr QLatin1StringView pastedSource("pasted");

class GameRow final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            QColor wash = colourOf(Ink::Accent);
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(wash, 1.5) : QPen(Qt::NoPen));
            wash.setAlpha(40);
            painter->setBrush(wash);
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 7, 7);
        }
        const QRect box = option.rect.adjusted(8, 4, -6, -4);
        const auto write = [&](int role, const QColor& colour, Qt::Alignment place) {
            painter->setPen(colour);
            painter->drawText(box, place,
                              option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, box.width()));
        };
        const QVariant fault = index.data(Qt::ForegroundRole);
        write(Qt::DisplayRole, colourOf(Ink::Text), Qt::AlignTop);
        write(GameTable::detailRole, fault.isValid() ? fault.value<QColor>() : colourOf(Ink::Muted), Qt::AlignBottom);
        painter->restore();
    }
};

} // namespace

GameList::GameList(Desk& desk)
    : m_desk(desk),
      m_sources(makeComboBox("gameSource", tr("Which games to list"))),
      m_search(new QLineEdit),
      m_view(new QTableView),
      m_count(makeLabel({}, "muted")),
      m_delete(makeIconButton("deleteMatch", "bin", tr("Delete this match"), {}))
{
    m_search->setObjectName("gameSearch");
    m_search->setAccessibleName(tr("Search the games"));
    m_search->setPlaceholderText(tr("Player, game, date…"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(themedIcon("find", Ink::Muted), QLineEdit::LeadingPosition);
    m_count->setObjectName("gameCount");
    // A table, because a list view measures every row.
    m_view->setObjectName("replayGames");
    m_view->setAccessibleName(tr("Games"));
    m_view->setModel(&m_games);
    m_view->setItemDelegate(new GameRow(m_view));
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setShowGrid(false);
    m_view->setTabKeyNavigation(false);
    m_view->horizontalHeader()->hide();
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 10);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_sources);
    column->addWidget(m_search);
    column->addWidget(m_view, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_count, 1);
    foot->addWidget(m_delete);
    column->addLayout(foot);

    connect(m_delete, &QToolButton::clicked, this, &GameList::askToDelete);
    connect(m_sources, &QComboBox::activated, this, [this] {
        m_search->clear();
        reload();
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_count->setText(tr("Searching…"));
        m_games.search(words);
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_view->setCurrentIndex(m_games.index(0));
        m_view->setFocus();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (!m_following && !now.empty())
            openRow(now.front().top());
    });
    connect(&m_games, &GameTable::modelReset, this, &GameList::followDesk);
    connect(&m_games, &GameTable::checked, this, &GameList::showCount);
    connect(&m_games, &GameTable::refused, this, &GameList::refused);
    connect(&m_games, &GameTable::loaded, this, [this] {
        if (std::exchange(m_opensFirst, false) && m_games.rowCount() > 0)
            openRow(0);
    });
    connect(&desk, &Desk::documentChanged, this, [this] {
        // A broken game stays selected beside its fault.
        if (m_desk.document())
            followDesk();
    });
    connect(&desk, &Desk::failed, this, &GameList::showCount);
    connect(&desk, &Desk::filesChanged, this, [this](const QString& written) {
        const QString listed = m_sources->currentData().toString();
        if (listed.isEmpty() || listed == written)
            reload();
    });
    offerSources({});
    m_delete->hide();
}

void GameList::offerSources(const QString& chosen)
{
    QStringList recent = userSettings().value(recentRecordsKey).toStringList();
    if (!chosen.isEmpty() && chosen != pastedSource) {
        recent.prepend(chosen);
        recent.removeDuplicates();
        recent = recent.mid(0, mostRecentRecords);
        userSettings().setValue(recentRecordsKey, recent);
    }
    m_sources->clear();
    m_sources->addItem(tr("My matches"), QString());
    if (m_pasted)
        m_sources->addItem(tr("Pasted"), QString(pastedSource));
    for (const QString& file : recent) {
        if (file != chosen && !QFileInfo::exists(file))
            continue;
        m_sources->addItem(QFileInfo(file).fileName(), file);
        m_sources->setItemData(m_sources->count() - 1, plainToolTip(file), Qt::ToolTipRole);
    }
    m_sources->setCurrentIndex(std::max(m_sources->findData(chosen), 0));
    m_search->clear();
}

void GameList::reload()
{
    const QString source = m_sources->currentData().toString();
    m_opensFirst = false;
    if (source.isEmpty())
        m_games.loadOwn();
    else if (source == pastedSource)
        m_games.load(*m_pasted);
    else
        m_games.loadFile(source);
    m_count->setText(tr("Reading…"));
}

void GameList::showOwn()
{
    offerSources({});
    reload();
}

void GameList::refreshOwn()
{
    if (m_sources->currentIndex() == 0)
        reload();
}

void GameList::showFile(const QString& file)
{
    offerSources(file);
    reload();
    m_opensFirst = true;
}

void GameList::showPasted(const record::Collection& games)
{
    m_pasted = games;
    offerSources(pastedSource);
    reload();
    m_opensFirst = true;
}

void GameList::beginSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void GameList::openRow(int row)
{
    m_count->setText(tr("Opening…"));
    m_desk.open(m_games.pickAt(row));
}

void GameList::askToDelete()
{
    const QModelIndex row = m_view->selectionModel()->selectedIndexes().value(0);
    if (!row.isValid())
        return;
    const Pick pick = m_games.pickAt(row.row());
    const QString question = !pick.draft.isEmpty()   ? tr("Delete your unsaved changes to this game?")
                             : pick.games.size() > 1 ? tr("Delete this match and the others in its file for good?")
                             : film::bytesOfVideo(toPath(pick.file)) > 0
                                 ? tr("Delete this match and its video for good?")
                                 : tr("Delete this match for good?");
    askToConfirm(this, question + "\n\n" + row.data().toString() + '\n' + row.data(GameTable::detailRole).toString(),
                 tr("Delete"), [this, pick] { m_desk.remove(pick); });
}

void GameList::followDesk()
{
    const QScopedValueRollback following(m_following, true);
    const int row = m_desk.document() ? m_games.rowOf(m_desk.origin(), m_desk.draft()) : -1;
    if (row < 0)
        m_view->clearSelection();
    else
        m_view->setCurrentIndex(m_games.index(row));
    showCount();
}

void GameList::showCount()
{
    const QLocale locale;
    QString text =
        m_games.rowCount() == m_games.total()
            ? tr("Games: %1").arg(locale.toString(m_games.total()))
            : tr("Found: %1 of %2").arg(locale.toString(m_games.rowCount()), locale.toString(m_games.total()));
    if (m_games.brokenCount() > 0)
        text = tr("%1 · broken: %2").arg(text, locale.toString(m_games.brokenCount()));
    m_count->setText(text);
    m_delete->setVisible(m_games.isOwn());
    m_delete->setEnabled(m_view->selectionModel()->hasSelection());
    m_view->viewport()->update();
}

} // namespace tafla::gui::replay
