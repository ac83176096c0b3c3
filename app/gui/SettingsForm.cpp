#include "gui/SettingsForm.h"

#include "device/QtText.h"
#include "gui/Parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace tafla::gui {

using device::Setting;

SettingsForm::SettingsForm(device::PluginInfo plugin, const QVariantMap& values) : m_plugin(std::move(plugin))
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    auto* more = new QCheckBox(tr("Show advanced settings"), this);
    more->setObjectName("advanced");
    for (const bool advanced : {false, true}) {
        for (const Setting& setting : m_plugin.settings) {
            if (setting.advanced != advanced)
                continue;
            QWidget* field = addField(setting, values.value(setting.name, setting.usual));
            field->setObjectName(setting.name);
            field->setAccessibleName(toQString(setting.label));
            field->setAccessibleDescription(toQString(setting.help));
            field->setToolTip(plainToolTip(toQString(setting.help)));
            QWidget* row = setting.type == Setting::Type::Path ? withBrowseButton(field) : field;
            addFormRow(form, toQString(setting.label), row);
            if (advanced) {
                form->setRowVisible(row, false);
                connect(more, &QCheckBox::toggled, form, [form, row](bool on) { form->setRowVisible(row, on); });
            }
        }
        if (!advanced)
            form->addRow(more);
    }
    more->setVisible(std::ranges::any_of(m_plugin.settings, &Setting::advanced));
}

QWidget* SettingsForm::addField(const Setting& setting, const QVariant& value)
{
    std::function<QVariant()>& read = m_readers[setting.name];
    switch (setting.type) {
    case Setting::Type::Switch: {
        auto* box = new QCheckBox;
        box->setChecked(value.toBool());
        connect(box, &QCheckBox::clicked, this, &SettingsForm::edited);
        read = [box] { return box->isChecked(); };
        return box;
    }
    case Setting::Type::Choice: {
        QComboBox* box = makeComboBox("", {});
        for (const Setting::Choice& choice : setting.choices)
            box->addItem(toQString(choice.label), choice.value);
        box->setCurrentIndex(box->findData(value));
        connect(box, &QComboBox::currentIndexChanged, this, &SettingsForm::edited);
        read = [box] { return box->currentData(); };
        return box;
    }
    case Setting::Type::Integer:
    case Setting::Type::Number: {
        constexpr double unbounded = 1e9;
        const bool whole = setting.type == Setting::Type::Integer;
        auto* box = new QDoubleSpinBox;
        box->setDecimals(whole ? 0 : 2);
        box->setRange(setting.least.value_or(-unbounded), setting.most.value_or(unbounded));
        box->setSingleStep(!whole && box->maximum() - box->minimum() < 10 ? 0.1 : 1);
        box->setValue(value.toDouble());
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, &SettingsForm::edited);
        read = [box, whole] { return whole ? QVariant(qRound64(box->value())) : QVariant(box->value()); };
        return box;
    }
    case Setting::Type::Text:
    case Setting::Type::Path: break;
    }
    auto* line = new QLineEdit(value.toString());
    connect(line, &QLineEdit::editingFinished, this, &SettingsForm::edited);
    read = [line] { return line->text().trimmed(); };
    return line;
}

QWidget* SettingsForm::withBrowseButton(QWidget* field)
{
    auto* browse = new QToolButton;
    browse->setIcon(themedIcon("open"));
    browse->setAccessibleName(tr("Browse"));
    browse->setToolTip(tr("Browse"));
    connect(browse, &QToolButton::clicked, this, [this, field] {
        askForPath(this, field->accessibleName(), {}, PathKind::File, [this, field](const QString& path) {
            static_cast<QLineEdit*>(field)->setText(path);
            emit edited();
        });
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(field);
    layout->addWidget(browse);
    return row;
}

Result<QString> SettingsForm::deviceText() const
{
    QVariantMap given;
    for (const auto& [name, read] : m_readers)
        given.insert(name, read());
    const Result<QVariantMap> values = m_plugin.complete(given);
    if (!values)
        return fail(values.error());
    return m_plugin.deviceText(*values);
}

} // namespace tafla::gui
