#include "gui/lab/ThinkingForm.h"

#include "gui/Parts.h"
#include "gui/lab/Fields.h"

#include <QSlider>
#include <QSpinBox>

namespace tafla::gui::lab {
namespace {

constexpr int byTime = 0;
constexpr int byDepth = 1;

} // namespace

ThinkingForm::ThinkingForm()
    : m_method(makeComboBox("method", tr("How it searches"))),
      m_limit(makeComboBox("limit", tr("What ends its thinking"))),
      m_depth(makeSpinBox("depth", tr("How many moves it looks ahead, counting both sides"), {1, 4, 60})),
      m_time(makeSpinBox("time", tr("The time for each move"), {1, 1000, 600'000}, tr("ms"))),
      m_care(new QSlider(Qt::Horizontal))
{
    // In the order of ai::Method.
    m_method->addItems({tr("Whichever suits"), tr("Alpha-beta"), tr("Monte Carlo")});
    m_method->setToolTip(tr("Alpha-beta judges positions by the sliders. Monte Carlo plays games out instead."));
    m_limit->addItems({tr("For a time"), tr("To a depth")});
    m_time->setSingleStep(100);
    m_care->setObjectName("carelessness");
    m_care->setAccessibleName(tr("Mistakes"));
    m_care->setToolTip(tr("How much it misjudges positions, and how often it overlooks a reply"));
    m_care->setRange(0, 100);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(new QLabel(tr("Thinks by")));
    row->addWidget(m_method, 3);
    row->addWidget(m_limit, 3);
    row->addWidget(m_depth, 2);
    row->addWidget(m_time, 2);
    row->addSpacing(8);
    row->addWidget(new QLabel(tr("Mistakes")));
    row->addWidget(m_care, 2);

    const auto limitChanged = [this] {
        m_limitTouched = true;
        showLimit();
        emit changed();
    };
    connect(m_limit, &QComboBox::currentIndexChanged, this, limitChanged);
    connect(m_depth, &QSpinBox::valueChanged, this, limitChanged);
    connect(m_time, &QSpinBox::valueChanged, this, limitChanged);
    connect(m_method, &QComboBox::currentIndexChanged, this, &ThinkingForm::changed);
    connect(m_care, &QSlider::valueChanged, this, &ThinkingForm::changed);
    showLimit();
}

void ThinkingForm::showLimit()
{
    m_depth->setVisible(m_limit->currentIndex() == byDepth);
    m_time->setVisible(m_limit->currentIndex() == byTime);
}

void ThinkingForm::showDesign(const ai::Design& design)
{
    const QSignalBlocker quiet(this);
    m_method->setCurrentIndex(static_cast<int>(design.method));
    m_limit->setCurrentIndex(design.limits.depth ? byDepth : byTime);
    m_depth->setValue(design.limits.depth.value_or(4));
    m_time->setValue(static_cast<int>(design.limits.time.value_or(std::chrono::seconds(1)).count()));
    m_care->setValue(qRound(design.carelessness * 100));
    m_limitTouched = false;
}

void ThinkingForm::applyTo(ai::Design& design) const
{
    design.method = static_cast<ai::Method>(m_method->currentIndex());
    if (qRound(design.carelessness * 100) != m_care->value())
        design.carelessness = m_care->value() / 100.0;
    if (m_limitTouched && m_limit->currentIndex() == byDepth)
        design.limits = {.depth = m_depth->value()};
    else if (m_limitTouched)
        design.limits = {.time = std::chrono::milliseconds(m_time->value())};
}

} // namespace tafla::gui::lab
