// Between a setting's value and its text.
#include "device/Setting.h"

#include "device/Names.h"

#include <QDir>

namespace tafla::device {
namespace {

Result<QVariant> inRange(const Setting& setting, const QVariant& value)
{
    const double number = value.toDouble();
    const bool low = setting.least && number < *setting.least;
    const bool high = setting.most && number > *setting.most;
    if (!low && !high)
        return value;
    const std::string name = setting.name.toStdString();
    if (setting.least && setting.most)
        return fail(Message("device", "The setting \"%1\" goes from %2 to %3, so it cannot be %4.")
                        .with(name, *setting.least, *setting.most, number));
    if (low)
        return fail(Message("device", "The setting \"%1\" is at least %2, so it cannot be %3.")
                        .with(name, *setting.least, number));
    return fail(
        Message("device", "The setting \"%1\" is at most %2, so it cannot be %3.").with(name, *setting.most, number));
}

Result<QVariant> parseChoice(const Setting& setting, const std::string& word)
{
    std::vector<std::string> values;
    for (const Setting::Choice& choice : setting.choices) {
        values.push_back(choice.value.toStdString());
        if (base::lowerCase(values.back()) == word)
            return QVariant(choice.value);
    }
    return fail(Message("device", "The setting \"%1\" cannot be \"%2\". Choose one of: %3.")
                    .with(setting.name.toStdString(), base::excerpt(word), base::joined(values)));
}

} // namespace

Result<QVariant> Setting::parse(const QString& text) const
{
    const std::string word = base::lowerCase(text.trimmed().toStdString());
    switch (type) {
    case Type::Text: break;
    case Type::Path:
        // A shell leaves ~ alone in the middle of an argument.
        if (text.startsWith(QLatin1String("~/")))
            return QVariant(QDir::homePath() + text.mid(1));
        break;
    case Type::Integer:
        if (const std::optional<std::int64_t> number = base::parseInteger(word))
            return inRange(*this, qlonglong{*number});
        return fail(Message("device", "The setting \"%1\" takes a whole number, not \"%2\".")
                        .with(name.toStdString(), quotable(text)));
    case Type::Number:
        if (const std::optional<double> number = base::parseNumber(word))
            return inRange(*this, *number);
        return fail(Message("device", "The setting \"%1\" takes a number such as 2.5, not \"%2\".")
                        .with(name.toStdString(), quotable(text)));
    case Type::Switch:
        if (word == "true" || word == "false")
            return QVariant(word == "true");
        return fail(Message("device", "The setting \"%1\" is true or false, not \"%2\".")
                        .with(name.toStdString(), quotable(text)));
    case Type::Choice: return parseChoice(*this, word);
    }
    return QVariant(text);
}

QString Setting::text(const QVariant& value) const
{
    // JSON hands back every number as a double, which Qt would write as 4e+06.
    const bool numeric = type == Type::Integer || type == Type::Number;
    if (numeric && value.typeId() == QMetaType::Double)
        return QString::fromStdString(base::numberText(value.toDouble()));
    return value.toString();
}

QString quotedValue(QString text)
{
    return u'"' + text.replace(u'"', QLatin1String("\"\"")) + u'"';
}

} // namespace tafla::device
