#include "gui/QuestionBar.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "table/Session.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tafla::gui {

using table::Question;

QuestionBar::QuestionBar(table::Session& session) : m_session(session), m_text(makeLabel()), m_answers(new QGridLayout)
{
    setObjectName("question");
    m_text->setObjectName("questionText");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_text);
    column->addLayout(m_answers);
    m_answers->setSpacing(6);
    connect(&session, &table::Session::questionChanged, this, &QuestionBar::refresh, Qt::QueuedConnection);
    hide();
}

void QuestionBar::refresh()
{
    if (m_shown == m_session.question())
        return;
    m_shown = m_session.question();
    clearLayout(m_answers);
    setVisible(m_shown.has_value());
    if (!m_shown)
        return;
    // The table's prompt or complaint may have said it already.
    m_text->setText(toQString(m_shown->text));
    m_text->setVisible(m_session.scene()->prompt != m_shown->text);
    if (m_shown->answers.empty())
        addRollField();
    else
        addAnswers(*m_shown);
}

void QuestionBar::addAnswers(const Question& question)
{
    constexpr std::size_t lettersInARow = 36;
    constexpr std::size_t lettersOfPadding = 5;
    std::size_t longest = 0;
    for (const table::Answer& answer : question.answers)
        longest = std::max(longest, answer.text.size());
    const auto columns = static_cast<int>(std::max<std::size_t>(lettersInARow / (longest + lettersOfPadding), 1));

    const bool confirms = question.answers.size() == 1 && question.kind != Question::Kind::TakeBack;
    for (int index = 0; index < std::ssize(question.answers); ++index) {
        const QString text = withoutShortcuts(QString::fromStdString(question.answers[index].text));
        QPushButton* button =
            makeButton("answer", confirms ? tr("&Confirm %1").arg(text) : text, {}, confirms ? "primary" : nullptr);
        button->setAccessibleDescription(m_text->text());
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, index] {
            // The table may have moved on since the button was drawn.
            if (m_shown == m_session.question())
                m_session.answer(index);
        });
        m_answers->addWidget(button, index / columns, index % columns);
    }
}

void QuestionBar::addRollField()
{
    const rules::Cursor& cursor = m_session.match()->cursor();
    auto* field = new QLineEdit;
    field->setObjectName("roll");
    field->setAccessibleName(tr("The roll"));
    field->setPlaceholderText(
        tr("The roll, such as %1").arg(QString::fromStdString(cursor.text(cursor.moves().back()))));
    connect(field, &QLineEdit::returnPressed, this, [this, field] {
        if (const Result<> played = m_session.play(field->text().toStdString()); !played)
            m_text->setText(toQString(played.error()));
    });
    m_answers->addWidget(field, 0, 0);
}

} // namespace tafla::gui
