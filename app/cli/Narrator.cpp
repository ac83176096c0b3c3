#include "cli/Narrator.h"

#include "base/Text.h"
#include "cli/Briefing.h"
#include "cli/Console.h"
#include "cli/Report.h"
#include "device/QtText.h"
#include "rules/Scripted.h"
#include "table/Placer.h"

namespace tafla::cli {
namespace {

using DeviceState = device::Status::State;

const char* keywordOf(DeviceState state)
{
    switch (state) {
    case DeviceState::Connecting: return "connecting";
    case DeviceState::Ready: return "ready";
    case DeviceState::Retrying: return "retrying";
    case DeviceState::Ended: return "ended";
    case DeviceState::Failed: break;
    }
    return "failed";
}

std::vector<std::string> answerTexts(const table::Question& question)
{
    std::vector<std::string> texts(question.answers.size());
    std::ranges::transform(question.answers, texts.begin(), &table::Answer::text);
    return texts;
}

class JsonNarrator final : public Narrator {
public:
    explicit JsonNarrator(const table::Session& session) : m_session(session) {}

    void positionSet(const board::Position& position) override
    {
        QJsonObject fields = boardJson(cursor().game().board(), position);
        fields["to_move"] = position.toMove.number();
        tell("position", fields);
    }

    void moved(const match::Played& move, const table::Telling& told) override
    {
        const table::Telling::Version& heard = told.to(readerOf(*m_session.match()));
        tell("move", {{"seat", move.seat.number()}, {"move", QString::fromStdString(heard.text)}});
        for (const Message& notice : heard.notices)
            tell("notice", {{"text", toQString(notice)}});
    }

    void brief(board::Seat seat) override { tell("prompt", briefingJson(cursor(), seat)); }

    void rejected(const table::Complaint& complaint) override
    {
        tell("rejected", {{"reason", toQString(complaint.reason)},
                          {"cells", toJson(siteNames(cursor().game().board(), complaint.sites))}});
    }

    void questioned(const table::Question& question) override
    {
        tell("question", {{"text", toQString(question.text)}, {"answers", toJson(answerTexts(question))}});
    }

    void deviceChanged(const QString& name, const device::Status& status) override
    {
        tell("device", {{"name", name}, {"status", keywordOf(status.state)}, {"detail", toQString(status.detail)}});
    }

    void over() override { tell("over", {{"winners", toJson(m_session.match()->outcome().winners)}}); }
    void sceneChanged(const device::Scene& scene) override
    {
        if (std::exchange(m_prompt, scene.prompt) != scene.prompt && m_session.placer()->waitsForWord())
            tell("arm", {{"text", toQString(scene.prompt)}});
    }

    void remark(const Message&) override {}
    void ask(board::Seat) override {}

private:
    const rules::Cursor& cursor() const { return m_session.match()->cursor(); }

    static void tell(const char* event, QJsonObject fields)
    {
        fields["event"] = event;
        print(fields);
    }

    const table::Session& m_session;
    Message m_prompt;
};

class TextNarrator final : public Narrator {
public:
    explicit TextNarrator(const table::Session& session) : m_session(session) {}
    ~TextNarrator() override { leaveQuestion(); }

    void positionSet(const board::Position&) override { draw({}, true); }

    void brief(board::Seat seat) override
    {
        drawChanges();
        say(briefingText(cursor(), seat));
    }

    void moved(const match::Played& move, const table::Telling& told) override
    {
        const table::Telling::Version& heard = told.to(readerOf(*m_session.match()));
        if (move.seat.exists())
            remark(Message("cli", "%1: %2").with(seatName(cursor().game(), move.seat), heard.text));
        else if (heard.notices.empty())
            remark(Message("cli", "Chance gives %1.").with(heard.text));
        for (const Message& notice : heard.notices)
            remark(notice);
        // A turn of a scripted game is many moves, so its board waits until somebody has to decide.
        if (rules::scripted(cursor().game())) {
            std::ranges::transform(move.transfers, std::back_inserter(m_undrawn), &board::Transfer::to);
            return;
        }
        std::vector<board::Site> arrivals;
        arrivals.reserve(move.transfers.size());
        for (const board::Transfer& transfer : move.transfers)
            arrivals.push_back(transfer.to);
        // The match may already be further on, as after a roll of the dice.
        const std::vector<match::Played>& all = m_session.match()->moves();
        if (!all.empty() && all.back().text == move.text && all.back().seat == move.seat)
            draw(arrivals, false);
    }

    void rejected(const table::Complaint& complaint) override
    {
        m_prompt = complaint.reason; // The scene is about to say the same.
        const std::string cells = base::joined(siteNames(cursor().game().board(), complaint.sites));
        remark(cells.empty() ? complaint.reason : Message("cli", "%1 (Marked: %2.)").with(complaint.reason, cells));
    }

    void questioned(const table::Question& question) override
    {
        if (std::exchange(m_prompt, question.text) != question.text)
            remark(question.text);
        std::vector<std::string> answers = answerTexts(question);
        for (std::size_t index = 0; index < answers.size(); ++index)
            answers[index] = '#' + std::to_string(index + 1) + " (" + answers[index] + ')';
        if (question.kind != table::Question::Kind::Roll)
            remark(Message("cli", "To answer, type %1.").with(base::joined(answers)));
    }

    void deviceChanged(const QString& name, const device::Status& status) override
    {
        const std::string device = name.toStdString();
        const bool isUntroubled = status.state == DeviceState::Ready || status.state == DeviceState::Connecting;
        if (isUntroubled && !status.detail.empty())
            remark(Message("cli", "The device \"%1\" says: %2").with(device, status.detail));
        else if (status.state == DeviceState::Ready)
            remark(Message("cli", "The device \"%1\" is ready.").with(device));
        else if (status.state == DeviceState::Retrying)
            remark(Message("cli", "The device \"%1\" will be tried again. %2").with(device, status.detail));
        else if (status.state == DeviceState::Ended)
            remark(Message("cli", "The device \"%1\" has no more to read.").with(device));
    }

    void sceneChanged(const device::Scene& scene) override
    {
        const bool isNew = std::exchange(m_prompt, scene.prompt) != scene.prompt;
        const table::Placer& arm = *m_session.placer();
        const bool armSpeaks = arm.hasWork() || arm.waitsForWord();
        if (isNew && !scene.prompt.empty() && (armSpeaks || (m_session.hasInput() && !scene.over)))
            remark(scene.prompt);
        if (isNew && arm.waitsForWord())
            remark(Message("cli", "To let the arm go on, type \"go\"."));
    }

    void over() override
    {
        drawChanges();
        const match::Match& match = *m_session.match();
        const bool isAgreed = !record::outcomeOf(match.record(), cursor()).over;
        say(isAgreed ? match.ending().text() : standing(match.record(), cursor()));
    }

    void remark(const Message& message) override { say(wrapped(message.text())); }

    void ask(board::Seat seat) override
    {
        m_asking = true;
        prompt(seatName(cursor().game(), seat) + "> ");
    }

private:
    const rules::Cursor& cursor() const { return m_session.match()->cursor(); }

    void drawChanges()
    {
        if (!m_undrawn.empty())
            draw(std::vector(m_undrawn), false);
    }

    void draw(const std::vector<board::Site>& marked, bool withKey)
    {
        m_undrawn.clear();
        const BoardText text = boardTextOf(cursor().game());
        const board::Seat typist = m_session.match()->toMove(match::Occupant::Kind::Screen).first();
        const board::Position position = cursor().view(rules::scripted(cursor().game()) ? board::Seat() : typist);
        say('\n' + text.describe(position, marked, withKey));
    }

    void say(const std::string& text)
    {
        leaveQuestion();
        print(text);
    }

    /// If the person has pressed Enter the line is empty already, and else the question is withdrawn.
    void leaveQuestion()
    {
        if (std::exchange(m_asking, false) && outputIsTerminal())
            prompt("\r\x1b[K");
    }

    const table::Session& m_session;
    Message m_prompt;
    std::vector<board::Site> m_undrawn; // Where pieces have arrived since the board was drawn.
    bool m_asking = false;
};

} // namespace

board::Seat readerOf(const match::Match& match)
{
    const std::vector<match::Occupant>& seats = match.seats();
    if (std::ranges::count_if(seats, &match::Occupant::isLocalPerson) != 1)
        return {};
    return board::Seat(static_cast<int>(std::ranges::find_if(seats, &match::Occupant::isLocalPerson) - seats.begin()));
}

std::unique_ptr<Narrator> Narrator::create(const table::Session& session, bool json)
{
    if (json)
        return std::make_unique<JsonNarrator>(session);
    return std::make_unique<TextNarrator>(session);
}

} // namespace tafla::cli
