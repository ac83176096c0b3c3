#include "gui/TableDraft.h"

#include "base/Text.h"
#include "gui/Background.h"
#include "gui/Shelf.h"
#include "gui/UserFiles.h"
#include "vision/Reader.h"

#include <QDir>
#include <QRegularExpression>

namespace tafla::gui {
namespace {

struct Learnt {
    QJsonObject calibration;
    std::shared_ptr<vision::Reader> reader;
};

Result<Learnt> learn(const device::Setup& setup, const device::Frame& frame, const vision::Lesson& lesson)
{
    const Result<vision::Calibration> calibration = vision::calibrate(setup, frame, lesson);
    if (!calibration)
        return fail(calibration.error());
    Result<vision::Reader> reader = vision::Reader::create(setup, *calibration);
    if (!reader)
        return fail(reader.error());
    return Learnt{vision::toJson(*calibration), std::make_shared<vision::Reader>(std::move(*reader))};
}

vision::Corners fourOf(const std::vector<board::Point>& corners)
{
    return {corners[0], corners[1], corners[2], corners[3]};
}

} // namespace

TableDraft::TableDraft(const device::Catalogue& catalogue) : m_catalogue(catalogue), m_preview(catalogue)
{
    connect(&m_preview, &table::Preview::frameCaptured, this, &TableDraft::takeFrame);
    connect(&m_preview, &table::Preview::statusChanged, this, [this](const device::Status& status) {
        using enum device::Status::State;
        setProblem(status.state == Failed || status.state == Retrying ? status.detail : Message());
    });
}

void TableDraft::setProblem(const Message& problem)
{
    m_problem = problem;
    emit changed();
}

void TableDraft::setGame(const rules::GamePtr& game)
{
    m_table.emplace(game);
    emit gameChanged();
    setSource(m_source);
}

void TableDraft::setSource(const QString& device)
{
    stopReading();
    m_source = device;
    m_corners.clear();
    m_samples.clear();
    m_held = false;
    takeFrame({});
    openSource();
}

void TableDraft::setWatching(bool watching)
{
    if (std::exchange(m_watching, watching) != watching)
        openSource();
}

void TableDraft::openSource()
{
    m_preview.close();
    m_trial.reset();
    setProblem({});
    if (!m_watching || !m_table || m_source.isEmpty())
        return;
    if (const Result<> opened = m_preview.open(*m_table, m_source); !opened)
        setProblem(opened.error());
    else
        m_preview.arrange(sampleGame(m_table->game).view().piles);
}

void TableDraft::takeFrame(const device::Frame& frame)
{
    m_newest = frame;
    if (m_held)
        return;
    const bool first = m_frame.empty();
    m_frame = frame;
    if (m_reader)
        readFrame();
    else
        emit frameChanged();
    if (first)
        emit changed();
}

void TableDraft::setHeld(bool held)
{
    m_held = held;
    if (!held) {
        // They were true of the picture that was held.
        m_samples.clear();
        takeFrame(m_newest);
    }
    emit changed();
}

void TableDraft::setCorner(int index, board::Point pixel)
{
    if (index < std::ssize(m_corners))
        m_corners[index] = pixel;
    else if (m_corners.size() < 4)
        m_corners.push_back(pixel);
    emit changed();
}

void TableDraft::clearCorners()
{
    m_corners.clear();
    m_samples.clear();
    emit changed();
}

Result<vision::Perspective> TableDraft::placement() const
{
    if (m_corners.size() < 4)
        return fail(Message("gui", "Click all four corners first."));
    return vision::placeBoard(m_table->game->board(), fourOf(m_corners), m_frame);
}

void TableDraft::toggleSample(device::Look look, board::Point pixel)
{
    const Result<vision::Perspective> fromBoard = placement();
    if (!fromBoard)
        return;
    const board::Board& board = m_table->game->board();
    const board::Site cell = vision::cellAt(board, *fromBoard, pixel);
    if (!cell.exists())
        return;
    bool undone = false;
    std::erase_if(m_samples, [&](const vision::Sample& sample) {
        const bool sameCell = vision::cellAt(board, *fromBoard, sample.pixel) == cell;
        undone = undone || (sameCell && sample.look == look);
        return sameCell;
    });
    if (!undone)
        m_samples.push_back({look, (*fromBoard)(board[cell].centre)});
    setHeld(true);
}

void TableDraft::startReading()
{
    if (!m_taught.empty() || m_corners.size() < 4)
        return;
    m_taught = m_frame;
    m_held = true;
    const auto work = [setup = m_table->setup(), frame = m_taught,
                       lesson = vision::Lesson{fourOf(m_corners), m_samples}] { return learn(setup, frame, lesson); };
    inBackground(this, work, [this, round = m_round](const Result<Learnt>& learnt) {
        if (round != m_round)
            return;
        if (learnt) {
            m_calibration = learnt->calibration;
            m_reader = learnt->reader;
            m_held = false;
            takeFrame(m_newest);
        }
        setProblem(learnt ? Message() : learnt.error());
    });
}

void TableDraft::readFrame()
{
    if (m_frame.empty() || std::exchange(m_readerIsBusy, true))
        return;
    const auto work = [reader = m_reader, frame = m_frame] { return reader->readStill(frame); };
    inBackground(this, work, [this, round = m_round, asked = m_frame](const Result<device::Reading>& reading) {
        if (round != m_round)
            return;
        m_readerIsBusy = false;
        if (reading)
            emit read(*reading);
        else
            setProblem(reading.error());
        if (m_frame.pixels != asked.pixels)
            readFrame();
    });
}

void TableDraft::stopReading()
{
    if (m_taught.empty())
        return;
    ++m_round;
    m_reader.reset();
    m_readerIsBusy = false;
    m_frame = std::exchange(m_taught, {});
    m_held = !m_samples.empty();
    emit frameChanged();
    setProblem({});
}

void TableDraft::tryLights(const QString& device)
{
    const auto answer = [this](const device::Status& status) {
        m_lightsStatus = status;
        emit lightsAnswered(status);
    };
    m_lights = device;
    m_trial = std::make_unique<table::Session>();
    m_trial->setCatalogue(m_catalogue);
    connect(m_trial.get(), &table::Session::deviceChanged, this,
            [answer](const QString&, const device::Status& status) { answer(status); });
    answer({});

    // With no input, the lights stand in for the pieces.
    table::Table table(m_table->game);
    table.devices.push_back({table::Role::Output, device});
    Result<> started = m_trial->open(table);
    if (started)
        started = m_trial->start({.position = sampleGame(table.game).positionText()});
    if (!started)
        answer({device::Status::State::Failed, started.error()});
}

std::optional<device::Status> TableDraft::lightsStatus(const QString& device) const
{
    return m_trial && device == m_lights ? std::optional(m_lightsStatus) : std::nullopt;
}

Result<QString> TableDraft::save(const QString& name, const QString& lights) const
{
    static const QRegularExpression unfit(R"(^\.|^$|[/\\:*?"<>|\x00-\x1f])");
    if (name.contains(unfit)) {
        return fail(
            Message("gui", "Give the table a name that does not begin with a dot and has none of these signs: %1")
                .with(R"(/ \ : * ? " < > |)"));
    }
    QString file = tableFolder() + '/' + name + QString::fromStdString(std::string(table::tableExtension));
    if (QFileInfo::exists(file)) {
        return fail(Message("gui", "There is already a table called \"%1\". Choose another name.")
                        .with(base::excerpt(name.toStdString())));
    }
    table::Table table = *m_table;
    table.calibrations[cameraPlugin] = m_calibration;
    table.devices.push_back({table::Role::Input, m_source});
    if (!lights.isEmpty())
        table.devices.push_back({table::Role::Output, lights});
    QDir().mkpath(tableFolder());
    if (const Result<> written = table::writeTable(table, toPath(file)); !written)
        return fail(written.error());
    return file;
}

} // namespace tafla::gui
