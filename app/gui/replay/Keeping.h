// Where a replayed game came from, saving it back there, and the drafts that hold its edits until then.
#pragma once

#include "record/Collection.h"

#include <QString>

namespace tafla::gui::replay {

struct Origin {
    QString file; ///< Empty for a game that was pasted or begun here.
    int index = 0;
    /// Of the game's text, by which it is found again if others have been added to the file.
    QByteArray fingerprint;

    bool operator==(const Origin&) const = default;
};

Origin originIn(const QString& file, const record::Collection& games, int index);

/// Replaces that one game and keeps the rest of the file. Refuses if the game has changed there since.
Result<Origin> saveOver(const Origin& origin, const record::Record& record);
/// A file of this one game, in the format of its extension.
Result<Origin> saveAlone(const QString& file, const record::Record& record);

struct Draft {
    QString file; ///< The draft's own.
    Origin origin;
    record::Collection games; ///< Just the one.
};

QString replayDraftFolder();
QString newDraftFile();
Result<> writeDraft(const QString& file, const Origin& origin, const record::Record& record);
Result<Draft> readDraft(const QString& file);
/// Newest first. One that cannot be read is left where it is, and named in `problems`.
std::vector<Draft> readDrafts(std::vector<Message>& problems);
/// The draft of the game that a file has at this place, if there is one.
std::optional<Draft> draftOf(const Origin& origin, record::Format format);

} // namespace tafla::gui::replay
