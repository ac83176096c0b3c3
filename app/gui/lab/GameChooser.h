// Chooses a game, and sets its options.
#pragma once

#include "base/Result.h"
#include "gui/lab/Subject.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace tafla::gui::lab {

/// It lists the bundled games and the user's own, and opens any other file.
class GameChooser final : public QWidget {
    Q_OBJECT

public:
    /// `name` is the list's object name.
    /// The list is at least so many letters wide.
    GameChooser(Subject& subject, const char* name, int letters);

signals:
    /// With an empty message, the last refusal no longer holds.
    void refused(const tafla::Message& why);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill();
    void showCurrent();
    void choose(int row);
    void open(const QString& idOrFile);
    void askForOptions();
    void take(const Result<rules::GamePtr>& game);

    Subject& m_subject;
    QComboBox* m_list;
    QPushButton* m_options;
};

} // namespace tafla::gui::lab
