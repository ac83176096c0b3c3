// A tournament's report: the cross table, the ratings and the games.
#pragma once

#include "gui/lab/ReportParts.h"
#include "study/Tournament.h"

namespace tafla::gui {
class Host;
}

namespace tafla::gui::lab {

class TournamentView final : public ReportSheet {
    Q_OBJECT

public:
    explicit TournamentView(Host& host);

    /// While it is not `final`, only the cross table shows.
    void showResult(const rules::GamePtr& game, const study::TournamentResult& result, bool final);

private:
    static QWidget* makeCrossTable(const study::TournamentResult& result);
    static QWidget* makeRatings(const study::TournamentResult& result);
    QWidget* makeGames(const rules::GamePtr& game, const study::TournamentResult& result);

    Host& m_host;
    std::size_t m_gamesShown = 0;
};

} // namespace tafla::gui::lab
