// Reads the cells of a video, in which hands come and go. Only what has changed is looked at again.
#pragma once

#include "vision/Agreement.h"
#include "vision/Changes.h"
#include "vision/Heaps.h"
#include "vision/Photograph.h"

namespace tafla::vision {

/// Each cell has a settled reading, which holds for as long as the cell looks as it did then. Changed cells that
/// touch are judged together: as pieces, as a hand, or as something behind a see-through frame.
class VideoReader {
public:
    /// It borrows all of these.
    VideoReader(const device::Setup& setup, const Classifier& taught, CoverFinder& cover, HeapCounter& heaps);

    /// Reads a whole frame, and goes on from that. The frames that follow must be of its size.
    Result<> begin(const Sight& sight, const LitCells& lit);
    /// Finds what has changed. Call it again, with `moved`, if the board then turns out to lie elsewhere.
    void watch(const Sight& sight, bool moved = false);
    /// `standing` is what the table knows to be there, by site, if anything.
    void read(const Sight& sight, const Lighting& lighting, std::span<const device::Look> standing);
    /// From the last frame. `before` is what the table took to stand on each site until now.
    void learn(const Agreement& agreement, std::span<const device::Look> before);

    /// By cell.
    const std::vector<device::SiteReading>& sites() const { return m_sites; }
    std::vector<Rgb> light() const;
    /// Nothing covers the board.
    bool isCalm() const { return !m_covered; }

    /// The shares of the cells and of the margin that have changed and come to rest, and of all that is moving.
    struct Upheaval {
        double cells = 0;
        double margin = 0;
        double moving = 0;
    };
    Upheaval upheaval() const;

private:
    struct Sighting {
        std::optional<Description> description;
        std::vector<float> likelihoods;
        float distance = 0;     ///< To the nearest look.
        bool lit = false;       ///< A light may have had a part in this reading.
        bool disturbed = false; ///< The board around the piece is not as it should be.
        bool strange = false;   ///< It is no piece, and no empty cell.

        /// The empty look, if it has not been read.
        device::Look look() const
        {
            return static_cast<device::Look>(std::ranges::max_element(likelihoods) - likelihoods.begin());
        }
    };
    struct Cell {
        Sighting settled;
        Sighting now;
        bool wasCovered = false; ///< A hand has been over the board since the light on or beside it last changed.
        bool wasTouched = false; ///< One has been over this very cell, which has not been seen at rest and unlit since.
        bool showedBackground = false; ///< In the last frame.
        /// How the settled look appears in the light that is on it now.
        std::optional<Description> underLight;
    };
    /// Changed cells that touch.
    struct Cluster {
        std::vector<int> cells;
        bool reachesIn = false;     ///< From the edge, where the margin has changed too or cannot be seen.
        bool marginChanged = false; ///< Beside it.
        int stillFor = 0;
    };

    void noteSwitches(const Lighting& lighting);
    Match matchUnderLight(Cell& cell, int index, const Lighting& lighting, bool spilt);
    /// Gives the distance to the nearest look.
    float weighPast(const Cell& cell, Match& match) const;
    void examineChanged(const Sight& sight, const Lighting& lighting);
    void examine(const Sight& sight, int index, const Lighting& lighting);
    std::vector<Cluster> clusters() const;
    bool isCover(const Cluster& cluster) const;
    bool isBackground(const Cluster& cluster, int index) const;
    bool isUnbrought(int index) const;
    bool othersShowSomething(int index) const;
    void report(int index, const Sighting& sighting);
    void settle(int index);

    const device::Setup& m_setup;
    const Classifier& m_taught;
    CoverFinder& m_cover;
    HeapCounter& m_heaps;
    int m_cellCount;
    bool m_seeThrough;
    Changes m_changes;
    CellDescriber m_describer;
    std::optional<Classifier> m_classifier;
    std::vector<Cell> m_cells;
    std::vector<device::SiteReading> m_sites;
    bool m_covered = false;
    int m_sinceBump = 0; ///< Frames, like the next two.
    int m_sinceHandCame = 0;
    int m_sinceHandLeft = 0;
    bool m_handWasAskedFor = false; ///< The last one came while a light asked for something.
    bool m_seesHands = false;
};

} // namespace tafla::vision
