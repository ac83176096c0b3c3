#include "gui/lab/TreeWindow.h"

#include "ai/Opponents.h"
#include "gui/Host.h"
#include "gui/Parts.h"
#include "gui/lab/TreePanel.h"

#include <QMenu>
#include <QScreen>

namespace tafla::gui::lab {
namespace {

// The rows of the choice of when the tree changes.
constexpr int computersMoves = 0;
constexpr int everyMove = 1;
constexpr int held = 2;

/// Takes `position` back to before a computer's last move, and returns its seat. Nobody, if none has moved.
board::Seat rewindToComputer(const match::Match& match, rules::Cursor& position)
{
    const std::vector<match::Played>& moves = match.moves();
    for (int back = 1; back <= std::min(position.ply(), static_cast<int>(moves.size())); ++back) {
        const board::Seat seat = moves[moves.size() - back].seat;
        if (!seat.exists() || match.occupant(seat).kind != match::Occupant::Kind::Computer)
            continue;
        for (int step = 0; step < back; ++step)
            position.undo();
        return seat;
    }
    return {};
}

} // namespace

void TreeWindow::open(Host& host, QWidget* owner)
{
    auto* window = owner->window()->findChild<TreeWindow*>();
    if (!window)
        window = new TreeWindow(host, owner);
    window->show();
    window->raise();
    window->activateWindow();
}

TreeWindow::TreeWindow(Host& host, QWidget* owner)
    : QWidget(owner, Qt::Window),
      m_session(host.session()),
      m_panel(new TreePanel),
      m_when(makeComboBox("treeFollows", tr("When the tree changes")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("How the computer thinks"));
    resize(QSize(1280, 760).boundedTo(screen()->availableSize() - QSize(40, 60)));
    m_when->addItems({tr("The computer's moves"), tr("Every move"), tr("Hold this tree")});
    m_when->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QPushButton* screens = makeButton("treeScreen", tr("Full screen"));
    auto* menu = new QMenu(screens);
    screens->setMenu(menu);
    unshadeAfter(menu, screens);
    m_panel->addControl(m_when);
    m_panel->addControl(screens);
    (new QVBoxLayout(this))->addWidget(m_panel);
    m_panel->setFocus();
    m_panel->setTurn(host.boardTurn());

    connect(&host, &Host::boardTurned, m_panel, &TreePanel::setTurn);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listScreens(*menu); });
    connect(m_when, &QComboBox::activated, this, [this] { follow(false); });
    connect(&m_session, &table::Session::moved, this, [this] { follow(false); });
    connect(&m_session, &table::Session::positionSet, this, [this] { follow(m_when->currentIndex() != held); });
    follow(true);
}

void TreeWindow::listScreens(QMenu& menu)
{
    menu.clear();
    for (QScreen* target : QGuiApplication::screens()) {
        const QString title =
            tr("On %1 (%2 × %3)").arg(target->name()).arg(target->size().width()).arg(target->size().height());
        menu.addAction(withoutShortcuts(title), target, [this, target] { fillScreen(*target); });
    }
    if (isFullScreen())
        menu.addAction(tr("Leave full screen"), this, &TreeWindow::leaveFullScreen);
}

void TreeWindow::fillScreen(const QScreen& target)
{
    if (!isFullScreen())
        m_windowed = isMaximized() ? normalGeometry() : geometry();
    showNormal();
    // Only its place tells every window system which screen is meant.
    setGeometry(target.geometry());
    showFullScreen();
}

void TreeWindow::leaveFullScreen()
{
    showNormal();
    if (m_windowed.isValid())
        setGeometry(std::exchange(m_windowed, {}));
}

bool TreeWindow::focusNextPrevChild(bool next)
{
    return tabOnward(this, next);
}

void TreeWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_F11 && !isFullScreen())
        fillScreen(*screen());
    else if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_F11)
        leaveFullScreen();
    else
        QWidget::keyPressEvent(event);
}

void TreeWindow::follow(bool always)
{
    const match::Match* match = m_session.match();
    if (!match)
        return m_panel->explain(tr("Start a match, and its tree will show here."));
    const board::SeatSet thinking = match->toMove(match::Occupant::Kind::Computer);
    const bool hasComputer =
        std::ranges::count(match->seats(), match::Occupant::Kind::Computer, &match::Occupant::kind) > 0;
    const int when = m_when->currentIndex();
    const bool isDue =
        when == everyMove || (when == computersMoves && !match->over() && (!thinking.empty() || !hasComputer));
    if (!always && !isDue)
        return;
    rules::Cursor position = match->cursor();
    const board::Seat seat =
        thinking.empty() && when == computersMoves ? rewindToComputer(*match, position) : thinking.first();
    // An outside engine and the random player have no weights, so the usual ones stand in.
    const Result<ai::Design> own = ai::designOf(seat.exists() ? match->occupant(seat).opponent : "");
    m_panel->search(position, own.value_or(ai::Design()));
}

} // namespace tafla::gui::lab
