#include "gui/design/Watch.h"

#include <QEvent>
#include <QWidget>

namespace tafla::gui::design {
namespace {

class Watcher final : public QObject {
public:
    Watcher(QWidget* view, std::function<void()> refresh) : QObject(view), m_view(view), m_refresh(std::move(refresh))
    {
        view->installEventFilter(this);
    }

    void noteChange()
    {
        m_stale = !m_view->isVisible();
        if (!m_stale)
            m_refresh();
    }

protected:
    bool eventFilter(QObject* /*view*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show && std::exchange(m_stale, false))
            m_refresh();
        return false;
    }

private:
    QWidget* m_view;
    std::function<void()> m_refresh;
    bool m_stale = true;
};

} // namespace

void watch(QWidget* view, editor::Document& document, std::function<void()> refresh, Watched what)
{
    auto* watcher = new Watcher(view, std::move(refresh));
    // Every change of the text also changes the findings.
    const auto signal = what == Watched::Text ? &editor::Document::changed : &editor::Document::findingsChanged;
    QObject::connect(&document, signal, watcher, &Watcher::noteChange);
}

} // namespace tafla::gui::design
