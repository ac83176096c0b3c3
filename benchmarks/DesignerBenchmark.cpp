// How long the designer takes from a click on a board of 32×32 cells to the recompiled game on the screen.
#include "editor/Document.h"
#include "gui/Theme.h"
#include "gui/design/Workbench.h"
#include "gui/design/canvas/BoardCanvas.h"
#include "rules/Load.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMouseEvent>
#include <QSpinBox>
#include <QTabBar>
#include <QUndoStack>

#include <benchmark/benchmark.h>

namespace tafla::gui::design {
namespace {

std::string replaced(std::string text, const std::string& from, const std::string& to)
{
    return text.replace(text.find(from), from.size(), to);
}

/// All of the rules of chess, with 128 pieces that are drawn from pictures.
std::string wideChess()
{
    const std::string text = replaced(rules::findGame("chess")->text, "size = 8", "size = 32");
    return replaced(text, "start = \"rank(1) and (column(1) or column(8))\"", "start = \"rank(1) and column(9, 32)\"");
}

/// Nearly full of pieces, on hexagons that each carry their number.
std::string crowdedHexagons()
{
    return R"~(format = 1
name = "Crowd"
seats = ["Red", "Blue"]
board = { shape = "hex", size = 32, names = "winding" }
paint = [{ at = "all", text = "{name}" }]
pieces.stone.start = "rank(1, 14)"
moves = [{ move = "stone", go = "side", distance = "any", to = "not mine" }]
endings = [{ when = "line(mine, 20)", result = "win" }]
)~";
}

/// The designer's tabs, as large as in a window of 1366×768.
class Bench {
public:
    Bench(const std::string& text, int tab) : m_document(text), m_tabs(m_document)
    {
        m_tabs.resize(1240, 680);
        m_tabs.show();
        the<QTabBar>("designTabs").setCurrentIndex(tab);
        settle();
    }

    template <typename Widget>
    Widget& the(const char* name)
    {
        return *m_tabs.findChild<Widget*>(name);
    }

    void click(const char* canvasName, board::Point point)
    {
        auto& canvas = the<BoardCanvas>(canvasName);
        const QPointF at = canvas.toWidget(point);
        for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
            QMouseEvent event(type, at, at, Qt::LeftButton, {}, {});
            QApplication::sendEvent(&canvas, &event);
        }
    }

    /// Times `edit` with all the drawing that follows, and undoes it unseen.
    template <typename Edit>
    void run(benchmark::State& state, const Edit& edit)
    {
        for ([[maybe_unused]] auto round : state) {
            edit(m_document.sketch()->board()[board::Site(15 * 32 + 15)]);
            settle();
            state.PauseTiming();
            if (m_document.history().index() != 1 || !m_document.game())
                return state.SkipWithError("The edit was not made.");
            m_document.history().undo();
            settle();
            state.ResumeTiming();
        }
    }

private:
    /// A layout is asked for first, and a repaint then.
    static void settle()
    {
        for (int pass = 0; pass < 3; ++pass)
            QApplication::processEvents();
    }

    editor::Document m_document;
    Workbench m_tabs;
};

void useTool(benchmark::State& state, const std::string& text, const char* tool)
{
    Bench bench(text, 1);
    bench.the<QAbstractButton>(tool).click();
    bench.run(state, [&](const board::SiteInfo& cell) { bench.click("boardCanvas", cell.centre); });
}

void resize(benchmark::State& state, const std::string& text)
{
    Bench bench(replaced(text, "size = 32", "columns = 31, rows = 32"), 1);
    bench.run(state, [&](const board::SiteInfo& /*cell*/) { bench.the<QSpinBox>("length:columns").stepUp(); });
}

void setOut(benchmark::State& state, const std::string& text)
{
    Bench bench(text, 2);
    bench.run(state, [&](const board::SiteInfo& cell) { bench.click("piecesCanvas", cell.centre); });
}

void direction(benchmark::State& state, const std::string& text)
{
    Bench bench(text, 2);
    bench.the<QAbstractButton>("piecePage:1").click();
    QApplication::processEvents();
    const board::Point corner = (*bench.the<BoardCanvas>("directionDiagram").board())[board::Site(1)].centre;
    bench.run(state, [&](const board::SiteInfo& /*cell*/) { bench.click("directionDiagram", corner); });
}

} // namespace
} // namespace tafla::gui::design

int main(int argc, char** argv)
{
    using namespace tafla::gui::design;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    tafla::gui::applyTheme(tafla::gui::Shade::Light);
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    for (const auto& [name, text] : {std::pair{"chess/", wideChess()}, {"crowd/", crowdedHexagons()}}) {
        for (const char* tool : {"tool:brush", "tool:hole", "tool:wall"})
            benchmark::RegisterBenchmark((name + std::string(tool + 5)).c_str(), useTool, text, tool);
        benchmark::RegisterBenchmark((name + std::string("start")).c_str(), setOut, text);
        benchmark::RegisterBenchmark((name + std::string("direction")).c_str(), direction, text);
    }
    benchmark::RegisterBenchmark("crowd/resize", resize, crowdedHexagons());
    benchmark::RunSpecifiedBenchmarks();
}
