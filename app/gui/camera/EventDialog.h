// The choices before an event: the table, who plays, how long a game may lie, and the PIN.
#pragma once

#include "gui/Shelf.h"
#include "table/event/EventFile.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace tafla::gui {

class Host;
class Notice;

class EventDialog final : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when closed.
    EventDialog(QWidget* parent, Host& host);

signals:
    void chosen(const tafla::table::EventState& state);

private:
    void offerTables(const Shelf& shelf);
    void showSeats();
    bool isAsBefore() const;
    Result<table::EventState> choice() const;
    void start();

    Host& m_host;
    std::optional<table::EventState> m_before;
    std::vector<ShelvedTable> m_tables; // By row of m_table. The virtual one has no file.
    QComboBox* m_table;
    QFormLayout* m_seatRows;
    std::vector<QComboBox*> m_seats;
    QSpinBox* m_minutes;
    QCheckBox* m_confirm;
    QCheckBox* m_keepTally;
    QLineEdit* m_pin;
    QLineEdit* m_pinAgain;
    Notice* m_problem;
};

} // namespace tafla::gui
