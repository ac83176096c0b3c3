#include "gui/lobby/RemoteBar.h"

#include "device/QtText.h"
#include "gui/Host.h"
#include "gui/Parts.h"
#include "gui/lobby/QrView.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace tafla::gui {

RemoteBar::RemoteBar(Host& host)
    : m_host(host),
      m_light(new IconView(16)),
      m_state(makeLabel({}, "muted")),
      m_offer(makeLabel({}, "heading")),
      m_invitation(makeLabel()),
      m_code(new QrView(123)),
      m_personal(makeButton("copyPersonalLink", tr("Personal link"), themedIcon("copy"), "link")),
      m_remark(new Notice("remoteRemark", Notice::Kind::Hint)),
      m_refusal(new Notice("remoteRefusal", Notice::Kind::Problem))
{
    m_state->setObjectName("remoteState");
    m_offer->setObjectName("offer");
    m_invitation->setObjectName("invitation");
    m_invitation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_personal->setToolTip(tr("Copies a link that gives your seat to another device"));
    m_remark->allowDismissing();
    m_refusal->allowDismissing();
    QPushButton* invite = makeButton("copyInvitation", tr("Invitation"), themedIcon("copy"), "link");
    invite->setToolTip(tr("Copies the link by which others join or watch"));

    auto* state = new QHBoxLayout;
    state->addWidget(m_light);
    state->addWidget(m_state, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(invite);
    buttons->addWidget(m_personal);
    buttons->addStretch();
    buttons->addWidget(makeDeedButton(Deed::Start, "startMatch", tr("Start now")));
    m_deeds[Deed::Start]->setToolTip(tr("The computer takes any seats that are still free"));
    buttons->addWidget(makeDeedButton(Deed::Resume, "resume", tr("Resume"), "primary"));
    buttons->addWidget(makeDeedButton(Deed::OfferPause, "offerPause", tr("Pause")));
    buttons->addWidget(makeDeedButton(Deed::OfferDraw, "offerDraw", tr("Offer a draw")));
    buttons->addWidget(makeDeedButton(Deed::Resign, "resign", tr("Resign…")));
    buttons->addWidget(makeDeedButton(Deed::Leave, "leave", tr("Give up my seat")));
    auto* offer = new QHBoxLayout;
    offer->addWidget(m_offer, 1);
    offer->addWidget(makeDeedButton(Deed::Accept, "accept", tr("Accept"), "primary"));
    offer->addWidget(makeDeedButton(Deed::Decline, "decline", {}));
    auto* words = new QVBoxLayout;
    words->setSpacing(4);
    words->addLayout(state);
    words->addWidget(m_invitation, 1);
    words->addLayout(buttons);
    words->addLayout(offer);
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    row->addWidget(m_code);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    QVBoxLayout* card = addCard(column);
    card->setContentsMargins(10, 6, 10, 6);
    card->addLayout(row);
    column->addWidget(m_refusal);
    column->addWidget(m_remark);

    connect(invite, &QPushButton::clicked, this, [this] {
        if (m_match)
            copy(m_match->invitation().text(), tr("The invitation has been copied."));
    });
    connect(m_personal, &QPushButton::clicked, this, [this] {
        if (!m_match)
            return;
        m_match->makePersonalLink([self = QPointer(this)](const net::Link& link) {
            if (self)
                self->copy(link.text(), tr("Your personal link has been copied. Whoever has it plays as you."));
        });
    });
    connect(&host, &Host::matchChanged, this, &RemoteBar::adoptMatch);
    connect(&host.session(), &table::Session::rejected, this, [this](const table::Complaint& complaint) {
        if (m_match && !m_host.session().complaint())
            m_refusal->setText(toQString(complaint.reason));
    });
    connect(&host.session(), &table::Session::moved, this, [this](const match::Played& move) {
        if (!m_match || move.seat != m_match->seat())
            return;
        m_refusal->setText({});
        m_remark->setText({});
    });
    hide();
}

QPushButton* RemoteBar::makeDeedButton(Deed deed, const char* name, const QString& text, const char* role)
{
    QPushButton* button = m_deeds[deed] = makeButton(name, text, {}, role);
    connect(button, &QPushButton::clicked, this, [this, deed] {
        m_remark->setText({});
        m_refusal->setText({});
        if (m_match && deed == Deed::Resign)
            askToResign();
        else if (m_match)
            m_match->act(deed);
    });
    return button;
}

void RemoteBar::askToResign()
{
    askToConfirm(this, tr("Resigning ends the match for everybody, and you lose it."), tr("Resign"), [match = m_match] {
        if (match)
            match->act(Deed::Resign);
    });
}

void RemoteBar::copy(const QString& link, const QString& remark)
{
    QGuiApplication::clipboard()->setText(link);
    m_remark->setText(remark);
}

void RemoteBar::adoptMatch()
{
    if (m_match)
        m_match->disconnect(this);
    m_match = dynamic_cast<net::RemoteMatch*>(m_host.session().referee());
    // First, or the window would widen for buttons that never show together.
    refresh();
    setVisible(m_match != nullptr);
    if (!m_match)
        return;
    m_remark->setText({});
    m_refusal->setText(toQString(m_match->account().caveat()));
    connect(m_match, &net::RemoteMatch::changed, this, &RemoteBar::refresh, Qt::QueuedConnection);
    connect(m_match, &net::RemoteMatch::remarked, this,
            [this](const Message& what) { m_remark->setText(toQString(what)); });
    connect(m_match, &net::RemoteMatch::moveRefused, this,
            [this](const Message& why) { m_refusal->setText(toQString(why)); });
}

void RemoteBar::refresh()
{
    if (!m_match)
        return;
    const bool isOpen = m_match->summary().isOpen();
    const QString link = m_match->invitation().text();
    m_light->setIcon(themedIcon(m_match->account().isReady() ? "ready" : "warning"));
    m_state->setText(toQString(m_match->state()));
    m_invitation->setText(tr("To join, scan the code or open\n%1").arg(link));
    m_invitation->setVisible(isOpen);
    m_code->setLink(link);
    m_code->setVisible(isOpen);
    m_personal->setVisible(m_match->seat().exists());
    m_offer->setText(toQString(m_match->offer()));
    m_offer->setVisible(!m_match->offer().empty());
    m_deeds[Deed::Decline]->setText(m_match->mustAnswer() ? tr("Decline") : tr("Withdraw"));
    for (const auto& [deed, button] : m_deeds)
        button->setVisible(m_match->may(deed));
}

} // namespace tafla::gui
