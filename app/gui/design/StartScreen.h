// What a design can begin from: recovered work, a template, one of the user's games or a bundled one.
#pragma once

#include "gui/Shelf.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QListWidget;

namespace tafla::gui::design {

class Desk;

class StartScreen final : public QWidget {
    Q_OBJECT

public:
    explicit StartScreen(Desk& desk);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Tile {
        QString title;
        QString about;
        std::string text; ///< For a game that begins as a copy.
        QString file;     ///< For one that is opened.
        QImage picture;
    };

    /// Slow: it plays a few moves. A game with errors gets no picture.
    static Tile pictured(Tile tile);

    QListWidget* addShelf(QBoxLayout* into, const char* name, QLabel* caption);
    void setTiles(QListWidget* shelf, const std::vector<Tile>& tiles);
    /// Shows the tiles at once, and their pictures when they are ready.
    void stock(QListWidget* shelf, const std::vector<Tile>& tiles);
    void showDrafts();

    Desk& m_desk;
    QBoxLayout* m_drafts;
    QLabel* m_ownCaption;
    QListWidget* m_own = nullptr;
};

} // namespace tafla::gui::design
