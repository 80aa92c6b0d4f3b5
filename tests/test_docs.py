"""Every example in the README, the manual and the docstrings runs."""

import doctest
import itertools
import pkgutil

import pytest
from helpers import ROOT, load, need_pettingzoo
from sybil import Sybil
from sybil.parsers.myst import PythonCodeBlockParser

import gofish

FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = [
    "gofish",
    *(m.name for m in pkgutil.walk_packages(gofish.__path__, "gofish.")),
]


def run(page):
    """Run a page's examples in order, and return the names that they define."""
    document = Sybil([PythonCodeBlockParser(doctest_optionflags=FLAGS)]).parse(page)
    document.namespace["__name__"] = "example"
    for example in document.examples():
        example.evaluate()
    return document.namespace


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_on_a_page_run(page, tmp_path, monkeypatch):
    if page.stem == "pettingzoo":
        need_pettingzoo()
    monkeypatch.chdir(tmp_path)
    type_every_rank(monkeypatch)
    run(page)


def type_every_rank(monkeypatch, *first_lines):
    lines = itertools.chain(first_lines, itertools.cycle(map(str, gofish.Rank)))
    monkeypatch.setattr("builtins.input", lambda prompt: next(lines))


def test_the_first_program_survives_typing_mistakes_and_tells_the_whole_game(
    monkeypatch, capsys
):
    type_every_rank(monkeypatch, "Ben sevns", "", "Ada 7")
    view = run(ROOT / "docs/index.md")["view"]
    printed = capsys.readouterr().out.splitlines()
    assert view.is_over
    assert any("did you mean 'ask Ben for sevens'" in line for line in printed)
    story = [gofish.text.describe(e, ["Ada", "Ben"], viewer=0) for e in view.events]
    assert [line for line in printed if line in story] == story


@pytest.fixture
def server():
    """Return the manual's server, and the headers of two people at a new table."""
    client = run(ROOT / "docs/servers.md")["client"]
    return client, [{"token": client.post("/t/join").json()} for _ in range(2)]


def first_move(view, **more):
    action = view["legal_actions"][0]
    return {"action": action, "action_count": view["action_count"], **more}


def test_the_server_recipe_checks_the_sender(server):
    client, (ann, bo) = server
    move = first_move(client.get("/t/view", headers=ann).json())
    assert client.post("/t/join").status_code == 409
    assert client.get("/t/view", headers={"token": "guess"}).status_code == 403
    assert client.get("/kitchen/view", headers=ann).status_code == 403
    refusal = client.post("/t/move", headers=bo, json=move)
    assert refusal.json() == {"detail": "seat 1 cannot act now: it is seat 0's move"}
    nonsense = move | {"action": {"type": "ask", "target": 1, "rank": "eleven"}}
    assert client.post("/t/move", headers=ann, json=nonsense).status_code == 422


def test_a_client_of_the_server_recipe_gets_every_event_once(server):
    client, people = server
    heard = [[], []]
    for seat in itertools.cycle([0, 1]):
        since = len(heard[seat])
        view = client.get(f"/t/view?since={since}", headers=people[seat]).json()
        if view["legal_actions"]:
            move = first_move(view, since=since)
            view = client.post("/t/move", headers=people[seat], json=move).json()
        heard[seat] += view["events"]
        if view["is_over"]:
            break
    whole = client.get("/t/view", headers=people[seat]).json()
    assert heard[seat] == whole["events"]
    assert any(e["type"] == "asked" and e["player"] == 2 for e in heard[seat])


def test_the_server_recipes_openapi_describes_its_moves_and_views(server):
    document = server[0].get("/openapi.json").json()
    answer = document["paths"]["/{table}/move"]["post"]["responses"]["200"]
    assert answer["content"]["application/json"]["schema"]["$ref"].endswith("View")
    assert (
        "first_event" in document["components"]["schemas"]["PlayerView"]["properties"]
    )


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_in_docstrings_run(name):
    module = load(name)
    # An example in the reference must run when pasted, so it starts with no names.
    assert not doctest.testmod(module, globs={}, optionflags=FLAGS).failed
