// Chooses the positions of a worksheet, and their questions.
#pragma once

#include "publish/Worksheet.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace tafla::gui {

class Notice;

class ExerciseList final : public QWidget {
    Q_OBJECT

public:
    /// It offers the game's named positions, and `position` unless that is just the start.
    explicit ExerciseList(const rules::Cursor& position);

    /// Those that are ticked.
    std::vector<publish::Exercise> exercises() const;

signals:
    void changed();

private:
    void add(const QString& name, const publish::Exercise& exercise);
    void addTyped();

    rules::GamePtr m_game;
    std::vector<publish::Exercise> m_exercises; // By row.
    QListWidget* m_list;
    QLineEdit* m_question;
    QLineEdit* m_typed;
    Notice* m_problem;
};

} // namespace tafla::gui
