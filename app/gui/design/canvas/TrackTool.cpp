// The tool that lays tracks: paths, ladders and snakes.
#include "editor/board/Tracks.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/canvas/BoardTool.h"
#include "gui/design/canvas/Choosers.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace tafla::gui::design {

using board::Site;
using editor::Patch;
using editor::Path;
using editor::Survey;
using editor::Track;

namespace {

/// The choices of a paint's `as`, after none.
constexpr std::array<std::string_view, 5> drawings{"", "line", "arrow", "ladder", "snake"};

class TrackTool final : public BoardTool {
    Q_DECLARE_TR_FUNCTIONS(TrackTool)

public:
    explicit TrackTool(Workspace& workspace)
        : BoardTool(workspace, {"track", tr("Track"), Qt::Key_K,
                                tr("Drag through a path's cells, or click them in turn and press Esc. Drag a ladder or "
                                   "a snake from its start to its end. The right button takes a step out.")}),
          m_tracks(new EntryChooser(workspace, "track", tr("Track"), Path("directions"))),
          m_settings(new QWidget),
          m_seats(makeChoiceBox("trackSeat", tr("Whose track"))),
          m_drawing(makeChoiceBox("trackDrawing", tr("Drawn as"))),
          m_colours(new ColourChooser("trackColour")),
          m_carries(makeCheckBox("trackCarries", tr("It carries a piece that lands on it"))),
          m_wind(makeButton("windTrack", tr("Wind through every cell"))),
          m_chain({boardSource(), [this](Site from, Site to) { join(from, to); },
                   [this](board::Point at) { erase(at); },
                   [this] { return jumps() && m_drawing->currentIndex() > 0 ? Track() : steps(m_tracks->current()); },
                   [this] { return jumps(); }})
    {
        QBoxLayout* starters = makeRow();
        column()->addLayout(starters);
        addStarter(starters, "route", tr("Path"), "", "");
        addStarter(starters, "ladders", tr("Ladders"), "ladder", "#8a5a2b");
        addStarter(starters, "snakes", tr("Snakes"), "snake", "#3f9b57");
        m_drawing->addItems({tr("Not drawn"), tr("A line"), tr("Arrows"), tr("Ladders"), tr("Snakes")});
        QBoxLayout* settings = makeColumn(m_settings);
        for (QWidget* widget : std::initializer_list<QWidget*>{
                 labelled(tr("For"), m_seats), labelled(tr("Drawn as"), m_drawing), m_colours, m_carries, m_wind})
            settings->addWidget(widget);
        column()->addWidget(m_tracks);
        column()->addWidget(m_settings);

        connect(m_tracks, &EntryChooser::chosen, this, &TrackTool::refresh);
        connect(m_seats, &QComboBox::currentIndexChanged, this, &BoardTool::looksChanged);
        connect(m_tracks, &EntryChooser::removalAsked, this, [this] { edit(tr("Delete track"), editor::removeTrack); });
        const auto draw = [this](const std::string& colour) {
            edit(tr("Draw track"), [&](Patch& patch, const std::string& name) {
                editor::drawTrack(patch, name, std::string(drawings[m_drawing->currentIndex()]), colour);
            });
        };
        connect(m_drawing, &QComboBox::currentIndexChanged, this, [draw] { draw({}); });
        connect(m_colours, &ColourChooser::chosen, this, [this, draw] { draw(m_colours->colour()); });
        connect(m_carries, &QCheckBox::clicked, this, [this](bool carries) {
            edit(tr("Change track"),
                 [&](Patch& patch, const std::string& name) { editor::setCarrying(patch, name, carries); });
        });
        connect(m_wind, &QPushButton::clicked, this, [this, &workspace] {
            change([&](Track& track) { track = editor::windingTrack(workspace.survey()->terrain()); });
            workspace.document().endGesture();
        });
    }

    CanvasTool& hand() override { return m_chain; }

    void refresh() override
    {
        const rules::Value& file = workspace().file();
        m_tracks->setEntries(editor::trackNames(file));
        offerEntries(m_seats, QStringList(tr("Every seat")) + seatNames(*workspace().document().sketch()));
        const std::optional<Path> path = editor::drawingOf(file, m_tracks->current());
        const rules::Value paint = path ? workspace().document().at(*path) : rules::Value();
        const QSignalBlocker quiet(m_drawing);
        m_drawing->setCurrentIndex(
            path ? static_cast<int>(std::ranges::find(drawings, paint["as"].textOr("line")) - drawings.begin()) % 5
                 : 0);
        m_colours->setVisible(path.has_value());
        m_colours->setColour(
            editor::forSeat(paint["colour"], 0).textOr(workspace().document().sketch()->appearance().lines.text()));
        m_carries->setChecked(editor::carriesPieces(file, m_tracks->current()));
        m_wind->setVisible(!jumps());
        m_settings->setVisible(!m_tracks->current().empty());
        emit looksChanged();
    }

    bool findsWorkAt(board::Point point) override
    {
        const Site site = workspace().board()->siteAt(point);
        for (const std::string& name : editor::trackNames(workspace().file())) {
            const Track track = steps(name);
            if (site.exists() && editor::drawingOf(workspace().file(), name) && !track.empty()
                && (track[site.index()].exists() || std::ranges::count(track, site) > 0)) {
                m_tracks->prefer(name);
                refresh();
                return true;
            }
        }
        return false;
    }

private:
    bool jumps() const { return m_drawing->currentIndex() >= 3 || m_carries->isChecked(); }
    board::Seat seat() const
    {
        return m_seats->currentIndex() > 0 ? board::Seat::fromNumber(m_seats->currentIndex()) : board::Seat();
    }

    Track steps(const std::string& name) const
    {
        const int own = seat().exists() ? seat().index() : 0;
        return editor::readTrack(*workspace().survey(),
                                 editor::forSeat(workspace().file()["directions"][name], own).text, own)
            .value_or(Track());
    }

    void addTrack(Patch& patch, const std::string& stem)
    {
        m_tracks->prefer(editor::freshName(patch.file(), stem));
        patch.set(Path("directions") / m_tracks->current(), editor::textValue("track()"));
    }

    void addStarter(QBoxLayout* row, const char* stem, const QString& title, const char* as, const char* colour)
    {
        QPushButton* button = makeLinkButton(QString("track:add:") + stem, title);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [=, this] {
            m_chain.cancel();
            workspace().edit(tr("New track"), [&](Patch& patch, auto&) {
                addTrack(patch, stem);
                editor::drawTrack(patch, m_tracks->current(), as, colour);
                editor::setCarrying(patch, m_tracks->current(), *as != 0);
            });
        });
    }

    void edit(const QString& title, const std::function<void(Patch&, const std::string&)>& work)
    {
        workspace().edit(title, [&](Patch& patch, auto&) { work(patch, m_tracks->current()); });
    }

    void change(const std::function<void(Track&)>& work)
    {
        workspace().stroke(tr("Change track"), [&](Patch& patch, const Survey& survey) {
            if (m_tracks->current().empty())
                addTrack(patch, "route");
            editor::changeTrack(patch, survey, m_tracks->current(), seat(), work);
        });
    }

    void join(Site from, Site to)
    {
        // Going back over a step takes it out.
        change([&](Track& track) {
            if (track[to.index()] == from)
                track[to.index()] = Site();
            else
                track[from.index()] = to;
        });
    }

    void erase(board::Point at)
    {
        const Site site = workspace().board()->siteAt(at);
        if (!site.exists() || m_tracks->current().empty())
            return;
        change([&](Track& track) {
            track[site.index()] = Site();
            std::ranges::replace(track, site, Site());
        });
    }

    EntryChooser* m_tracks;
    QWidget* m_settings;
    QComboBox* m_seats;
    QComboBox* m_drawing;
    ColourChooser* m_colours;
    QCheckBox* m_carries;
    QPushButton* m_wind;
    Chain m_chain;
};

} // namespace

BoardTool* makeTrackTool(Workspace& workspace)
{
    return new TrackTool(workspace);
}

} // namespace tafla::gui::design
