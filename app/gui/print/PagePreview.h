// Shows the pages of a booklet one at a time, or a diagram.
#pragma once

#include "publish/Booklet.h"
#include "publish/Diagram.h"

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace tafla::gui {

class PagePreview final : public QWidget {
    Q_OBJECT

public:
    PagePreview();

    void showBooklet(std::shared_ptr<const publish::Booklet> booklet, bool fromTheFront);
    void showDiagram(const rules::GamePtr& game, const publish::Diagram& diagram);
    void showMessage(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    using Painting = std::function<QImage(int page, QSize size)>;

    void present(Painting painting, int pages, int page);
    void turnTo(int page);
    void redraw();

    QLabel* m_sheet;
    QLabel* m_number;
    QPushButton* m_back;
    QPushButton* m_forward;
    Painting m_painting;
    int m_pages = 0;
    int m_page = 0;
    int m_wheel = 0;
    bool m_drawing = false; // One page is drawn at a time, and only the newest wish counts.
    bool m_stale = false;
};

} // namespace tafla::gui
