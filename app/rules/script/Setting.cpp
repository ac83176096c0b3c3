// Gives a script its `board`, `seats` and `options`.
#include "board/Tiling.h"
#include "rules/BlockGame.h"
#include "rules/script/Script.h"

#include <algorithm>

namespace tafla::rules::script {
namespace {

using board::SiteKind;
using Sites = std::vector<board::Site>;

void setSitesByKind(lua_State* lua, const board::Terrain& terrain, const Sites& sites)
{
    for (const auto& [name, kind] :
         {std::pair{"cells", SiteKind::Cell}, {"edges", SiteKind::Edge}, {"corners", SiteKind::Corner}}) {
        lua_newtable(lua);
        int count = 0;
        for (const board::Site site : sites) {
            if (terrain[site].kind != kind)
                continue;
            lua_pushinteger(lua, site.index() + 1);
            lua_rawseti(lua, -2, ++count);
        }
        lua_setfield(lua, -2, name);
    }
}

std::vector<Sites> touchingSites(const board::Terrain& terrain)
{
    std::vector<Sites> touching(terrain.siteCount());
    for (const board::Way& way : terrain.ways) {
        for (int site = 0; site < terrain.siteCount(); ++site) {
            if ((way.kind == board::Way::Kind::Side || way.kind == board::Way::Kind::Touching)
                && way.next[site].exists()) {
                touching[site].push_back(way.next[site]);
                touching[way.next[site].index()].emplace_back(site);
            }
        }
    }
    return touching;
}

/// An edge also has the edges at its corners, and a corner the corners at the far ends of its edges.
Sites sitesAround(const board::Terrain& terrain, const std::vector<Sites>& touching, board::Site site)
{
    const SiteKind kind = terrain[site].kind;
    Sites around = touching[site.index()];
    for (const board::Site between : touching[site.index()]) {
        if (kind != SiteKind::Cell && terrain[between].kind != SiteKind::Cell) {
            std::ranges::copy_if(touching[between.index()], std::back_inserter(around),
                                 [&](board::Site far) { return far != site && terrain[far].kind == kind; });
        }
    }
    std::ranges::sort(around, {}, [&](board::Site other) {
        return std::pair(board::angleOf(terrain[other].centre - terrain[site].centre), other);
    });
    around.erase(std::unique(around.begin(), around.end()), around.end());
    return around;
}

void pushBoard(lua_State* lua, const board::Terrain& terrain)
{
    Sites all;
    for (int site = 0; site < terrain.siteCount(); ++site)
        all.emplace_back(site);
    const auto setBySite = [&](const char* name, const auto& push) {
        lua_createtable(lua, terrain.siteCount(), 0);
        for (const board::Site site : all) {
            push(site);
            lua_rawseti(lua, -2, site.index() + 1);
        }
        lua_setfield(lua, -2, name);
    };
    // Rounded, so that the last bit of a sine cannot change a game between machines.
    const auto pushLength = [&](double millimetres) { lua_pushnumber(lua, std::round(millimetres * 1000) / 1000); };

    lua_newtable(lua);
    setSitesByKind(lua, terrain, all);
    setBySite("name", [&](board::Site site) { pushText(lua, terrain[site].name); });
    setBySite("x", [&](board::Site site) { pushLength(terrain[site].centre.x); });
    setBySite("y", [&](board::Site site) { pushLength(terrain[site].centre.y); });
    const std::vector<Sites> touching = touchingSites(terrain);
    setBySite("around", [&](board::Site site) {
        lua_createtable(lua, 0, 3);
        setSitesByKind(lua, terrain, sitesAround(terrain, touching, site));
    });

    lua_createtable(lua, 0, terrain.siteCount());
    for (const board::Site site : all) {
        lua_pushinteger(lua, site.index() + 1);
        lua_setfield(lua, -2, terrain[site].name.c_str());
    }
    lua_setfield(lua, -2, "site");

    lua_newtable(lua);
    for (const board::Way& way : terrain.ways) {
        if (!way.name.empty()) {
            setBySite(way.name.c_str(), [&](board::Site site) {
                const board::Site next = way.next[site.index()];
                next.exists() ? lua_pushinteger(lua, next.index() + 1) : lua_pushnil(lua);
            });
        }
    }
    lua_setfield(lua, -2, "next");
}

} // namespace

void offerSetting(Script& script)
{
    lua_State* lua = script.lua();
    pushBoard(lua, script.game.equipment().program().terrain);
    lua_setglobal(lua, "board");
    lua_pushinteger(lua, script.game.seatCount());
    lua_setglobal(lua, "seats");

    lua_newtable(lua);
    for (const Option& option : script.game.description().options) {
        switch (option.kind) {
        case Option::Kind::Switch: lua_pushboolean(lua, option.value != 0); break;
        case Option::Kind::Integer: lua_pushinteger(lua, static_cast<lua_Integer>(option.value)); break;
        case Option::Kind::Number: lua_pushnumber(lua, option.value); break;
        }
        lua_setfield(lua, -2, option.name.c_str());
    }
    lua_setglobal(lua, "options");

    for (const auto& [name, token] :
         {std::pair{"CHANCE", Token::Chance}, {"HIDE", Token::Hide}, {"HIDDEN", Token::Hidden}}) {
        script.stack().push(token);
        lua_setglobal(lua, name);
    }
}

} // namespace tafla::rules::script
