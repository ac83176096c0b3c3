#include "gui/film/ExportMenu.h"

#include "device/QtText.h"
#include "film/Clips.h"
#include "film/HighlightsFilm.h"
#include "film/reel/Folder.h"
#include "gui/Errand.h"
#include "gui/Parts.h"
#include "gui/SaveDialog.h"
#include "gui/UserFiles.h"
#include "publish/Animation.h"
#include "publish/GamePages.h"
#include "publish/Output.h"

#include <QDir>
#include <QProgressBar>
#include <QProgressDialog>
#include <QRegularExpression>

namespace tafla::gui {
namespace {

using ExportKind = ExportMenu::Kind;

Result<> exportVideo(ExportKind kind, const publish::Story& story, const std::filesystem::path& match,
                     const std::filesystem::path& path, const publish::Advance& advance, const std::stop_token& stop)
{
    const Result<film::Footage> footage = film::Footage::open(match, story.record, stop);
    if (!footage)
        return fail(footage.error());
    if (kind == ExportKind::Clips) {
        const Result<> filmed = footage->checkCamera(0);
        return filmed ? film::saveClips(film::listClips(*footage, story.record), path, advance) : filmed;
    }
    const Result<film::Duration> saved = film::saveHighlights(story, *footage, path, {}, advance);
    return saved ? Result<>() : fail(saved.error());
}

Result<> exportSubject(ExportKind kind, const ExportMenu::Subject& subject, const std::filesystem::path& path,
                       const publish::Advance& advance, const std::stop_token& stop)
{
    const Result<publish::Story> story = publish::tellStory(subject.record);
    if (!story)
        return fail(story.error());
    if (kind == ExportKind::Gif)
        return publish::saveGif(*story, path, {}, advance);
    if (kind != ExportKind::Pdf)
        return exportVideo(kind, *story, toPath(subject.file), path, advance, stop);
    const Result<publish::Booklet> booklet = publish::typesetGame(*story, publish::usualPaper());
    if (!booklet)
        return fail(booklet.error());
    return publish::savePdf(*booklet, path,
                            [&](int pages) { return advance(pages, static_cast<int>(booklet->pages.size())); });
}

/// The players, if all have names, since a server's match is filed under an id that tells nobody whose it is.
QString proposedStem(const ExportMenu::Subject& subject)
{
    constexpr int longestName = 20;
    static const QRegularExpression unfit(R"([\\/:*?"<>|.\x00-\x1f])");
    QStringList players;
    for (const record::Occupant& occupant : subject.record.header.seats)
        players << QString::fromStdString(occupant.name).replace(unfit, " ").left(longestName).simplified();
    if (!players.empty() && !players.contains(QString()))
        return players.join(" - ");
    return subject.file.isEmpty() ? QString::fromStdString(subject.record.header.game)
                                  : QFileInfo(subject.file).completeBaseName();
}

} // namespace

ExportMenu::ExportMenu(std::function<std::optional<Subject>()> subject, QWidget* parent)
    : QMenu(parent), m_subject(std::move(subject)), m_errand(new Errand(this))
{
    const auto offer = [this](Kind kind, const char* name, const QString& text) {
        QAction* action = addAction(text, this, [this, kind] { ask(kind); });
        action->setObjectName(name);
        return action;
    };
    offer(Kind::Gif, "exportGif", tr("Animated &GIF…"));
    offer(Kind::Pdf, "exportPdf", tr("Annotated &PDF…"));
    offer(Kind::Highlights, "exportHighlights", tr("&Highlights film…"));
    QAction* clips = offer(Kind::Clips, "exportClips", tr("A video &clip for each move…"));
    connect(this, &QMenu::aboutToShow, this, [this, clips, own = actions()] {
        const std::optional<Subject> open = m_subject();
        const bool possible = open && !m_errand->isRunning();
        for (QAction* action : own)
            action->setEnabled(possible);
        clips->setEnabled(possible && !open->file.isEmpty() && film::bytesOfVideo(toPath(open->file)) > 0);
    });
}

void ExportMenu::ask(Kind kind)
{
    const std::optional<Subject> subject = m_subject();
    if (!subject)
        return;
    const QString stem = QDir::home().filePath(proposedStem(*subject));
    const auto chosen = [this, kind](const QString& path) { write(kind, path); };
    switch (kind) {
    case Kind::Gif:
        return askWhereToSave(parentWidget(), tr("Export an animation"), stem + ".gif", tr("Animations (*.gif)"),
                              chosen);
    case Kind::Pdf:
        return askWhereToSave(parentWidget(), tr("Export the annotated game"), stem + ".pdf", tr("PDF files (*.pdf)"),
                              chosen);
    case Kind::Highlights:
        return askWhereToSave(parentWidget(), tr("Export the highlights"), stem + ".mp4", tr("Films (*.mp4)"), chosen);
    case Kind::Clips:
        // In a folder of their own, since there can be hundreds.
        askForPath(parentWidget(), tr("Choose where to put the folder of clips"), {}, PathKind::Folder,
                   [chosen, name = QFileInfo(stem).fileName()](const QString& folder) {
                       chosen(QDir(folder).filePath(name + "-clips"));
                   });
    }
}

void ExportMenu::write(Kind kind, const QString& path)
{
    std::optional<Subject> subject = m_subject();
    if (!subject || m_errand->isRunning())
        return;
    auto* progress = new QProgressDialog(parentWidget());
    progress->setObjectName("exportProgress");
    progress->setWindowTitle(tr("Export"));
    progress->setLabel(makeLabel(tr("Writing %1…").arg(QFileInfo(path).fileName())));
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    progress->setBar(bar);
    progress->setRange(0, 0);
    progress->setAutoReset(false);
    progress->setMinimumWidth(360);
    progress->show();
    connect(progress, &QProgressDialog::canceled, m_errand, &Errand::abandon);
    connect(m_errand, &Errand::runningChanged, progress, [progress](bool running) {
        if (!running)
            progress->deleteLater();
    });

    m_errand->start(
        [this, kind, path, progress, subject = std::move(*subject)](const Errand::Line& line) -> Errand::Deed {
            int told = -1;
            const auto advance = [&](int done, int parts) {
                if (std::exchange(told, done) != done) {
                    line.tell([=] {
                        progress->setMaximum(parts);
                        progress->setValue(done);
                    });
                }
                return !line.stop.stop_requested();
            };
            return [this, path, saved = exportSubject(kind, subject, toPath(path), advance, line.stop)] {
                if (saved)
                    emit written(tr("Wrote %1.").arg(QDir::toNativeSeparators(path)));
                else
                    emit failed(toQString(saved.error()));
            };
        });
}

} // namespace tafla::gui
