// Booklets and diagrams as files, pictures and print.
#pragma once

#include "base/Result.h"
#include "publish/Booklet.h"
#include "publish/Diagram.h"

#include <QImage>

#include <filesystem>
#include <functional>

class QPagedPaintDevice;
class QPageLayout;

namespace tafla::publish {

/// Told how many pages are done. Answering false gives up, and leaves any file as it was.
using Progress = std::function<bool(int pages)>;

constexpr int usualDiagramPixels = 1200;
constexpr int fewestDiagramPixels = 32;
constexpr int mostDiagramPixels = 8000;

/// Refuses a path at which no file can be written.
Result<> checkWritable(const std::filesystem::path& path);
/// Refuse, before any work is done, a name with the wrong extension or one that cannot be written.
Result<> checkPdfPath(const std::filesystem::path& path);
Result<> checkDiagramPath(const std::filesystem::path& path);

Result<> savePdf(const Booklet& booklet, const std::filesystem::path& path, const Progress& progress = {});
/// PNG or SVG, going by the extension. `pixels` is the length of the longer side.
Result<> saveDiagram(const rules::GamePtr& game, const Diagram& diagram, const std::filesystem::path& path,
                     int pixels = usualDiagramPixels);

/// The whole sheet, without margins, so that nothing is scaled.
QPageLayout pageLayoutOf(Paper paper, bool landscape);
/// On a printer or a PDF writer. False if it cannot be painted on, or if `progress` gave up.
bool printBooklet(const Booklet& booklet, QPagedPaintDevice& device, const Progress& progress = {});
/// One page on white, as large as fits into `size`.
QImage pageImage(const Booklet& booklet, int page, QSize size);

} // namespace tafla::publish
