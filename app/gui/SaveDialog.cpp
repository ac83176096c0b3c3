#include "gui/SaveDialog.h"

#include <QFileDialog>

namespace tafla::gui {

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const QString& filter,
                    std::function<void(const QString&)> chosen)
{
    auto* dialog = new QFileDialog(parent, title, suggested, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggested).suffix());
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    dialog->open();
}

} // namespace tafla::gui
