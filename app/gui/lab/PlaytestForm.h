// Who plays in a playtest, how often and how fast.
#pragma once

#include "gui/lab/Subject.h"
#include "study/Playtest.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace tafla::gui::lab {

class PlaytestForm final : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestForm(Subject& subject);

    Result<study::PlaytestPlan> plan() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showSeats();

    Subject& m_subject;
    QFormLayout* m_seatRows = nullptr;
    std::vector<QComboBox*> m_seats;
    QSpinBox* m_games;
    QSpinBox* m_time;
    QSpinBox* m_opening;
};

} // namespace tafla::gui::lab
