// The choice of the language that the window speaks.
#pragma once

#include <QMenu>

namespace tafla::gui {

class LanguageMenu final : public QMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* parent);

    /// Makes the choice the default locale, which translations follow. Call it before they are installed.
    static void applyChoice();

private:
    void fill();
    void offer(const QString& language, const QString& title, const QString& confirmation);
};

} // namespace tafla::gui
