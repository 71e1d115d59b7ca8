"""The built styles and scripts use nothing that the oldest browsers we claim lack."""

import gzip
import json
import re
import subprocess

import pytest
from tooling import ROOT

from bullscows.builder.node import esbuild_job, find_node
from bullscows.builder.paths import WEB

TARGETS = esbuild_job("")["target"]
#: What some target lacks, and why the game does not mind. A property covers its values.
ALLOWED = {
    "api.Navigator.share": "offered only where it exists",
    "api.Navigator.vibrate": "offered only where it exists",
    "api.Navigator.wakeLock": "without it the screen dims as usual",
    "api.Document.featurePolicy": "asked only where it exists",
    "*.allowsFeature": "a method of featurePolicy",
    "javascript.builtins.Uint8Array.fromBase64": "tested for, with atob as the fallback",
    "*.bytes": "a field of the worker's messages",
    "*.handle": "Python's bridge.handle",
    "*.last": "a field of the worker's messages",
    "*.memory": "an export of the xz decoder's WebAssembly",
    "*.path": "Python's sys.path",
    "*.reasons": "a field of a worked solution",
    "css.at-rules.page": "the browser's own print margins serve",
    "css.properties.break-after.avoid": "a heading may then end a column",
    "css.properties.cursor": "a touch screen has no cursor",
    "css.properties.field-sizing": "a list is then as wide as its longest choice",
    "css.properties.forced-color-adjust": "Safari has no forced colours",
    "css.properties.orphans": "it only asks for what Firefox does anyway",
    "css.properties.widows": "it only asks for what Firefox does anyway",
    "css.properties.resize": "the text box only keeps its size",
    "css.properties.scrollbar-color": "the browser's own scroll bars serve",
    "css.properties.scrollbar-width": "the browser's own scroll bars serve",
    "css.properties.text-size-adjust": "undoes what only phones do",
    "css.properties.text-wrap": "the lines are then only less even",
    "css.properties.-webkit-tap-highlight-color": "undoes what only phones do",
}


def gaps(styles=(), scripts=()):
    request = json.dumps({"targets": TARGETS, "styles": styles, "scripts": scripts})
    command = [find_node(), WEB / "tools" / "compat" / "main.mjs"]
    return json.loads(subprocess.check_output(command, input=request, encoding="utf-8"))


def our_part_of_the_worker(dist):
    """Pyodide comes first in it, and makes its own feature tests."""
    (part,) = (dist / "site" / "assets").glob("worker-*.bin")
    loader = (WEB / "node_modules/pyodide/pyodide.js").read_bytes().splitlines()[-2]
    _, ours = gzip.decompress(part.read_bytes()).split(loader)
    return ours.decode()


@pytest.mark.slow
def test_the_build_uses_only_what_the_targets_have(dist):
    def read(*names):
        return [(dist / name).read_text(encoding="utf-8") for name in names]

    pages = "".join(read("site/index.html", "bullscows.html"))
    styles = re.findall(r"<style>(.+?)</style>", pages, re.DOTALL)
    boards = re.findall(r"<script>(.+?)</script>", pages, re.DOTALL)
    assert (len(styles), len(boards)) == (2, 2)
    scripts = [*boards, *read("site/service-worker.js", "embed.js"), our_part_of_the_worker(dist)]
    found = gaps(styles, scripts)
    excuses = {name: ALLOWED.keys() & {name, name.rpartition(".")[0]} for name in found}
    assert {name: found[name] for name in found if not excuses[name]} == {}
    assert set().union(*excuses.values()) == ALLOWED.keys(), "some no longer need allowing"


def test_styles_that_are_too_new_are_caught():
    assert gaps(
        styles=[
            "a:where(:has(b)) { top: 0 }",
            "a { user-select: none; text-wrap: balance; color: light-dark(red, tan); top: 1lh }",
            "@starting-style { a { top: 0 } }",
            "@supports (display: grid) { a { --half: round(1px, 1px) } }",
        ]
    ) == {
        "css.selectors.has": ["firefox115"],
        "css.properties.user-select": ["safari16.4", "ios16.4"],
        "css.properties.text-wrap": TARGETS,
        "css.properties.text-wrap.balance": TARGETS,
        "css.types.color.light-dark": TARGETS,
        "css.types.length.lh": ["firefox115"],
        "css.at-rules.starting-style": TARGETS,
        "css.types.round": ["chrome111", "firefox115"],
    }


def test_a_prefix_or_a_guard_passes_for_as_far_as_it_reaches():
    styles = [
        "a { -webkit-user-select: none; user-select: none }",
        "@supports selector(:has(a)) { a:has(b) { top: 0 } }",
        "@supports (top: round(1px, 1px)) { a { top: 0 } } b { top: round(1px, 1px) }",
        "@supports not (top: 1lh) { a { top: 1lh } }",
    ]
    assert gaps(styles).keys() == {"css.types.round", "css.types.length.lh"}


def test_scripts_that_are_too_new_are_caught():
    script = """Object.groupBy(a, b); a.union(b); AbortSignal.any(a); requestIdleCallback(a);
      const { withResolvers } = Promise; new Intl.Segmenter(); a.showPopover();
      a.at(-1); function restore() {} restore(); ({ difference: 1 }).difference;"""
    found = gaps(scripts=[script])
    assert found.keys() == {
        "javascript.builtins.Object.groupBy",
        "*.union",
        "api.AbortSignal.any_static",
        "api.Window.requestIdleCallback",
        "javascript.builtins.Promise.withResolvers",
        "javascript.builtins.Intl.Segmenter",
        "*.showPopover",
    }
    assert found["javascript.builtins.Intl.Segmenter"] == ["firefox115"]


def test_the_manual_names_the_targets():
    text = (ROOT / "docs" / "deploying.md").read_text(encoding="utf-8")
    claim = re.search(r"The build targets (.+?)\.\s", text, re.DOTALL)[1]
    assert [name.lower() + n for name, n in re.findall(r"(\w+)\s([\d.]+)", claim)] == TARGETS
