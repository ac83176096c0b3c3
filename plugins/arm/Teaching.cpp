#include "arm/Teaching.h"

#include "arm/Router.h"
#include "base/Text.h"

namespace tafla::arm {
namespace {

/// After each spot, so that the next jog drags no piece along.
constexpr double liftAfterLesson = 10;

double tenths(double millimetres)
{
    return std::round(10 * millimetres) / 10 + 0.0; // Never a negative zero.
}

std::vector<device::Prompt::Button> jogButtons()
{
    return {{"x-", Message("arm", "← X−"), "Left"},       {"x+", Message("arm", "X+ →"), "Right"},
            {"y+", Message("arm", "↑ Y+"), "Up", 1},      {"y-", Message("arm", "↓ Y−"), "Down", 1},
            {"z+", Message("arm", "Raise"), "PgUp", 2},   {"z-", Message("arm", "Lower"), "PgDown", 2},
            {"coarse", Message("arm", "10 mm"), "1", 3},  {"fine", Message("arm", "2 mm"), "2", 3},
            {"finest", Message("arm", "0.5 mm"), "3", 3}, {"here", Message("arm", "It is there"), "Return", 4}};
}

} // namespace

Teaching::Teaching(const device::Setup& setup, Machine& machine, device::Guide& guide, const Result<Workplace>& earlier,
                   std::function<void(const Workplace&)> learnt)
    : Dialogue(setup, machine, guide), m_learnt(std::move(learnt))
{
    for (std::size_t corner = 0; corner < landmarks(setup).size(); ++corner) {
        m_lessons.push_back(cornerLesson(corner));
        if (earlier)
            m_lessons.back().earlier = earlier->corners[corner];
    }
    m_lessons.push_back({.text = Message("arm", "Bring the magnet to where it should drop the pieces that leave the "
                                                "board. The arm also rests above there, so keep it out of the "
                                                "camera's view of the board."),
                         .earlier = earlier ? std::optional(earlier->discard) : std::nullopt});
    for (const board::Piece piece : suppliedPieces(setup)) {
        m_lessons.push_back(
            {.text = Message("arm", "Fill the supply for %1, and bring the magnet down until it touches "
                                    "the top piece. Skip it if the arm never brings such a piece.")
                         .with(supplyName(*setup.appearance, piece)),
             .supplied = piece});
        if (const QString key = supplyKey(*setup.appearance, piece); earlier && earlier->supplies.contains(key))
            m_lessons.back().earlier = earlier->supplies.at(key);
    }
}

Teaching::Lesson Teaching::cornerLesson(std::size_t corner) const
{
    const board::Board& board = *setup().board;
    const board::Point point = board.anchors()[corner];
    const board::Site site = board.siteAt(point);
    if (isFrame(setup())) {
        return {corner == 0
                    ? Message("arm", "Bring the magnet to where a piece that it lets go falls into the first column.")
                    : Message("arm", "Bring the magnet to where a piece that it lets go falls into the last column."),
                site};
    }
    if (site.exists() && distance(board[site].centre, point) < board.pitch() / 10) {
        return {Message("arm", "Put a piece on %1, and bring the magnet down until it touches the piece's middle.")
                    .with(base::excerpt(board[site].name)),
                site};
    }
    const std::array names{Message("arm", "top left"), Message("arm", "top right"), Message("arm", "bottom right"),
                           Message("arm", "bottom left")};
    return {Message("arm", "Put a piece on the point that a camera is calibrated by at the %1, which is no cell's "
                           "middle on this board. Bring the magnet down until it touches the piece.")
                .with(names.at(corner)),
            site};
}

void Teaching::start()
{
    travel(Route{{Action::Kind::Release}});
}

device::Prompt Teaching::current() const
{
    const Lesson& lesson = m_lessons[m_lesson];
    const Spot at = machine().position();
    const Message place = m_hitLimit ? Message("arm", "The arm can go no further that way.")
                                     : Message("arm", "It is at X %1, Y %2, Z %3, and a step is %4 mm.")
                                           .with(tenths(at.x), tenths(at.y), tenths(at.z), m_step);
    device::Prompt prompt{.text = Message("arm", "%1 %2").with(lesson.text, place),
                          .buttons = jogButtons(),
                          .progress = static_cast<double>(m_lesson) / static_cast<double>(m_lessons.size())};
    if (lesson.site.exists())
        prompt.marked = {lesson.site};
    if (lesson.earlier)
        prompt.buttons.push_back({"keep", Message("arm", "Keep as it was"), "K", 4});
    if (lesson.supplied.exists()) {
        prompt.buttons.push_back({"skip", Message("arm", "Skip"), "S", 5});
        prompt.buttons.push_back({"finish", Message("arm", "No more supplies"), "F", 5});
    }
    if (m_lesson > 0)
        prompt.buttons.push_back({"back", Message("arm", "Back"), "Backspace", 6});
    return prompt;
}

void Teaching::take(const QString& button)
{
    static const std::map<QString, double> steps{{"coarse", 10}, {"fine", 2}, {"finest", 0.5}};
    m_hitLimit = false;
    if (button.endsWith(u'+') || button.endsWith(u'-'))
        return jog(button);
    if (steps.contains(button)) {
        m_step = steps.at(button);
        return show();
    }
    if (button == u"back") {
        m_lessons[--m_lesson].spot.reset();
        return show();
    }

    Lesson& lesson = m_lessons[m_lesson];
    lesson.spot = button == u"here" ? machine().position() : button == u"keep" ? lesson.earlier : std::nullopt;
    if (button == u"finish" || m_lesson + 1 == m_lessons.size())
        return finish();
    ++m_lesson;
    if (button == u"here")
        move({{Action::Kind::Rise, machine().position() + Spot{0, 0, liftAfterLesson}}});
    else
        show();
}

void Teaching::jog(const QString& button)
{
    const double way = button.endsWith(u'+') ? m_step : -m_step;
    const Spot to = machine().position()
                    + Spot{button[0] == u'x' ? way : 0, button[0] == u'y' ? way : 0, button[0] == u'z' ? way : 0};
    m_hitLimit = !machine().reaches(to);
    if (m_hitLimit)
        show();
    else
        move({{Action::Kind::Go, to}});
}

void Teaching::finish()
{
    Workplace workplace;
    const std::size_t cornerCount = landmarks(setup()).size();
    for (std::size_t index = 0; index < m_lessons.size(); ++index) {
        const Lesson& lesson = m_lessons[index];
        if (index < cornerCount)
            workplace.corners.push_back(*lesson.spot);
        else if (index == cornerCount)
            workplace.discard = *lesson.spot;
        else if (lesson.spot)
            workplace.supplies[supplyKey(*setup().appearance, lesson.supplied)] = *lesson.spot;
    }
    const Router router(setup(), workplace, machine());
    const Result<Route> toRest = router.getClear();
    if (toRest)
        move(*toRest);
    if (const Result<> sound = workplace.checkCorners(setup()); !sound || !toRest)
        return conclude({.succeeded = false, .text = sound ? toRest.error() : sound.error()});

    m_learnt(workplace);
    const Message gaps = router.outOfReach();
    conclude({.text = gaps.empty()
                          ? Message("arm", "The arm is taught, and reaches every cell.")
                          : Message("arm", "%1 It is taught, and will leave those cells to a person.").with(gaps),
              .calibration = workplace.toJson(setup().settings.value("machine").toString())});
}

} // namespace tafla::arm
