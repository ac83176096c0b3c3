#include "gui/Parts.h"

#include "render/Renderer.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace tafla::gui {
namespace {

class WheelGuard final : public QObject {
public:
    explicit WheelGuard(QWidget* control) : QObject(control)
    {
        control->setFocusPolicy(Qt::StrongFocus);
        control->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* control, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(control)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("role", role);
    // A long word, such as a path, is cut off rather than allowed to widen the window.
    label->setMinimumWidth(1);
    return label;
}

QPushButton* makeButton(const char* name, const QString& text, const QIcon& icon, const char* role)
{
    auto* button = new QPushButton(icon, text);
    button->setObjectName(name);
    button->setProperty("role", role);
    button->setIconSize({18, 18});
    // A click leaves the keyboard where it was, which is usually on the board.
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void unshadeAfter(QMenu* menu, QWidget* button)
{
    QObject::connect(menu, &QMenu::aboutToHide, button, [button] {
        button->setAttribute(Qt::WA_UnderMouse, button->rect().contains(button->mapFromGlobal(QCursor::pos())));
        button->update();
    });
}

QComboBox* makeComboBox(const char* name, const QString& title)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setItemDelegate(new QStyledItemDelegate(box)); // The usual one ignores the theme.
    return box;
}

void addFormRow(QFormLayout* form, const QString& label, QWidget* field)
{
    // One width for all, so that the fields of neighbouring forms line up.
    QLabel* name = makeLabel(label);
    name->setFixedWidth(13 * name->fontMetrics().averageCharWidth());
    name->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    form->addRow(name, field);
}

QVBoxLayout* layOutPage(QWidget* page, QLabel* title, QLabel* subtitle, std::initializer_list<QWidget*> buttons)
{
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(title);
    words->addWidget(subtitle);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addLayout(words, 1);
    for (QWidget* button : buttons)
        heading->addWidget(button);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(22, 14, 22, 18);
    layout->setSpacing(12);
    layout->addLayout(heading);
    return layout;
}

QVBoxLayout* addCard(QLayout* into)
{
    auto* card = new QFrame;
    card->setProperty("role", "card");
    into->addWidget(card);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(8);
    return layout;
}

QVBoxLayout* addScrollingColumn(QLayout* into)
{
    auto* sheet = new QWidget;
    sheet->setProperty("role", "sheet");
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    auto* area = new QScrollArea;
    area->setWidget(sheet);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    into->addWidget(area);
    return layout;
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
    }
}

void guardAgainstWheel(QWidget* control)
{
    new WheelGuard(control);
}

/// The style sheet looks at a property only when it is applied.
void setStyleFlag(QWidget* widget, const char* name, bool on)
{
    if (widget->property(name).toBool() == on)
        return;
    widget->setProperty(name, on);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

void tabInto(QWidget* before, QWidget* form)
{
    QList<QWidget*> fields;
    for (QWidget* next = form->nextInFocusChain(); next != form; next = next->nextInFocusChain()) {
        if (form->isAncestorOf(next) && (next->focusPolicy() & Qt::TabFocus) != 0 && !next->focusProxy())
            fields << next;
    }
    for (QWidget* field : fields)
        QWidget::setTabOrder(std::exchange(before, field), field);
}

bool tabOnward(QWidget* window, bool forward)
{
    QWidget* const start = window->focusWidget() ? window->focusWidget() : window;
    const auto step = forward ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    for (QWidget* next = (start->*step)(); next != start; next = (next->*step)()) {
        if ((next->focusPolicy() & Qt::TabFocus) != 0 && !next->focusProxy() && next->isVisible() && next->isEnabled()
            && next->window() == window) {
            next->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

void askForPath(QWidget* parent, const QString& title, const QString& filter, PathKind kind,
                std::function<void(const QString&)> chosen)
{
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(kind == PathKind::Folder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    dialog->open();
}

void askToConfirm(QWidget* parent, const QString& question, const QString& yes, std::function<void()> confirmed)
{
    auto* box = new QMessageBox(QMessageBox::Question, QStringLiteral("Tafla"), question, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton* button = box->addButton(yes, QMessageBox::DestructiveRole);
    button->setObjectName("confirm");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(button, &QPushButton::clicked, parent, std::move(confirmed));
    box->open();
}

QString withoutShortcuts(QString text)
{
    return text.replace('&', "&&");
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? QString() : "<p>" + text.toHtmlEscaped() + "</p>";
}

QIcon pieceIcon(const rules::Game& game, board::Piece piece)
{
    // Enough for the largest use on a screen of treble density.
    QPixmap pixmap(128, 128);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    render::Renderer(game.board(), game.appearance()).drawIcon(painter, piece, pixmap.rect());
    painter.end();
    return {pixmap};
}

board::Piece pieceOf(board::Seat seat)
{
    return {0, seat};
}

QIcon seatIcon(const rules::Game& game, board::Seat seat)
{
    const std::vector<board::PieceStyle>& pieces = game.appearance().pieces;
    const auto looksLikeFirstSeat = [&](int other) {
        const board::PieceLook& first = pieces.front().looks.front();
        const board::PieceLook& look = pieces.front().looks[other];
        return look.colour == first.colour && look.shape == first.shape && look.picture == first.picture;
    };
    const bool token = pieces.empty() || !pieces.front().form.empty() || looksLikeFirstSeat(game.seatCount() - 1);
    return pieceIcon(game, token ? board::Piece{board::Piece::hiddenKind, seat} : pieceOf(seat));
}

std::vector<QIcon> seatIcons(const rules::Game& game)
{
    std::vector<QIcon> icons;
    icons.reserve(game.seatCount());
    for (int seat = 0; seat < game.seatCount(); ++seat)
        icons.push_back(seatIcon(game, board::Seat(seat)));
    return icons;
}

QString seatName(const rules::Game& game, board::Seat seat)
{
    return QString::fromStdString(Message::fromGame(game.appearance().seats[seat.index()].name).text());
}

QString seatListText(const rules::Game& game, board::SeatSet seats)
{
    QStringList names;
    for (const board::Seat seat : seats)
        names << seatName(game, seat);
    return QLocale().createSeparatedList(names);
}

IconView::IconView(int side, const QIcon& icon) : m_icon(icon)
{
    setFixedSize(side, side);
}

void IconView::setIcon(const QIcon& icon)
{
    m_icon = icon;
    update();
}

void IconView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

Notice::Notice(const char* name, Kind kind) : m_label(makeLabel())
{
    const bool hint = kind == Kind::Hint;
    setObjectName(name);
    setProperty("role", hint ? "hint" : "problem");
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 9, 9, 9);
    row->setSpacing(10);
    row->addWidget(new IconView(20, hint ? themedIcon("info", Ink::Accent) : themedIcon("warning", Ink::Bad)));
    row->addWidget(m_label, 1);
    hide();
}

void Notice::setText(const QString& text)
{
    if (text == m_label->text())
        return;
    m_label->setText(text);
    setAccessibleName(text);
    setVisible(!text.isEmpty());
    if (!text.isEmpty()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

QString Notice::text() const
{
    return m_label->text();
}

void Notice::allowDismissing()
{
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close", Ink::Muted));
    close->setAccessibleName(tr("Dismiss"));
    close->setToolTip(tr("Dismiss"));
    layout()->addWidget(close);
    connect(close, &QToolButton::clicked, this, [this] {
        setText({});
        emit dismissed();
    });
}

} // namespace tafla::gui
