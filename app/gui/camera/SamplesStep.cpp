// The step in which the camera is shown the pieces.
#include "gui/Parts.h"
#include "gui/camera/LookNames.h"
#include "gui/camera/TableDraft.h"
#include "gui/camera/WizardStep.h"
#include "vision/Colours.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

namespace tafla::gui {
namespace {

using Teacher = LookDraft::Teacher;

class SamplesStep final : public WizardStep {
    Q_DECLARE_TR_FUNCTIONS(SamplesStep)

public:
    SamplesStep(TableDraft& draft, CalibrationView& view)
        : WizardStep(tr("Pieces"), tr("Teach it the pieces"), {}, CalibrationView::Task::Samples),
          m_draft(draft),
          m_teachers{makeButton("fromSamples", tr("&Click a few cells"), {}, "option"),
                     makeButton("fromStart", tr("&Learn from the starting position"), {}, "option"),
                     makeButton("fromSaved", tr("&Keep what this table has learnt"), {}, "option")},
          m_advice(makeLabel()),
          m_aside(new Notice("sampleHint", Notice::Kind::Hint)),
          m_sampling(new QWidget),
          m_rows(new QVBoxLayout),
          m_clear(makeButton("clearSamples", tr("Start again"), themedIcon("close")))
    {
        for (std::size_t teacher = 0; teacher < m_teachers.size(); ++teacher) {
            m_teachers[teacher]->setCheckable(true);
            connect(m_teachers[teacher], &QPushButton::clicked, this, [this, teacher] {
                m_draft.looks().setTeacher(static_cast<Teacher>(teacher));
                showState();
            });
            column()->addWidget(m_teachers[teacher]);
        }
        auto* sampling = new QVBoxLayout(m_sampling);
        sampling->setContentsMargins(0, 0, 0, 0);
        sampling->addLayout(m_rows);
        sampling->addWidget(m_clear);
        m_clear->setToolTip(tr("Forgets the samples, and lets the picture run again."));
        column()->addWidget(m_advice);
        column()->addWidget(m_sampling);
        column()->addWidget(m_aside);
        column()->addStretch();

        connect(m_clear, &QPushButton::clicked, &draft.looks(), &LookDraft::clearSamples);
        connect(&view, &CalibrationView::cellClicked, this, [this](board::Site cell) {
            m_aside->setText({});
            if (isVisible() && m_draft.looks().teacher() == Teacher::Samples)
                m_draft.looks().toggleSample(cell, m_look);
        });
        connect(&view, &CalibrationView::borderClicked, this, [this] {
            m_aside->setText(tr("Click the middle of a cell. Pieces between the cells, such as fences, need no sample: "
                                "they are learnt from the first one that is played."));
        });
        connect(&draft, &TableDraft::gameChanged, this, &SamplesStep::offerLooks);
        connect(&draft.looks(), &LookDraft::changed, this, [this] {
            if (isVisible())
                showState();
        });
    }

    void enter() override
    {
        m_aside->setText({});
        showState();
    }

private:
    void offerLooks()
    {
        clearLayout(m_rows);
        m_buttons.clear();
        for (const device::LookInfo& info : m_draft.table()->looks.infos()) {
            const auto look = static_cast<device::Look>(m_buttons.size());
            QPushButton* button = makeButton("", {}, lookIcon(*m_draft.table(), look), "option");
            button->setObjectName("look-" + QString::fromStdString(info.id));
            button->setCheckable(true);
            button->setAutoExclusive(true);
            connect(button, &QPushButton::clicked, this, [this, look] { m_look = look; });
            m_rows->addWidget(button);
            m_buttons.push_back(button);
        }
        m_buttons.front()->click();
        tabInto(m_teachers.back(), m_sampling);
    }

    QString advice() const
    {
        const std::vector<device::Look>& start = m_draft.looks().start();
        const auto cells = std::span(start).first(m_draft.table()->game->board().cellCount());
        switch (m_draft.looks().teacher()) {
        case Teacher::Samples: break;
        case Teacher::Saved: return tr("The looks stay as they were saved. The next step lets you correct them.");
        case Teacher::Start:
            return std::ranges::max(cells) == device::emptyLook
                       ? tr("Clear the board. The pieces are guessed from the game's colours; in the next step, put "
                            "some down and correct any that are wrong.")
                       : tr("Set the pieces up as marked in the picture, and take your hands away.");
        }
        return tr(
            "Put a few pieces of each kind on the board. Choose a look below, and click two or three cells that "
            "show it. The first click holds the picture. A look with no click is guessed from the game's colours.");
    }

    /// How many cells of a look were clicked, and their mean colour.
    QString summaryOf(device::Look look, const std::vector<std::optional<board::Colour>>& colours) const
    {
        std::array<int, 3> sums{};
        int count = 0;
        for (const auto& [cell, shown] : m_draft.looks().samples()) {
            if (const std::optional<board::Colour> colour = colours[cell.index()]; colour && shown == look) {
                sums = {sums[0] + colour->red, sums[1] + colour->green, sums[2] + colour->blue};
                ++count;
            }
        }
        QString name = lookName(*m_draft.table(), look);
        if (count == 0)
            return name;
        const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sums[channel] / count); };
        return tr("%1: %2 clicked, RGB %3").arg(name, QString::number(count), rgbText({mean(0), mean(1), mean(2)}));
    }

    void showState()
    {
        const LookDraft& looks = m_draft.looks();
        const std::optional<vision::Perspective> fromBoard = m_draft.grid().placement();
        if (!fromBoard || m_draft.frame().empty())
            return;
        for (std::size_t teacher = 0; teacher < m_teachers.size(); ++teacher)
            m_teachers[teacher]->setChecked(static_cast<Teacher>(teacher) == looks.teacher());
        m_teachers.back()->setVisible(looks.saved().has_value());
        m_advice->setText(advice());
        m_sampling->setVisible(looks.teacher() == Teacher::Samples);
        m_clear->setEnabled(!looks.samples().empty());
        const auto colours =
            vision::siteColours(m_draft.table()->game->board(), {m_draft.frame(), fromBoard->matrix()});
        for (device::Look look = 0; look < std::ssize(m_buttons); ++look)
            m_buttons[look]->setText(withoutShortcuts(summaryOf(look, colours)));
    }

    TableDraft& m_draft;
    std::array<QPushButton*, 3> m_teachers; // By Teacher.
    QLabel* m_advice;
    Notice* m_aside;
    QWidget* m_sampling;
    QVBoxLayout* m_rows;
    QPushButton* m_clear;
    std::vector<QPushButton*> m_buttons; // By look.
    device::Look m_look = device::emptyLook;
};

} // namespace

WizardStep* makeSamplesStep(TableDraft& draft, CalibrationView& view)
{
    return new SamplesStep(draft, view);
}

} // namespace tafla::gui
