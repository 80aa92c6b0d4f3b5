"""A teacher's list is read, shown, corrected and printed."""

import pytest
from web_helpers import FAMILIES, FAMILIES_CSV, WEB, workbook
from web_pages import button, expect, hold, reads, token_of, upload

from gofish import text
from gofish.themes import Sheet

TWINS = {"families": ["a", "b"], "members": [["c", "d"], ["e", "f"]]}
POLISH = "słowo\nżółw\nkość".encode("cp1250")
UNEVEN = "Hund - dog\nMaus - \nLöwe - lion\nKuh - cow"
SUMS = "\n".join(["question,answer", *(f"{n} + 0,{n}" for n in range(1, 401))])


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


def tick(page, number):
    return page.get_by_role("checkbox", name=f"Row {number}:")


def test_a_sheet_is_read_as_csv_or_as_a_workbook(read):
    def theme(sheet, **query):
        return read(sheet, **query)["chosen"]["theme"]

    assert theme(FAMILIES_CSV.read_text("utf-8").encode("utf-16")) == FAMILIES
    families = workbook(["a", "c", "d"], ["b", "e", "f"])
    assert theme(families, columns="family,card,card", header="false") == TWINS
    assert theme(workbook([7], [8]))["families"] == ["007", "8"]
    assert "CSV UTF-8" in read(workbook(["cat"])[:200])["error"]
    assert "larger than" in read(b" " * 1_000_001)["error"]


@pytest.mark.parametrize("language", text.LANGUAGES)
def test_each_reading_says_what_it_leaves_out_in_the_pages_language(read, language):
    readings = Sheet.from_csv(UNEVEN).readings()
    why = text.explain(readings[0].left_out[0], language=language)
    answer = read(UNEVEN, language=language)
    assert answer["readings"][0]["left_out"] == [{"why": why, "others": 0}]
    assert [row["why"] for row in answer["rows"]] == [None, why, None, None]
    for place, reading in enumerate(readings):
        assert read(UNEVEN, reading=place)["chosen"]["theme"] == reading.theme.to_dict()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251", "xlsx"])
def test_the_controls_work_for_any_file(read, encoding):
    lines = ["один=x", "", "собака=dog", "кошка=cat", "лошадь=horse"]
    if encoding == "xlsx":
        sheet = workbook(*([line] for line in lines))
    else:
        sheet = "\r\n".join(lines).encode(encoding)
    told = {"encoding": encoding} if encoding == "cp1251" else {}
    answer = read(sheet, **told, separator="=", columns="word,skip", rows="3,5")
    assert answer["chosen"]["theme"] == {"families": ["собака", "лошадь"]}
    assert [row["number"] for row in answer["rows"] if row["is_ticked"]] == [3, 5]
    assert answer["rows"][2]["cells"] == ["кошка", "cat"]


@pytest.mark.parametrize("rows", ["2-3", "3-4", "1-4"])
def test_a_change_of_rows_keeps_the_header_and_the_kind_of_deck(read, rows):
    answer = read("question,answer\n1+1,2\n1+2,3\n1+3,4", rows=rows)
    assert answer["header"]
    assert answer["chosen"]["theme"]["is_matching"]
    assert ["question", "answer"] not in answer["chosen"]["theme"]["members"]


def test_a_change_of_columns_keeps_a_title_and_a_header_out(read):
    sheet = "Week 3\nquestion,answer\n1+1,2\n1+2,\n1+3,4"
    answer = read(sheet, columns="word,skip")
    assert answer["chosen"]["theme"] == {"families": ["1+1", "1+2", "1+3"]}
    assert [row["number"] for row in answer["rows"] if row["why"]] == [1, 2]


@pytest.mark.parametrize("query", [{"rows": ""}, {"columns": "match,skip"}])
def test_controls_that_give_no_deck_stay_on_show(read, query):
    answer = read(UNEVEN, **query)
    assert "chosen" not in answer
    assert answer["error"]
    assert len(answer["rows"]) == 4


@pytest.mark.parametrize(
    ("query", "message"),
    [
        *(
            ({"rows": rows}, "like 2-21")
            for rows in ("0", "5-2", "x", "1-99999", "2,1")
        ),
        ({"columns": "noun"}, "columns must"),
        ({"header": "maybe"}, "header must"),
        ({"reading": "-1"}, "reading must"),
        ({"encoding": "none"}, "no encoding named"),
    ],
)
def test_a_wrong_option_is_refused(read, query, message):
    assert message in read(b"cat\ndog", **query)["error"]


def test_a_file_that_is_not_unicode_is_never_guessed_at(read):
    answer = read(POLISH)
    assert "chosen" not in answer
    letters = {each["encoding"]: each["letters"] for each in answer["encodings"]}
    assert letters["cp1250"] == "słowo żółw kość"
    assert letters["cp1252"].startswith("s³owo")


@pytest.mark.parametrize(
    ("encoding", "first", "last"),
    [
        ("cp1252", "Löwe;Bär", "élève"),
        ("cp1250", "Löwe;Bär", "čaj"),
        ("cp1254", "göz,süt", "kuş"),
        ("cp1257", "öö,süda", "šuo"),
        ("cp932", "犬,いぬ", "猫"),
    ],
)
def test_no_two_encodings_on_the_menu_look_the_same(read, encoding, first, last):
    sheet = "\n".join([first] * 100 + [last]).encode(encoding)
    letters = {each["encoding"]: each["letters"] for each in read(sheet)["encodings"]}
    assert len(set(letters.values())) == len(letters) > 1
    assert max(map(len, letters.values())) < 50
    if encoding != "cp932":  # Its first word is enough.
        assert letters[encoding].endswith(last)


def test_every_shipped_deck_is_offered_as_a_sample(server, read):
    page = server.http.get("/").text
    for path in (WEB.parent / "decks").glob("*.csv"):
        assert f'value="{path.name}"' in page
        answer = read(server.http.get(f"decks/{path.name}").content)
        assert [row["number"] for row in answer["rows"] if row["why"]] == [1]


def test_a_picture_that_a_page_would_have_to_fetch_is_left_out(server, read):
    dot = "data:image/gif;base64,R0lGODlhAQABAAAAACw="
    sheet = f'word,picture\na,🐈\nb,{server.url}b.png\nc,c.png\nd,"{dot}"'
    chosen = read(sheet)["chosen"]
    assert chosen["theme"]["pictures"] == ["🐈", None, None, dot]
    assert chosen["pictures_left_out"]

    theme = {"families": ["a", "b"], "pictures": [f"{server.url}a.png", None]}
    (token,) = server.set_up("gentle", theme=theme)
    assert "a.png" not in server.get("deck", token).text
    printable = server.post("printable", "-", game="classic", rules={}, theme=theme)
    assert "a.png" not in printable.json()["page"]


def test_a_reading_is_chosen_by_keyboard_and_keeps_the_focus(page):
    page.get_by_label("Paste a list").fill(UNEVEN)
    reads(page, "3 pairs: Hund and dog, Löwe and lion, Kuh and cow")
    first, second, *_ = page.get_by_role("radio").all()
    expect(page.locator("#reading-list label").first).to_contain_text("Maus")
    first.press("ArrowDown")
    expect(page.get_by_role("status")).not_to_contain_text("3 pairs: Hund and dog")
    expect(second).to_be_checked()
    expect(second).to_be_focused()


def test_each_control_keeps_the_others_until_the_text_is_edited(page, server):
    box = page.get_by_label("Paste a list")
    box.fill("word,translation\ncat,chat\ndog,chien\nowl,hibou")
    reads(page, "3 pairs")
    page.get_by_label("Column A").select_option("word")
    reads(page, "column")
    page.get_by_label("Column B").select_option("skip")
    tick(page, 3).uncheck()
    reads(page, "2 words: cat, owl")
    tick(page, 2).uncheck()
    reads(page, "1 word: owl")
    expect(tick(page, 2)).to_be_focused()
    expect(page.get_by_label("The first row is a header")).to_be_checked()

    page.reload()
    reads(page, "1 word: owl")
    page.locator("#tick-all").click()
    reads(page, "3 words: cat, dog, owl")
    expect(tick(page, 1)).not_to_be_checked()
    box.press("End")
    box.press("s")
    reads(page, "3 pairs")


def test_any_rows_of_a_long_list_are_ticked_and_played(page, server):
    page.get_by_label("Paste a list").fill(SUMS)
    reads(page, "50 pairs")
    page.locator("#tick-none").click()
    page.locator("#more-rows").click()
    for number in 102, 103, 401:
        page.locator(f"[aria-label^='Row {number}:']").check()
    reads(page, "3 pairs: 101 + 0 and 101, 102 + 0 and 102, 400 + 0 and 400")
    unticked = page.get_by_role("cell", name="399 + 0")
    expect(unticked).to_have_css("text-decoration-line", "none")
    page.locator("#deal").click()
    assert len(server.get("deck", token_of(page)).json()["cards"]) == 6


def test_another_list_is_shown_from_its_first_row(page):
    page.get_by_label("Paste a list").fill(SUMS)
    reads(page, "50 pairs")
    page.locator("#grid").evaluate("grid => grid.scrollTop = 500")
    button(page, "French families").click()
    button(page, "Replace").click()
    reads(page, "7 families")
    expect(page.locator("#grid")).to_have_js_property("scrollTop", 0)


def test_an_upload_is_split_as_told_and_outlasts_a_reload(page):
    upload(page, "sums.txt", b"10 - 3 = 7\n9 - 4 = 5")
    reads(page, "2 pairs: 10 - 3 and 7")
    page.get_by_label("Between the columns").select_option("")
    reads(page, "2 words: 10 - 3 = 7, 9 - 4 = 5")
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("2 words")
    expect(page.get_by_text("choose it again")).to_be_visible()


def test_the_letters_of_a_file_are_chosen_from_a_menu_before_play(page):
    release = hold(page, "sheet")
    upload(page, "polski.csv", POLISH)
    page.wait_for_selector("#sheet-read[aria-busy=true]", state="attached")
    button(page, "Deal the cards").click()
    release()
    page.unroute("**/api/sheet?*")
    expect(page.locator("#refusal")).to_contain_text("not a deck yet")

    page.locator("#encoding").select_option(label="słowo żółw kość (cp1250)")
    reads(page, "żółw, kość")
    page.locator("#encoding").select_option("cp1252")
    reads(page, "¿ó³w")


def test_a_sample_is_read_and_replaces_a_typed_list_only_if_allowed(page):
    button(page, "Animals").click()
    reads(page, "12 words: cat, mouse")
    button(page, "Times tables").click()
    reads(page, "20 pairs")
    page.get_by_label("Paste a list").fill("cat")
    button(page, "Animals").click()
    button(page, "Cancel").click()
    expect(page.get_by_label("Paste a list")).to_have_value("cat")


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
