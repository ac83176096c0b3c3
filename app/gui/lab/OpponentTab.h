// Designs an opponent: its weights and search, what it makes of a position, and its file.
#pragma once

#include "ai/Design.h"
#include "gui/Errand.h"
#include "gui/lab/Subject.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace tafla::gui {
class Host;
class Notice;
} // namespace tafla::gui

namespace tafla::gui::lab {

class PositionPane;
class ThinkingForm;
class TuneCard;
class WeightsForm;

/// An unsaved design is kept for each game, in the user's settings.
class OpponentTab final : public QWidget {
    Q_OBJECT

public:
    OpponentTab(Subject& subject, Host& host);

    const ai::Design& design() const { return m_design; }
    /// Once the game has been measured, and unsaved changes have been asked about.
    void openWhenReady(const QString& file);

private:
    QLayout* makeFileRow();
    void adoptGame();
    void showFeatures(const std::shared_ptr<const ai::Features>& features);
    void listSaved();
    void leaveDesign(const std::function<void()>& next);
    void choose(int row);
    void open(const QString& file);
    void showDesign(ai::Design design, const QString& file);
    void takeEdits();
    void showValue();
    void showSaved();
    QString draftKey() const;
    bool save();
    void playAgainst();

    Subject& m_subject;
    Host& m_host;
    rules::GamePtr m_game; // That of the features, which come a moment after the subject's.
    std::shared_ptr<const ai::Features> m_features;
    ai::Design m_design;
    ai::Design m_unchanged; // As it was saved, opened or begun.
    QString m_file;
    QString m_wanted; // To be opened when the features come.
    QComboBox* m_saved;
    QLineEdit* m_name;
    QPushButton* m_save;
    Notice* m_problem;
    ThinkingForm* m_thinking;
    QVBoxLayout* m_weightsSlot = nullptr;
    WeightsForm* m_weights = nullptr;
    PositionPane* m_position;
    QLabel* m_value;
    TuneCard* m_tune;
    Errand m_measuring;
};

} // namespace tafla::gui::lab
