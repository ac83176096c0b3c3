// What the reports of playtests, comparisons and tournaments are put together from.
#pragma once

#include "study/Report.h"

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;
class QTableWidget;
class QVBoxLayout;

namespace tafla::gui {
class Notice;
}

namespace tafla::gui::lab {

/// A heading with buttons that save the report, over a scrolling sheet. Until it is begun, it shows an invitation.
class ReportSheet : public QWidget {
    Q_OBJECT

public:
    /// They give a file's text.
    struct Exports {
        std::function<std::string()> html;
        std::function<std::string()> csv;
    };

    explicit ReportSheet(const QString& invitation);

    /// Empties the sheet, and returns its layout. Without exports the report cannot be saved yet.
    QVBoxLayout* begin(const QString& title, const QString& subtitle, Exports exports = {});
    void showProblem(const Message& problem);

private:
    void save(const QString& suffix, const QString& filter, const std::function<std::string()>& text);

    QLabel* m_title;
    QLabel* m_subtitle;
    QWidget* m_buttons;
    Notice* m_problem;
    QVBoxLayout* m_sheet = nullptr;
    Exports m_exports;
};

/// A card under a caption.
void addFigure(QBoxLayout* into, const QString& caption, QWidget* figure);
void addFindings(QBoxLayout* into, std::span<const study::Finding> findings);
/// Makes it as high as its rows, since the sheet scrolls.
void fitToRows(QTableWidget& table);

} // namespace tafla::gui::lab
