#include "gui/print/ExerciseList.h"

#include "device/QtText.h"
#include "gui/Parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace tafla::gui {

ExerciseList::ExerciseList(const rules::Cursor& position)
    : m_game(position.sharedGame()),
      m_list(new QListWidget),
      m_question(new QLineEdit),
      m_typed(new QLineEdit),
      m_problem(new Notice("exerciseProblem", Notice::Kind::Problem))
{
    m_list->setObjectName("exercises");
    m_list->setAccessibleName(tr("Positions"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(60);
    for (const auto& [field, name, hint] :
         {std::tuple{m_question, "question", tr("A question for the selected position")},
          {m_typed, "newExercise", tr("Moves from the start, or a position")}}) {
        field->setObjectName(name);
        field->setPlaceholderText(hint);
        field->setAccessibleName(hint);
    }
    QPushButton* adding = makeButton("addExercise", tr("&Add"));
    adding->setAutoDefault(false);

    auto* row = new QHBoxLayout;
    row->addWidget(m_typed, 1);
    row->addWidget(adding);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(makeLabel(tr("Positions"), "caption"));
    layout->addWidget(m_list, 1);
    layout->addWidget(m_question);
    layout->addLayout(row);
    layout->addWidget(m_problem);

    connect(adding, &QPushButton::clicked, this, &ExerciseList::addTyped);
    connect(m_typed, &QLineEdit::returnPressed, this, &ExerciseList::addTyped);
    connect(m_list, &QListWidget::itemChanged, this, &ExerciseList::changed);
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int at) { m_question->setText(at < 0 ? QString() : toQString(m_exercises[at].question)); });
    connect(m_question, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (m_list->currentRow() < 0)
            return;
        m_exercises[m_list->currentRow()].question = Message::verbatim(text.toStdString());
        emit changed();
    });

    const std::vector<rules::NamedPosition>& named = m_game->description().positions;
    if (position.state() != m_game->start())
        add(tr("The position on the board"), publish::exerciseAt(position));
    else if (named.empty())
        add(tr("The start"), publish::exerciseAt(position));
    for (const rules::NamedPosition& each : named) {
        if (const Result<publish::Exercise> exercise = publish::readExercise(position, each.name))
            add(QString::fromStdString(each.name), *exercise);
        else
            m_problem->setText(toQString(exercise.error()));
    }
}

std::vector<publish::Exercise> ExerciseList::exercises() const
{
    std::vector<publish::Exercise> ticked;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            ticked.push_back(m_exercises[row]);
    }
    return ticked;
}

void ExerciseList::add(const QString& name, const publish::Exercise& exercise)
{
    m_exercises.push_back(exercise);
    auto* item = new QListWidgetItem(name);
    item->setCheckState(Qt::Checked);
    m_list->addItem(item);
    m_list->setCurrentItem(item);
    emit changed();
}

void ExerciseList::addTyped()
{
    const QString text = m_typed->text().simplified();
    const Result<publish::Exercise> exercise = publish::readExercise(rules::Cursor(m_game), text.toStdString());
    m_problem->setText(exercise ? QString() : toQString(exercise.error()));
    if (!exercise)
        return;
    add(text.isEmpty() ? tr("The start") : text, *exercise);
    m_typed->clear();
}

} // namespace tafla::gui
