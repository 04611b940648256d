from engine.seats import left_of, others, right_of, round_from, seats_after


def test_left_is_up_and_right_is_down_and_both_wrap_round():
    assert [left_of(seat, 3) for seat in range(3)] == [1, 2, 0]
    assert [right_of(seat, 3) for seat in range(3)] == [2, 0, 1]


def test_groups_of_seats():
    assert round_from(2, 4) == (2, 3, 0, 1)
    assert others(2, 4) == (0, 1, 3)
    assert seats_after((2, 0, 3, 1), 0) == (3, 1)
