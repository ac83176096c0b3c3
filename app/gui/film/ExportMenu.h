// The ways to share a game: an animated GIF, an annotated PDF, a highlights film, and a clip for each move.
#pragma once

#include "record/Record.h"

#include <QMenu>

namespace tafla::gui {

class Errand;

/// Each action asks where to write, and then works in the background behind a progress dialog that can cancel it.
class ExportMenu final : public QMenu {
    Q_OBJECT

public:
    struct Subject {
        record::Record record;
        QString file; ///< Where the record is kept, which is also where its video is. May be empty.
    };

    enum class Kind : std::uint8_t { Gif, Pdf, Highlights, Clips };

    /// `subject` is asked when the menu opens and when an action is chosen. It gives nothing if no game is open.
    ExportMenu(std::function<std::optional<Subject>()> subject, QWidget* parent);

    /// What an action does once it has been told where to write.
    void write(Kind kind, const QString& path);

signals:
    /// Sentences to show. Neither comes after cancelling.
    void written(const QString& remark);
    void failed(const QString& problem);

private:
    void ask(Kind kind);

    std::function<std::optional<Subject>()> m_subject;
    Errand* m_errand;
};

} // namespace tafla::gui
