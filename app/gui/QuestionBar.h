// The table's question with a button for each answer. It takes no room while there is none.
#pragma once

#include "table/Question.h"

#include <QWidget>

#include <optional>

class QGridLayout;
class QLabel;

namespace tafla::table {
class Session;
}

namespace tafla::gui {

class QuestionBar final : public QWidget {
    Q_OBJECT

public:
    explicit QuestionBar(table::Session& session);

    /// It follows the session by itself, except when another table is opened.
    void refresh();

private:
    void addAnswers(const table::Question& question);
    void addRollField();

    table::Session& m_session;
    std::optional<table::Question> m_shown;
    QLabel* m_text;
    QGridLayout* m_answers;
};

} // namespace tafla::gui
