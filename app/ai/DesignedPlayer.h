// The player that a design describes.
#pragma once

#include "ai/Design.h"
#include "ai/search/Table.h"

namespace tafla::ai {

class DesignedPlayer final : public Player {
public:
    explicit DesignedPlayer(Design design) : m_design(std::move(design)) {}

    Result<Answer> choose(const rules::Cursor& cursor, const Request& request) override;
    Result<> accepts(const rules::GamePtr& game) override;
    void newGame() override;

private:
    Request withinDesign(Request request) const;
    Answer search(const rules::Cursor& cursor, Request request, base::Instant start, base::Random& random);

    Design m_design;
    rules::GamePtr m_game; // What the rest was prepared for.
    std::shared_ptr<const Features> m_features;
    Weights m_weights;
    Table m_table;
    std::unique_ptr<Player> m_monteCarlo; // Null where alpha-beta is used.
};

} // namespace tafla::ai
