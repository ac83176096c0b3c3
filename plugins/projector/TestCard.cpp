// The card by which focus, shape and direction are judged.
#include "device/QtText.h"
#include "projector/Task.h"
#include "render/Shapes.h"

namespace tafla::projector {
namespace {

void drawFrameCard(QPainter& painter, const Picture& picture)
{
    const QRectF frame = picture.surface().frame(picture.screen());
    const double side = std::min(frame.width(), frame.height());
    const double square = side / 12;
    painter.setTransform(picture.surface().fromFrame(picture.keystone().corners, picture.screen()));
    painter.setClipRect(frame);
    painter.fillRect(frame, QColor(28, 32, 44));
    painter.setPen(render::roundPen(QColor(150, 160, 190), side / 500));
    for (int line = 1; line * square < std::max(frame.width(), frame.height()); ++line) {
        painter.drawLine(QLineF(line * square, 0, line * square, frame.height()));
        painter.drawLine(QLineF(0, line * square, frame.width(), line * square));
    }
    painter.setPen(render::roundPen(Qt::white, side / 60));
    painter.drawRect(frame);
    painter.setPen(render::roundPen(Qt::white, side / 150));
    painter.drawEllipse(frame.center(), 0.4 * side, 0.4 * side);
    for (int step = -3;
         const Qt::GlobalColor colour : {Qt::red, Qt::yellow, Qt::green, Qt::cyan, Qt::blue, Qt::magenta})
        painter.fillRect(QRectF(frame.center() + QPointF(step++ * square, square), QSizeF(square, square)), colour);
    const Message size = Message("projector", "%1 × %2 mm").with(qRound(frame.width()), qRound(frame.height()));
    render::drawLettering(painter, toQString(Message("projector", "Front")),
                          {frame.center().x(), frame.bottom() - square / 2}, 0.6 * square, side, Qt::white);
    render::drawLettering(painter, picture.surface().hasTrueSize() ? toQString(size) : QStringLiteral("Tafla"),
                          frame.center() - QPointF(0, square / 2), square, 0.7 * side, Qt::white);
}

void drawCellsCard(QPainter& painter, const Picture& picture)
{
    const board::Board& board = *picture.setup().board;
    painter.setTransform(picture.fromBoard());
    painter.setPen(render::roundPen(Qt::white, 0.03 * board.pitch()));
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const board::Site site(cell);
        const QPointF centre = render::toQt(board[site].centre);
        if (picture.setup().appearance->style == board::BoardStyle::Lines)
            painter.drawEllipse(centre, 0.12 * board.pitch(), 0.12 * board.pitch());
        else
            painter.drawPolygon(picture.renderer().face(site));
    }
}

class Testing final : public Task {
public:
    explicit Testing(Means means) : m_means(std::move(means)) {}

    void show() override
    {
        m_means.present(drawTestCard(m_means.picture));
        m_means.guide.prompt(
            {.text = m_means.picture.keystone().onBoard.empty()
                         ? Message("projector",
                                   "Is the grid sharp, the circle round, and the lettering the right way round?")
                         : Message("projector", "Does every outline lie on its cell of the board?"),
             .buttons = {{"yes", Message("projector", "Yes")}, {"no", Message("projector", "No")}}});
    }

    void answer(const QString& button) override
    {
        if (button == u"yes")
            m_means.conclude({.text = Message("projector", "The projector is in order.")});
        else if (button == u"no")
            m_means.conclude(
                {.succeeded = false,
                 .text = Message("projector", "Focus the projector and switch off its own keystone. Then set the "
                                              "rotation and the mirror, and square or fit the picture again.")});
    }

private:
    Means m_means;
};

} // namespace

QImage drawTestCard(const Picture& picture)
{
    QImage image = picture.blank();
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    picture.keystone().onBoard.empty() ? drawFrameCard(painter, picture) : drawCellsCard(painter, picture);
    painter.end();
    return image;
}

std::unique_ptr<Task> makeTesting(const Task::Means& means)
{
    return std::make_unique<Testing>(means);
}

} // namespace tafla::projector
