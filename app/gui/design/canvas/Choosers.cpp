#include "gui/design/canvas/Choosers.h"

#include "device/QtText.h"
#include "editor/board/Pictures.h"
#include "gui/Background.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "render/Shapes.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QToolButton>

namespace tafla::gui::design {
namespace {

QIcon swatchOf(const QColor& colour)
{
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128), 3));
    painter.setBrush(colour);
    painter.drawRoundedRect(2, 2, 60, 60, 14, 14);
    painter.end();
    return {pixmap};
}

} // namespace

NameEdit::NameEdit(Workspace& workspace, const QString& name, const editor::Path& table) : m_edit(new QLineEdit)
{
    m_edit->setObjectName(name);
    m_edit->setAccessibleName(tr("Name"));
    makeColumn(this)->addWidget(labelled(tr("Name"), m_edit));
    connect(m_edit, &QLineEdit::editingFinished, this, [this, &workspace, table] {
        const std::string before = m_entry;
        const std::string wanted = m_edit->text().simplified().replace(' ', '_').toStdString();
        if (!before.empty() && !wanted.empty() && wanted != before) {
            emit renaming(wanted);
            if (!workspace.edit(tr("Rename"),
                                [&](editor::Patch& patch, auto&) { patch.rename(table / before, wanted); }))
                emit renaming(before);
        }
        m_edit->setText(QString::fromStdString(m_entry));
    });
}

void NameEdit::setEntry(const std::string& entry)
{
    setEnabled(!entry.empty());
    if (std::exchange(m_entry, entry) != entry)
        m_edit->setText(QString::fromStdString(entry));
}

EntryChooser::EntryChooser(Workspace& workspace, const QString& name, const QString& title, const editor::Path& table)
    : m_list(makeChoiceBox(qPrintable(name), title)), m_name(new NameEdit(workspace, name + ":name", table))
{
    QToolButton* remove = makeIconButton(name + ":remove", "bin", tr("Delete it"));
    QBoxLayout* column = makeColumn(this);
    QWidget* row = labelled(title, m_list);
    row->layout()->addWidget(remove);
    column->addWidget(row);
    column->addWidget(m_name);
    connect(remove, &QToolButton::clicked, this, &EntryChooser::removalAsked);
    connect(m_name, &NameEdit::renaming, this, &EntryChooser::prefer);
    connect(m_list, &QComboBox::currentTextChanged, this, [this](const QString& text) {
        m_current = text.toStdString();
        m_name->setEntry(m_current);
        emit chosen();
    });
}

void EntryChooser::setEntries(const std::vector<std::string>& entries)
{
    QStringList texts;
    std::ranges::transform(entries, std::back_inserter(texts), &QString::fromStdString);
    offerEntries(m_list, texts);
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentText(QString::fromStdString(m_current));
    m_current = m_list->currentText().toStdString();
    m_name->setEntry(m_current);
    setVisible(!entries.empty());
}

ColourChooser::ColourChooser(const QString& name) : m_swatches(new QButtonGroup(this))
{
    const std::vector<std::pair<const char*, QString>> colours{
        {"#d9534f", tr("Red")},  {"#f0a04b", tr("Orange")}, {"#f3d55b", tr("Yellow")},     {"#3f9b57", tr("Green")},
        {"#4f86d9", tr("Blue")}, {"#9470c8", tr("Purple")}, {"#8a5a2b", tr("Brown")},      {"#3a3d45", tr("Black")},
        {"#f4c1c1", tr("Pink")}, {"#b58863", tr("Wood")},   {"#bfe0b0", tr("Pale green")}, {"#bcd9f2", tr("Pale blue")},
        {"#a9aeb8", tr("Grey")}, {"#ffffff", tr("White")},  {"", tr("Another colour…")}};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    for (const auto& [colour, title] : colours) {
        QToolButton* button = makeIconButton(name + ":" + (*colour ? colour : "other"), "more", title);
        button->setCheckable(true);
        button->setIconSize({22, 22});
        button->setProperty("colour", colour);
        if (*colour)
            button->setIcon(swatchOf(QColor(colour)));
        grid->addWidget(button, grid->count() / 8, grid->count() % 8);
        m_swatches->addButton(button);
    }
    const auto choose = [this](const QColor& colour) {
        setColour(colour.name().toStdString());
        emit chosen();
    };
    connect(m_swatches, &QButtonGroup::buttonClicked, this, [this, choose](QAbstractButton* button) {
        if (const QString own = button->property("colour").toString(); !own.isEmpty())
            return choose(QColor(own));
        setColour(std::string(m_colour));
        auto* dialog = new QColorDialog(QColor(m_colour.c_str()), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this, choose);
        dialog->open();
    });
    setColour(colours.front().first);
}

void ColourChooser::setColour(const std::string& colour)
{
    m_colour = board::Colour::parse(colour).value_or(board::Colour()).text();
    const QList<QAbstractButton*> buttons = m_swatches->buttons();
    const auto found = std::find_if(buttons.begin(), buttons.end() - 1, [this](QAbstractButton* button) {
        return button->property("colour").toString().toStdString() == m_colour;
    });
    (*found)->setChecked(true);
    if (*found == buttons.back())
        buttons.back()->setIcon(swatchOf(QColor(m_colour.c_str())));
}

void offerEntries(QComboBox* box, const QStringList& entries)
{
    QStringList present;
    for (int index = 0; index < box->count(); ++index)
        present << box->itemText(index);
    if (present == entries)
        return;
    const QSignalBlocker quiet(box);
    const int chosen = box->currentIndex();
    box->clear();
    box->addItems(entries);
    box->setCurrentIndex(std::min(std::max(chosen, 0), box->count() - 1));
}

QIcon pieceOnCell(const rules::Game& game, board::Piece piece)
{
    QPixmap pixmap = swatchOf(render::toQt(game.appearance().cells)).pixmap(QSize(64, 64), 1);
    QPainter painter(&pixmap);
    render::Renderer(game.board(), game.appearance()).drawIcon(painter, piece, QRectF(5, 5, 54, 54));
    painter.end();
    QIcon icon(pixmap);
    // Qt would tint it in a selected row, and a piece's colour says whose it is.
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QStringList seatNames(const rules::Game& game)
{
    QStringList names;
    for (int seat = 0; seat < game.seatCount(); ++seat)
        names << seatName(game, board::Seat(seat));
    return names;
}

QComboBox* makeChoiceBox(const char* name, const QString& title)
{
    QComboBox* box = makeComboBox(name, title);
    guardAgainstWheel(box);
    return box;
}

QCheckBox* makeCheckBox(const QString& name, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setMinimumWidth(1);
    return box;
}

QSpinBox* makeSpinBox(const QString& name, const QString& title, int least, int most)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    box->setMinimumWidth(60);
    guardAgainstWheel(box);
    return box;
}

void showNumber(QSpinBox* box, int number)
{
    const QSignalBlocker quiet(box);
    if (box->value() != number)
        box->setValue(number);
}

QWidget* labelled(const QString& label, QWidget* control)
{
    auto* widget = new QWidget;
    QBoxLayout* row = makeRow(widget);
    QLabel* name = makeLabel(label);
    name->setFixedWidth(12 * name->fontMetrics().averageCharWidth());
    row->addWidget(name);
    row->addWidget(control, 1);
    return widget;
}

QButtonGroup* addSwitch(QBoxLayout* into, const QString& name, const QStringList& titles)
{
    auto* widget = new QWidget;
    QBoxLayout* row = makeRow(widget);
    auto* group = new QButtonGroup(widget);
    for (int id = 0; id < titles.size(); ++id) {
        QPushButton* button = makeButton(qPrintable(name + ":" + QString::number(id)), titles[id]);
        button->setCheckable(true);
        button->setChecked(id == 0);
        group->addButton(button, id);
        row->addWidget(button);
    }
    into->addWidget(widget);
    return group;
}

QButtonGroup* addPages(QBoxLayout* into, const QString& name, const QStringList& titles, const QList<QWidget*>& pages)
{
    QButtonGroup* group = addSwitch(into, name, titles);
    auto* stack = new QStackedWidget;
    into->addWidget(stack, 1);
    for (QWidget* page : pages) {
        auto* holder = new QWidget;
        stack->addWidget(holder);
        QVBoxLayout* column = addScrollingColumn(makeColumn(holder));
        column->addWidget(page);
        column->addStretch();
    }
    QObject::connect(group, &QButtonGroup::idToggled, stack,
                     [stack, group] { stack->setCurrentIndex(group->checkedId()); });
    return group;
}

Notice* makeRefusalNotice(Workspace& workspace, const char* name)
{
    auto* notice = new Notice(name, Notice::Kind::Problem);
    notice->allowDismissing();
    QObject::connect(&workspace, &Workspace::refused, notice, &Notice::setText);
    return notice;
}

void askForPicture(QWidget* parent, Workspace& workspace, int longestSide, std::function<void(const std::string&)> done)
{
    const auto deliver = [&workspace, done = std::move(done)](const Result<std::string>& picture) {
        if (picture)
            done(*picture);
        else
            emit workspace.refused(toQString(picture.error()));
    };
    askForPath(parent, Workspace::tr("Choose a picture"), Workspace::tr("Pictures (%1)").arg(editor::picturePatterns()),
               PathKind::File, [=](const QString& file) {
                   inBackground(parent, [=] { return editor::embedPicture(file, longestSide); }, deliver);
               });
}

} // namespace tafla::gui::design
