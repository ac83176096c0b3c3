#include "gui/design/Workbench.h"

#include "editor/Scripting.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/FindBar.h"
#include "gui/design/GameTab.h"
#include "gui/design/ProblemList.h"
#include "gui/design/RulesTab.h"
#include "gui/design/ScriptTab.h"
#include "gui/design/TextTab.h"
#include "gui/design/canvas/BoardTab.h"
#include "gui/design/canvas/PiecesTab.h"
#include "gui/design/canvas/TestTab.h"

#include <QBoxLayout>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace tafla::gui::design {
namespace {

QWidget* makeTextPage(editor::Document& document)
{
    auto* page = new QWidget;
    auto* text = new TextTab(document);
    QBoxLayout* column = makeColumn(page);
    column->addWidget(text, 1);
    column->addWidget(new FindBar(*text, page));
    page->setFocusProxy(text);
    return page;
}

} // namespace

Workbench::Workbench(editor::Document& document)
    : m_document(document),
      m_bar(new QTabBar),
      m_unreadable(new Notice("unreadable", Notice::Kind::Problem)),
      m_scripted(new Notice("scripted", Notice::Kind::Hint)),
      m_pages(new QStackedWidget)
{
    setObjectName("workbench");
    m_bar->setObjectName("designTabs");
    m_bar->setAccessibleName(tr("Parts of the game"));
    m_bar->setExpanding(false);
    m_bar->setDrawBase(false);
    for (const QString& title :
         {tr("Game"), tr("Board"), tr("Pieces"), tr("Rules"), tr("Test"), tr("Text"), tr("Script")}) {
        const int index = m_bar->addTab(title);
        auto* shortcut = new QShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index), this);
        m_bar->setTabToolTip(index, shortcut->key().toString(QKeySequence::NativeText));
        connect(shortcut, &QShortcut::activated, this, [this, index] { m_bar->setCurrentIndex(index); });
    }
    auto* problems = new ProblemList(document);
    QBoxLayout* column = makeColumn(this, 8);
    m_barRow = makeRow();
    m_barRow->addWidget(m_bar, 1);
    column->addLayout(m_barRow);
    column->addWidget(m_unreadable);
    column->addWidget(m_scripted);
    column->addWidget(m_pages, 1);
    column->addWidget(problems);

    connect(m_bar, &QTabBar::currentChanged, this, [this](int index) { showTab(static_cast<Tab>(index)); });
    connect(problems, &ProblemList::chosen, this, &Workbench::goTo);
    connect(&document, &editor::Document::changed, this, &Workbench::followReadability);
    showTab(document.isReadable() ? Game : Text);
}

void Workbench::addBesideTabs(QWidget* widget)
{
    m_barRow->addWidget(widget);
}

QWidget* Workbench::tab(Tab which)
{
    QWidget*& page = m_tabs[which];
    if (page)
        return page;
    switch (which) {
    case Game: page = new GameTab(m_document); break;
    case Board: page = new BoardTab(m_document); break;
    case Pieces: page = new PiecesTab(m_document); break;
    case Rules: page = new RulesTab(m_document); break;
    case Test: page = new TestTab(m_document); break;
    case Script: page = new ScriptTab(m_document); break;
    default: page = makeTextPage(m_document);
    }
    m_pages->addWidget(page);
    return page;
}

void Workbench::showTab(Tab which)
{
    if (m_bar->currentIndex() != which) {
        m_bar->setCurrentIndex(which);
        return;
    }
    finishTyping();
    m_document.endGesture();
    m_pages->setCurrentWidget(tab(which));
    followReadability();
}

void Workbench::followReadability()
{
    const bool blocked = !m_document.isReadable() && m_bar->currentIndex() != Text;
    const bool hasScript = !blocked && m_document.file()["script"];
    const bool tests = m_bar->currentIndex() == Test;
    m_pages->currentWidget()->setEnabled(!blocked && !(hasScript && tests));
    m_scripted->setText(
        !hasScript ? QString()
        : tests    ? tr("A game with a script is tried with “Play it”, above, which has room for hands and actions.")
        : m_bar->currentIndex() == Rules ? tr("This game's moves and endings are on the Script tab.")
                                         : QString());
    m_unreadable->setText(blocked ? tr("The text has a mistake that keeps the forms from reading it. Click the error "
                                       "below to mend it, or undo.")
                                  : QString());
}

template <typename Page>
bool Workbench::revealIn(Tab which, const editor::Path& path)
{
    // A control takes the keyboard only while it shows.
    showTab(which);
    return static_cast<Page*>(tab(which))->reveal(path);
}

bool Workbench::reveal(const editor::Path& path)
{
    if (path.empty() || !m_document.isReadable())
        return false;
    const auto under = [&](std::initializer_list<const char*> keys) {
        return std::ranges::any_of(keys, [&](const char* key) { return path.isWithin(editor::Path(key)); });
    };
    if (under({"board"}))
        return revealIn<BoardTab>(Board, path);
    if (under({"pieces"}))
        return revealIn<PiecesTab>(Pieces, path);
    if (under({"name", "summary", "seats", "options"}))
        return revealIn<GameTab>(Game, path);
    if (under({"script"}))
        return revealIn<ScriptTab>(Script, path);
    return revealIn<RulesTab>(Rules, path);
}

void Workbench::goTo(const editor::Finding& finding)
{
    if (editor::scriptHasLine(m_document, finding.problem.line)) {
        showTab(Script);
        return static_cast<ScriptTab*>(tab(Script))->goTo(finding.problem.line);
    }
    if (reveal(finding.path))
        return;
    // Having no piece, no move or no ending is about the whole file, but there is a button for each.
    const bool isError = finding.problem.severity == rules::Problem::Severity::Error;
    if (finding.problem.line == 0 && isError && m_document.isReadable() && m_document.file()["pieces"].items.empty())
        return showTab(Pieces);
    const editor::Path lacking(isError ? "moves" : "endings");
    if (finding.problem.line == 0 && !m_document.at(lacking) && reveal(lacking))
        return;
    showTab(Text);
    tab(Text)->findChild<TextTab*>()->goTo(finding.problem.line, finding.problem.column);
}

std::optional<rules::Cursor> Workbench::testedPosition() const
{
    return m_bar->currentIndex() == Test && !m_document.file()["script"]
               ? static_cast<TestTab*>(m_tabs[Test])->position()
               : std::nullopt;
}

} // namespace tafla::gui::design
