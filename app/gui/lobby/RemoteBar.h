// Above the board of a match on a server: the connection, the links, and offers with their answers.
#pragma once

#include "net/remote/RemoteMatch.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tafla::gui {

class Host;
class IconView;
class Notice;
class QrView;

class RemoteBar final : public QWidget {
    Q_OBJECT

public:
    explicit RemoteBar(Host& host);

private:
    using Deed = net::RemoteMatch::Deed;

    QPushButton* makeDeedButton(Deed deed, const char* name, const QString& text, const char* role = nullptr);
    void adoptMatch();
    void askToResign();
    void copy(const QString& link, const QString& remark);
    void refresh();

    Host& m_host;
    QPointer<net::RemoteMatch> m_match;
    std::map<Deed, QPushButton*> m_deeds;
    IconView* m_light;
    QLabel* m_state;
    QLabel* m_offer;
    QLabel* m_invitation;
    QrView* m_code;
    QPushButton* m_personal;
    Notice* m_remark;
    Notice* m_refusal;
};

} // namespace tafla::gui
