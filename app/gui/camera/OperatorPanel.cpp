#include "gui/camera/OperatorPanel.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/PictureView.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tafla::gui {
namespace {

/// A panel that was left open is soon found by the public.
constexpr std::chrono::seconds keypadPatience{20};
constexpr std::chrono::seconds controlsPatience{90};

} // namespace

OperatorPanel::OperatorPanel(table::Event& event, table::Session& session, const base::Clock& clock)
    : m_event(event),
      m_session(session),
      m_clock(clock),
      m_guard(event.state().pin, clock),
      m_pin(new QLineEdit),
      m_move(new QLineEdit),
      m_picture(new PictureView),
      m_takeBack(makeButton("eventTakeBack", tr("&Take back"), themedIcon("undo"))),
      m_reset(makeButton("resetTally", {}, themedIcon("turn"))),
      m_refusal(new Notice("operatorProblem", Notice::Kind::Problem)),
      m_fault(new Notice("eventFault", Notice::Kind::Problem)),
      m_keypad(makeKeypad()),
      m_controls(makeControls())
{
    setObjectName("operatorPanel");
    setProperty("role", "card");
    setFixedWidth(400);
    QPushButton* back = makeButton("backToGame", tr("&Back to the game"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->addWidget(makeLabel(tr("Operator"), "title"));
    column->addWidget(m_keypad, 1);
    column->addWidget(m_controls, 1);
    column->addWidget(m_refusal);
    column->addWidget(back);
    lock();

    connect(back, &QPushButton::clicked, this, &OperatorPanel::lock);
    for (const QPushButton* button : findChildren<QPushButton*>())
        connect(button, &QPushButton::pressed, this, &OperatorPanel::noteUse);
    for (const QLineEdit* field : {m_pin, m_move})
        connect(field, &QLineEdit::textEdited, this, &OperatorPanel::noteUse);
    connect(&event, &table::Event::changed, this, &OperatorPanel::refresh);
    connect(&event, &table::Event::opened, this, [this] { m_picture->setSetup(m_session.table()->setup()); });
    connect(&session, &table::Session::sensed, this, [this](const device::Reading& reading) {
        // A still picture comes only once.
        if (isUnlocked() || reading.settled || !m_picture->hasPicture())
            m_picture->setReading(reading);
    });
}

QWidget* OperatorPanel::makeKeypad()
{
    auto* keypad = new QWidget;
    auto* grid = new QGridLayout(keypad);
    grid->setContentsMargins(0, 0, 0, 0);
    m_pin->setObjectName("pin");
    m_pin->setAccessibleName(tr("PIN"));
    m_pin->setEchoMode(QLineEdit::Password);
    m_pin->setMaxLength(table::Pin::mostDigits);
    m_pin->setAlignment(Qt::AlignCenter);
    m_pin->setContextMenuPolicy(Qt::NoContextMenu);
    grid->addWidget(makeLabel(tr("Enter the PIN."), "muted"), 0, 0, 1, 3);
    grid->addWidget(m_pin, 1, 0, 1, 3);
    const auto addKey = [grid](QPushButton* key, int place) {
        key->setProperty("keypad", true);
        grid->addWidget(key, 2 + place / 3, place % 3);
        return key;
    };
    for (int digit = 0; digit < 10; ++digit) {
        QPushButton* key = addKey(makeButton("", QString::number(digit)), digit == 0 ? 10 : digit - 1);
        key->setObjectName("key" + key->text());
        key->setFocusPolicy(Qt::NoFocus);
        connect(key, &QPushButton::clicked, this, [this, digit] { m_pin->insert(QString::number(digit)); });
    }
    connect(addKey(makeButton("clearPin", tr("Clear")), 9), &QPushButton::clicked, m_pin, &QLineEdit::clear);
    connect(addKey(makeButton("enterPin", tr("OK"), {}, "primary"), 11), &QPushButton::clicked, this,
            &OperatorPanel::tryPin);
    connect(m_pin, &QLineEdit::returnPressed, this, &OperatorPanel::tryPin);
    grid->setRowStretch(6, 1);
    return keypad;
}

QWidget* OperatorPanel::makeControls()
{
    QPushButton* next = makeButton("nextGame", tr("&New game"), themedIcon("new"));
    QPushButton* leave = makeButton("leaveEvent", tr("&Leave event mode"), themedIcon("close"));
    m_picture->setPlaceholder(tr("No picture yet"));
    m_move->setObjectName("eventMove");
    m_move->setAccessibleName(tr("A move that the camera missed"));
    auto* controls = new QWidget;
    auto* grid = new QGridLayout(controls);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(m_picture, 0, 0, 1, 2);
    grid->addWidget(m_fault, 1, 0, 1, 2);
    grid->addWidget(m_move, 2, 0, 1, 2);
    grid->addWidget(m_takeBack, 3, 0);
    grid->addWidget(next, 3, 1);
    grid->addWidget(m_reset, 4, 0);
    grid->addWidget(leave, 4, 1);

    connect(m_move, &QLineEdit::returnPressed, this, &OperatorPanel::enterMove);
    connect(m_takeBack, &QPushButton::clicked, &m_session, &table::Session::takeBack);
    connect(next, &QPushButton::clicked, &m_event, &table::Event::nextGame);
    connect(m_reset, &QPushButton::clicked, this, &OperatorPanel::resetTally);
    connect(leave, &QPushButton::clicked, this, &OperatorPanel::leaveWanted);
    return controls;
}

void OperatorPanel::noteUse()
{
    m_lastUsed = m_clock.now();
}

bool OperatorPanel::isUnlocked() const
{
    return !m_controls->isHidden();
}

void OperatorPanel::askForPin()
{
    noteUse();
    show();
    (isUnlocked() ? m_move : m_pin)->setFocus();
    emit shownChanged();
}

void OperatorPanel::lock()
{
    m_controls->hide();
    m_keypad->show();
    m_pin->setText({});
    m_move->clear();
    m_refusal->setText({});
    m_reset->setCheckable(false);
    hide();
    m_event.setAttended(false);
    emit shownChanged();
}

void OperatorPanel::tryPin()
{
    const Result<> right = m_guard.check(m_pin->text());
    m_pin->setText({});
    m_refusal->setText(right ? QString() : toQString(right.error()));
    if (!right)
        return;
    m_keypad->hide();
    m_controls->show();
    m_move->setFocus();
    m_event.setAttended(true);
    noteUse();
    refresh();
}

void OperatorPanel::enterMove()
{
    const Result<> played = m_session.play(m_move->text().toStdString());
    m_refusal->setText(played ? QString() : toQString(played.error()));
    if (played)
        m_move->clear();
}

/// A day's tally is not lost to one slip: the first press only asks.
void OperatorPanel::resetTally()
{
    const bool asked = m_reset->isCheckable();
    m_reset->setCheckable(!asked);
    m_reset->setChecked(!asked);
    if (asked)
        m_event.resetTally();
    refresh();
}

void OperatorPanel::refresh()
{
    if (!isHidden() && m_clock.now() - m_lastUsed >= (isUnlocked() ? controlsPatience : keypadPatience))
        lock();
    if (!isUnlocked())
        return;
    m_reset->setToolTip(tr("Games left unfinished: %1").arg(m_event.tally().abandoned));
    m_takeBack->setEnabled(m_session.canTakeBack());
    m_reset->setText(m_reset->isCheckable() ? tr("&Really reset it?") : tr("&Reset the tally"));
    m_fault->setText(toQString(m_event.fault()));
    const match::Match* match = m_session.match();
    const std::vector<rules::Move> moves = match ? match->cursor().moves() : std::vector<rules::Move>();
    m_move->setEnabled(!moves.empty());
    m_move->setPlaceholderText(moves.empty() ? QString()
                                             : tr("Type a missed move, such as %1, and press Enter")
                                                   .arg(QString::fromStdString(match->cursor().text(moves.front()))));
}

} // namespace tafla::gui
