#include "gui/design/RulesTab.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/design/BlockEditor.h"
#include "gui/design/Controls.h"
#include "gui/design/FieldRow.h"
#include "gui/design/ListEditors.h"
#include "gui/design/RuleList.h"
#include "gui/design/Watch.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace tafla::gui::design {
namespace {

const std::size_t* placeInList(const Path& rule)
{
    return std::get_if<std::size_t>(&rule.steps().back());
}

} // namespace

RulesTab::RulesTab(editor::Document& document)
    : m_document(document),
      m_list(new RuleList(document)),
      m_title(makeLabel({}, "heading")),
      m_sentence(makeLabel({}, "sentence")),
      m_refusal(new Notice("ruleRefusal", Notice::Kind::Problem)),
      m_up(makeIconButton("ruleUp", "up", tr("Move this rule up"))),
      m_down(makeIconButton("ruleDown", "down", tr("Move this rule down"))),
      m_duplicate(makeIconButton("duplicateRule", "copy", tr("Duplicate this rule"))),
      m_remove(makeIconButton("removeRule", "bin", tr("Remove this rule")))
{
    m_sentence->setObjectName("sentence");
    m_refusal->allowDismissing();
    QBoxLayout* outline = makeColumn();
    outline->addLayout(makeAddButtons());
    outline->addWidget(m_list, 1);
    QBoxLayout* row = makeRow(this, 14);
    row->addLayout(outline, 3);
    QVBoxLayout* card = addCard(row);
    row->setStretch(1, 7);
    QSizePolicy keepsRoom = card->parentWidget()->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    card->parentWidget()->setSizePolicy(keepsRoom);
    card->addLayout(makeHeading());
    card->addWidget(m_refusal);
    card->addWidget(m_sentence);
    m_sheet = addScrollingColumn(card);
    m_sheet->setContentsMargins(0, 0, 6, 0);
    m_sheet->addStretch();

    connect(m_list, &RuleList::chosen, this, &RulesTab::showRule);
    watch(this, document, [this] { refresh(); }, Watched::TextAndFindings);
}

QLayout* RulesTab::makeAddButtons()
{
    QPushButton* move = makeButton("addMove", tr("Move"), themedIcon("new"));
    move->setAccessibleName(tr("Add a move"));
    QPushButton* ending = makeButton("addEnding", tr("Ending"), themedIcon("new"));
    ending->setAccessibleName(tr("Add an ending"));
    QPushButton* other = makeButton("addOther", tr("Other"), themedIcon("new"));
    other->setAccessibleName(tr("Add another kind of rule"));
    giveMenu(move, [this](QMenu& menu) { offerStarters(menu, *fieldNamed("game", "moves")); });
    giveMenu(ending, [this](QMenu& menu) { offerStarters(menu, *fieldNamed("game", "endings")); });
    giveMenu(other, [this](QMenu& menu) { offerOthers(menu); });
    QBoxLayout* row = makeRow(nullptr, 6);
    for (QPushButton* button : {move, ending, other})
        row->addWidget(button);
    watch(this, m_document, [this, move, ending] {
        for (QPushButton* button : {move, ending})
            button->setEnabled(!m_document.file()["script"]);
    });
    return row;
}

QLayout* RulesTab::makeHeading()
{
    connect(m_up, &QToolButton::clicked, this, [this] { shift(-1); });
    connect(m_down, &QToolButton::clicked, this, [this] { shift(1); });
    connect(m_duplicate, &QToolButton::clicked, this, &RulesTab::duplicate);
    connect(m_remove, &QToolButton::clicked, this, [this] {
        change(tr("Remove a rule"), [rule = m_list->current()](editor::Patch& patch) {
            patch.remove(rule);
            return Path();
        });
    });
    QBoxLayout* row = makeRow();
    row->addWidget(m_title, 1);
    for (QToolButton* button : {m_up, m_down, m_duplicate, m_remove})
        row->addWidget(button);
    return row;
}

void RulesTab::offerStarters(QMenu& menu, const Field& field)
{
    const std::vector<Starter> starters = startersFor(field);
    const bool alone = starters.size() == 1;
    for (const Starter& starter : starters) {
        const auto add = [this, &field, starter] {
            finishTyping();
            change(tr("Add a rule"), [&](editor::Patch& patch) {
                return addStarter(patch, Path(field.name), field, starter, m_document.sketch().get());
            });
        };
        addEntry(menu, QString::fromUtf8(field.name), toQString(alone ? wordsFor("game", field).label : starter.title),
                 add, alone ? toQString(field.help) : QString());
    }
}

void RulesTab::offerOthers(QMenu& menu)
{
    for (const Field* field : ruleFields()) {
        const FieldWords words = wordsFor("game", *field);
        const bool single = !(field->flags & (Field::Many | Field::Named));
        // A starting position is made on the Test tab.
        const bool drawn = field->name == "start" || field->name == "positions";
        const bool scripted = isLeftToScript(m_document.file(), *field);
        if (drawn || scripted || (words.flags & FieldWords::Common) || (single && m_document.file()[field->name]))
            continue;
        offerStarters(startersFor(*field).size() > 1 ? *addSubmenu(menu, toQString(words.label)) : menu, *field);
    }
}

void RulesTab::refresh()
{
    keepingFocus(this, [this] {
        m_list->refresh();
        showRule();
    });
}

void RulesTab::showRule()
{
    const Path rule = m_list->current();
    // A game with a script may have no rule at all.
    m_title->parentWidget()->setVisible(!rule.empty());
    if (rule.empty())
        return;
    if (!m_editor || m_editor->path() != rule)
        makeForm(rule);
    m_editor->refresh();
    m_form->show();
    m_title->setText(placeLabel(rule));
    m_sentence->setText(sentencesOf(m_document.file(), rule).join(' '));
    const std::size_t* place = placeInList(rule);
    const auto allow = [this](QToolButton* button, bool possible) {
        // Otherwise the keyboard would go to wherever Qt finds room for it.
        if (!possible && button->hasFocus())
            m_list->setFocus();
        button->setEnabled(possible);
    };
    allow(m_up, place && *place > 0);
    allow(m_down, place && *place + 1 < m_document.at(rule.parent()).items.size());
    allow(m_duplicate, rule.steps().size() > 1);
    allow(m_remove, static_cast<bool>(m_document.at(rule)));
}

void RulesTab::makeForm(const Path& rule)
{
    if (m_form) {
        m_sheet->removeWidget(m_form);
        retire(m_form);
    }
    const Field& field = *editor::fieldAt(rule);
    const Slot slot{m_document, rule, "game", field};
    const bool named = (field.flags & Field::Named) != 0;
    m_form = new QWidget;
    QBoxLayout* column = makeColumn(m_form);
    if (named) {
        column->addWidget(makeKeyEditor(m_document, rule, [this](const Path& renamed) {
            if (m_list->select(renamed))
                showRule();
        }));
    }
    if (field.type == Field::Type::Block && !(named && (field.flags & Field::Many))) {
        m_editor = new FieldRow(m_document, {}, {}, makeBlockEditor(m_document, rule, field.detail));
    } else {
        const QString label = field.type == Field::Type::Block ? tr("Cards") : named ? tr("Stands for") : slot.label();
        m_editor = new FieldRow(m_document, label, toQString(field.help), makeEntryEditor(slot));
    }
    column->addWidget(m_editor);
    m_sheet->insertWidget(0, m_form);
}

void RulesTab::change(const QString& title, const std::function<Path(editor::Patch&)>& work)
{
    Path next;
    const Result<> done = m_document.edit(title, [&](editor::Patch& patch) { next = work(patch); });
    m_refusal->setText(done ? QString() : toQString(done.error()));
    if (done && m_list->select(next))
        showRule();
}

void RulesTab::duplicate()
{
    change(tr("Duplicate a rule"), [rule = m_list->current()](editor::Patch& patch) {
        const Value copy = patch.at(rule);
        const Path list = rule.parent();
        if (const std::size_t* place = placeInList(rule)) {
            patch.insert(list, *place + 1, copy);
            return list / (*place + 1);
        }
        Path entry = list / freshName(patch.file(), list, std::get<std::string>(rule.steps().back()));
        patch.set(entry, copy);
        return entry;
    });
}

void RulesTab::shift(int places)
{
    change(tr("Reorder the rules"), [rule = m_list->current(), places](editor::Patch& patch) {
        const std::size_t from = *placeInList(rule);
        patch.reorder(rule.parent(), from, from + places);
        return rule.parent() / (from + places);
    });
}

bool RulesTab::reveal(const Path& path)
{
    refresh();
    if (path == Path("moves") || path == Path("endings")) {
        bringIntoView(findChild<QPushButton*>(path == Path("moves") ? "addMove" : "addEnding"));
        return true;
    }
    if (!m_list->select(ruleAround(path)))
        return false;
    showRule();
    return m_editor->reveal(path);
}

} // namespace tafla::gui::design
