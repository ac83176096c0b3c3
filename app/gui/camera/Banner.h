// Words as large as their room allows.
#pragma once

#include "gui/Theme.h"

#include <QWidget>

namespace tafla::gui {

class Banner final : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    /// A line is at most `share` of the banner's height. The text is never read as HTML.
    Banner(const char* name, double share, QFont::Weight weight, Qt::Alignment alignment = Qt::AlignCenter);

    QString text() const { return m_text; }
    void setText(const QString& text, Ink ink = Ink::Text);
    /// A square picture instead of words.
    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double m_share;
    QFont::Weight m_weight;
    Qt::Alignment m_alignment;
    QString m_text;
    Ink m_ink = Ink::Text;
    QIcon m_icon;
};

} // namespace tafla::gui
