#include "gui/replay/AnalysisCard.h"

#include "ai/Opponents.h"
#include "device/QtText.h"
#include "gui/OpponentList.h"
#include "gui/Parts.h"
#include "gui/UserFiles.h"
#include "gui/lab/EngineDialog.h"
#include "study/Appraiser.h"
#include "study/Verdict.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QThread>

#include <mutex>

namespace tafla::gui::replay {
namespace {

using namespace std::chrono_literals;

constexpr const char* analysisTimeKey = "replay/time";
constexpr std::chrono::milliseconds liveTime = 3s;
constexpr std::size_t longestLiveLine = 6;

QString judgeKey(const rules::Game& game)
{
    return "replay/judges/" + QString::fromStdString(game.description().name).toUtf8().toPercentEncoding();
}

Opinion opinionFrom(rules::Cursor cursor, const study::Appraisal& appraisal)
{
    const rules::Game& game = cursor.game();
    Opinion opinion;
    const board::SeatSet own = game.traits().teams[appraisal.seat.index()];
    for (int seat = 0; seat < game.seatCount() && study::sidesOf(game).size() <= 2; ++seat)
        opinion.chances.push_back(own.contains(board::Seat(seat)) ? appraisal.chance : 1 - appraisal.chance);
    if (!appraisal.line.empty()) {
        opinion.move = appraisal.line.front();
        opinion.bestMove = study::drawingsOf(cursor, appraisal.line.front());
    }
    for (record::Drawing& drawing : opinion.bestMove)
        drawing.colour = record::Drawing::Colour::Blue;
    QStringList moves;
    for (const rules::Move move : std::span(appraisal.line).first(std::min(appraisal.line.size(), longestLiveLine))) {
        moves << QString::fromStdString(record::writtenMove(cursor, move));
        cursor.play(move);
    }
    const bool decided = appraisal.proof && appraisal.proof->kind != ai::Proof::Kind::Draw;
    const QString seat = seatName(game, appraisal.seat);
    const QString verdict =
        !decided ? AnalysisCard::tr("%1 %2%").arg(seat, QString::number(study::percentOf(appraisal.chance)))
        : appraisal.proof->kind == ai::Proof::Kind::Win ? AnalysisCard::tr("%1 wins").arg(seat)
                                                        : AnalysisCard::tr("%1 loses").arg(seat);
    opinion.text = moves.empty() ? verdict : verdict + " · " + moves.join(' ');
    return opinion;
}

} // namespace

/// It lasts from position to position, so that an engine starts once. Its process belongs to no thread.
struct AnalysisCard::LiveJudge {
    std::mutex mutex;
    std::optional<study::Appraiser> appraiser;
};

AnalysisCard::AnalysisCard()
    : m_judges(makeComboBox("judge", tr("Who analyses"))),
      m_times(makeComboBox("analysisTime", tr("Time for each position"))),
      m_start(makeButton("analyse", {}, {}, "primary")),
      m_bar(new QProgressBar),
      m_live(new QCheckBox(tr("&Live"))),
      m_line(makeLabel({}, "muted"))
{
    for (const std::chrono::milliseconds time : {100ms, study::usualAnalysisTime, 1000ms, 3000ms, 10'000ms})
        m_times->addItem(tr("%1 s").arg(QLocale().toString(std::chrono::duration<double>(time).count())),
                         static_cast<int>(time.count()));
    const int usual = static_cast<int>(study::usualAnalysisTime.count());
    m_times->setCurrentIndex(std::max(m_times->findData(userSettings().value(analysisTimeKey, usual).toInt()), 0));
    m_times->setFixedWidth(fontMetrics().horizontalAdvance(m_times->itemText(0)) + 48);
    m_times->setToolTip(m_times->accessibleName());
    m_judges->setToolTip(m_judges->accessibleName());
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("How far the analysis is"));
    m_live->setObjectName("live");
    m_live->setFocusPolicy(Qt::TabFocus);
    m_live->setToolTip(tr("Shows the computer's move in every position that you visit. Key: L. B plays that move."));
    m_line->setObjectName("liveLine");
    m_line->setWordWrap(false);
    m_line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* whole = new QHBoxLayout;
    whole->addWidget(m_judges, 1);
    whole->addWidget(m_times);
    whole->addWidget(m_start);
    auto* live = new QHBoxLayout;
    live->addWidget(m_live);
    live->addWidget(m_line, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(whole);
    column->addWidget(m_bar);
    column->addLayout(live);
    showRunning(false);

    connect(m_start, &QPushButton::clicked, this,
            [this] { m_analysing.isRunning() ? m_analysing.abandon() : analyse(); });
    connect(&m_analysing, &Errand::runningChanged, this, &AnalysisCard::showRunning);
    connect(m_judges, &QComboBox::activated, this, &AnalysisCard::chooseJudge);
    connect(m_times, &QComboBox::activated, this,
            [this] { userSettings().setValue(analysisTimeKey, m_times->currentData()); });
    connect(m_live, &QCheckBox::toggled, this, &AnalysisCard::askAboutPosition);
}

void AnalysisCard::setDocument(Document* document)
{
    m_analysing.abandon();
    m_document = document;
    m_liveJudge.reset();
    if (document) {
        listJudges(userSettings().value(judgeKey(*document->game())).toString());
        connect(document, &Document::moved, this, [this, asked = std::pair(-1, std::uint64_t())]() mutable {
            // Typing a comment is no reason to think again.
            const std::pair here(m_document->node(), m_document->walker().cursor().hash());
            if (std::exchange(asked, here) != here)
                askAboutPosition();
        });
    }
    askAboutPosition();
}

void AnalysisCard::listJudges(const QString& chosen)
{
    m_judges->clear();
    for (const ListedOpponent& opponent : opponentsFor(*m_document->game())) {
        if (opponent.name != "random")
            m_judges->addItem(opponent.title, opponent.name);
    }
    const int row = m_judges->findData(chosen);
    m_judges->setCurrentIndex(row >= 0 ? row : m_judges->findData(QString::fromUtf8(ai::defaultOpponent)));
    m_judges->addItem(tr("Add an engine…"), QString());
}

void AnalysisCard::chooseJudge()
{
    const rules::GamePtr game = m_document->game();
    const auto use = [this, game](const QString& name) {
        userSettings().setValue(judgeKey(*game), name);
        m_liveJudge.reset();
        if (m_document)
            listJudges(name);
        askAboutPosition();
    };
    if (const QString name = m_judges->currentData().toString(); !name.isEmpty())
        return use(name);
    listJudges(userSettings().value(judgeKey(*game)).toString());
    lab::askForEngine(this, [game, use](const QString& name) {
        rememberEngine(*game, name);
        use(name);
    });
}

void AnalysisCard::analyse()
{
    const Result<study::Contestant> judge = study::Contestant::named(m_judges->currentData().toString().toStdString());
    if (!judge) {
        emit failed(judge.error());
        return;
    }
    const ai::Limits limits{.time = std::chrono::milliseconds(m_times->currentData().toInt())};
    m_bar->setRange(0, 0);
    m_analysing.start(
        [this, record = m_document->record(), judge = *judge, limits](const Errand::Line& line) -> Errand::Deed {
            // One core is left for the window, and every thread has a search's memory of its own.
            const int threads = std::clamp(QThread::idealThreadCount() - 1, 1, 4);
            const auto soFar = [&](const study::Analysis& analysis) {
                line.tell([this, analysis] { emit progressed(analysis); });
            };
            Message firstStage;
            const auto progress = [&](const study::Progress& now) {
                firstStage = firstStage.empty() ? now.stage : firstStage;
                line.tell([this, done = now.done + (now.stage == firstStage ? 0 : now.total), total = 2 * now.total] {
                    m_bar->setRange(0, static_cast<int>(total));
                    m_bar->setValue(static_cast<int>(done));
                });
            };
            return [this, record,
                    analysis = study::analyse(record, {judge, limits, soFar},
                                              {.threads = threads, .stop = line.stop, .progress = progress})] {
                if (analysis)
                    m_document->annotate(record, *analysis);
                else
                    emit failed(analysis.error());
            };
        });
}

void AnalysisCard::showRunning(bool running)
{
    m_start->setText(running ? tr("Stop") : tr("&Analyse"));
    m_bar->setVisible(running);
    m_judges->setEnabled(!running);
    m_times->setEnabled(!running);
    if (!running)
        emit progressed({});
}

void AnalysisCard::toggleLive()
{
    m_live->toggle();
}

void AnalysisCard::setOpinion(Opinion opinion)
{
    m_opinion = std::move(opinion);
    m_line->setText(m_opinion.text);
    m_line->setToolTip(plainToolTip(m_opinion.text));
    emit opinionChanged();
}

void AnalysisCard::askAboutPosition()
{
    m_asking.abandon();
    setOpinion({});
    if (!m_live->isChecked())
        m_liveJudge.reset();
    if (!m_document || !m_live->isChecked() || !isVisible() || m_document->walker().cursor().outcome().over)
        return;
    if (!m_liveJudge)
        m_liveJudge = std::make_shared<LiveJudge>();
    m_line->setText(tr("Thinking…"));
    m_asking.start([this, judge = m_liveJudge, name = m_judges->currentData().toString().toStdString(),
                    cursor = m_document->walker().cursor()](const Errand::Line& line) -> Errand::Deed {
        const std::scoped_lock lock(judge->mutex);
        const auto tell = [&](const study::Appraisal& appraisal) {
            line.tell([this, opinion = opinionFrom(cursor, appraisal)] { setOpinion(opinion); });
        };
        const auto think = [&]() -> Result<study::Appraisal> {
            if (!judge->appraiser) {
                const Result<study::Contestant> named = study::Contestant::named(name);
                auto made = named ? study::Appraiser::make(*named, cursor.sharedGame(), 0, {}) : fail(named.error());
                if (!made)
                    return fail(made.error());
                judge->appraiser = std::move(*made);
            }
            judge->appraiser->setStop(line.stop);
            return judge->appraiser->appraise(rules::Cursor(cursor), {.time = liveTime}, tell);
        };
        const Result<study::Appraisal> appraisal = think();
        if (appraisal)
            tell(*appraisal);
        return [this, fault = appraisal ? Message() : appraisal.error()] {
            if (fault.empty())
                return;
            m_live->setChecked(false);
            emit failed(fault);
        };
    });
}

void AnalysisCard::showEvent(QShowEvent* /*event*/)
{
    askAboutPosition();
}

void AnalysisCard::hideEvent(QHideEvent* /*event*/)
{
    m_asking.abandon();
}

} // namespace tafla::gui::replay
