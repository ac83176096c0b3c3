#include "gui/SaveDialog.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace tafla::gui {

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const QString& filter,
                    std::function<void(const QString&)> chosen)
{
    auto* dialog = new QFileDialog(parent, title, suggested, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggested).suffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& selected) {
        static const QRegularExpression extension(R"(\*\.([\w-]+))");
        if (const QRegularExpressionMatch found = extension.match(selected); found.hasMatch())
            dialog->setDefaultSuffix(found.captured(1));
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    dialog->open();
}

} // namespace tafla::gui
