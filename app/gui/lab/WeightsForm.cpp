#include "gui/lab/WeightsForm.h"

#include "device/QtText.h"
#include "gui/Parts.h"

#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QSlider>

namespace tafla::gui::lab {
namespace {

constexpr int sliderSteps = 200;
constexpr double heaviestWeight = 100'000;

QLabel* makeFigure(const QString& text = {}, const char* role = nullptr)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(false);
    label->setAlignment(Qt::AlignCenter);
    label->setFixedWidth(8 * label->fontMetrics().averageCharWidth());
    return label;
}

QString amountText(double amount)
{
    return QLocale().toString(amount, 'f', std::abs(amount) >= 100 || amount == std::round(amount) ? 0 : 1);
}

} // namespace

/// A number over a bar that grows left or right from the middle.
class WeightsForm::PointsBar final : public QLabel {
public:
    PointsBar()
    {
        setAlignment(Qt::AlignCenter);
        setFixedWidth(14 * fontMetrics().averageCharWidth());
    }

    void showPoints(double points, double largest)
    {
        m_share = largest >= 1 ? points / largest : 0;
        const long long whole = std::llround(points);
        setText((whole > 0 ? "+" : whole < 0 ? "−" : "") + QLocale().toString(std::abs(whole)));
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QColor colour = colourOf(m_share > 0 ? Ink::Good : Ink::Bad);
        colour.setAlphaF(0.3F);
        const double middle = width() / 2.0;
        QPainter(this).fillRect(QRectF(middle, 5, m_share * middle, height() - 10).normalized(), colour);
        QLabel::paintEvent(event);
    }

private:
    double m_share = 0;
};

WeightsForm::WeightsForm(std::shared_ptr<const ai::Features> features)
    : m_features(std::move(features)), m_weights(m_features->startingWeights()), m_seat(makeFigure({}, "caption"))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 3);
    grid->addWidget(makeLabel(tr("What counts"), "caption"), 0, 0);
    grid->addWidget(makeLabel(tr("How much"), "caption"), 0, 1, 1, 2);
    grid->addWidget(m_seat, 0, 3);
    grid->addWidget(makeFigure(tr("Rival"), "caption"), 0, 4);
    grid->addWidget(makeFigure(tr("Points"), "caption"), 0, 5, Qt::AlignHCenter);

    const std::vector<ai::Feature>& list = m_features->list();
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (index == 0 || list[index].group != list[index - 1].group)
            grid->addWidget(makeLabel(toQString(titleOf(list[index].group)), "name"), grid->rowCount(), 0, 1, 6);
        addRow(*grid, index);
    }
    setWeights(m_weights);
}

void WeightsForm::addRow(QGridLayout& grid, std::size_t index)
{
    const ai::Feature& feature = m_features->list()[index];
    const QString title = toQString(feature.title);
    const QString id = QString::fromStdString(feature.id);
    const Row& row = m_rows.emplace_back(
        Row{new QSlider(Qt::Horizontal), new QDoubleSpinBox, makeFigure(), makeFigure(), new PointsBar});
    QLabel* name = makeLabel(title);
    name->setIndent(10);
    row.slider->setRange(0, sliderSteps);
    row.slider->setObjectName("slider:" + id);
    row.number->setRange(-heaviestWeight, heaviestWeight);
    row.number->setDecimals(1);
    row.number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    row.number->setAlignment(Qt::AlignRight);
    row.number->setKeyboardTracking(false);
    row.number->setFixedWidth(10 * fontMetrics().averageCharWidth());
    row.number->setObjectName("weight:" + id);
    row.points->setObjectName("points:" + id);
    for (QWidget* control : std::initializer_list<QWidget*>{row.slider, row.number}) {
        control->setAccessibleName(title);
        guardAgainstWheel(control);
    }

    const int line = grid.rowCount();
    int column = 0;
    for (QWidget* part :
         std::initializer_list<QWidget*>{name, row.slider, row.number, row.ours, row.theirs, row.points}) {
        part->setToolTip(plainToolTip(toQString(feature.help)));
        grid.addWidget(part, line, column++);
    }

    const auto choose = [this, index](double weight) {
        showWeight(index, weight);
        emit changed();
    };
    connect(row.number, &QDoubleSpinBox::valueChanged, this, choose);
    connect(row.slider, &QSlider::valueChanged, this, [choose, least = feature.least, most = feature.most](int step) {
        choose(std::round(std::lerp(least, most, 1.0 * step / sliderSteps) * 10) / 10);
    });
}

void WeightsForm::showWeight(std::size_t index, double weight)
{
    const ai::Feature& feature = m_features->list()[index];
    const Row& row = m_rows[index];
    const QSignalBlocker quietSlider(row.slider);
    const QSignalBlocker quietNumber(row.number);
    m_weights[index] = weight;
    row.number->setValue(weight);
    if (sender() != row.slider && feature.most > feature.least)
        row.slider->setValue(
            qRound(std::clamp((weight - feature.least) / (feature.most - feature.least), 0.0, 1.0) * sliderSteps));
}

void WeightsForm::setWeights(const ai::Weights& weights)
{
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        showWeight(index, weights[index]);
}

void WeightsForm::showTerms(const ai::Valuation& valuation, const QString& seat)
{
    m_seat->setText(seat);
    double largest = 0;
    for (const ai::Term& term : valuation.terms)
        largest = std::max(largest, std::abs(term.points()));
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const ai::Term& term = valuation.terms[index];
        m_rows[index].ours->setText(amountText(term.ours));
        m_rows[index].theirs->setText(amountText(term.theirs));
        m_rows[index].points->showPoints(term.points(), largest);
    }
}

} // namespace tafla::gui::lab
