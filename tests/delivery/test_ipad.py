"""Pyodide's two uses of WebAssembly's garbage collection, which crash WebKit on an iPad."""

import pytest

from tests.delivery.workers import spy_on_workers
from tests.saved import save_of

pytestmark = pytest.mark.pyodide

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
# Pyodide compiles several small modules. The guarded two are known by an export and an import.
LIST_HELPERS = """self.helpers = [];
{
  const { compile, Module } = WebAssembly;
  const note = (module) => {
    if (Module.exports(module).some(({ name }) => name === "is_sentinel")) helpers.push("sentinel");
    if (Module.imports(module).some(({ kind }) => kind === "table")) helpers.push("trampoline");
    return module;
  };
  WebAssembly.compile = (bytes) => compile(bytes).then(note);
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
}"""


@pytest.mark.full
@pytest.mark.parametrize(
    ("touch_points", "helpers"),
    [(5, set()), (0, {"sentinel", "trampoline"})],
    ids=["iPad", "Mac"],
)
def test_pyodide_does_without_them_on_an_ipad_only(visit, touch_points, helpers):
    def emulate(page):
        # As on the device, this is true of the page and not of its workers.
        page.add_init_script(f"""Object.defineProperties(Navigator.prototype, {{
          platform: {{ value: "MacIntel" }}, maxTouchPoints: {{ value: {touch_points} }},
        }})""")
        spy_on_workers(page, LIST_HELPERS)

    board = visit(stored=save_of(), before=emulate, user_agent=MAC, has_touch=touch_points > 0)
    board.guess("1234", "4096")
    board.shows_outcome("solved")
    (worker,) = board.page.workers
    assert set(worker.evaluate("helpers")) == helpers
