// Asks a computer about the whole game, or as one steps, about each position.
#pragma once

#include "gui/Errand.h"
#include "gui/replay/Document.h"

#include <QPointer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace tafla::gui::replay {

/// What the computer thinks of the position that is shown.
struct Opinion {
    std::vector<double> chances; ///< By seat. Empty if it knows only the mover's, of more than two sides.
    std::vector<record::Drawing> bestMove;
    std::optional<rules::Move> move;
    QString text;
};

class AnalysisCard final : public QWidget {
    Q_OBJECT

public:
    AnalysisCard();

    void setDocument(Document* document);
    const Opinion& opinion() const { return m_opinion; }
    void toggleLive();

signals:
    /// Empty when the analysis has ended.
    void progressed(const tafla::study::Analysis& soFar);
    void opinionChanged();
    void failed(const tafla::base::Message& problem);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct LiveJudge;

    void listJudges(const QString& chosen);
    void chooseJudge();
    void analyse();
    void showRunning(bool running);
    void askAboutPosition();
    void setOpinion(Opinion opinion);

    QPointer<Document> m_document;
    Opinion m_opinion;
    std::shared_ptr<LiveJudge> m_liveJudge;
    QComboBox* m_judges;
    QComboBox* m_times;
    QPushButton* m_start;
    QProgressBar* m_bar;
    QCheckBox* m_live;
    QLabel* m_line;
    Errand m_analysing;
    Errand m_asking;
};

} // namespace tafla::gui::replay
