"""A teacher's list is read, shown, corrected and printed."""

import pytest
from web_helpers import FAMILIES, FAMILIES_CSV, workbook
from web_pages import button, expect, hold, reads, token_of, upload

TWINS = {"families": ["a", "b"], "members": [["c", "d"], ["e", "f"]]}
POLISH = "słowo\nżółw\nkość".encode("cp1250")


@pytest.fixture
def read(server):
    return lambda sheet, **query: server.http.post(
        "api/sheet", content=sheet, params=query
    ).json()


@pytest.fixture
def page(visit):
    page = visit()
    button(page, "your own words").click()
    return page


def test_a_sheet_is_read_as_csv_or_as_a_workbook(read):
    assert read(FAMILIES_CSV.read_text("utf-8").encode("utf-16"))["theme"] == FAMILIES
    assert read(workbook(["a", "c", "d"], ["b", "e", "f"]))["theme"] == TWINS
    assert read(workbook([7], [8]))["theme"]["families"] == ["007", "8"]
    assert "row 3" in read(b"cat\ndog\nCat")["error"]
    assert "row 2" in read(workbook(["cat"], ["cat"]))["error"]
    assert "row 2" in read(workbook(["cat"], ["=A1"], ["dog"]))["error"]
    assert "cannot be read" in read(workbook(["cat"])[:200])["error"]
    assert "larger than" in read(b" " * 1_000_001)["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251", "xlsx"])
def test_the_options_and_the_top_rows_work_for_any_file(read, encoding):
    rows = [["один", "x"], [], ["собака", "dog"], ["кошка", "cat"], ["лошадь", "horse"]]
    text = "\r\n".join(map(";".join, rows))
    sheet = workbook(*rows) if encoding == "xlsx" else text.encode(encoding)
    answer = read(sheet, columns="skip,word", header="true", rows="3, 5-")
    assert answer["theme"] == {"families": ["dog", "horse"]}
    assert answer["cells"] == {str(n): row for n, row in enumerate(rows, 1) if row}


@pytest.mark.parametrize(
    ("query", "message"),
    [
        *(({"rows": rows}, "like 2-21") for rows in ("0", "5-2", "x", "1-999999", "-")),
        ({"columns": "noun"}, "columns must"),
        ({"header": "maybe"}, "header must"),
        ({"encoding": "none"}, "no encoding named"),
    ],
)
def test_a_wrong_option_is_refused(read, query, message):
    assert message in read(b"cat\ndog", **query)["error"]


@pytest.mark.parametrize(
    "sheet", ["Hund;dog\nKatze;cat", "\n".join(f"word {n}x" for n in range(400))]
)
def test_every_way_that_is_offered_gives_the_deck_that_it_shows(read, sheet):
    ways = read(sheet)["ways"]
    assert ways
    for way in ways:
        assert read(sheet, **way["options"])["theme"] == way["theme"]


def test_a_picture_that_a_page_would_have_to_fetch_is_left_out(server, read):
    dot = "data:image/gif;base64,R0lGODlhAQABAAAAACw="
    answer = read(f'word,picture\na,🐈\nb,{server.url}b.png\nc,c.png\nd,"{dot}"')
    assert answer["theme"]["pictures"] == ["🐈", None, None, dot]
    assert answer["pictures_left_out"]

    theme = {"families": ["a", "b"], "pictures": [f"{server.url}a.png", None]}
    (token,) = server.set_up("gentle", theme=theme)
    assert "a.png" not in server.get("deck", token).text
    assert "a.png" not in server.post("printable", "-", rules={}, theme=theme).text


def test_a_first_word_that_could_be_a_header_is_not_lost_unseen(page):
    for word in "family", "name":
        page.get_by_label("Paste a list").fill("")
        page.get_by_label("Paste a list").fill(f"{word}\nfriend\nhome")
        reads(page, "2 words: friend, home")
        expect(page.locator("#about-ways")).to_contain_text(f"“{word}” was read as")
        button(page, f"3 words: {word}").click()
        reads(page, f"3 words: {word}, friend, home")

    page.get_by_label("Paste a list").fill("")
    page.get_by_label("Paste a list").fill("word\nfriend")
    expect(page.locator("#cells del")).to_have_text("word")
    page.get_by_label("The first row is a header").uncheck()
    reads(page, "2 words: word, friend")


def test_the_columns_the_header_and_the_rows_are_corrected_and_played(page, server):
    page.get_by_label("Paste a list").fill("word,translation\ncat,chat\ndog,chien\na,b")
    reads(page, "3 words: cat, dog, a")
    expect(page.get_by_label("Column A")).to_have_value("word")
    page.get_by_label("Column A").select_option("match")
    reads(page, "do not make a deck")
    page.get_by_label("Column B").select_option("match")
    reads(page, "3 pairs: cat and chat, dog and chien, a and b")
    page.get_by_label("Rows to use").fill("2-3")
    page.get_by_label("Rows to use").press("Enter")
    reads(page, "2 pairs: cat and chat, dog and chien")

    page.reload()
    reads(page, "2 pairs: cat and chat, dog and chien")
    button(page, "Deal the cards").click()
    deck = server.get("deck", token_of(page)).json()
    assert {card["name"] for card in deck["cards"]} == {"cat", "chat", "dog", "chien"}


@pytest.mark.parametrize("mark", [" - ", " \u2013 ", " = ", ": "])
def test_pairs_that_are_joined_by_a_mark_are_split_with_one_tap(page, mark):
    page.get_by_label("Paste a list").fill(f"T-Shirt{mark}top\nKuh{mark}cow")
    button(page, "Split into columns").click()
    button(page, "2 pairs").click()
    reads(page, "2 pairs: T-Shirt and top, Kuh and cow")
    page.reload()
    reads(page, "2 pairs: T-Shirt and top, Kuh and cow")


def test_each_line_can_be_kept_whole(page):
    page.get_by_label("Paste a list").fill("Hello\nYes, please\nThanks\nNo, thanks")
    page.get_by_label("Between the columns").select_option("none")
    reads(page, "4 words: Hello, Yes, please, Thanks, No, thanks")


def test_choices_are_forgotten_when_a_new_list_is_typed_over_the_old(page):
    box = page.get_by_label("Paste a list")
    box.fill("Hund,dog\nKatze,cat\nKuh,cow")
    button(page, "2 pairs").click()
    reads(page, "2 pairs: Katze and cat")
    box.press("ControlOrMeta+a")
    box.press_sequentially("a,b\nc,d\ne,f")
    reads(page, "may be a header")


def test_the_controls_show_the_reading_when_the_rows_are_far_down(page):
    rows = (f"{n} + 0,{n}" for n in range(400))
    page.get_by_label("Paste a list").fill("\n".join(["question,answer", *rows]))
    page.get_by_label("Rows to use").fill("102-121")
    page.get_by_label("Rows to use").press("Enter")
    reads(page, "20 pairs: 100 + 0 and 100")
    expect(page.get_by_label("Column B")).to_have_value("match")
    expect(page.get_by_label("The first row is a header")).to_be_checked()


def test_a_file_outlasts_a_reload_but_must_be_chosen_again_to_be_corrected(page):
    upload(page, "pets.csv", b"cat\ndog")
    reads(page, "2 words")
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("2 words")
    expect(page.get_by_text("choose it again")).to_be_visible()


def test_a_guessed_encoding_is_shown_before_play_and_can_be_changed(page):
    release = hold(page, "sheet")
    upload(page, "polski.csv", POLISH)
    page.wait_for_selector("#sheet-read[aria-busy=true]", state="attached")
    button(page, "Deal the cards").click()
    release()
    page.unroute("**/api/sheet?*")
    expect(page.locator("#refusal")).to_contain_text("Check what was read")
    expect(page.locator("#sheet-warning")).to_contain_text("which is a guess")

    button(page, "(cp1250)").click()
    reads(page, "3 words: słowo, żółw, kość")
    expect(page.locator("#sheet-warning")).to_be_hidden()
    page.get_by_label("encoding").select_option("cp1252")
    reads(page, "s³owo")


def test_the_cards_are_printed_with_or_without_backs(page):
    page.get_by_label("Paste a list").fill("<b>cat</b>\ndog\nowl")
    reads(page, "3 words: <b>cat</b>")
    button(page, "Print the cards").click()
    sheets = page.frame_locator("#paper").locator("body > svg")
    expect(sheets).to_have_count(4)
    expect(sheets.last).to_have_css("break-before", "page")  # Its style is allowed.
    page.get_by_label("With backs").uncheck()
    expect(sheets).to_have_count(2)

    page.evaluate("paper.contentWindow.print = () => (window.printed = true); null")
    page.locator("#print-now").click()
    assert page.evaluate("printed")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save").click()
    assert "&lt;b&gt;cat" in download.value.path().read_text("utf-8")
