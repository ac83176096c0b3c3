// Notes and set-ups as JSON, for .tafla-match and for what SGF has no property for.
#pragma once

#include "record/Json.h"
#include "record/Notes.h"

namespace tafla::record {

QJsonObject toJson(const Notes& notes);
/// Adds to the notes. Whatever has the wrong type is left out, as a later version's additions are.
void addNotes(const QJsonObject& object, Notes& notes);

QJsonObject toJson(const Setup& setup);
Setup setupOf(const QJsonObject& object);

} // namespace tafla::record
