#include "gui/design/Templates.h"

#include <QFile>

/// A static library's resources are dropped by the linker unless something names them, outside any namespace.
static void registerTemplates()
{
    Q_INIT_RESOURCE(templates);
}

namespace tafla::gui::design {
namespace {

std::string templateText(const QString& name)
{
    QFile file(":/templates/" + name + ".tafla");
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace

std::vector<Template> templates()
{
    registerTemplates();
    return {
        {Message("design", "Blank board"), templateText("blank")},
        {Message("design", "Line"), templateText("line")},
        {Message("design", "Capture"), templateText("capture")},
        {Message("design", "Race"), templateText("race")},
        {Message("design", "Territory"), templateText("territory")},
        {Message("design", "Connection"), templateText("connection")},
    };
}

} // namespace tafla::gui::design
