// What the tokens on a Sense Board mean: the piece that each tag was taught as, and what a dial says.
#pragma once

#include "device/Device.h"
#include "senseboard/Protocol.h"
#include "sensing/Settler.h"

#include <map>

namespace tafla::senseboard {

class Legend {
public:
    struct Meaning {
        sensing::Sites sites;
        Message remark; ///< About the first token that means nothing. Its site is hidden.
    };

    /// From the setting `dial` and the calibration. Refuses one that is damaged or of a newer format.
    static Result<Legend> fromSetup(const device::Setup& setup);
    QJsonObject toJson() const;

    /// Whether dials tell how many pieces there are, rather than which.
    bool counts() const { return m_dial == Dial::Count; }
    std::size_t tagCount() const { return m_taught.size(); }
    void teach(std::uint64_t tag, board::Piece piece);
    void forgetAll() { m_taught.clear(); }
    /// Teaches every token as the piece that the scene has there. Refused unless just those sites hold one.
    Result<> teachFrom(const device::Scene& scene, const Tokens& tokens, const sensing::Overlay& overlay);

    Meaning read(const Tokens& tokens, const sensing::Overlay& overlay) const;

private:
    enum class Dial : std::uint8_t { Ignored, Kind, Count };

    /// By name, so that a box of tokens serves any game: where the kind is unknown, a token is its seat's first.
    struct Taught {
        int seat = 0;
        std::string kind;
    };

    Legend() = default;
    Result<device::Look> lookOf(const Token& token, board::Site site) const;

    device::Setup m_setup;
    Dial m_dial = Dial::Ignored;
    std::map<std::uint64_t, Taught> m_taught;
};

} // namespace tafla::senseboard
