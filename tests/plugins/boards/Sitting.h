// A match at a sensing board, with all that the session has said about it.
#pragma once

#include "base/Text.h"
#include "device/Wired.h"
#include "rules/Load.h"
#include "support/Eventually.h"
#include "support/Results.h"
#include "table/Session.h"

#include <gmock/gmock.h>

namespace tafla::test {

using State = device::Status::State;

class Sitting : public testing::Test {
protected:
    Sitting();

    /// Starts a match, and waits until the board has been read.
    void sit(const std::string& game, const QString& input, const table::Plan& plan = {},
             const QJsonObject& calibration = {});
    void sit(const table::Table& table, const table::Plan& plan = {});

    /// Does something to the board, and waits for as long as it takes the table to accept it or complain.
    void slowly(const std::function<void()>& deed);

    /// The main line, separated by spaces.
    std::string record() const;
    /// Waits for it, and gives the record as it then is.
    std::string recordOnceItIs(const std::string& wanted);
    /// Whether the board comes to have this state and these words in its status, or has had since the last call.
    bool reports(State state, const std::string& words = {});
    board::Site site(std::string_view name) const { return session.table()->game->board().find(name); }

    table::Session session;
    std::vector<std::string> announced; ///< Every move, including those that were taken back.
    std::vector<std::string> complaints;
    device::Reading reading;
    bool finished = false;

private:
    std::vector<device::Status> m_statuses;
    int m_sinceChange = 0;
    int m_changes = 0;
};

} // namespace tafla::test
