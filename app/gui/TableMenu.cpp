#include "gui/TableMenu.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/UserFiles.h"

#include <QFileInfo>
#include <QMenu>

namespace tafla::gui {

void offerTables(QWidget* button, const std::function<void(const QString&)>& chosen)
{
    auto* menu = new QMenu(button);
    menu->setObjectName("savedTables");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& file : tableFiles())
        menu->addAction(withoutShortcuts(QFileInfo(file).completeBaseName()), button, [chosen, file] { chosen(file); });
    menu->addSeparator();
    menu->addAction(toQString(Message("gui", "Another file…")), button, [button, chosen] {
        askForPath(button, toQString(Message("gui", "Open a table")),
                   toQString(Message("gui", "Tables (*.tafla-table)")), PathKind::File, chosen);
    });
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

} // namespace tafla::gui
