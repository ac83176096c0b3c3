// The button that starts long work, which then shows how far it is and can be stopped.
#pragma once

#include "base/Result.h"
#include "gui/Errand.h"
#include "study/Work.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace tafla::gui {
class Notice;
}

namespace tafla::gui::lab {

class RunBar final : public QWidget {
    Q_OBJECT

public:
    /// `name` is the button's object name. Its other parts add "Stop", "Stage" and "Problem" to it.
    RunBar(const char* name, const QString& title);

    /// `work(job, tell)` runs in another thread and gives a Result. Its value goes to `done`, even after Stop, and its
    /// refusal is shown.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        begin([this, work = std::move(work), done = std::move(done)](const Errand::Line& line) -> Errand::Deed {
            return [this, done, result = work(jobOn(line), line.tell)] {
                if (result)
                    done(*result);
                else
                    showProblem(result.error());
            };
        });
    }

    /// Stops the work, and hears no more of it.
    void abandon();
    void showProblem(const Message& problem);

signals:
    void asked();

private:
    void begin(std::function<Errand::Deed(const Errand::Line&)> work);
    study::Job jobOn(const Errand::Line& line);
    void showProgress(const study::Progress& progress);
    void showRunning(bool running);

    QPushButton* m_start;
    QPushButton* m_stop;
    QProgressBar* m_bar;
    QLabel* m_stage;
    Notice* m_problem;
    Errand m_errand;
};

} // namespace tafla::gui::lab
