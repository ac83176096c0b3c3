#include "gui/lab/GameChooser.h"

#include "base/Text.h"
#include "device/QtText.h"
#include "gui/OptionsForm.h"
#include "gui/Parts.h"
#include "gui/Shelf.h"
#include "gui/UserFiles.h"
#include "rules/Load.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>

namespace tafla::gui::lab {

GameChooser::GameChooser(Subject& subject, const char* name, int letters)
    : m_subject(subject), m_list(makeComboBox(name, tr("Game"))), m_options(makeButton("gameOptions", tr("Options…")))
{
    m_list->setMinimumContentsLength(letters);
    m_list->setMaxVisibleItems(20);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_list, 1);
    row->addWidget(m_options);
    connect(m_list, &QComboBox::activated, this, &GameChooser::choose);
    connect(m_options, &QPushButton::clicked, this, &GameChooser::askForOptions);
    connect(&subject, &Subject::changed, this, &GameChooser::showCurrent);
}

void GameChooser::showEvent(QShowEvent* /*event*/)
{
    fill();
}

/// The first row is the current game, wherever it came from, and the last opens a file.
void GameChooser::fill()
{
    m_list->clear();
    m_list->addItem({});
    m_list->insertSeparator(1);
    for (const QString& file : gameFiles())
        m_list->addItem(QFileInfo(file).fileName(), file);
    for (const std::string& id : bundledByName())
        m_list->addItem(bundledName(id).value_or(QString()), QString::fromStdString(id));
    m_list->addItem(tr("Open a file…"));
    showCurrent();
}

void GameChooser::showCurrent()
{
    const rules::GamePtr& game = m_subject.game();
    QStringList unusual;
    for (const rules::Option& option : game ? game->description().options : std::vector<rules::Option>()) {
        if (option.value != option.usual)
            unusual << optionTitle(option).toLower() + ' ' + QString::fromStdString(option.text());
    }
    m_list->setItemText(0, !game             ? tr("Choose a game")
                           : unusual.empty() ? gameName(*game)
                                             : tr("%1 (%2)").arg(gameName(*game), unusual.join(", ")));
    m_list->setCurrentIndex(0);
    m_options->setEnabled(game && !game->description().options.empty());
}

void GameChooser::choose(int row)
{
    if (row == m_list->count() - 1) {
        showCurrent();
        askForPath(this, tr("Open a game"), tr("Games (*.tafla)"), PathKind::File,
                   [this](const QString& file) { open(file); });
    } else if (row > 0) {
        open(m_list->itemData(row).toString());
        // The arrow keys go on from here.
        if (m_subject.game() && m_list->itemText(row) == gameName(*m_subject.game()))
            m_list->setCurrentIndex(row);
    }
}

void GameChooser::open(const QString& idOrFile)
{
    take(rules::openGame(toPath(idOrFile).string()));
}

void GameChooser::take(const Result<rules::GamePtr>& game)
{
    if (game)
        m_subject.setGame(*game);
    else
        showCurrent();
    emit refused(game ? Message() : game.error());
}

void GameChooser::askForOptions()
{
    const rules::GamePtr game = m_subject.game();
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Options"));
    auto* form = new OptionsForm(game->description());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("applyOptions");
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(form);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, game, form] {
        const rules::Description& description = game->description();
        take(rules::loadGame({description.id, description.name, description.source}, form->values()));
    });
    dialog->open();
}

} // namespace tafla::gui::lab
