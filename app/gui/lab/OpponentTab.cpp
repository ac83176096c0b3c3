#include "gui/lab/OpponentTab.h"

#include "device/QtText.h"
#include "gui/Host.h"
#include "gui/OpponentList.h"
#include "gui/Parts.h"
#include "gui/lab/Fields.h"
#include "gui/lab/PositionPane.h"
#include "gui/lab/ThinkingForm.h"
#include "gui/lab/TuneCard.h"
#include "gui/lab/WeightsForm.h"
#include "rules/Scripted.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>

namespace tafla::gui::lab {
namespace {

QString opponentSuffix()
{
    return QString::fromUtf8(ai::opponentExtension.data(), ai::opponentExtension.size());
}

QString freeFileFor(const ai::Design& design)
{
    QString stem = QString::fromStdString(design.game + ' ' + design.name).left(80).toLower();
    stem.replace(QRegularExpression("[^\\p{L}\\p{N}]+"), "-");
    const QDir folder(opponentFolder());
    QString file = stem + opponentSuffix();
    for (int number = 2; folder.exists(file); ++number)
        file = stem + '-' + QString::number(number) + opponentSuffix();
    return folder.filePath(file);
}

} // namespace

OpponentTab::OpponentTab(Subject& subject, Host& host)
    : m_subject(subject),
      m_host(host),
      m_saved(makeComboBox("savedOpponents", tr("Open an opponent"))),
      m_name(new QLineEdit),
      m_save(makeButton("saveOpponent", tr("Save"), {}, "primary")),
      m_problem(new Notice("opponentProblem", Notice::Kind::Problem)),
      m_thinking(new ThinkingForm),
      m_position(new PositionPane(subject, host)),
      m_value(makeLabel({}, "name")),
      m_tune(new TuneCard)
{
    m_problem->allowDismissing();
    m_value->setObjectName("positionValue");
    QHBoxLayout* row = layOutTab(this);
    QVBoxLayout* card = addCard(row);
    card->addLayout(makeFileRow());
    card->addWidget(m_thinking);
    card->addWidget(m_problem);
    m_weightsSlot = addScrollingColumn(card);
    auto* side = new QVBoxLayout;
    side->addWidget(m_position, 1);
    side->addWidget(m_value);
    addCard(side)->addWidget(m_tune);
    row->addLayout(side);
    row->setStretch(0, 2);
    row->setStretch(1, 1);

    connect(m_thinking, &ThinkingForm::changed, this, &OpponentTab::takeEdits);
    connect(m_position, &PositionPane::changed, this, &OpponentTab::showValue);
    connect(m_tune, &TuneCard::asked, this, [this] { m_tune->tune(m_game, m_design); });
    connect(m_tune, &TuneCard::tuned, this, [this](const ai::Design& tuned) {
        m_weights->setWeights(ai::weightsOf(tuned, m_game).value_or(m_weights->weights()));
        takeEdits();
        m_design.clearLead = tuned.clearLead;
        showValue();
    });
    connect(&subject, &Subject::changed, this, &OpponentTab::adoptGame);
    adoptGame();
}

QLayout* OpponentTab::makeFileRow()
{
    m_saved->setPlaceholderText(tr("New or open…"));
    m_saved->setMinimumContentsLength(12);
    m_name->setObjectName("opponentName");
    m_name->setAccessibleName(tr("The opponent's name"));
    m_name->setMaxLength(60);
    m_save->setShortcut(QKeySequence::Save);
    QPushButton* play = makeButton("playOpponent", tr("Play against it"), themedIcon("play"));
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Name")));
    row->addWidget(m_name, 1);
    row->addWidget(m_saved);
    row->addWidget(play);
    row->addWidget(m_save);

    connect(m_name, &QLineEdit::textEdited, this, &OpponentTab::takeEdits);
    connect(m_save, &QPushButton::clicked, this, &OpponentTab::save);
    connect(play, &QPushButton::clicked, this, &OpponentTab::playAgainst);
    connect(m_saved, &QComboBox::activated, this, [this](int chosen) {
        m_saved->setCurrentIndex(-1);
        // Saving lists the opponents anew.
        leaveDesign([this, chosen, file = m_saved->itemData(chosen)] {
            choose(chosen == 0 ? 0 : file.isValid() ? m_saved->findData(file) : m_saved->count() - 1);
        });
    });
    return row;
}

void OpponentTab::leaveDesign(const std::function<void()>& next)
{
    if (m_design == m_unchanged)
        return next();
    auto* question =
        new QMessageBox(QMessageBox::Question, tr("Unsaved opponent"), tr("Save the changes to this opponent first?"),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, this, [this, next](int answer) {
        if (answer == QMessageBox::Discard || (answer == QMessageBox::Save && save()))
            next();
    });
    question->open();
}

void OpponentTab::openWhenReady(const QString& file)
{
    if (isEnabled())
        leaveDesign([this, file] { open(file); });
    else
        m_wanted = file;
}

void OpponentTab::adoptGame()
{
    setEnabled(false);
    m_tune->reset();
    m_design = {};
    m_measuring.start([this, game = m_subject.game()](const Errand::Line&) -> Errand::Deed {
        return [this, game, features = ai::Features::of(game)] {
            m_game = game;
            showFeatures(features);
        };
    });
}

QString OpponentTab::draftKey() const
{
    return "opponentDrafts/" + QByteArray::fromStdString(m_game->description().name).toPercentEncoding();
}

void OpponentTab::showFeatures(const std::shared_ptr<const ai::Features>& features)
{
    m_features = features;
    clearLayout(m_weightsSlot);
    m_weights = new WeightsForm(features);
    if (rules::scripted(*m_game)) {
        m_weightsSlot->addWidget(makeLabel(tr("In a game with a script, the computer follows the script's own advice, "
                                              "or else plays games out. Weights "
                                              "change nothing here."),
                                           "sentence"));
    }
    m_weightsSlot->addWidget(m_weights);
    m_weightsSlot->addStretch();
    connect(m_weights, &WeightsForm::changed, this, [this] {
        m_design.clearLead.reset();
        takeEdits();
    });
    setEnabled(true);
    listSaved();

    const QStringList draft = userSettings().value(draftKey()).toStringList();
    choose(0);
    if (const Result<ai::Design> kept = ai::parseDesign(draft.value(0).toStdString(), {}); kept && !draft.empty()) {
        showDesign(*kept, draft.value(1));
        m_unchanged = ai::loadDesign(toPath(m_file)).value_or(ai::Design());
        showSaved();
    }
    if (!m_wanted.isEmpty())
        openWhenReady(std::exchange(m_wanted, {}));
}

/// The first row begins a new opponent, and the last opens any file.
void OpponentTab::listSaved()
{
    m_saved->clear();
    m_saved->addItem(tr("A new opponent"));
    for (const ListedOpponent& opponent : opponentsFor(*m_game)) {
        if (opponent.kind == ListedOpponent::Kind::Designed)
            m_saved->addItem(opponent.title, opponent.name);
    }
    m_saved->addItem(tr("Open a file…"));
}

void OpponentTab::choose(int row)
{
    if (row == 0) {
        ai::Design fresh = ai::startingDesign(m_game);
        fresh.name = tr("Opponent %1").arg(m_saved->count() - 1).toStdString();
        showDesign(fresh, {});
    } else if (row < m_saved->count() - 1) {
        open(m_saved->itemData(row).toString());
    } else {
        askForPath(this, tr("Open an opponent"), tr("Opponents (*%1)").arg(opponentSuffix()), PathKind::File,
                   [this](const QString& file) { open(file); });
    }
}

void OpponentTab::open(const QString& file)
{
    const Result<ai::Design> design = ai::loadDesign(toPath(file));
    if (!design)
        return m_problem->setText(toQString(design.error()));
    // One from elsewhere is saved as a copy among the user's own, where the lists of opponents find it.
    showDesign(*design, QFileInfo(file).dir() == QDir(opponentFolder()) ? file : QString());
}

void OpponentTab::showDesign(ai::Design design, const QString& file)
{
    // The game may have lost a piece since. The rest of the design still holds.
    const std::size_t lost =
        std::erase_if(design.weights, [this](auto& weight) { return !m_features->find(weight.first); });
    m_problem->setText(lost == 0 ? QString() : tr("Weights that this game has no use for are left out: %1.").arg(lost));
    design.game = m_game->description().name;
    m_weights->setWeights(ai::weightsOf(design, m_game).value_or(m_features->startingWeights()));
    ai::setWeights(design, *m_features, m_weights->weights());
    m_thinking->showDesign(design);
    m_name->setText(QString::fromStdString(design.name));
    m_unchanged = m_design = std::move(design);
    m_file = file;
    m_tune->reset();
    showValue();
    showSaved();
}

void OpponentTab::takeEdits()
{
    m_design.name = m_name->text().trimmed().toStdString();
    m_thinking->applyTo(m_design);
    ai::setWeights(m_design, *m_features, m_weights->weights());
    showValue();
    showSaved();
}

void OpponentTab::showSaved()
{
    const bool saved = m_design == m_unchanged && !m_file.isEmpty();
    m_save->setEnabled(!saved);
    m_save->setText(saved ? tr("Saved") : tr("Save"));
    m_save->setToolTip(plainToolTip(m_file));
    if (m_design == m_unchanged && m_file.isEmpty())
        userSettings().remove(draftKey());
    else
        userSettings().setValue(draftKey(), QStringList{QString::fromStdString(ai::designText(m_design)), m_file});
}

void OpponentTab::showValue()
{
    const rules::Cursor& cursor = m_position->cursor();
    if (cursor.sharedGame() != m_game)
        return;
    const board::SeatSet moving = cursor.actors().seats;
    const board::Seat seat = moving.empty() ? board::Seat(0) : moving.first();
    const ai::Valuation valuation = m_features->explain(cursor, seat, m_weights->weights());
    m_weights->showTerms(valuation, seatName(*m_game, seat));
    const double chance = ai::winningChance(valuation.points, m_design.clearLead.value_or(m_features->clearLead()));
    m_value->setText(tr("%1 has %L2 points: a %3% chance to win.")
                         .arg(seatName(*m_game, seat))
                         .arg(std::llround(valuation.points))
                         .arg(qRound(100 * chance)));
}

bool OpponentTab::save()
{
    // Under another name it is another opponent, and the first one stays.
    const QString file = m_file.isEmpty() || m_design.name != m_unchanged.name ? freeFileFor(m_design) : m_file;
    QDir().mkpath(opponentFolder());
    const Result<> saved = m_design.name.empty() ? fail(Message("gui", "Give the opponent a name first."))
                                                 : ai::saveDesign(m_design, toPath(file), m_features.get());
    m_problem->setText(saved ? QString() : toQString(saved.error()));
    if (!saved)
        return false;
    m_file = file;
    m_unchanged = m_design;
    listSaved();
    showSaved();
    return true;
}

void OpponentTab::playAgainst()
{
    if (m_save->isEnabled() && !save())
        return;
    MatchChoice choice{.game = m_game, .opponents = std::vector(m_game->seatCount(), toPath(m_file).string())};
    choice.opponents[0].clear();
    if (const Result<> started = m_host.start(choice); !started)
        m_problem->setText(toQString(started.error()));
}

} // namespace tafla::gui::lab
