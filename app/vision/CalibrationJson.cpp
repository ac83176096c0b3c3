// A calibration as table files store it.
#include "base/Limits.h"
#include "vision/Calibration.h"

#include <QJsonArray>

#include <span>

namespace tafla::vision {
namespace {

constexpr int calibrationVersion = 1;
/// Reading a frame takes time in proportion to these.
constexpr int mostExamples = 16 * base::limits::cells;

/// To two decimals, which keeps files small and is well below a camera's noise.
QJsonArray numbersToJson(const auto& numbers)
{
    QJsonArray array;
    for (const double number : numbers)
        array.append(std::round(number * 100) / 100);
    return array;
}

template <typename Number, std::size_t Count>
bool readNumbers(const QJsonValue& json, std::array<Number, Count>& numbers, double largest)
{
    const QJsonArray array = json.toArray();
    if (array.size() != Count)
        return false;
    for (int index = 0; index < array.size(); ++index) {
        if (!array[index].isDouble() || !(std::abs(array[index].toDouble()) <= largest))
            return false;
        numbers[index] = static_cast<Number>(array[index].toDouble());
    }
    return true;
}

std::optional<Example> exampleFromJson(const QJsonObject& json)
{
    constexpr double largest = 1000;
    Example example{
        json["look"].toString().toStdString(), json["site"].toString().toStdString(), {}, json["guessed"].toBool()};
    if (example.look.empty() || !readNumbers(json["traits"], example.description.traits, largest)
        || !readNumbers(json["surround"], example.description.surround, largest))
        return std::nullopt;
    return example;
}

auto faulty(const char* key)
{
    return fail(Message("vision", "The calibration's \"%1\" is missing or damaged. Calibrate again.").with(key));
}

} // namespace

QJsonObject toJson(const Calibration& calibration)
{
    QJsonArray corners;
    for (const board::Point corner : calibration.corners)
        corners.append(numbersToJson(std::array{corner.x, corner.y}));
    QJsonArray examples;
    for (const Example& example : calibration.examples) {
        QJsonObject json{{"look", QString::fromStdString(example.look)},
                         {"traits", numbersToJson(example.description.traits)},
                         {"surround", numbersToJson(example.description.surround)}};
        if (example.guessed)
            json["guessed"] = true;
        else
            json["site"] = QString::fromStdString(example.site);
        examples.append(json);
    }
    QJsonObject tolerances;
    for (const auto& [look, tolerance] : calibration.tolerances)
        tolerances[QString::fromStdString(look)] = std::round(tolerance * 100.) / 100;
    const bool hasLandmark = calibration.landmark.corners == calibration.corners;
    return {{"landmark", QString::fromLatin1(hasLandmark ? calibration.landmark.png.toBase64() : QByteArray())},
            {"version", calibrationVersion},
            {"width", calibration.width},
            {"height", calibration.height},
            {"corners", corners},
            {"tolerances", tolerances},
            {"examples", examples}};
}

Result<Calibration> calibrationFromJson(const QJsonObject& json)
{
    if (json.isEmpty())
        return fail(Message("vision", "The camera is not calibrated. Calibrate it for this game first."));
    const int version = json["version"].toInt();
    if (version < 1)
        return faulty("version");
    if (version > calibrationVersion) {
        return fail(Message("vision", "The calibration has version %1, but this Tafla reads only up to %2. Update "
                                      "Tafla, or calibrate again.")
                        .with(version, calibrationVersion));
    }

    Calibration calibration{json["width"].toInt(), json["height"].toInt()};
    if (calibration.width < 1 || calibration.height < 1)
        return faulty(calibration.width < 1 ? "width" : "height");
    const QJsonArray corners = json["corners"].toArray();
    for (int corner = 0; corner < 4; ++corner) {
        std::array<double, 2> point{};
        if (corners.size() != 4 || !readNumbers(corners[corner], point, 1e9))
            return faulty("corners");
        calibration.corners[corner] = {point[0], point[1]};
    }
    if (!Perspective::between(calibration.corners, calibration.corners))
        return faulty("corners");
    // Without a landmark a board is still followed, so a damaged one is simply not used.
    calibration.landmark = {calibration.corners, QByteArray::fromBase64(json["landmark"].toString().toLatin1())};
    const QJsonArray examples = json["examples"].toArray();
    if (!json["examples"].isArray() || examples.size() > mostExamples)
        return faulty("examples");
    for (const auto& entry : examples) {
        std::optional<Example> example = exampleFromJson(entry.toObject());
        if (!example)
            return faulty("examples");
        calibration.examples.push_back(std::move(*example));
    }
    if (json.contains("tolerances") && !json["tolerances"].isObject())
        return faulty("tolerances");
    const QJsonObject tolerances = json["tolerances"].toObject();
    for (auto entry = tolerances.begin(); entry != tolerances.end(); ++entry) {
        const auto tolerance = static_cast<float>(entry->toDouble());
        if (!(tolerance >= leastTolerance && tolerance <= mostTolerance))
            return faulty("tolerances");
        calibration.tolerances[entry.key().toStdString()] = tolerance;
    }
    return calibration;
}

} // namespace tafla::vision
