// What the Replay page asks in windows of their own. None of them waits.
#pragma once

#include "gui/replay/Document.h"

class QWidget;

namespace tafla::gui {
class Host;
}

namespace tafla::gui::replay {

/// Where and against whom, and then starts a new match from the document's position.
void askHowToPlayOn(QWidget* parent, Host& host, const Document& document);
/// The players' names, the event, the place, the date and the result.
void askForDetails(QWidget* parent, Document& document);
/// Offers the formats that can hold the record.
void askWhereToSaveRecord(QWidget* parent, const record::Record& record, const QString& origin,
                          std::function<void(const QString&)> chosen);
void showKeys(QWidget* parent);

} // namespace tafla::gui::replay
