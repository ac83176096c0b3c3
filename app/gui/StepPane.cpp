#include "gui/StepPane.h"

#include "device/QtText.h"
#include "gui/CardView.h"
#include "gui/Parts.h"
#include "gui/SeatInput.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace tafla::gui {

using board::Click;

StepPane::StepPane(SeatInput& input, CardArt& art)
    : m_input(input),
      m_art(art),
      m_body(new QVBoxLayout),
      m_submit(makeButton("submitForm", {}, {}, "primary")),
      m_cancel(makeButton("cancelAction", tr("Cancel")))
{
    setObjectName("step");
    m_cancel->setToolTip(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
    auto* ends = new QHBoxLayout;
    ends->addWidget(m_submit, 1);
    ends->addWidget(m_cancel);
    m_body->setSpacing(4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(m_body);
    column->addLayout(ends);
    connect(m_submit, &QPushButton::clicked, &input, &SeatInput::submitForm);
    connect(m_cancel, &QPushButton::clicked, &input, &SeatInput::cancel);
}

void StepPane::refresh()
{
    const ActionEntry* entry = m_input.entry();
    const Step step = entry ? Step{m_input.seat(), entry->action().name, entry->clicks(), entry->options()} : Step();
    if (std::exchange(m_step, step) != step)
        build();
    setVisible(entry != nullptr);
    if (!entry)
        return;
    m_submit->setVisible(!m_form.empty());
    m_cancel->setVisible(!m_input.isOnlyAction() || entry->begun());
    showForm();
}

void StepPane::build()
{
    clearLayout(m_body);
    m_form.clear();
    m_buttons.clear();
    const ActionEntry* entry = m_input.entry();
    if (!entry)
        return;
    const rules::SeatAction& action = entry->action();
    m_submit->setText(withoutShortcuts(toQString(action.label)));
    if (!action.form.empty()) {
        for (std::size_t bundle = 0; bundle < action.form.size(); ++bundle)
            addFormRow(bundle);
        m_body->addWidget(makeLabel(tr("Click a card to add one."), "muted"));
    } else {
        QStringList soFar{toQString(action.label)};
        for (const Click& click : entry->clicks())
            soFar << wordsFor(click);
        m_body->addWidget(makeLabel(soFar.join(u" · "), "caption"));
        QLabel* question = makeLabel(toQString(entry->question()), "name");
        question->setObjectName("actionQuestion");
        m_body->addWidget(question);
        if (m_step->options.empty())
            m_body->addWidget(makeLabel(tr("Choose one of the green marks on the board.")));
        addOptions();
        if (!action.help.empty())
            m_body->addWidget(makeLabel(toQString(action.help), "muted"));
    }
    QWidget* last = m_buttons.empty() ? nullptr : m_buttons.back();
    for (QWidget* next : {m_submit, m_cancel}) {
        if (QWidget* before = std::exchange(last, next))
            setTabOrder(before, next);
    }
}

QString StepPane::wordsFor(const Click& click) const
{
    switch (click.kind) {
    case Click::Kind::Piece: return m_art.name(click.piece);
    case Click::Kind::Count: return QLocale().toString(click.count);
    case Click::Kind::Button: return toQString(click.label);
    default: return QString::fromStdString(m_art.game().board()[click.sites.front()].name);
    }
}

QPushButton* StepPane::makeOption(const Click& click)
{
    const QString words = wordsFor(click);
    QPushButton* button = makeButton("choice", withoutShortcuts(words));
    button->setAccessibleName(words);
    button->setIconSize({26, 26});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (click.piece.exists())
        button->setIcon(m_art.icon(click.piece));
    for (int seat = 0; click.kind == Click::Kind::Button && seat < m_art.game().seatCount(); ++seat) {
        if (words == seatName(m_art.game(), board::Seat(seat)))
            button->setIcon(seatIcon(m_art.game(), board::Seat(seat)));
    }
    connect(button, &QPushButton::clicked, this, [this, click] { m_input.choose(click); });
    return button;
}

void StepPane::addOptions()
{
    auto* grid = new QGridLayout;
    m_body->addLayout(grid);
    for (int index = 0; const Click& click : m_step->options) {
        const int columns = click.kind == Click::Kind::Count ? 5 : 2;
        m_buttons.push_back(makeOption(click));
        grid->addWidget(m_buttons.back(), index / columns, index % columns);
        ++index;
    }
}

void StepPane::addFormRow(std::size_t bundle)
{
    constexpr std::size_t mostInARow = 6;
    FormRow& row = m_form.emplace_back(FormRow{makeLabel({}, "name"), {}});
    row.question->setObjectName("actionQuestion");
    m_body->addWidget(row.question);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(3);
    grid->setVerticalSpacing(2);
    grid->setAlignment(Qt::AlignLeft);
    m_body->addLayout(grid);
    const std::vector<rules::Cards>& kinds = m_input.entry()->bundles()[bundle];
    for (std::size_t place = 0; place < kinds.size(); ++place) {
        const board::Piece piece{static_cast<std::uint8_t>(kinds[place].kind), m_input.seat()};
        const QString name = QString::number(bundle + 1)
                             + QString::fromStdString(':' + m_art.game().appearance().pieces[piece.kind].name);
        auto* more = new CardView(m_art, piece);
        more->setObjectName("more" + name);
        more->setCursor(Qt::PointingHandCursor);
        more->setAccessibleDescription(toQString(m_input.entry()->action().form[bundle].question));
        auto* fewer = new QToolButton;
        fewer->setObjectName("fewer" + name);
        fewer->setProperty("role", "fewer");
        fewer->setText(QChar(u'−'));
        fewer->setAccessibleName(tr("One fewer: %1").arg(m_art.name(piece)));
        fewer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        fewer->setFixedHeight(22);
        const auto line = static_cast<int>(place / mostInARow * 2);
        for (const auto& [button, cards] : {std::pair<QAbstractButton*, int>{more, 1}, {fewer, -1}}) {
            button->setFocusPolicy(Qt::TabFocus);
            connect(button, &QAbstractButton::clicked, this,
                    [this, bundle, place, by = cards] { m_input.addCards(bundle, place, by); });
            grid->addWidget(button, line + (cards < 0 ? 1 : 0), static_cast<int>(place % mostInARow));
        }
        row.cards.emplace_back(more, fewer);
        m_buttons.push_back(more);
    }
}

void StepPane::showForm()
{
    const ActionEntry& entry = *m_input.entry();
    bool addsUp = true;
    for (std::size_t bundle = 0; bundle < m_form.size(); ++bundle) {
        const rules::SeatAction::Bundle& asked = entry.action().form[bundle];
        const QString question = toQString(asked.question);
        m_form[bundle].question->setText(
            asked.total
                ? tr("%1 (%2 of %3)").arg(question, QString::number(entry.total(bundle)), QString::number(*asked.total))
                : question);
        addsUp = addsUp && (!asked.total || *asked.total == entry.total(bundle));
        for (std::size_t place = 0; const auto& [more, fewer] : m_form[bundle].cards) {
            more->setCount(entry.bundles()[bundle][place].count);
            more->setEnabled(entry.canAdd(bundle, place, 1));
            fewer->setEnabled(entry.canAdd(bundle, place, -1));
            ++place;
        }
    }
    m_submit->setEnabled(addsUp);
}

} // namespace tafla::gui
