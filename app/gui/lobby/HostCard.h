// Starts and stops a server in the window, and shows how to reach it.
#pragma once

#include <QUrl>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace tafla::net {
class Hosting;
}

namespace tafla::gui {

class QrView;

class HostCard final : public QWidget {
    Q_OBJECT

public:
    HostCard();
    ~HostCard() override;

    /// The way from this computer to that server, which is a shorter one if it is hosted here.
    QUrl wayTo(const QUrl& server) const;
    /// Whether that is where the server would be, if it were started.
    bool wouldHost(const QUrl& server) const;
    /// While it hosts, it asks first, and closes the window itself if the user agrees.
    bool mayClose();

signals:
    void started(const QUrl& server);
    void stopped(const QUrl& server);
    void troubled(const QString& why);

private:
    void start();
    void stop();
    void refresh();

    std::unique_ptr<net::Hosting> m_hosting;
    QUrl m_own;
    QUrl m_others;
    QrView* m_code;
    QLabel* m_heading;
    QLabel* m_words;
    QCheckBox* m_shared;
    QSpinBox* m_port;
    QPushButton* m_start;
    QPushButton* m_stop;
    QPushButton* m_teacher;
};

} // namespace tafla::gui
