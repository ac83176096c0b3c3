#!/usr/bin/env python3
"""Keeps the catalogues, translations/tafla_LANGUAGE.ts, in step with the sentences that a user can see."""

import argparse
import collections
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

sys.dont_write_bytecode = True
import sentences  # noqa: E402

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent

# Only these contexts are shown through Message alone, which is what resolves the marks of grammar.
INFLECTED = re.compile(r"(words|publish|rules|games)(/.*)?")
NOTICE = re.compile(r"<!--.*?-->\n", re.DOTALL)
MARK = re.compile(r"\{[^ }]")
KEPT = {
    "placeholders": re.compile(r"%L?[1-9n]"),
    "markup": re.compile(r"</?(?:a|b|br|code|em|h\d|i|li|p|small|span|td|tr)\b[^<>]*>|&\w+;"),
    "flags": re.compile(r"(?<![\w-])--[a-z][a-z-]*[a-z]"),
    "file patterns": re.compile(r"\*\.[a-z-]+|;;"),
}


def lupdate(program, catalogues):
    """Brings the catalogues up to date, and gives the warnings: each means a sentence that would stay English."""
    with tempfile.TemporaryDirectory() as folder:
        # lupdate reads only C++, so the sentences of other files are written out as if they were calls.
        calls = Path(folder, "Sentences.cpp")
        calls.write_text("".join(f"Message({json.dumps(context)}, {json.dumps(text, ensure_ascii=False)});\n"
                                 for context, text in sentences.outside_cpp(ROOT)), encoding="utf-8")
        run = subprocess.run([program, "-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "number",
                              "-disable-heuristic", "similartext", "-tr-function-alias", "translate+=Message",
                              "-I", ROOT / "app", ROOT / "app", ROOT / "plugins", calls, "-ts", *catalogues],
                             capture_output=True, text=True)
    if run.returncode != 0:
        sys.exit(run.stderr)
    return run.stderr.splitlines()


def read(catalogue):
    """Each (context, source, comment) with its translations: none if unfinished, and several for plurals."""
    entries = {}
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
            key = context.findtext("name"), message.findtext("source"), message.findtext("comment")
            entries[key] = forms if all(forms) and "type" not in translation.attrib else []
    return entries


def accelerators(text):
    return len(re.findall(r"&\w+\b(?!;)", text.replace("&&", "")))


def differences(context, source, translation):
    """What a translation has changed that it has to keep."""
    inflected = MARK.search(translation) and not MARK.search(source)
    for name, pattern in KEPT.items():
        # Each branch of a choice may repeat a placeholder.
        tally = set if name == "placeholders" else collections.Counter
        if tally(pattern.findall(source)) != tally(pattern.findall(translation)):
            yield f"its {name} differ"
    if accelerators(source) != accelerators(translation):
        yield "its accelerators differ"
    if any(re.search(edge, source)[0] != re.search(edge, translation)[0] for edge in (r"\A\s*", r"\s*\Z")):
        yield "the space around it differs"
    if translation.count("{") - translation.count("}") != source.count("{") - source.count("}"):
        yield "its braces do not match"
    if inflected and not INFLECTED.fullmatch(context):
        yield "this context takes no marks of grammar"


def faults(wanted, entries):
    for key in [*wanted, *(key for key in entries if key not in wanted)]:
        context, source, _ = key
        if key not in wanted:
            found = ["no longer used"]
        elif not entries.get(key):
            found = ["not translated"]
        else:
            found = [fault for form in entries[key] for fault in differences(context, source, form)]
        yield from (f'{context}: "{source}": {fault}' for fault in found)


def check(program, catalogues):
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder, "tafla.ts")
        problems = lupdate(program, [fresh])
        wanted = read(fresh)
    for catalogue in catalogues:
        problems += (f"{catalogue.name}: {fault}" for fault in faults(wanted, read(catalogue)))
    if problems:
        sys.exit("\n".join([*problems, "Run translations/catalogues.py update, and translate with Qt Linguist."]))
    print(f"All {len(wanted)} sentences are translated.")


def update(program, catalogues):
    # lupdate drops comments, such as the one that says that a machine made the catalogue.
    notices = {path: NOTICE.findall(path.read_text(encoding="utf-8")) for path in catalogues if path.exists()}
    for warning in lupdate(program, catalogues):
        print(warning, file=sys.stderr)
    for catalogue in catalogues:
        text = NOTICE.sub("", catalogue.read_text(encoding="utf-8"))
        catalogue.write_text(text.replace("<TS ", "".join(notices.get(catalogue, [])) + "<TS ", 1), encoding="utf-8")
        print(f"{catalogue.name}: {sum(not forms for forms in read(catalogue).values())} to translate")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check"],
                        help="update adds new sentences and drops old ones; check changes nothing, and fails if "
                             "any is untranslated, stale or damaged")
    parser.add_argument("catalogues", nargs="*", type=Path, default=sorted(FOLDER.glob("tafla_*.ts")),
                        help="all by default; update begins one that does not exist")
    parser.add_argument("--lupdate", default=shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate")
    arguments = parser.parse_args()
    {"update": update, "check": check}[arguments.action](arguments.lupdate, arguments.catalogues)


if __name__ == "__main__":
    main()
