#include "gui/MatchLog.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/SeatInput.h"
#include "table/Session.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace tafla::gui {

using table::Session;

namespace {

/// Several rounds of a scripted game. Each takes calls to the script to tell again.
constexpr int mostTold = 150;

QListWidget* makeLogList(const char* name, const QString& title)
{
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setResizeMode(QListView::Adjust);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setFocusPolicy(Qt::TabFocus);
    list->setMinimumHeight(30);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return list;
}

/// The usual delegate leaves the icon out when it works out how text wraps.
class NoticeDelegate final : public QStyledItemDelegate {
public:
    explicit NoticeDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect room(0, 0, m_list.viewport()->width() - indent, 0);
        const QFontMetrics metrics(fontOf(option, index));
        return {indent, metrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height() + 7};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, 0, option.rect.top() + 1, 14, 14);
        painter->setFont(fontOf(option, index));
        painter->setPen(colourOf(option.state.testFlag(QStyle::State_HasFocus) ? Ink::Accent : Ink::Text));
        painter->drawText(QRect(indent, option.rect.top(), m_list.viewport()->width() - indent, option.rect.height()),
                          Qt::TextWordWrap, index.data().toString());
        painter->restore();
    }

private:
    static constexpr int indent = 21;

    static QFont fontOf(const QStyleOptionViewItem& option, const QModelIndex& index)
    {
        QFont font = option.font;
        font.setWeight(index.row() == 0 ? QFont::DemiBold : QFont::Normal);
        return font;
    }

    QListWidget& m_list;
};

/// A server keeps the secrets, and sends each move as this seat may hear of it.
bool isHearsay(const Session& session)
{
    return session.referee() && session.match()->game().traits().hidden;
}

} // namespace

MatchLog::MatchLog(Session& session, const SeatInput& input)
    : m_session(session),
      m_input(input),
      m_caption(makeLabel({}, "caption")),
      m_switch(makeButton("switchLog", {}, {}, "link")),
      m_moves(makeLogList("moves", tr("Moves"))),
      m_notices(makeLogList("notices", tr("What has happened")))
{
    m_moves->setFlow(QListView::LeftToRight);
    m_moves->setWrapping(true);
    m_notices->setWordWrap(true);
    m_notices->setItemDelegate(new NoticeDelegate(m_notices));
    m_notices->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_notices->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_notices->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_caption, 1);
    heading->addWidget(m_switch);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(m_moves, 1);
    column->addWidget(m_notices, 1);

    connect(m_switch, &QPushButton::clicked, this, [this] {
        m_wantsMoves = !m_wantsMoves;
        refresh();
    });
    connect(&session, &Session::told, this, [this](const table::Telling& telling) {
        if (m_input.game())
            m_told[telling.ply] = telling;
        m_told.erase(telling.ply - mostTold);
    });
    connect(&session, &Session::positionSet, this, [this] { m_told.clear(); });
    // Queued, because the session also speaks while the host is halfway to another match.
    connect(&session, &Session::moved, this, &MatchLog::refresh, Qt::QueuedConnection);
    connect(&session, &Session::positionSet, this, &MatchLog::refresh, Qt::QueuedConnection);
    connect(&input, &SeatInput::changed, this, [this] {
        if (m_viewer != m_input.viewer())
            refresh();
    });
}

void MatchLog::adoptMatch()
{
    m_told.clear();
    m_seatIcons = seatIcons(m_session.match()->game());
    refresh();
}

/// After a match was resumed or taken back, nobody has told its moves.
void MatchLog::recall(int firstPly)
{
    const std::vector<match::Played>& moves = m_session.match()->moves();
    while (firstPly < std::ssize(moves) && m_told.contains(firstPly))
        ++firstPly;
    if (firstPly == std::ssize(moves) || m_session.match()->cursor().ply() != std::ssize(moves))
        return;
    rules::Cursor cursor = m_session.match()->cursor();
    while (cursor.ply() > firstPly)
        cursor.undo();
    while (cursor.ply() < std::ssize(moves)) {
        const Result<rules::Move> move = cursor.parse(moves[cursor.ply()].text);
        if (!move)
            return;
        m_told[cursor.ply()] = table::tellingOf(cursor, *move);
        cursor.play(*move);
    }
}

table::Telling::Version MatchLog::versionOf(int ply) const
{
    const match::Played& move = m_session.match()->moves()[ply];
    if (!m_input.game() || isHearsay(m_session))
        return {move.text, move.notices};
    const auto told = m_told.find(ply);
    return told == m_told.end() ? table::Telling::Version{"?", {}} : told->second.to(m_viewer);
}

void MatchLog::refresh()
{
    m_viewer = m_input.viewer();
    m_moves->clear();
    m_notices->clear();
    if (!m_session.match())
        return;
    int firstPly = 0;
    if (m_input.game()) {
        firstPly = std::max<int>(0, std::ssize(m_session.match()->moves()) - mostTold);
        if (!isHearsay(m_session))
            recall(firstPly);
        showNotices(firstPly);
    }
    const bool hasNotices = m_notices->count() > 0;
    const bool asMoves = m_wantsMoves || !hasNotices;
    m_caption->setText((asMoves ? m_moves : m_notices)->accessibleName());
    m_switch->setText(asMoves ? tr("In words") : tr("As moves"));
    m_switch->setVisible(hasNotices);
    m_moves->setVisible(asMoves);
    m_notices->setVisible(!asMoves);
    if (asMoves)
        showMoves(firstPly);
}

void MatchLog::showMoves(int firstPly)
{
    const match::Match& match = *m_session.match();
    for (int ply = firstPly; ply < std::ssize(match.moves()); ++ply) {
        const board::Seat seat = match.moves()[ply].seat;
        const QString text = QString::fromStdString(versionOf(ply).text);
        auto* item = new QListWidgetItem(text, m_moves);
        if (seat.index() >= std::min<int>(std::ssize(m_seatIcons), match.game().seatCount()))
            continue;
        const QString whole =
            tr("Move %1: %2 played %3").arg(QString::number(ply + 1), seatName(match.game(), seat), text);
        item->setIcon(m_seatIcons[seat.index()]);
        item->setToolTip(plainToolTip(whole));
        item->setData(Qt::AccessibleTextRole, whole);
    }
    m_moves->scrollToBottom();
}

/// The newest move comes first, in bold, so that it is always in the same place.
void MatchLog::showNotices(int firstPly)
{
    const std::vector<match::Played>& moves = m_session.match()->moves();
    for (int ply = static_cast<int>(moves.size()) - 1; ply >= firstPly; --ply) {
        QStringList lines;
        for (const Message& notice : versionOf(ply).notices)
            lines << toQString(notice);
        if (lines.empty())
            continue;
        auto* item = new QListWidgetItem(lines.join('\n'), m_notices);
        const board::Seat seat = moves[ply].seat.exists() ? moves[ply].seat : moves[ply].rolledFor;
        if (seat.index() < std::ssize(m_seatIcons))
            item->setIcon(m_seatIcons[seat.index()]);
    }
}

} // namespace tafla::gui
