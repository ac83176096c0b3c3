#include "gui/design/GameTab.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/design/BlockForm.h"
#include "gui/design/Controls.h"
#include "gui/design/FieldRow.h"
#include "gui/design/Watch.h"
#include "rules/words/Sentences.h"

#include <QBoxLayout>
#include <QLabel>

namespace tafla::gui::design {

GameTab::GameTab(editor::Document& document)
    : m_document(document), m_about(new BlockForm(document, {}, "game", {.only = {"name", "summary"}}))
{
    QBoxLayout* row = makeRow(this, 14);
    QVBoxLayout* left = addScrollingColumn(addCard(row));
    left->addWidget(makeLabel(tr("About the game"), "heading"));
    left->addWidget(m_about);
    left->addSpacing(8);
    addList(left, "options",
            tr("An option is a number or a switch that players may change, such as the board's size."));
    addList(addScrollingColumn(addCard(row)), "seats", {});
    row->setStretch(0, 1);
    row->setStretch(1, 1);
}

void GameTab::addList(QBoxLayout* into, std::string_view fieldName, const QString& whileEmpty)
{
    const Slot slot{m_document, Path(fieldName), "game", *fieldNamed("game", fieldName)};
    auto* list = new FieldRow(m_document, {}, {}, makeFieldEditor(slot));
    QLabel* sentence = makeLabel({}, "sentence");
    sentence->setObjectName(QString::fromStdString(slot.path.text()) + ":sentence");
    into->setContentsMargins(0, 0, 6, 0);
    into->addWidget(makeLabel(slot.label(), "heading"));
    into->addWidget(sentence);
    into->addWidget(list);
    into->addStretch(1);
    m_lists.push_back(list);

    const auto refresh = [this, slot, list, sentence, whileEmpty] {
        list->refreshAll();
        const rules::Sentences words(m_document.file());
        QStringList said;
        for (const Value& item : m_document.at(slot.path).items) {
            const std::string_view key = slot.field.flags & Field::Named ? std::string_view(item.key) : "";
            said << toQString(rules::paragraph(words.block(slot.field.detail, item, key)));
        }
        const auto hasTeam = [](const Value& seat) { return bool(seat["team"]); };
        if (slot.path == Path("seats") && std::ranges::none_of(m_document.at(slot.path).items, hasTeam))
            said = {toQString(rules::paragraph(words.block("game", m_document.file())))};
        const QString text = said.join(' ').trimmed();
        sentence->setText(text.isEmpty() ? whileEmpty : text);
        sentence->setVisible(!sentence->text().isEmpty());
    };
    watch(this, m_document, refresh, Watched::TextAndFindings);
}

bool GameTab::reveal(const Path& path)
{
    return !path.empty()
           && (m_about->reveal(path) || std::ranges::any_of(m_lists, [&](Editor* list) { return list->reveal(path); }));
}

} // namespace tafla::gui::design
