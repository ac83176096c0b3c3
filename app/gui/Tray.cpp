#include "gui/Tray.h"

#include "device/QtText.h"
#include "gui/MoveInput.h"
#include "gui/Parts.h"
#include "render/Renderer.h"

#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace tafla::gui {
namespace {

constexpr int trayColumns = 8;

/// Its picture grows with it, which an icon would not.
class PieceButton final : public QAbstractButton {
public:
    PieceButton(std::shared_ptr<const render::TurnedBoard> shown, board::Pile::Run stock)
        : m_shown(std::move(shown)), m_stock(stock)
    {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setMinimumSize(24, 24);
        setMaximumHeight(72);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return {52, 52}; }

protected:
    void nextCheckState() override {} // The tray checks the piece that is in hand.

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isChecked() || hasFocus()) {
            painter.setPen(QPen(colourOf(Ink::Accent), 2, isChecked() ? Qt::SolidLine : Qt::DotLine));
            painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
        }
        painter.setOpacity(isEnabled() ? 1 : 0.35);
        render::Renderer(m_shown->board, m_shown->appearance)
            .drawIcon(painter, m_stock.piece, QRectF(rect()).adjusted(4, 4, -4, -4));
        painter.setPen(colourOf(Ink::Text));
        if (m_stock.count > 1)
            painter.drawText(rect().adjusted(0, 0, -4, -1), Qt::AlignRight | Qt::AlignBottom,
                             QLocale().toString(m_stock.count));
    }

private:
    std::shared_ptr<const render::TurnedBoard> m_shown;
    board::Pile::Run m_stock;
};

} // namespace

Tray::Tray(MoveInput& input) : m_input(input), m_grid(new QGridLayout)
{
    setObjectName("tray");
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Pieces"), "caption"), 1);
    const auto addTurner = [&](QPushButton* button, const QString& help, const auto& action) {
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, action);
        heading->addWidget(button);
        m_turners.push_back(button);
    };
    addTurner(makeButton("rotate", tr("Rotate"), themedIcon("rotate")), tr("R, or the mouse wheel"),
              [this] { m_input.rotateHeld(1); });
    addTurner(makeButton("flip", tr("Flip"), themedIcon("flip")), tr("F, or a right click"),
              [this] { m_input.flipHeld(); });

    m_grid->setSpacing(0);
    for (int column = 0; column < trayColumns; ++column)
        m_grid->setColumnStretch(column, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addLayout(heading);
    column->addLayout(m_grid, 1);
}

void Tray::layOutPieces()
{
    clearLayout(m_grid);
    m_pieces.clear();
    for (const board::Pile::Run& run : m_stock.runs()) {
        const std::string& name = m_shown->appearance.pieces[run.piece.kind].name;
        auto* button = new PieceButton(m_shown, run);
        button->setObjectName("piece:" + QString::fromStdString(name));
        button->setAccessibleName(toQString(Message::fromGame(name)));
        button->installEventFilter(this);
        // On the press, so that the piece can be dragged to the board.
        connect(button, &QAbstractButton::pressed, this, [this, piece = run.piece] { m_input.hold(piece); });
        const int index = static_cast<int>(m_pieces.size());
        m_grid->addWidget(button, index / trayColumns, index % trayColumns);
        m_pieces.push_back(button);
    }
}

bool Tray::refresh()
{
    if (board::Pile stock = m_input.stock(); stock != m_stock || m_input.shownBoard() != m_shown) {
        m_stock = std::move(stock);
        m_shown = m_input.shownBoard();
        layOutPieces();
    }
    for (std::size_t index = 0; index < m_pieces.size(); ++index) {
        const board::Piece piece = m_stock.runs()[index].piece;
        m_pieces[index]->setEnabled(m_input.canHold(piece));
        m_pieces[index]->setChecked(piece == m_input.held());
    }
    for (QAbstractButton* button : m_turners)
        button->setEnabled(m_input.held().exists());
    return !m_stock.empty();
}

bool Tray::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        const bool outside = !rect().contains(mapFromGlobal(mouse->globalPosition().toPoint()));
        if (outside && event->type() == QEvent::MouseMove)
            emit draggedTo(mouse->globalPosition());
        else if (outside && mouse->button() == Qt::LeftButton && m_input.held().exists())
            emit droppedAt(mouse->globalPosition());
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace tafla::gui
