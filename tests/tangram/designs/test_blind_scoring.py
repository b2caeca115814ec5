import pytest

from benchmarks.pictures.blind import deal, read_answers, score
from tiletable.show_and_tile import Word


def test_answers_are_judged_as_at_a_table_and_a_missing_one_is_a_miss():
    words = [Word("rabbit"), Word("house"), Word("cat"), Word("dragon", star=True)]
    report = score(words, read_answers("1. a bunny\n\n2 horse\n4: Dragons", len(words)))
    assert report.splitlines() == [
        "house: horse",
        "cat: (no answer)",
        "plain: 1 of 3 named, 33% (aim 60%: missed)",
        "starred: 1 of 1 named, 100% (aim 35%: met)",
    ]


@pytest.mark.parametrize("text", ["1 cat\n1 dog", "3 cat", "cat"])
def test_second_tries_and_stray_lines_are_refused(text):
    with pytest.raises(ValueError, match=r"two answers|from 1 to 2"):
        read_answers(text, 2)


def test_the_key_stays_out_of_the_viewers_folder(tmp_path):
    with pytest.raises(ValueError, match="outside"):
        deal(tmp_path, tmp_path / "key.json", seed=1)
