"""`tablee arena`."""

import pytest

from app.cli import arena
from app.cli.arena import Bout
from tests.hosting.commands import run
from tests.support.process import TABLEE


def rows(capsys, *arguments):
    arena.main([*arguments, "--jobs", "1"])
    return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()[1:]]


def test_everyone_has_each_seat_with_each_first_seat_on_a_deal_of_its_own():
    bout = Bout("garcon", {}, ("hard", "normal", "easy"), "seed")
    games = [bout.seating(number) for number in range(9)]
    for contender in bout.contenders:
        assert len({(seated.index(contender), setup.first_seat) for seated, setup in games}) == 9
    assert len({setup.seed for _, setup in games}) == 9


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert arena.wilson(wins / games, games) == pytest.approx(interval, abs=1e-4)


def test_a_shared_win_is_split_and_bots_of_one_level_count_together():
    bout = Bout("garcon", {}, ("hard", "easy", "easy"), "seed")
    words = arena.row(bout, [["hard"], ["hard", "easy"], ["easy", "easy"], ["easy"]]).split()
    assert words[3:6] + words[9:12] == ["1", "hard", "37.5%", "2", "easy", "62.5%"]


def test_the_standard_table_has_both_pairs_at_two_and_four_players(capsys):
    table = [row.split() for row in rows(capsys, "--game", "garcon", "--games", "1")]
    assert [(row[1], row[4], row[9], row[10]) for row in table] == [
        ("2", "normal", "1", "random"),
        ("2", "hard", "1", "normal"),
        ("4", "normal", "3", "random"),
        ("4", "hard", "3", "normal"),
    ]


def test_the_figures_follow_from_the_seed_whatever_the_number_of_jobs(capsys):
    even = ["--game", "garcon", "--contenders", "random", "easy", "normal", "hard", "--games", "8"]
    [in_parallel] = run(TABLEE, "arena", *even, "--jobs", "2").splitlines()[1:]
    assert rows(capsys, *even) == [" ".join(in_parallel.split())]
    assert rows(capsys, *even, "--seed", "other") != [" ".join(in_parallel.split())]


@pytest.mark.parametrize(
    ("arguments", "help"),
    [
        ("--game chess", "garcon"),
        ("--contenders hard clever", "normal"),
        ("--contenders hard", "garcon is for 2 to 5 players"),
        ("--contenders hard normal easy --players 2", "3 contenders do not fit at 2 seats"),
        ("--games 0", "1 or more"),
        ("--seed " + "x" * 65, "1 to 64"),
        ("--option edition=full", "--game"),
        ("--game da-luigi --option edition", "NAME=VALUE"),
        ("--game da-luigi --option edition=deluxe", "edition is one of basic, full"),
        ("--game garcon --option hourglass_seconds=5", "from 10 to 120"),
    ],
)
def test_a_mistake_gets_one_helpful_line(capsys, arguments, help):
    with pytest.raises(SystemExit, match="2"):
        arena.main(arguments.split())
    [line] = capsys.readouterr().err.splitlines()
    assert help in line
