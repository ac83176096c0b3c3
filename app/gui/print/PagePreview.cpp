#include "gui/print/PagePreview.h"

#include "gui/Background.h"
#include "gui/Parts.h"
#include "publish/Illustrator.h"
#include "publish/Output.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QWheelEvent>

#include <algorithm>

namespace tafla::gui {

PagePreview::PagePreview()
    : m_sheet(makeLabel({}, "muted")),
      m_number(makeLabel({}, "muted")),
      m_back(makeButton("previousPage", tr("Previous"))),
      m_forward(makeButton("nextPage", tr("Next")))
{
    m_sheet->setObjectName("preview");
    m_sheet->setAccessibleName(tr("Preview"));
    m_sheet->setAlignment(Qt::AlignCenter);
    m_sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_sheet->setMinimumSize(300, 300);
    m_number->setObjectName("pageNumber");
    m_number->setAlignment(Qt::AlignCenter);
    m_number->setMinimumWidth(140);

    auto* turning = new QHBoxLayout;
    turning->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_back, m_number, m_forward})
        turning->addWidget(widget);
    turning->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_sheet, 1);
    layout->addLayout(turning);

    for (const auto& [button, key, step] : {std::tuple{m_back, Qt::Key_PageUp, -1}, {m_forward, Qt::Key_PageDown, 1}}) {
        button->setAutoDefault(false);
        button->setShortcut(key);
        button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, this, [this, by = step] { turnTo(m_page + by); });
    }
}

void PagePreview::showBooklet(std::shared_ptr<const publish::Booklet> booklet, bool fromTheFront)
{
    const int pages = static_cast<int>(booklet->pages.size());
    const auto painting = [booklet](int page, QSize size) {
        QImage image = publish::pageImage(*booklet, page, size);
        // White paper needs an edge in a light window.
        QPainter painter(&image);
        painter.setPen(QColor(176, 180, 190));
        painter.drawRect(image.rect().adjusted(0, 0, -1, -1));
        painter.end();
        return image;
    };
    present(painting, pages, fromTheFront ? 0 : m_page);
}

void PagePreview::showDiagram(const rules::GamePtr& game, const publish::Diagram& diagram)
{
    const auto painting = [game, diagram](int /*page*/, QSize size) {
        const publish::Illustrator illustrator(game);
        const QSizeF fitted = illustrator.extentOf(diagram).size().scaled(size, Qt::KeepAspectRatio);
        return illustrator.image(diagram, static_cast<int>(std::max(fitted.width(), fitted.height())));
    };
    present(painting, 1, 0);
}

void PagePreview::showMessage(const QString& text)
{
    present({}, 0, 0);
    m_sheet->setText(text);
}

void PagePreview::present(Painting painting, int pages, int page)
{
    m_painting = std::move(painting);
    m_pages = pages;
    turnTo(page);
}

void PagePreview::turnTo(int page)
{
    m_page = std::clamp(page, 0, std::max(m_pages - 1, 0));
    m_number->setText(tr("Page %1 of %2").arg(m_page + 1).arg(m_pages));
    m_back->setEnabled(m_page > 0);
    m_forward->setEnabled(m_page + 1 < m_pages);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_back, m_number, m_forward})
        widget->setVisible(m_pages > 1);
    layout()->activate();
    redraw();
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/)
{
    redraw();
}

void PagePreview::wheelEvent(QWheelEvent* event)
{
    m_wheel += event->angleDelta().y();
    if (const int steps = m_wheel / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheel = 0;
        turnTo(m_page - steps);
    }
}

void PagePreview::redraw()
{
    m_stale = m_drawing;
    if (m_drawing || !m_painting)
        return;
    m_drawing = true;
    const double density = devicePixelRatioF();
    inBackground(
        this, [painting = m_painting, page = m_page, size = m_sheet->size() * density] { return painting(page, size); },
        [this, density](QImage image) {
            m_drawing = false;
            if (m_stale)
                return redraw();
            image.setDevicePixelRatio(density);
            m_sheet->setPixmap(QPixmap::fromImage(std::move(image)));
        });
}

} // namespace tafla::gui
