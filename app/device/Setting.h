// One setting of a plug-in, from which both the settings form and the command line's key=value are made.
#pragma once

#include "base/Result.h"

#include <QString>
#include <QVariant>

#include <optional>
#include <vector>

namespace tafla::device {

struct Setting {
    /// Each with its name in metadata, and what a device finds in Setup::settings.
    enum class Type : std::uint8_t {
        Text,    ///< `text`: a QString.
        Path,    ///< `path`: a QString that usually names a file or folder, so that a form offers to browse.
        Integer, ///< `integer`: a qlonglong.
        Number,  ///< `number`: a double.
        Switch,  ///< `switch`: a bool.
        Choice,  ///< `choice`: a QString, the value of one of `choices`.
    };

    struct Choice {
        QString value;
        Message label;
    };

    QString name;
    Type type = Type::Text;
    Message label; ///< A word or two, for a form.
    Message help;  ///< A sentence or two.
    /// The default. Always of the right type: where none is declared, empty text, false, the first choice, or the
    /// number in range that is nearest to 0.
    QVariant usual;
    std::optional<double> least;
    std::optional<double> most;
    std::vector<Choice> choices;
    bool required = false; ///< It has to be given, and not as empty text.
    bool advanced = false; ///< A form may fold it away.

    /// The value that some text stands for. A refusal says what is allowed.
    Result<QVariant> parse(const QString& text) const;
    /// What `parse` reads back as the value.
    QString text(const QVariant& value) const;
};

/// In double quotes, so that it may hold anything as a value in `name:key=value,…`.
QString quotedValue(QString text);

} // namespace tafla::device
