// Event mode's window: it fills the screen, and stays until an operator leaves it.
#pragma once

#include "table/event/Event.h"

#include <QWidget>

class QHBoxLayout;

namespace tafla::gui {

class Banner;
class BoardView;
class OperatorPanel;

/// Where the window keeps its event.
std::filesystem::path eventFile();

class EventScreen final : public QWidget {
    Q_OBJECT

public:
    /// Shows itself, and keeps all input from `parent`. It has a session of its own, and deletes itself when left.
    /// The clock must outlive it.
    EventScreen(QWidget* parent, const device::Catalogue& catalogue, table::EventState state,
                const base::Clock& clock = base::steadyClock());
    ~EventScreen() override;

    table::Session& session() { return m_session; }

signals:
    /// Its devices are free again. `problem` is empty unless the event could not be marked as over.
    void left(const tafla::base::Message& problem);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void adoptTable();
    void addCount(const QString& name, const QString& label, const QIcon& icon);
    void refresh();
    void touch(board::Site site);
    void leave();

    table::Session m_session;
    table::Event m_event;
    QTimer m_ticker;
    bool m_simulated = false;
    bool m_leaving = false;
    QWidget* m_stage;
    Banner* m_title;
    Banner* m_icon;
    Banner* m_headline;
    Banner* m_detail;
    Banner* m_status;
    QWidget* m_question;
    BoardView* m_board;
    QHBoxLayout* m_tally;
    std::vector<Banner*> m_counts; // By seat, then draws and games.
    std::vector<QIcon> m_seatIcons;
    OperatorPanel* m_panel;
};

} // namespace tafla::gui
