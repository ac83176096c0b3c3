// Temporary: lets the page link until the widgets of canvas/ have their code.
#include "gui/design/StandIns.h"

#include "gui/Parts.h"
#include "gui/design/BlockForm.h"
#include "gui/design/Controls.h"
#include "gui/design/canvas/BoardTab.h"
#include "gui/design/canvas/DirectionPicker.h"
#include "gui/design/canvas/PiecesTab.h"
#include "gui/design/canvas/SitePicker.h"
#include "gui/design/canvas/TestTab.h"

namespace tafla {

Result<std::string> editor::embedPicture(const QString&, int)
{
    return fail(Message::verbatim("Not available yet."));
}
QString editor::picturePatterns()
{
    return "*";
}

namespace gui::design {

BoardTab::BoardTab(editor::Document& document)
{
    addScrollingColumn(makeColumn(this))->addWidget(new BlockForm(document, editor::Path("board"), "board"));
}
bool BoardTab::reveal(const editor::Path& path)
{
    return static_cast<BlockForm*>(findChild<QWidget*>("blockForm"))->reveal(path);
}
PiecesTab::PiecesTab(editor::Document& document)
{
    addScrollingColumn(makeColumn(this))->addWidget(new BlockForm(document, {}, "game", {.only = {"pieces"}}));
}
bool PiecesTab::reveal(const editor::Path& path)
{
    return static_cast<BlockForm*>(findChild<QWidget*>("blockForm"))->reveal(path);
}
TestTab::TestTab(editor::Document&) {}
bool TestTab::reveal(const editor::Path&)
{
    return false;
}
DirectionPicker::DirectionPicker(editor::Document&, editor::Path) {}
SitePicker::SitePicker(editor::Document&, editor::Path) {}
SitePicker::SitePicker(editor::Document&, std::string, bool) {}

} // namespace gui::design
} // namespace tafla
