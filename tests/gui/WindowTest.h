// A whole window, worked with mouse and keyboard as a person would.
#pragma once

#include "gui/MainWindow.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tafla::gui {

class BoardView;

/// Runs the event loop until something holds. If it never does, that fails the test with `what`.
void waitUntil(const std::string& what, const std::function<bool()>& holds);

class WindowTest : public testing::Test {
protected:
    WindowTest();

    /// Closes any window before. The computer plays these moves, in this order in each match.
    void launch(const QStringList& files = {}, std::vector<std::string> computerMoves = {},
                const device::Catalogue& catalogue = device::Catalogue());

    /// The visible widget of that name, once there is one.
    template <typename Widget = QWidget>
    Widget& the(const QString& name)
    {
        return dynamic_cast<Widget&>(visibleWidget(name));
    }

    bool isVisible(const QString& name) const;
    /// The text of a label or notice; empty if it does not show.
    std::string textOf(const QString& name) const;
    void waitForText(const QString& name, const std::string& part) const;
    /// Once it is enabled.
    void press(const QString& name);
    /// Picks the entry of a combo box or list that contains the text, once there is one.
    void pick(const QString& name, const QString& text);
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path);
    QString write(const QString& name, const std::string& text) const;

    table::Session& session() const { return window->host().session(); }
    BoardView& boardView();
    const device::SiteScene& shown(std::string_view site);
    void click(std::string_view site, Qt::MouseButton button = Qt::LeftButton);
    /// With spaces between them.
    std::string moves() const;
    void waitForMoves(const std::string& expected) const;

    QTemporaryDir folder;
    std::unique_ptr<MainWindow> window;

private:
    QWidget* findVisible(const QString& name) const;
    QWidget& visibleWidget(const QString& name) const;
};

} // namespace tafla::gui
