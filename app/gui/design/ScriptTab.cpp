#include "gui/design/ScriptTab.h"

#include "editor/Scripting.h"
#include "gui/Parts.h"
#include "gui/design/BlockForm.h"
#include "gui/design/Controls.h"
#include "gui/design/FindBar.h"
#include "gui/design/TextTab.h"
#include "gui/design/Watch.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>
#include <QTabWidget>

namespace tafla::gui::design {
namespace {

QWidget* makeReminder()
{
    const std::vector<std::pair<const char*, QString>> entries{
        {"start()  turn(s)  winners(s)\nview(s, viewer)",
         ScriptTab::tr(
             "Every script has these: the first state, whose turn it is, who has won, and what a seat sees.")},
        {"action \"name\" { label, takes, may,\n  check, play, cost, chance, weight }",
         ScriptTab::tr("Something that can be done. Give a sentence from may or check to refuse it. Only play changes "
                       "the state.")},
        {"a_site(question, sites)\na_seat(question)\na_piece(question, names)\na_number(question, least, "
         "most)\nsome_cards(question, names)",
         ScriptTab::tr("What an action takes.")},
        {"put(site, piece, owner)\nhold(seat, piece, count)\ncounter(name, value, seat)\ndice(…)",
         ScriptTab::tr("In view: pieces on the board, cards in a hand, and numbers. HIDDEN is the back of a card.")},
        {"actors(s)  score(s, seat)\nprompt(s, viewer)",
         ScriptTab::tr("Who is waited for, which may be several seats or CHANCE; the points; what to do now.")},
        {"redeal(s, viewer, random)\nadvise(s, seat, random)",
         ScriptTab::tr("For the computer: a new deal of what the viewer cannot see, and a move of your own choosing.")},
        {"say(pattern, …)  seat_name(seat)\ntell(sentence)\nwhisper(seats, sentence)",
         ScriptTab::tr("Sentences, and notices for everybody or for some seats.")},
        {"board.cells  .edges  .corners\nboard.around[site]  .name[site]\nseats  options",
         ScriptTab::tr("The board, the number of seats and the options.")},
    };
    auto* page = new QWidget;
    QVBoxLayout* column = addScrollingColumn(makeColumn(page));
    column->setContentsMargins(8, 8, 8, 8);
    for (const auto& [code, meaning] : entries) {
        QLabel* words = makeLabel(QString::fromUtf8(code));
        words->setStyleSheet(
            QString("font-family: '%1'").arg(QFontDatabase::systemFont(QFontDatabase::FixedFont).family()));
        words->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(words);
        column->addWidget(makeLabel(meaning, "muted"));
        column->addSpacing(6);
    }
    column->addStretch();
    return page;
}

} // namespace

ScriptTab::ScriptTab(editor::Document& document)
    : m_document(document),
      m_pages(new QStackedLayout(this)),
      m_text(new TextTab(document, TextTab::Part::Script)),
      m_settings(new BlockForm(document, editor::Path("script"), "script", {.only = {"seats", "shuffle", "chapters"}}))
{
    m_pages->addWidget(makeOffer());
    m_pages->addWidget(makeEditor());
    watch(this, document, [this] { refresh(); });
}

QWidget* ScriptTab::makeOffer()
{
    QPushButton* add = makeButton("addScript", tr("Start a script"), themedIcon("new", Ink::OnAccent), "primary");
    connect(add, &QPushButton::clicked, this, [this] {
        if (m_document.edit(tr("Start a script"), editor::addScript))
            m_text->setFocus();
    });
    auto* page = new QWidget;
    QVBoxLayout* card = addCard(makeColumn(page));
    card->addWidget(makeLabel(tr("Rules that blocks cannot say"), "heading"));
    card->addWidget(
        makeLabel(tr("Most games need no script. For hidden hands, bids, trades or moves out of turn, write the rules "
                     "in the language Lua.")));
    card->addWidget(
        makeLabel(tr("The board and the pieces stay. A small working script takes the place of all that is on the "
                     "Rules tab, and Undo brings that back."),
                  "muted"));
    card->addWidget(add, 0, Qt::AlignLeft);
    card->addStretch();
    return page;
}

QWidget* ScriptTab::makeEditor()
{
    constexpr int sideWidth = 370;
    QPushButton* remove = makeButton("removeScript", tr("Remove the script"), themedIcon("bin"));
    connect(remove, &QPushButton::clicked, this, [this] {
        static_cast<void>(m_document.edit(tr("Remove the script"),
                                          [](editor::Patch& patch) { patch.remove(editor::Path("script")); }));
    });
    auto* settings = new QWidget;
    QVBoxLayout* form = addScrollingColumn(makeColumn(settings));
    form->setContentsMargins(8, 8, 8, 8);
    form->addWidget(m_settings);
    form->addWidget(remove, 0, Qt::AlignLeft);
    form->addStretch();
    auto* side = new QTabWidget;
    side->setObjectName("scriptSide");
    side->setAccessibleName(tr("Beside the script"));
    side->setDocumentMode(true);
    side->setFixedWidth(sideWidth);
    side->addTab(makeReminder(), tr("Reminder"));
    side->addTab(settings, tr("Rule book and settings"));
    // Chapters need more room than the reminder, and get it as far as the window has any.
    connect(side, &QTabWidget::currentChanged, side, [side, settings] {
        side->setMaximumWidth(side->currentWidget() == settings ? QWIDGETSIZE_MAX : sideWidth);
    });

    auto* page = new QWidget;
    QBoxLayout* code = makeColumn();
    code->addWidget(m_text, 1);
    code->addWidget(new FindBar(*m_text, page));
    QBoxLayout* row = makeRow(page, 12);
    row->addLayout(code, 1);
    row->addWidget(side, 2);
    return page;
}

void ScriptTab::refresh()
{
    m_pages->setCurrentIndex(m_document.file()["script"] ? 1 : 0);
}

bool ScriptTab::reveal(const editor::Path& path)
{
    refresh();
    if (path == editor::scriptPath()) {
        m_text->setFocus(Qt::OtherFocusReason);
        return true;
    }
    findChild<QTabWidget*>()->setCurrentIndex(1);
    return m_settings->reveal(path);
}

void ScriptTab::goTo(int line)
{
    refresh();
    m_text->goTo(line, 0);
}

} // namespace tafla::gui::design
