// Looks for words in a text, as they are typed.
#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace tafla::gui::design {

/// It ignores case, and goes on from the other end.
class FindBar final : public QWidget {
    Q_OBJECT

public:
    /// Its keys work anywhere in `page`.
    FindBar(QPlainTextEdit& text, QWidget* page);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Way : std::uint8_t { Here, Next, Previous };

    void begin();
    void search(Way way);

    QPlainTextEdit& m_text;
    QLineEdit* m_wanted;
    QLabel* m_outcome;
};

} // namespace tafla::gui::design
