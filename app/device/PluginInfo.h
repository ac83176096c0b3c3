// What a plug-in says about itself, which is read without running any of its code.
//
// Its root class has Q_PLUGIN_METADATA(IID TAFLA_PLUGIN_IID FILE "metadata.json"), and that file is like this:
//
//   {
//     "name": "leds",
//     "title": "LED strip",
//     "summary": "Lights the cells of the board.",
//     "abilities": ["output"],
//     "settings": [
//       {"name": "port", "type": "path", "label": "Serial port", "help": "Where it is plugged in.", "required": true},
//       {"name": "baud", "type": "integer", "label": "Speed", "help": "Bits a second.",
//        "default": 115200, "min": 300, "max": 4000000, "advanced": true},
//       {"name": "layout", "type": "choice", "label": "Layout", "help": "How the strip runs.", "default": "rows",
//        "choices": [{"value": "rows", "label": "Rows"}, {"value": "serpentine", "label": "Back and forth"}]}
//     ],
//     "procedures": [
//       {"name": "test", "kind": "test", "title": "Test patterns", "help": "Runs a light along the strip."},
//       {"name": "map", "kind": "teach", "title": "Map the LEDs", "help": "Lights each in turn.", "watches": false}
//     ]
//   }
//
// Names are lower case letters, digits, - and _. Ability lists the abilities, and
// Setting::Type lists the types. Every title, summary, label and help is translated, in the context "plugins".
#pragma once

#include "device/Setting.h"

#include <QJsonObject>
#include <QVariantMap>

namespace tafla::device {

/// The interfaces that a plug-in's devices implement. Metadata spells them in lower case, as in `frame-source`.
enum class Ability : std::uint8_t {
    Input,
    Output,
    FrameSource,
    FrameSink,
    Simulated,
    Buttons, ///< An Input that reports only presses. It is listened to whatever its role, and senses no board.
    Guided,
    Wired,
    Mover,
    Recorder,
};

/// As metadata spells it.
QString nameOf(Ability ability);
QString nameOf(Setting::Type type);
/// Whether a device's object has the interface that goes with an ability.
bool implements(QObject& object, Ability ability);

/// A self-test, or a way to teach the device: see Guided.h.
struct Procedure {
    QString name;
    Message title;
    Message help;
    bool teaches = false; ///< Its kind is `teach` rather than `test`.
    bool watches = false; ///< It wants the readings of the table's other inputs.
};

struct PluginInfo {
    QString name;
    Message title;
    Message summary;
    std::vector<Ability> abilities;
    std::vector<Setting> settings;
    std::vector<Procedure> procedures;
    QJsonObject metadata; ///< As written.
    QString file;         ///< Empty for one that is built into the program.

    static Result<PluginInfo> fromMetadata(const QJsonObject& metadata);

    bool can(Ability ability) const;
    /// `"simulates": "NAME"`: the real plug-in at whose far end this one stands. Empty for a real one.
    QString simulates() const { return metadata[u"simulates"].toString(); }
    /// `"window": true`: it opens a window of its own.
    bool needsScreen() const { return metadata[u"window"].toBool(); }
    /// `"portable": true`: its calibration holds for any game.
    bool isPortable() const { return metadata[u"portable"].toBool(); }
    /// `"exact": true`: it tells each kind of piece from the others.
    bool isExact() const { return metadata[u"exact"].toBool(); }
    /// `"places": true`: its buttons choose places on the board.
    bool choosesPlaces() const { return metadata[u"places"].toBool(); }
    /// A refusal suggests the nearest name.
    Result<const Setting*> setting(const QString& key) const;
    /// Checks values, typed or as text, and adds the defaults: this is what Setup::settings holds.
    Result<QVariantMap> complete(const QVariantMap& given) const;

    /// `key=value,…`, checked and completed. A value runs to the next `,key=`, so it may hold commas, colons, equals
    /// signs and spaces. One in double quotes may hold anything, with "" for a quote.
    Result<QVariantMap> parseSettings(const QString& text) const;
    /// `name:key=value,…` with the values that differ from their defaults, as Catalogue::parse reads it back.
    QString deviceText(const QVariantMap& values) const;
};

} // namespace tafla::device
