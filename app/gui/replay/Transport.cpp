#include "gui/replay/Transport.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/UserFiles.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

namespace tafla::gui::replay {
namespace {

constexpr const char* paceKey = "replay/pace";
/// Moves a second.
constexpr std::array<double, 4> paces{0.5, 1, 2, 4};
constexpr int pageOfMoves = 10;
/// A turning point stays for so many beats, so that its sentence can be read.
constexpr int beatsToRead = 3;
constexpr int farEnd = 1'000'000'000;

/// A click goes straight to its place, as in a video player.
class Scrubber final : public QSlider {
public:
    Scrubber() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        constexpr int handle = 18;
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2, width() - handle,
                                                 isRightToLeft()));
        QSlider::mousePressEvent(event);
    }
};

} // namespace

QToolButton* makeIconButton(const char* name, const char* icon, const QString& title, const QKeySequence& key)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(themedIcon(icon));
    button->setIconSize({20, 20});
    button->setAccessibleName(title);
    button->setToolTip(key.isEmpty() ? title
                                     : Transport::tr("%1 (%2)").arg(title, key.toString(QKeySequence::NativeText)));
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

Transport::Transport()
    : m_pace(std::clamp<int>(userSettings().value(paceKey, 1).toInt(), 0, paces.size() - 1)),
      m_speed(new QToolButton),
      m_slider(new Scrubber),
      m_highlights(makeButton("highlights", tr("Highlights")))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    const auto add = [&](const char* name, const char* icon, const QString& title, Qt::Key key) {
        QToolButton* button = makeIconButton(name, icon, title, key);
        connect(button, &QToolButton::clicked, this, [this, key] { pressKey(key); });
        row->addWidget(button);
        return button;
    };
    add("toStart", "first", tr("To the start"), Qt::Key_Home);
    add("stepBack", "previous", tr("One move back"), Qt::Key_Left)->setAutoRepeat(true);
    m_play = add("autoplay", "play", tr("Play or pause"), Qt::Key_Space);
    add("stepOn", "next", tr("One move on"), Qt::Key_Right)->setAutoRepeat(true);
    add("toEnd", "last", tr("To the end"), Qt::Key_End);
    m_speed->setObjectName("pace");
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_speed->setToolTip(tr("Moves a second (keys + and −)"));
    m_slider->setObjectName("scrubber");
    m_slider->setAccessibleName(tr("Move"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_highlights->setCheckable(true);
    m_highlights->setToolTip(tr("Plays only the turning points (H). The keys [ and ] step through them."));
    row->addWidget(m_slider, 1);
    row->addWidget(m_speed);
    row->addWidget(m_highlights);
    changePace(0);

    m_beat.setSingleShot(true);
    connect(&m_beat, &QTimer::timeout, this, &Transport::advance);
    connect(m_speed, &QToolButton::clicked, this,
            [this] { changePace(m_pace + 1 == std::ssize(paces) ? -m_pace : 1); });
    connect(m_highlights, &QPushButton::clicked, this, [this] { pressKey(Qt::Key_H); });
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int depth) { m_document->step(depth - m_document->tree()[m_document->node()].depth); });
}

void Transport::setDocument(Document* document)
{
    m_document = document;
    stop();
    if (!document)
        return;
    connect(document, &Document::moved, this, &Transport::refresh);
    refresh();
}

void Transport::refresh()
{
    if (!m_driving)
        stop();
    if (!std::exchange(m_caption, {}).isEmpty())
        emit captionChanged();
    const QSignalBlocker quiet(m_slider);
    // Scrubbing back out of a variation must not change the scale under the hand.
    if (!m_slider->isSliderDown())
        m_slider->setRange(0, static_cast<int>(m_document->line().size()) - 1);
    m_slider->setValue(m_document->tree()[m_document->node()].depth);
}

void Transport::changePace(int steps)
{
    m_pace = std::clamp<int>(m_pace + steps, 0, paces.size() - 1);
    if (steps != 0)
        userSettings().setValue(paceKey, m_pace);
    m_speed->setText(QLocale().toString(paces[m_pace]) + u'×');
    m_speed->setAccessibleName(tr("Speed: %1").arg(m_speed->text()));
}

bool Transport::pressKey(int key)
{
    switch (m_document ? key : Qt::Key_unknown) {
    case Qt::Key_Left: m_document->step(-1); break;
    case Qt::Key_Right: m_document->step(1); break;
    case Qt::Key_PageUp: m_document->step(-pageOfMoves); break;
    case Qt::Key_PageDown: m_document->step(pageOfMoves); break;
    case Qt::Key_Home: m_document->step(-farEnd); break;
    case Qt::Key_End: m_document->step(farEnd); break;
    case Qt::Key_Up: m_document->stepAside(-1); break;
    case Qt::Key_Down: m_document->stepAside(1); break;
    case Qt::Key_BracketLeft: jumpToTurningPoint(-1); break;
    case Qt::Key_BracketRight: jumpToTurningPoint(1); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: changePace(1); break;
    case Qt::Key_Minus: changePace(-1); break;
    case Qt::Key_Space: m_mode == Mode::Still ? start(Mode::EveryMove) : stop(); break;
    case Qt::Key_H: m_mode == Mode::Highlights ? stop() : start(Mode::Highlights); break;
    default: return false;
    }
    return true;
}

void Transport::drive(const std::function<void()>& move)
{
    const QScopedValueRollback driving(m_driving, true);
    move();
}

void Transport::start(Mode mode)
{
    m_mode = mode;
    m_play->setIcon(themedIcon("pause"));
    m_highlights->setChecked(mode == Mode::Highlights);
    if (mode == Mode::Highlights) {
        m_points = study::turningPoints(m_document->record());
        m_nextPoint = 0;
    } else if (m_document->node() == m_document->line().back()) {
        drive([this] { m_document->step(-farEnd); });
    }
    m_beat.start(0);
}

void Transport::stop()
{
    if (std::exchange(m_mode, Mode::Still) == Mode::Still)
        return;
    m_beat.stop();
    m_play->setIcon(themedIcon("play"));
    m_highlights->setChecked(false);
}

void Transport::advance()
{
    const int beat = qRound(1000 / paces[m_pace]);
    if (m_isBusy && m_isBusy() && m_beat.interval() > 0)
        return m_beat.start(100);
    m_beat.start(beat);
    if (m_mode == Mode::Highlights)
        return advanceHighlights();
    if (m_document->node() != m_document->line().back())
        drive([this] { m_document->step(1); });
    if (m_document->node() == m_document->line().back())
        stop();
}

/// First the position before a turning point, and a beat later the move.
void Transport::advanceHighlights()
{
    if (m_nextPoint == m_points.size())
        return stop();
    const NodeId before = m_document->tree()[m_points[m_nextPoint].node].parent;
    if (m_document->node() != before)
        return drive([&] { m_document->goTo(before); });
    drive([this] { showTurningPoint(m_points, m_nextPoint++); });
    m_beat.start(beatsToRead * m_beat.interval());
    if (m_nextPoint == m_points.size())
        stop();
}

void Transport::showTurningPoint(const std::vector<study::TurningPoint>& points, std::size_t index)
{
    m_document->goTo(points[index].node);
    m_caption = tr("%1 of %2: %3. %4")
                    .arg(QString::number(index + 1), QString::number(points.size()),
                         m_document->moveName(points[index].node), toQString(points[index].caption));
    if (points.size() == 1 && !m_document->notes().evaluation())
        m_caption = tr("Analyse the game to find its turning points.");
    emit captionChanged();
}

void Transport::jumpToTurningPoint(int way)
{
    const std::vector<study::TurningPoint> points = study::turningPoints(m_document->record());
    const record::MoveTree& tree = m_document->tree();
    for (std::size_t tried = 0; tried < points.size(); ++tried) {
        const std::size_t index = way > 0 ? tried : points.size() - 1 - tried;
        if ((tree[points[index].node].depth - tree[m_document->node()].depth) * way > 0)
            return showTurningPoint(points, index);
    }
}

void Transport::hideEvent(QHideEvent* /*event*/)
{
    stop();
}

} // namespace tafla::gui::replay
