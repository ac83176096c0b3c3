// Plays the video of one move, from any of the cameras that recorded it.
#pragma once

#include "record/Record.h"

#include <QWidget>

namespace tafla::gui {

/// All reading and decoding happens on other threads.
class ClipPane final : public QWidget {
    Q_OBJECT

public:
    ClipPane();
    ~ClipPane() override;

    /// Looks for the video beside a match file. Call it again if the record's nodes are numbered anew.
    void setMatch(const QString& file, const record::Record& record);
    /// Plays the clip of the move that leads to a node, or says that there is none. Nothing plays while it is hidden.
    void showMove(record::MoveTree::NodeId node);
    /// Plays the clip again from the next camera.
    void nextAngle();

    /// False until the video has been found. The pane is of no use without it.
    bool hasVideo() const;
    bool isPlaying() const;
    /// Null while there is none.
    QImage picture() const;

signals:
    void videoChanged(bool present);
    /// The clip has run to its end, or could not be played.
    void clipEnded();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Parts;

    void play();
    void refresh();

    std::unique_ptr<Parts> m_parts;
};

} // namespace tafla::gui
