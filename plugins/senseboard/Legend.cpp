#include "senseboard/Legend.h"

#include "base/Text.h"

namespace tafla::senseboard {
namespace {

constexpr int calibrationFormat = 1;

} // namespace

Result<Legend> Legend::fromSetup(const device::Setup& setup)
{
    Legend legend;
    legend.m_setup = setup;
    const QString dial = setup.settings.value("dial").toString();
    if (dial == "count" || (dial == "auto" && setup.appearance->style == board::BoardStyle::Pits))
        legend.m_dial = Dial::Count;
    else if (dial == "kind" || (dial == "auto" && setup.appearance->pieces.size() > 1))
        legend.m_dial = Dial::Kind;
    if (setup.calibration.isEmpty())
        return legend;

    const int format = setup.calibration["format"].toInt();
    if (format > calibrationFormat)
        return fail(Message("senseboard", "The tags were taught by a newer Tafla, in format %1. Update Tafla, or "
                                          "remove the Sense Board's calibration.")
                        .with(format));
    const QJsonObject tags = setup.calibration["tags"].toObject();
    bool sound = format > 0 && setup.calibration["tags"].isObject();
    for (auto entry = tags.begin(); sound && entry != tags.end(); ++entry) {
        const QString piece = entry->toString();
        const std::uint64_t tag = entry.key().toULongLong(nullptr, 16);
        legend.m_taught[tag] = {piece.section(':', 0, 0).toInt(&sound), piece.section(':', 1).toStdString()};
        sound = sound && tag != 0;
    }
    if (!sound)
        return fail(Message("senseboard", "The list of tags in the Sense Board's calibration is damaged. Remove it, "
                                          "and teach the tags again."));
    return legend;
}

QJsonObject Legend::toJson() const
{
    QJsonObject tags;
    for (const auto& [tag, taught] : m_taught)
        tags[tagText(tag)] = QString::fromStdString(std::to_string(taught.seat) + ':' + taught.kind);
    return {{"format", calibrationFormat}, {"tags", tags}};
}

void Legend::teach(std::uint64_t tag, board::Piece piece)
{
    const std::vector<board::PieceStyle>& kinds = m_setup.appearance->pieces;
    m_taught[tag] = {piece.owner.number(), kinds[piece.kind < kinds.size() ? piece.kind : 0].name};
}

Result<> Legend::teachFrom(const device::Scene& scene, const Tokens& tokens, const sensing::Overlay& overlay)
{
    std::vector<std::vector<std::uint64_t>> tags(scene.sites.size());
    for (int cell = 0; cell < std::ssize(tokens); ++cell) {
        // A dial at 0 is an empty pit, where a token may well lie ready.
        const board::Site site = overlay.siteOn(cell);
        if (tokens[cell].tag != 0 && site.exists() && !(counts() && tokens[cell].dial == 0))
            tags[site.index()].push_back(tokens[cell].tag);
    }
    for (int index = 0; index < std::ssize(tags); ++index) {
        const board::Site site(index);
        const bool isDue = !scene.sites[index].pile.empty() && !scene.sites[index].shown;
        const std::string name = base::excerpt((*m_setup.board)[site].name);
        if (isDue && tags[index].empty() && overlay.cellOf(site))
            return fail(Message("senseboard", "There is no token on %1 yet.").with(name));
        if (!isDue && !tags[index].empty())
            return fail(Message("senseboard", "Take away the token on %1.").with(name));
    }
    for (std::size_t site = 0; site < tags.size(); ++site) {
        for (const std::uint64_t tag : tags[site])
            teach(tag, scene.sites[site].pile.top());
    }
    return {};
}

Result<device::Look> Legend::lookOf(const Token& token, board::Site site) const
{
    const std::vector<device::LookInfo>& looks = m_setup.looks;
    if (looks.size() == 2) // With only one sort of piece, there is nothing to teach.
        return 1;
    const std::string place = base::excerpt((*m_setup.board)[site].name);
    const auto taught = m_taught.find(token.tag);
    if (taught == m_taught.end())
        return fail(Message("senseboard", "The token on %1 has the unknown tag %2. Teach it, or take it away.")
                        .with(place, tagText(token.tag).toStdString()));

    const std::vector<board::PieceStyle>& kinds = m_setup.appearance->pieces;
    const bool dialled = m_dial == Dial::Kind && token.dial.value_or(0) > 0;
    if (dialled && *token.dial > std::ssize(kinds))
        return fail(Message("senseboard", "The dial on %1 shows %2, but this game's kinds of piece end at %3.")
                        .with(place, *token.dial, kinds.size()));
    const auto kind = dialled ? *token.dial - 1
                              : std::ranges::find(kinds, taught->second.kind, &board::PieceStyle::name) - kinds.begin();
    std::optional<device::Look> found;
    for (device::Look look = 1; look < std::ssize(looks); ++look) {
        if (looks[look].piece.owner.number() == taught->second.seat && (!found || looks[look].piece.kind == kind))
            found = look;
    }
    if (!found)
        return fail(Message("senseboard", "The token on %1 was taught for a seat that this game does not have. Teach "
                                          "it again, or take it away.")
                        .with(place));
    return *found;
}

Legend::Meaning Legend::read(const Tokens& tokens, const sensing::Overlay& overlay) const
{
    const std::size_t lookCount = m_setup.looks.size();
    Meaning meaning{sensing::Sites(m_setup.board->siteCount())};
    for (int index = 0; index < std::ssize(meaning.sites); ++index) {
        if (!overlay.cellOf(board::Site(index)))
            continue;
        meaning.sites[index] = sensing::oneOf({device::emptyLook}, lookCount);
        meaning.sites[index].count = counts() ? std::optional(0) : std::nullopt;
    }
    for (int cell = 0; cell < std::ssize(tokens); ++cell) {
        const Token& token = tokens[cell];
        const board::Site site = overlay.siteOn(cell);
        if (token.tag == 0 || !site.exists())
            continue;
        device::SiteReading& reading = meaning.sites[site.index()];
        reading.tags.push_back({token.tag, token.dial});
        if (counts() && token.dial == 0)
            continue;
        if (const Result<device::Look> look = lookOf(token, site)) {
            reading.likelihoods = sensing::oneOf({*look}, lookCount).likelihoods;
            if (counts())
                *reading.count += token.dial.value_or(1);
        } else {
            reading.hidden = 1;
            meaning.remark = meaning.remark.empty() ? look.error() : meaning.remark;
        }
    }
    return meaning;
}

} // namespace tafla::senseboard
