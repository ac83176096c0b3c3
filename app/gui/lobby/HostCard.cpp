#include "gui/lobby/HostCard.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/UserFiles.h"
#include "gui/lobby/QrView.h"
#include "net/remote/Hosting.h"
#include "net/remote/Link.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDesktopServices>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tafla::gui {

HostCard::HostCard()
    : m_code(new QrView(148)),
      m_heading(makeLabel({}, "heading")),
      m_words(makeLabel({}, "muted")),
      m_shared(new QCheckBox(tr("Let the local network in"))),
      m_port(new QSpinBox),
      m_start(makeButton("host", tr("&Host"))),
      m_stop(makeButton("stopHosting", tr("&Stop hosting"))),
      m_teacher(makeButton("teacher", tr("Open the &teacher's page")))
{
    m_heading->setObjectName("hostAddress");
    m_heading->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_words->setObjectName("hostWords");
    m_shared->setChecked(userSettings().value("lobby/shared", true).toBool());
    m_port->setAccessibleName(tr("Port"));
    m_port->setPrefix(tr("Port "));
    m_port->setSpecialValueText(tr("Any free port"));
    m_port->setRange(0, std::numeric_limits<quint16>::max());
    m_port->setValue(userSettings().value("lobby/port", net::usualServerPort).toInt());

    auto* buttons = new QHBoxLayout;
    for (QWidget* each : std::initializer_list<QWidget*>{m_start, m_shared, m_port, m_teacher, m_stop})
        buttons->addWidget(each);
    buttons->addStretch();
    auto* words = new QVBoxLayout;
    words->addWidget(m_heading);
    words->addWidget(m_words, 1, Qt::AlignTop);
    words->addLayout(buttons);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(14);
    row->addLayout(words, 1);
    row->addWidget(m_code);

    connect(m_start, &QPushButton::clicked, this, &HostCard::start);
    connect(m_stop, &QPushButton::clicked, this, &HostCard::stop);
    connect(m_shared, &QCheckBox::toggled, this, &HostCard::refresh);
    connect(m_teacher, &QPushButton::clicked, this, [this] {
        if (const QString page = net::Link{m_others}.text() + "teacher"; !QDesktopServices::openUrl(page))
            emit troubled(tr("No browser could be started. Open %1 in one.").arg(page));
    });
    refresh();
}

HostCard::~HostCard() = default;

QUrl HostCard::wayTo(const QUrl& server) const
{
    return server == m_others ? m_own : server;
}

bool HostCard::wouldHost(const QUrl& server) const
{
    return !m_hosting && net::isLoopback(server) && server.port() == m_port->value();
}

bool HostCard::mayClose()
{
    if (m_own.isEmpty())
        return true;
    askToConfirm(window(), tr("You are hosting. If you quit, the others cannot play on until you host again."),
                 tr("Stop hosting and quit"), [this] {
                     stop();
                     QMetaObject::invokeMethod(window(), &QWidget::close, Qt::QueuedConnection);
                 });
    return false;
}

void HostCard::start()
{
    userSettings().setValue("lobby/shared", m_shared->isChecked());
    userSettings().setValue("lobby/port", m_port->value());
    m_hosting = std::make_unique<net::Hosting>(
        net::ServerSettings{.address = m_shared->isChecked() ? QHostAddress::AnyIPv4 : QHostAddress::LocalHost,
                            .port = static_cast<quint16>(m_port->value()),
                            .database = net::Hosting::usualDatabase()});
    connect(m_hosting.get(), &net::Hosting::started, this, [this](const QUrl& own, const QUrl& others) {
        m_own = own;
        m_others = others;
        refresh();
        emit started(own);
    });
    connect(m_hosting.get(), &net::Hosting::troubled, this,
            [this](const Message& why) { emit troubled(toQString(why)); });
    connect(m_hosting.get(), &net::Hosting::failed, this, [this](const Message& why) {
        m_hosting.release()->deleteLater();
        refresh();
        emit troubled(toQString(why));
    });
    refresh();
}

void HostCard::stop()
{
    m_hosting.reset();
    m_others.clear();
    emit stopped(std::exchange(m_own, {}));
    refresh();
}

void HostCard::refresh()
{
    const bool runs = !m_own.isEmpty();
    m_heading->setText(runs ? tr("Hosting at %1").arg(m_others.toString()) : tr("Host matches on this computer"));
    if (!m_shared->isChecked())
        m_words->setText(tr("Only programs on this computer can reach the server."));
    else if (!runs)
        m_words->setText(tr("Everybody on your local network will be able to reach the server, until you stop it."));
    else if (net::isLoopback(m_others))
        m_words->setText(tr("This computer is on no network. Join one or start a hotspot, and then host again."));
    else
        m_words->setText(tr("Everybody on your local network can reach this server, and join its open matches. Phones "
                            "scan the code. Matches are kept when you stop or close the window."));
    m_code->setLink(net::Link{m_others}.text());
    m_start->setEnabled(!m_hosting);
    for (QWidget* each : std::initializer_list<QWidget*>{m_start, m_shared, m_port})
        each->setVisible(!runs);
    for (QWidget* each : std::initializer_list<QWidget*>{m_code, m_teacher, m_stop})
        each->setVisible(runs);
}

} // namespace tafla::gui
