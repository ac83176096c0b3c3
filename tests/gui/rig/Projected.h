// The projector's window, on the second of two simulated screens.
#pragma once

#include "gui/WindowTest.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

namespace tafla::gui {

/// The offscreen platform makes the first by name the primary.
inline const bool hasTwoScreens = qputenv("TAFLA_TEST_SCREENS", R"({"screens": [
    {"name": "wall", "x": 1366, "y": 0, "width": 800, "height": 600},
    {"name": "desk", "x": 0, "y": 0, "width": 1366, "height": 768}], "windowFrameMargins": false})");

/// Null while none shows.
inline QWindow* findProjector()
{
    const QWindowList windows = QGuiApplication::topLevelWindows();
    const auto found = std::ranges::find_if(
        windows, [](QWindow* each) { return each->objectName() == u"projector" && each->isVisible(); });
    return found == windows.end() ? nullptr : *found;
}

inline QWindow& projectorWindow()
{
    waitUntil("the projector's window", [] { return findProjector() && findProjector()->isExposed(); });
    return *findProjector();
}

inline QImage projected()
{
    QWindow& window = projectorWindow();
    return window.screen()->grabWindow(window.winId()).toImage();
}

/// How many pixels have about that colour.
inline int areaOf(const QImage& image, board::Colour colour)
{
    int area = 0;
    for (int y = 0; y < image.height(); y += 4) {
        for (int x = 0; x < image.width(); x += 4) {
            const QRgb pixel = image.pixel(x, y);
            area += std::abs(qRed(pixel) - colour.red) + std::abs(qGreen(pixel) - colour.green)
                                + std::abs(qBlue(pixel) - colour.blue)
                            < 60
                        ? 16
                        : 0;
        }
    }
    return area;
}

} // namespace tafla::gui
