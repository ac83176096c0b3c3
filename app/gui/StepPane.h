// Asks what the picked action still needs to know: a place, a choice, or a form of cards.
#pragma once

#include "board/Steps.h"

#include <QWidget>

#include <optional>

class QAbstractButton;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace tafla::gui {

class CardArt;
class CardView;
class SeatInput;

class StepPane final : public QWidget {
    Q_OBJECT

public:
    /// Borrows both.
    StepPane(SeatInput& input, CardArt& art);

    /// It hides while no action is picked.
    void refresh();
    /// For a new match, whose game may look different.
    void forget() { m_step.reset(); }
    /// The choices or cards, in the order of their number keys.
    const std::vector<QAbstractButton*>& buttons() const { return m_buttons; }

private:
    /// What the widgets were made for. They outlast other seats' moves, so that the focus stays.
    struct Step {
        board::Seat seat;
        std::string action;
        std::vector<board::Click> clicks;
        std::vector<board::Click> options;

        bool operator==(const Step&) const = default;
    };

    struct FormRow {
        QLabel* question;
        std::vector<std::pair<CardView*, QAbstractButton*>> cards; ///< Each with the button that takes one back.
    };

    void build();
    void addOptions();
    QPushButton* makeOption(const board::Click& click);
    QString wordsFor(const board::Click& click) const;
    void addFormRow(std::size_t bundle);
    void showForm();

    SeatInput& m_input;
    CardArt& m_art;
    std::optional<Step> m_step;
    QVBoxLayout* m_body;
    std::vector<FormRow> m_form;
    std::vector<QAbstractButton*> m_buttons;
    QPushButton* m_submit;
    QPushButton* m_cancel;
};

} // namespace tafla::gui
