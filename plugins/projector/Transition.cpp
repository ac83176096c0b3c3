#include "projector/Transition.h"

#include <QEasingCurve>
#include <QPainter>

namespace tafla::projector {

using board::Site;

std::optional<Transition> Transition::between(const Picture& picture, device::Scene before, device::Scene after)
{
    const board::Board& board = *picture.setup().board;
    const auto isDrawn = [&](const device::Scene& scene, Site site) {
        return site.exists() && !board[site].outline.empty() && isProjected(board, scene, site);
    };
    bool changed = false;
    for (int index = 0; index < board.siteCount() && !changed; ++index)
        changed = (isDrawn(before, Site(index)) || isDrawn(after, Site(index)))
                  && before.sites[index].pile != after.sites[index].pile;
    if (!changed)
        return {};

    Transition transition;
    transition.m_picture = &picture;
    const bool falls = picture.setup().appearance->style == board::BoardStyle::Frame;
    for (board::Transfer step : after.ply > before.ply ? after.lastMove : std::vector<board::Transfer>()) {
        if (!isDrawn(after, step.to) || after.sites[step.to.index()].pile.count(step.piece) == 0)
            continue;
        if (!isDrawn(before, step.from))
            step.from = {};
        if (step.from.exists() ? !before.sites[step.from.index()].pile.remove(step.piece) : !falls)
            continue;
        after.sites[step.to.index()].pile.remove(step.piece);
        transition.m_travelling.push_back(step);
    }
    transition.m_before = picture.draw(before);
    transition.m_after = picture.draw(after);
    return transition;
}

QImage Transition::frame(double progress) const
{
    const board::Board& board = *m_picture->setup().board;
    QImage image = m_before;
    QPainter painter(&image);
    painter.setOpacity(progress);
    painter.drawImage(0, 0, m_after);
    painter.setOpacity(1);
    painter.setTransform(m_picture->fromBoard());
    for (const board::Transfer& step : m_travelling) {
        const QPointF to = render::toQt(board[step.to].centre);
        const QPointF from =
            step.from.exists() ? render::toQt(board[step.from].centre) : QPointF(to.x(), board.bounds().topLeft.y);
        const QEasingCurve pace(step.from.exists() ? QEasingCurve::InOutQuad : QEasingCurve::InQuad);
        m_picture->renderer().drawCarried(painter, step.piece, step.to,
                                          from + (to - from) * pace.valueForProgress(progress));
    }
    painter.end();
    return image;
}

} // namespace tafla::projector
