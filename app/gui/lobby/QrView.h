// A link as a QR code.
#pragma once

#include <QWidget>

namespace tafla::gui {

class QrView final : public QWidget {
public:
    explicit QrView(int side);
    void setLink(const QString& link);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_link;
    QStringList m_rows;
};

} // namespace tafla::gui
