#include "gui/replay/Dialogs.h"

#include "device/QtText.h"
#include "gui/Background.h"
#include "gui/MatchForm.h"
#include "gui/Parts.h"
#include "record/Format.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>

namespace tafla::gui::replay {
namespace {

struct Asking {
    Q_DECLARE_TR_FUNCTIONS(Asking)
};

QDialog* makeReplayDialog(QWidget* parent, const QString& title)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(420);
    return dialog;
}

/// With Cancel beside it.
QPushButton* addMainButton(QDialog* dialog, const char* name, const QString& text)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* button = makeButton(name, text, {}, "primary");
    buttons->addButton(button, QDialogButtonBox::AcceptRole);
    button->setDefault(true);
    dialog->layout()->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return button;
}

std::vector<ShelvedTable> tablesFor(const rules::GamePtr& game)
{
    std::vector<ShelvedTable> tables;
    for (const QString& file : tableFiles()) {
        const Result<table::Table> table = table::readTable(toPath(file));
        if (table && table->game->description().chosenOptions() == game->description().chosenOptions())
            tables.push_back({table->game, file});
    }
    return tables;
}

QString extensionText(record::Format format)
{
    return QString::fromUtf8(record::extensionOf(format));
}

} // namespace

void askHowToPlayOn(QWidget* parent, Host& host, const Document& document)
{
    const rules::GamePtr& game = document.game();
    const auto ask = [parent, &host, game, start = startAt(document),
                      toMove = document.walker().cursor().view().toMove](const std::vector<ShelvedTable>& tables) {
        QDialog* dialog = makeReplayDialog(parent, Asking::tr("Play on from here"));
        auto* form = new MatchForm({game}, tables, host.simulator() != nullptr);
        form->goOnWith(toMove);
        auto* problem = new Notice("playOnProblem", Notice::Kind::Problem);
        auto* column = new QVBoxLayout(dialog);
        column->addWidget(form);
        column->addWidget(problem);
        QObject::connect(addMainButton(dialog, "startFromHere", Asking::tr("&Start the match")), &QPushButton::clicked,
                         dialog, [=, &host] {
                             Result<MatchChoice> choice = form->choice();
                             if (choice) {
                                 choice->position = start.position;
                                 choice->moves = start.moves;
                             }
                             if (const Result<> started = choice ? host.start(*choice) : fail(choice.error()))
                                 dialog->accept();
                             else
                                 problem->setText(toQString(started.error()));
                         });
        dialog->open();
    };
    inBackground(parent, [game] { return tablesFor(game); }, ask);
}

void askForDetails(QWidget* parent, Document& document)
{
    QDialog* dialog = makeReplayDialog(parent, Asking::tr("Details of the game"));
    auto* form = new QFormLayout(dialog);
    const auto addField = [form](const QString& name, const QString& label, std::string_view text) {
        auto* field = new QLineEdit(QString::fromUtf8(text));
        field->setObjectName(name);
        field->setAccessibleName(label);
        addFormRow(form, label, field);
        return field;
    };
    const record::Record& record = document.record();
    std::vector<QLineEdit*> players;
    players.reserve(record.header.seats.size());
    for (int seat = 0; seat < std::ssize(record.header.seats); ++seat)
        players.push_back(addField("player" + QString::number(seat + 1), seatName(*document.game(), board::Seat(seat)),
                                   record.header.seats[seat].name));
    std::vector<QLineEdit*> tags;
    for (const auto& [name, label] : {std::pair{"Event", Asking::tr("Event")},
                                      {"Site", Asking::tr("Place")},
                                      {"Date", Asking::tr("Date")},
                                      {"Round", Asking::tr("Round")},
                                      {"Result", Asking::tr("Result")}})
        tags.push_back(addField(name, label, record.tag(name)));
    QObject::connect(&document, &QObject::destroyed, dialog, &QDialog::reject);
    QObject::connect(
        addMainButton(dialog, "keepDetails", Asking::tr("OK")), &QPushButton::clicked, &document, [=, &document] {
            std::vector<std::string> names;
            std::ranges::transform(players, std::back_inserter(names),
                                   [](const QLineEdit* field) { return field->text().trimmed().toStdString(); });
            std::vector<record::Tag> values;
            std::ranges::transform(tags, std::back_inserter(values), [](const QLineEdit* field) {
                return record::Tag{field->objectName().toStdString(), field->text().trimmed().toStdString()};
            });
            document.setDetails(names, values);
            dialog->accept();
        });
    dialog->open();
}

void askWhereToSaveRecord(QWidget* parent, const record::Record& record, const QString& origin,
                          std::function<void(const QString&)> chosen)
{
    const std::vector<record::Format> formats = record::formatsFor(record);
    QStringList filters;
    for (const record::Format format : formats)
        filters << toQString(record::nameOf(format)) + " (*" + extensionText(format) + ')';
    const QFileInfo from(origin);
    const bool isElsewhere = !origin.isEmpty() && QFileInfo(from.absolutePath()) != QFileInfo(matchFolder());
    const QString folder =
        isElsewhere ? from.absolutePath() : QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);

    auto* dialog = new QFileDialog(parent, Asking::tr("Save the game as"), folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(extensionText(formats.front()));
    // With no extension, so that the chosen format gives it one.
    dialog->selectFile(QFileInfo(QString::fromStdString(record.header.game)).baseName());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters, formats](const QString& filter) {
        dialog->setDefaultSuffix(extensionText(formats[std::max<qsizetype>(filters.indexOf(filter), 0)]));
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    dialog->open();
}

void showKeys(QWidget* parent)
{
    QDialog* dialog = makeReplayDialog(parent, Asking::tr("Keys and mouse"));
    auto* form = new QFormLayout(dialog);
    form->setHorizontalSpacing(20);
    for (const auto& [keys, meaning] :
         {std::pair{Asking::tr("← →, or the wheel"), Asking::tr("One move back or on")},
          {Asking::tr("Home, End, Page Up, Page Down"), Asking::tr("The start, the end, ten moves back or on")},
          {Asking::tr("↑ ↓"), Asking::tr("The variations of this move")},
          {Asking::tr("Space, + −"), Asking::tr("Play or pause; faster, slower")},
          {Asking::tr("H, [ ]"), Asking::tr("Highlights; the turning point before or after")},
          {Asking::tr("1 to 6, C"), Asking::tr("Mark the move; write a comment")},
          {Asking::tr("Right click or drag"),
           Asking::tr("A highlight or an arrow. Shift: red. Ctrl: blue. Both: yellow")},
          {Asking::tr("Return"), Asking::tr("Point with the arrow keys: Return clicks, A draws, Esc ends")},
          {Asking::tr("L, B"), Asking::tr("Live analysis; play its best move")},
          {Asking::tr("F, V"), Asking::tr("Turn the board; the next camera")}}) {
        QLabel* name = makeLabel(keys, "name");
        QLabel* text = makeLabel(meaning);
        for (QLabel* label : {name, text}) {
            label->setWordWrap(false);
            label->setMinimumWidth(0);
        }
        form->addRow(name, text);
    }
    dialog->setMinimumWidth(form->sizeHint().width());
    dialog->open();
}

} // namespace tafla::gui::replay
