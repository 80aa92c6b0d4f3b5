import pickle

import pytest
from helpers import act, ask, deal

import gofish
from gofish import Ask, IllegalActionError, IllegalReason, Rank, Reply

PLAIN = deal("A", "2", "", pond="AAA222")
AUSTRALIAN = deal("A22", "A", pond="AA22", min_to_ask=2)
ASKED = act(deal("A", "2", pond="AAA222", allow_lying=True), "1A")
DENIED = act(ASKED, "deny")
OVER = deal("AAAA", "")


@pytest.mark.parametrize(
    ("state", "action", "reason", "message"),
    [
        (
            PLAIN,
            ask("12"),
            "rank_not_held",
            "seat 0 cannot ask for twos: they hold none",
        ),
        (
            PLAIN,
            ask("16"),
            "rank_not_held",
            "seat 0 cannot ask for sixes: they hold none",
        ),
        (
            AUSTRALIAN,
            ask("1A"),
            "no_pair",
            "seat 0 cannot ask for aces: they need to hold a pair",
        ),
        (
            PLAIN,
            ask("0A"),
            "asked_self",
            "seat 0 cannot ask themselves: they must ask another player",
        ),
        (
            PLAIN,
            ask("2A"),
            "target_has_no_cards",
            "seat 0 cannot ask seat 2, who has no cards",
        ),
        (
            PLAIN,
            ask("3A"),
            "no_such_player",
            "seat 0 cannot ask seat 3: the seats are 0 to 2",
        ),
        (
            PLAIN,
            Ask(-1, Rank.ACE),
            "no_such_player",
            "seat 0 cannot ask seat -1: the seats are 0 to 2",
        ),
        (
            PLAIN,
            Reply.FISH,
            "no_reply_due",
            "seat 0 cannot reply: no ask awaits a reply, so they must ask",
        ),
        (ASKED, ask("02"), "reply_due", "seat 1 cannot ask now: they must reply first"),
        (
            ASKED,
            Reply.GIVE,
            "nothing_to_give",
            "seat 1 cannot hand over aces: they hold none",
        ),
        (
            ASKED,
            Reply.FISH,
            "wrong_reply",
            "seat 1 cannot fish now: they must give or deny",
        ),
        (
            DENIED,
            Reply.GIVE,
            "wrong_reply",
            "seat 0 cannot give now: they must fish or challenge",
        ),
        (OVER, ask("1A"), "game_over", "the game is over"),
        (
            ASKED,
            "deny",
            "not_an_action",
            "a move must be an Ask, a Reply, a Resign or an Intervention(step, ...), "
            "not 'deny'",
        ),
        (
            PLAIN,
            (1, 1),
            "not_an_action",
            "a move must be an Ask, a Reply, a Resign or an Intervention(step, ...), "
            "not (1, 1)",
        ),
    ],
)
def test_an_illegal_action_is_refused_with_a_reason_and_a_sentence(
    state, action, reason, message
):
    with pytest.raises(IllegalActionError) as caught:
        state.apply(action)
    assert caught.value.reason is IllegalReason(reason)
    assert str(caught.value) == message


@pytest.mark.parametrize(
    ("target", "rank", "message"),
    [
        (1.0, Rank.ACE, "target must be a seat number, not 1.0"),
        (True, Rank.ACE, "target must be a seat number, not True"),
        ("1", Rank.ACE, "target must be a seat number, not '1'"),
        (Rank.ACE, Rank.TWO, "target must be a seat number, not <Rank.ACE: 1>"),
        (1, 0, "rank must be a Rank, .* not 0"),
        (1, 7, "rank must be a Rank, .* not 7"),
        (1, "A", "rank must be a Rank, .* not 'A'"),
    ],
)
def test_an_ask_of_the_wrong_types_is_refused(target, rank, message):
    with pytest.raises(IllegalActionError, match=message) as caught:
        Ask(target, rank)
    assert caught.value.reason is IllegalReason.NOT_AN_ACTION


def test_the_seat_that_must_act_may_say_so():
    assert ASKED.apply(Reply.DENY, by=1) == DENIED


@pytest.mark.parametrize(
    ("by", "sender"),
    [(0, "seat 0"), (-1, "seat -1"), (None, "None"), (True, "True"), (1.0, "1.0")],
)
@pytest.mark.parametrize("action", [Reply.GIVE, Reply.DENY, "nonsense"])
def test_any_other_sender_is_refused_before_the_action_is_looked_at(by, sender, action):
    with pytest.raises(IllegalActionError) as caught:
        ASKED.apply(action, by=by)
    assert caught.value.reason is IllegalReason.OUT_OF_TURN
    assert str(caught.value) == f"{sender} cannot act now: it is seat 1's move"


@pytest.mark.parametrize(
    "error",
    [
        gofish.RulesError("why"),
        gofish.SetupError("why"),
        gofish.ParseError("why"),
        IllegalActionError(IllegalReason.NO_PAIR, "why"),
    ],
)
def test_errors_share_a_base_are_value_errors_and_pickle(error):
    copy = pickle.loads(pickle.dumps(error))
    assert isinstance(copy, gofish.GoFishError)
    assert isinstance(copy, ValueError)
    assert (type(copy), str(copy), vars(copy)) == (type(error), "why", vars(error))
