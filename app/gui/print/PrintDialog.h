// Previews what can be printed of a game, and sends it to a file or a printer.
#pragma once

#include "gui/print/PrintForm.h"
#include "publish/Output.h"

#include <QDialog>

#include <functional>
#include <optional>

class QLabel;
class QProgressBar;
class QPushButton;

namespace tafla::gui {

class Notice;
class PagePreview;

class PrintDialog final : public QDialog {
    Q_OBJECT

public:
    PrintDialog(const rules::Cursor& position, QWidget* parent);
    ~PrintDialog() override;

private:
    using Delivery = std::function<Result<>(const publish::Progress&)>;

    void refresh();
    void adaptButtons();
    void askForFile();
    void save(const QString& file);
    void askForPrinter();
    /// In the background, with a progress bar. `success` is shown afterwards.
    void deliver(Delivery delivery, const QString& success);

    rules::GamePtr m_game;
    publish::Diagram m_diagram;
    std::shared_ptr<const publish::RuleBook> m_book;
    Message m_bookFault;
    std::shared_ptr<const publish::Booklet> m_booklet; // Null while it is being made, and for a diagram.
    std::optional<PrintChoice::Product> m_previewed;
    std::stop_source m_writing;
    std::stop_source m_making;
    std::stop_source m_delivering;
    bool m_busy = false;

    PrintForm* m_form;
    PagePreview* m_preview;
    QLabel* m_summary;
    Notice* m_problem;
    Notice* m_done;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    QPushButton* m_save;
    QPushButton* m_print;
};

} // namespace tafla::gui
