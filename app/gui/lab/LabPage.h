// A page of tabs about one game, which is chosen in its heading.
#pragma once

#include "gui/lab/Subject.h"

#include <QWidget>

#include <functional>

class QTabWidget;

namespace tafla::gui {
class Host;
}

namespace tafla::gui::lab {

/// It has no widgets until it is first shown. Until a game is chosen, it takes that of the match.
class LabPage final : public QWidget {
    Q_OBJECT

public:
    static LabPage* makeTestPage(Subject& subject, Host& host);
    static LabPage* makeOpponentsPage(Subject& subject, Host& host);

    /// On the Opponents page. It turns to the game that the opponent was made for, if the library has it.
    void openOpponent(const QString& file);

protected:
    void showEvent(QShowEvent* event) override;

private:
    LabPage(Subject& subject, Host& host, QString title, QString subtitle, std::function<void(QTabWidget&)> addTabs);
    void makeWidgets();

    Subject& m_subject;
    Host& m_host;
    QString m_title;
    QString m_subtitle;
    std::function<void(QTabWidget&)> m_addTabs;
};

} // namespace tafla::gui::lab
