"""The static site, from a plain file server. It starts slowly, so tests are few."""

import contextlib
import functools
import http.server
import re
import shutil
import subprocess
import sys
import threading

import pytest
from web_helpers import DESKTOP, PATIENCE, UNHURRIED, WEB, workbook
from web_pages import button, expect, reads, says, upload

PATH = "class/4b/"
INSTANT = f"if (location.host) localStorage['gofish /{PATH} speed'] = 0"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("denied"); } });
}"""
FILL_STORAGE = """window.put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = () => {
  throw new DOMException("", "QuotaExceededError");
};
null"""


class Host(http.server.SimpleHTTPRequestHandler):
    """A host that knows few kinds of file, and notes each that it is asked for."""

    def guess_type(self, path):
        known = {"html": "text/html", "js": "text/javascript", "css": "text/css"}
        known["svg"] = "image/svg+xml"
        return known.get(path.rpartition(".")[2], "application/octet-stream")

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path.endswith(self.server.missing):
            self.send_error(404)
        else:
            with contextlib.suppress(ConnectionError):  # The page has been closed.
                super().do_GET()

    def log_message(self, *message):
        pass


@contextlib.contextmanager
def serving(folder):
    handler = functools.partial(Host, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        host.asked, host.missing = [], ()
        host.url = f"http://127.0.0.1:{host.server_port}/{PATH}"
        threading.Thread(target=host.serve_forever).start()
        try:
            yield host
        finally:
            host.shutdown()


def build(folder, *options):
    command = [sys.executable, WEB / "build_site.py", folder, *options]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=10 * PATIENCE
    )


def test_the_build_refuses_another_package_and_another_sites_folder(tmp_path):
    (tmp_path / "other.tgz").write_bytes(b"not Pyodide")
    refusal = build(tmp_path / "site", "--pyodide", tmp_path / "other.tgz")
    assert "checksum is different" in refusal.stderr
    assert not (tmp_path / "site").exists()
    (tmp_path / "index.html").write_text("My page")
    assert "choose a new folder" in build(tmp_path).stderr
    assert (tmp_path / "index.html").read_text() == "My page"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Build over an earlier build, beside a file of the owner's."""
    if not shutil.which("npm"):
        pytest.skip("needs Node.js and npm")
    folder = tmp_path_factory.mktemp("host") / PATH
    (folder / "app-000000000000").mkdir(parents=True)
    for name in "index.html", "notes.html":
        (folder / name).write_text("old")
    built = build(folder)
    assert built.returncode == 0, built.stderr
    return folder


@pytest.fixture
def host(site):
    with serving(site.parents[1]) as host:
        yield host


@pytest.fixture
def context(browser, host):
    """A browser profile. A script error or a request to another host fails a test."""
    context = browser.new_context(**DESKTOP, locale="en")
    context.set_default_timeout(2 * PATIENCE * 1000)
    context.add_init_script(UNHURRIED)
    errors, requests = [], []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("request", lambda request: requests.append(request.url))
    yield context
    context.close()
    assert not errors
    assert not [r for r in requests if not r.startswith((host.url, "blob:", "file:"))]


def open_page(context, url):
    page = context.new_page()
    page.goto(url)
    return page


def ask_as_hinted(page):
    version = page.locator("#game").get_attribute("data-version")
    button(page, "Hint").click()
    page.locator(".player.hinted").click()
    expect(page.locator("#game")).not_to_have_attribute("data-version", version)


def test_a_build_replaces_the_last_and_carries_its_licences(site):
    names = sorted(re.sub("-[0-9a-f]{12}", "", path.name) for path in site.iterdir())
    assert names == ["app", "index.html", "notes.html", "pyodide"]
    licences = next(site.glob("app-*/licences.txt")).read_text("utf-8")
    for name in "Pyodide", "Python", "gofish-rules", "attrs", "openpyxl":
        assert f"=\n{name}" in licences.replace("\r", "")


def test_the_page_points_to_no_file_of_the_manual():
    for words in (WEB / "static" / "words").iterdir():
        assert ".md" not in words.read_text("utf-8")


def test_a_game_survives_a_reload_two_tabs_and_a_full_disk(context, host, tmp_path):
    context.add_init_script(INSTANT)
    page = open_page(context, host.url)
    expect(page.locator("#loading progress")).to_be_visible()
    page.get_by_text("Set up a table").click()
    expect(page.get_by_text("Playing with friends needs")).to_be_visible()
    expect(page.locator("option[value=friend]").first).to_be_disabled()
    page.get_by_label("Player 2 is").select_option("expert")
    page.locator("[name=game]").select_option(label="Make Ten")
    page.get_by_label("Pairs add up to").fill("20")
    button(page, "Deal the cards").click()
    page.wait_for_selector("#game[data-version]")
    ask_as_hinted(page)
    assert not [path for path in host.asked if "openpyxl" in path]
    assert sum(path.endswith("wasm.bin") for path in host.asked) == 1

    # The policy holds in the page and in the worker, though the host sends no header.
    with serving(tmp_path) as other:
        attempt = "url => fetch(url, { mode: 'no-cors' }).then(() => 'sent', String)"
        for place in page, *page.workers:
            assert place.evaluate(attempt, other.url) != "sent"
        assert (len(page.workers), other.asked) == (1, [])

    page.evaluate(FILL_STORAGE)
    ask_as_hinted(page)
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()
    page.evaluate("IDBObjectStore.prototype.put = put; null")
    ask_as_hinted(page)
    expect(page.get_by_text("storage is full or blocked")).to_be_hidden()

    second = open_page(context, page.url)  # It starts from storage, as a reload does.
    second.wait_for_selector("#game[data-version]")
    assert second.locator("#log").inner_text() == page.locator("#log").inner_text()
    ask_as_hinted(second)
    version = second.locator("#game").get_attribute("data-version")
    expect(page.locator("#game")).to_have_attribute("data-version", version)

    button(page, "Players").click()
    button(page, "Let a bot play").click()
    button(page.locator("#confirm"), "Let a bot play").click()
    page.locator("#rematch").click()
    second.locator("#rematch").click()
    expect(second.locator("#game")).to_have_attribute(
        "data-version", re.compile(r"^1\.")
    )

    page.get_by_role("link", name="Home").click()
    button(page, "Remove Table 1").click()
    button(page.locator("#confirm"), "Remove").click()
    expect(second.locator("#broken")).to_be_visible()


def test_of_two_tabs_that_write_at_once_only_the_first_succeeds(context, host, site):
    page = open_page(context, f"{host.url}notes.html")
    script = f"{host.url}{next(site.glob('app-*')).name}/site/records.js"
    write_twice = """async (script) => {
      const { Records } = await import(script);
      const tabs = ["a", "b"].map((text) => [new Records("test", () => {}), text]);
      const writing = tabs.map(([it, text]) => it.replace("t", "", text));
      return [await Promise.all(writing), await tabs[1][0].load("t")];
    }"""
    assert page.evaluate(write_twice, script) == [[True, False], "a"]


def test_a_teacher_reads_prints_and_plays_with_storage_blocked(context, host):
    context.add_init_script(BLOCK_STORAGE)
    page = open_page(context, f"{host.url}index.html")
    button(page, "your own words").click()
    upload(page, "words.csv", "Tür\nBär\nKäse".encode("cp1252"))
    page.locator("#encoding").select_option(label="Tür Bär Käse (cp1252)")
    reads(page, "3 words: Tür, Bär, Käse")
    page.get_by_label("Between the columns").select_option("")
    button(page, "Times tables").click()
    reads(page, "20 pairs")

    sums = workbook(["front", "back"], *([f"{n} x 7", n * 7] for n in range(2, 14)))
    host.missing = "openpyxl.zip"
    upload(page, "sums.xlsx", sums)
    reads(page, "could not be downloaded")
    host.missing = ()
    upload(page, "sums.xlsx", sums)
    reads(page, "12 pairs: 2 x 7 and 14, 3 x 7 and 21")

    button(page, "Print the cards").click()
    sheets = page.frame_locator("#paper").locator("body > svg")
    expect(sheets).to_have_count(6)
    expect(sheets.last).to_have_css("break-before", "page")
    button(page, "Close").click()
    button(page, "Deal the cards").click()
    button(page, "Skip").click()
    says(page, "Your turn!")
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()
    page.locator("#hand button").first.click()
    expect(page.locator("#missing button")).to_have_count(4)


@pytest.mark.parametrize(
    ("missing", "words"),
    [
        ("wasm.bin", "could not be downloaded"),
        ("runtime.js", "could not be downloaded"),
        ("worker.js", "could not be downloaded"),
        ("main.js", "Reload the page"),
        # A page from the browser's cache names the files of an earlier build.
        ((".js", ".css"), "Reload the page"),
    ],
)
def test_a_missing_file_is_explained(context, host, missing, words):
    host.missing = missing
    page = open_page(context, host.url)
    expect(page.get_by_text(words).first).to_be_visible()
    expect(page.locator("#quick")).to_be_hidden()


def test_a_bar_shows_even_before_the_pages_own_scripts_arrive(context, host):
    context.route("**/main.js", lambda route: None)  # It is never answered.
    page = context.new_page()
    page.goto(host.url, wait_until="commit")
    expect(page.get_by_role("progressbar")).to_be_visible()


def test_a_browser_with_no_worker_is_told_so(context, host):
    context.add_init_script("delete window.Worker")
    expect(open_page(context, host.url).get_by_text("could not run")).to_be_visible()


def test_the_site_opened_as_a_file_says_how_to_serve_it(context, site):
    page = open_page(context, (site / "index.html").as_uri())
    expect(page.get_by_text("python -m http.server")).to_be_visible()
