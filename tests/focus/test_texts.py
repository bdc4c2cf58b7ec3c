"""Focus's families of messages hold exactly what the rules can name."""

from typing import get_args

from game.focus import DECK, REASONS
from game.focus.likeness_data import COLOURS, GROUPS
from game.focus.presenter.reasons import UNSAID
from game.focus.reasons import LINKS
from game.focus.rules.casebook import CASEBOOK
from game.focus.views import Goal, RankName
from tests.messages import family


def test_each_card_has_a_name():
    assert family("card-") == {str(number) for number in DECK}


def test_each_reason_has_a_sentence():
    assert family("focus-reason-") == set(REASONS) - set(LINKS)


def test_each_group_and_colour_has_a_phrase():
    colours = {f"colour-{name}" for shares in COLOURS.values() for name in shares}
    assert family("focus-group-") == {*GROUPS, *colours} - UNSAID


def test_each_case_has_a_title_a_story_and_a_solution():
    assert family("focus-story-") == family("focus-solution-") == set(CASEBOOK)
    assert family("focus-case-") - {"next"} == set(CASEBOOK)


def test_each_chapter_goal_and_rank_has_a_name():
    assert family("focus-chapter-") == {case.chapter.name for case in CASEBOOK.values()}
    assert family("focus-goal-") - {"won", "missed"} == set(get_args(Goal))
    assert family("focus-rank-") - {"next"} == set(get_args(RankName))
