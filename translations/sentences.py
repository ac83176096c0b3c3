"""Finds the sentences that are not in C++: those of bundled games, of plug-ins' metadata and of the phone page."""

import collections
import json
import re
import tomllib

GAME_FIELDS = {"summary", "help", "why", "must", "text", "title", "question", "answer"}
PLUGIN_FIELDS = {"title", "summary", "label", "help"}

STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
LUA_TOKEN = re.compile(rf"--\[(=*)\[(?s:.*?)\]\1\]|--.*|(?P<call>\b(?:say|counter|error)\(\s*)?(?P<string>{STRING})")
PHONE_CALL = re.compile(rf"\bsay\(\s*({STRING})")


def unquoted(literal):
    return re.sub(r"\\(.)", lambda escape: "\n" if escape[1] == "n" else escape[1], literal[1:-1])


def fields(value, names, name=None):
    """The strings that have one of these names, however deep."""
    if isinstance(value, str) and name in names:
        yield value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from fields(item, names, key)
    elif isinstance(value, list):
        for item in value:
            yield from fields(item, names, name)


def of_script(lua):
    """What is given to say or counter, and any other string that begins as a sentence does."""
    for token in LUA_TOKEN.finditer(lua):
        call = token["call"] or ""
        if token["string"] and not call.startswith("error"):
            text = unquoted(token["string"])
            if call or re.match(r"[A-Z][a-z ]|I'|%[1-9]", text):
                yield text


def spoken(name):
    return name.replace("_", " ")


def as_title(name):
    return spoken(name[:1].upper() + name[1:])


def plural(name):
    """As app/rules/words/English.cpp has it, for the names that bundled games use."""
    if name.endswith(("sheep", "fish", "deer")):
        return name
    return name[:-3] + "men" if name.endswith("man") else name + ("es" if name.endswith(("s", "x", "ch")) else "s")


def piece_words(game):
    """A name such as l4 is no word. Only games of blocks have plurals, and not of a piece that is one of a kind."""
    for name, piece in game.get("pieces", {}).items():
        if not re.search(r"\d", name):
            yield spoken(name)
            if "script" not in game and piece.get("supply") != 1:
                yield plural(spoken(name))


def of_game(game):
    yield game["name"]
    yield from (seat if isinstance(seat, str) else seat["name"] for seat in game["seats"])
    # What is painted on a board is part of its picture.
    yield from fields({**game, "paint": None}, GAME_FIELDS)
    yield from fields(game.get("decks", {}), {"name"})
    yield from piece_words(game)
    for table in "regions", "marks", "counters", "directions":
        yield from map(spoken, game.get(table, {}))
    for name in [*game.get("options", {}), *game.get("decks", {}), *fields(game.get("moves"), {"name", "label"})]:
        yield from (spoken(name), as_title(name))
    yield from of_script(game.get("script", {}).get("lua", ""))


def of_games(games):
    sets_with = collections.defaultdict(set)
    for game in games:
        yield from (("games", text) for text in of_game(game) if re.search(r"[A-Za-z]{2}", text))
        for word in piece_words(game):
            sets_with[word].add(" ".join(game["pieces"]))
    # A name that different sets of pieces share can be translated for each: see app/base/PieceName.h.
    for word, sets in sets_with.items():
        yield from ((f"games/{pieces}", word) for pieces in sorted(sets) if len(sets) > 1)


def outside_cpp(root):
    """Pairs of a context and a sentence."""
    def texts(pattern):
        return [path.read_text(encoding="utf-8") for path in sorted(root.glob(pattern))]

    yield from of_games([tomllib.loads(text) for text in texts("resources/*/*.tafla")])
    for text in texts("plugins/**/*.json"):
        yield from (("plugins", sentence) for sentence in fields(json.loads(text), PLUGIN_FIELDS))
    for text in texts("resources/phone/*.js"):
        yield from (("phone", unquoted(literal)) for literal in PHONE_CALL.findall(text))
