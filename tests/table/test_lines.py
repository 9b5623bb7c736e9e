"""Which lines of a word list are dealt."""

from itertools import combinations
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from gofish.table import lines

small_lists = st.lists(st.tuples(*[st.sampled_from("abcdefghijk")] * 2), min_size=4, max_size=9)


def are_apart(words, chosen):
    return all(set(words[a]).isdisjoint(words[b]) for a, b in combinations(chosen, 2))


@given(small_lists, st.randoms(use_true_random=False))
def test_the_most_lines_are_found_and_every_deal_fills_its_game_with_lines_apart(words, rng):
    places = range(len(words))
    most = max(n for n in range(10) for some in combinations(places, n) if are_apart(words, some))
    assert len(lines.most_apart(words)) == most
    dealt, slipped = rng.sample(places, 3), rng.choices(places, k=4)
    chosen = lines.choose(words, most, dealt, slipped, rng) or places
    assert (len(set(chosen)), are_apart(words, chosen)) == (most, True)


def test_a_times_table_with_few_answers_gives_just_so_many_sets():
    words = [(f"sum {number}", str(number % 12)) for number in range(100)]
    assert len(lines.most_apart(words)) == 12


def test_slips_come_back_up_to_half_of_the_sets_and_then_those_that_waited_longest():
    words = [(f"word {number}",) for number in range(9)]
    slipped = [8, 7, 7, 6, 6, 6, 5, 5]
    chosen = lines.choose(words, 6, [2, 1, 3, 4, 5, 6, 7, 8], slipped, Random(1))
    assert set(chosen) == {6, 7, 5} | {0, 2, 1}


def test_half_of_an_odd_number_of_sets_is_rounded_down():
    words = [(f"word {number}",) for number in range(20)]
    chosen = lines.choose(words, 5, [0, 1, 2, 3, 4], [0, 1, 2, 3, 4], Random(1))
    assert len([line for line in chosen if line < 5]) == 2


def test_a_line_that_comes_back_may_be_on_any_rank():
    words = [(f"word {number}",) for number in range(9)]
    deals = [lines.choose(words, 4, [0], [0], Random(seed)) for seed in range(40)]
    assert {deal.index(0) for deal in deals} == {0, 1, 2, 3}
