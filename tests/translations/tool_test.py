"""What translations/catalogues.py collects, and what its check refuses."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "translations"))
import catalogues  # noqa: E402
import sentences  # noqa: E402


class Check(unittest.TestCase):
    def test_a_translation_keeps_what_the_program_needs(self):
        for source, translation, fault in [
            ("%1 of %2", "%1 von %1", "placeholders"),
            ("&Open", "Öffnen", "accelerators"),
            ("<b>Stop</b>", "<b>Halt", "markup"),
            ("Give --seed.", "Gib --saat an.", "flags"),
            ("Games (*.tafla)", "Spiele", "file patterns"),
            (" ms", "ms", "space"),
            ("a %1", "{f:eine|ein %1", "braces"),
            ("a %1", "{f:eine|ein} %1", "no marks"),
        ]:
            with self.subTest(source):
                self.assertIn(fault, " ".join(catalogues.differences("gui", source, translation)))

    def test_the_order_and_the_grammar_are_free(self):
        self.assertEqual(list(catalogues.differences("words", "%1 on %2", "auf %2{dat} {f:die|der} %1")), [])

    def test_missing_unfinished_and_stale_sentences_are_faults(self):
        new, unfinished, done, stale = (("gui", source, None) for source in "abcd")
        found = catalogues.faults([new, unfinished, done], {unfinished: [], done: ["C"], stale: ["D"]})
        self.assertEqual(list(found), ['gui: "a": not translated', 'gui: "b": not translated',
                                       'gui: "d": no longer used'])


class Collection(unittest.TestCase):
    def test_a_script_gives_its_sentences_but_not_its_names_or_comments(self):
        lua = '''-- Don't "Take this"
            action "lay" { label = "Play a card -- now", cost = { "wood" } } --[[ "Nor
            this" ]] tell(say("a %1", 'It\\'s over.')) error("A bug")'''
        self.assertEqual(list(sentences.of_script(lua)), ["Play a card -- now", "a %1", "It's over."])

    def test_a_name_that_sets_of_pieces_share_has_a_context_for_each(self):
        games = [{"name": "Game", "seats": ["Red"], "pieces": {kind: {}, "king": {}}} for kind in ("man", "pawn")]
        found = set(sentences.of_games(games))
        self.assertLessEqual({("games", "men"), ("games/man king", "king"), ("games/pawn king", "kings")}, found)
        self.assertNotIn(("games/man king", "man"), found)


unittest.main()
