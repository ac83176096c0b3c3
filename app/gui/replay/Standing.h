// A row for each seat at the move that is shown: who played, what they hold, their marks and their chances.
#pragma once

#include "gui/replay/Document.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace tafla::gui {
class DiceView;
}

namespace tafla::gui::replay {

class Standing final : public QWidget {
    Q_OBJECT

public:
    Standing();

    void setDocument(Document* document);
    /// By seat, in place of the record's own. Empty for those.
    void setChances(std::vector<double> chances);

private:
    struct Row {
        QWidget* frame;
        QLabel* name;
        QLabel* details;
        DiceView* dice;
        QLabel* chance;
    };

    struct Tally {
        QString signs;
        QString words;
    };

    void countMarks();
    void refresh();

    QPointer<Document> m_document;
    std::vector<double> m_chances;
    std::vector<Tally> m_tallies; // By seat.
    std::vector<Row> m_rows;
    QVBoxLayout* m_column;
};

/// The player's name, or what the seat was: empty for a person without one.
QString playerName(const record::Record& record, board::Seat seat);

} // namespace tafla::gui::replay
