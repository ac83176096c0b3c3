#include "gui/lobby/MatchList.h"

#include "device/QtText.h"
#include "gui/Parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>

namespace tafla::gui {
namespace {

constexpr int matchIdRole = Qt::UserRole;

} // namespace

MatchList::MatchList()
    : m_empty(makeLabel({}, "muted")),
      m_list(new QListWidget),
      m_seat(makeComboBox("lobbySeat", tr("Seat"))),
      m_join(makeButton("joinMatch", {}, themedIcon("play"))),
      m_watch(makeButton("watchMatch", tr("&Watch"))),
      m_invite(makeButton("copyListedInvitation", tr("Copy the invitation"), themedIcon("copy")))
{
    m_list->setObjectName("lobbyMatches");
    m_list->setAccessibleName(tr("Matches"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setIconSize({22, 22});
    m_seat->setMinimumContentsLength(12);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_join);
    buttons->addWidget(m_seat);
    buttons->addWidget(m_watch);
    buttons->addStretch();
    buttons->addWidget(m_invite);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(makeLabel(tr("Matches"), "caption"));
    column->addWidget(m_empty);
    column->addWidget(m_list, 1);
    column->addLayout(buttons);

    connect(m_list, &QListWidget::currentRowChanged, this, &MatchList::showChosen);
    connect(m_list, &QListWidget::itemActivated, this, &MatchList::join);
    connect(m_join, &QPushButton::clicked, this, &MatchList::join);
    connect(m_watch, &QPushButton::clicked, this, [this] { emit watchWanted(chosen()->id); });
    connect(m_invite, &QPushButton::clicked, this, [this] { emit invitationWanted(chosen()->id); });
}

const net::Summary* MatchList::chosen() const
{
    return m_list->currentRow() < 0 ? nullptr : &m_matches[m_list->currentRow()];
}

QString MatchList::describe(const net::Summary& match) const
{
    QStringList facts{match.name, match.title, toQString(match.progress()), match.own ? tr("Yours") : QString(),
                      match.isPrivate ? tr("Private") : QString()};
    facts.removeAll(QString());
    QStringList seats;
    for (const net::Summary::Chair& chair : match.seats)
        seats << tr("%1: %2").arg(chair.title, chair.sitter.isEmpty() ? tr("free") : chair.sitter);
    return facts.join(u" · ") + u'\n' + seats.join(u"    ");
}

void MatchList::setMatches(std::vector<net::Summary> matches, const QString& whyEmpty)
{
    const QString before = m_list->currentItem() ? m_list->currentItem()->data(matchIdRole).toString() : QString();
    const int scrolled = m_list->verticalScrollBar()->value();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_matches = std::move(matches);
    std::ranges::stable_partition(m_matches, [](const net::Summary& match) { return match.stage != u"over"; });
    for (const net::Summary& match : m_matches) {
        const char* icon = match.isOpen()             ? "waiting"
                           : match.stage == u"over"   ? "ready"
                           : match.stage == u"paused" ? "pause"
                                                      : "play";
        auto* item = new QListWidgetItem(themedIcon(icon), describe(match), m_list);
        item->setData(matchIdRole, match.id);
        if (match.id == before || (before.isEmpty() && m_list->count() == 1))
            m_list->setCurrentItem(item);
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
    m_empty->setText(whyEmpty);
    m_empty->setVisible(m_matches.empty());
    showChosen();
}

void MatchList::showChosen()
{
    const net::Summary* match = chosen();
    const bool hasRoom = match && !match->own && match->isOpen();
    const QVariant seat = m_seat->currentData();
    m_seat->clear();
    m_seat->addItem(tr("Any free seat"), 0);
    for (int index = 0; hasRoom && index < std::ssize(match->seats); ++index) {
        if (match->seats[index].sitter.isEmpty())
            m_seat->addItem(match->seats[index].title, index + 1);
    }
    m_seat->setCurrentIndex(std::max(0, m_seat->findData(seat)));
    m_seat->setVisible(hasRoom);
    m_join->setText(!match || !match->own ? tr("&Join") : match->stage == u"over" ? tr("&Open") : tr("&Go on"));
    m_join->setEnabled(hasRoom || (match && match->own));
    m_watch->setEnabled(match && !match->own);
    m_invite->setEnabled(match != nullptr);
}

void MatchList::join()
{
    if (const net::Summary* match = chosen())
        emit joinWanted(match->id, board::Seat::fromNumber(m_seat->currentData().toInt()));
}

} // namespace tafla::gui
