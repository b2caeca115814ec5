import pytest

from tests.running import Refused

WORDS = "/api/games/show-and-tile/words"


def test_the_longest_list_that_the_preview_takes_is_played(server):
    text = "\n".join(f"rather long entry of a list with number {n}" for n in range(20_000))
    answer = server.call("POST", WORDS, {"text": text})
    assert len(answer["text"]) > 750_000
    host, guest = server.party("show-and-tile", start=False)
    assert host.act("options", options={"words": answer["text"]})["options"]["word_count"] == 20_000
    host.act("start")
    assert guest.state()["cards"][0][0]["word"].startswith("rather long")


def test_a_preview_shows_the_rows_of_a_list_that_is_refused(server):
    request = {"text": "Word;Notes\nkite;flies\nowl;hoots", "skip_rows": 3}
    with pytest.raises(Refused, match="words_empty"):
        server.call("POST", WORDS, request)
    answer = server.call("POST", WORDS, request | {"preview": True})
    assert (answer["words"], answer["refusal"]["code"]) == ([], "words_empty")
    assert answer["layout"]["rows"][1] == {"number": 2, "cells": ["kite", "flies"]}
