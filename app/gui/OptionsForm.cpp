#include "gui/OptionsForm.h"

#include "base/Text.h"
#include "device/QtText.h"
#include "gui/Parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace tafla::gui {

namespace {

QWidget* withShuffleButton(QDoubleSpinBox* number)
{
    QPushButton* shuffle = makeButton("shuffle", OptionsForm::tr("Shuffle"));
    QObject::connect(shuffle, &QPushButton::clicked, number, [number] {
        const qint64 most = std::max<qint64>(1, qRound64(number->maximum()));
        const qint64 drawn = QRandomGenerator::global()->bounded(most) + 1;
        number->setValue(static_cast<double>(drawn == qRound64(number->value()) ? drawn % most + 1 : drawn));
    });
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(number, 1);
    row->addWidget(shuffle);
    return both;
}

} // namespace

QString optionTitle(const rules::Option& option)
{
    const QString name = QString::fromStdString(option.name);
    return toQString(Message::fromGame((name.left(1).toUpper() + name.mid(1).replace('_', ' ')).toStdString()));
}

OptionsForm::OptionsForm(const rules::Description& game, std::string_view shuffled)
{
    (new QFormLayout(this))->setContentsMargins(0, 0, 0, 0);
    for (const rules::Option& option : game.options)
        addOption(option, option.name == shuffled);
}

void OptionsForm::addOption(const rules::Option& option, bool shuffled)
{
    const auto set = [this, name = option.name](const std::string& value) {
        m_values[name] = value;
        emit changed();
    };
    QWidget* field = nullptr;
    if (option.kind == rules::Option::Kind::Switch) {
        auto* box = new QCheckBox;
        box->setChecked(option.value != 0);
        connect(box, &QCheckBox::toggled, this, [set](bool on) { set(on ? "true" : "false"); });
        field = box;
    } else {
        auto* box = new QDoubleSpinBox;
        box->setDecimals(option.kind == rules::Option::Kind::Integer ? 0 : 2);
        box->setRange(option.least, option.most);
        box->setValue(option.value);
        connect(box, &QDoubleSpinBox::valueChanged, this, [set](double value) { set(base::numberText(value)); });
        field = box;
    }
    m_values[option.name] = option.text();
    field->setObjectName(QString::fromStdString(option.name));
    field->setAccessibleName(optionTitle(option));
    field->setToolTip(plainToolTip(toQString(Message::fromGame(option.help))));
    if (auto* number = qobject_cast<QDoubleSpinBox*>(field); number && shuffled)
        field = withShuffleButton(number);
    addFormRow(static_cast<QFormLayout*>(layout()), optionTitle(option), field);
}

} // namespace tafla::gui
