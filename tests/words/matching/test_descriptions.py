import pytest

from tiletable.words.matching import matches

RIGHT = {
    "en": "a fat cat|cat; a sleeping cat|cat; dog running|dog; bird in flight|bird; "
    "man with a dog|person; man with no head|person; black and white cow|cow; two swans|swan; "
    "I think it's a rabbit|rabbit; I don't know, a tent|tent; a fox, maybe|fox; fox head|fox; "
    "picture of a house|house; pirate ship|ship; pirateship|ship; apple tree|tree; pine tree|tree; "
    "cowboy hat|hat; puppy dog|dog; sea turtle|turtle; flying geese|goose; "
    "sitting elephnat|elephant; aerial view of a house|house; hunched over man|person",
    "de": "eine sitzende Katze|Katze; Katze, die sitzt|Katze; ich glaube ein Wal|Wal; "
    "Hund rennt|Hund; Piratenschiff|Schiff; ein kleiner Eisbär|Bär; Katzenkopf|Katze; "
    "Kopf eines Pferdes|Pferd; keine Ahnung, ein Zelt|Zelt; ein Wal, oder?|Wal",
    "es": "un gato sentado|gato; barco pirata|barco; creo que es un pato|pato; "
    "vaca blanca y negra|vaca; pequeño conejo|conejo; no sé, un camello|camello; cara de gato|gato",
    "fr": "c'est un canard|canard; chat qui dort|chat; un gros chien noir|chien; "
    "peut-être une baleine|baleine; une sorte d'oiseau|oiseau; voiture de course|voiture",
}
WRONG = {
    "en": "hot dog|dog; two hot dogs|dog; sea lion|lion; traffic light|light; light house|house; "
    "butter fly|fly; carpet|pet; cat food|cat; tree house|tree; man with a dog|dog; "
    "riding a horse|horse; boy riding horse|horse; not a cat|cat; it isn't a cat|cat; dog cat|cat; "
    "lynx or cat|cat; lynx, cat|cat; lynx? cat?|cat; cat and dog|cat; tiger monkey cat|cat; "
    "cat sitting, dog running|cat; sitting car|cat; Apollo 12|Apollo; "
    "giraffed dolphined|giraffe; giraffed dolphined|dolphin",
    "de": "Seepferd|Pferd; Walross|Wal; Handschuh|Schuh; Fingerhut|Hut; romantisch|Tisch; "
    "Katzenfutter|Katze; keine Katze|Katze; Katze oder Hund|Katze; die Katze, die Maus|Katze; "
    "Hund jagt Katze|Katze",
    "es": "perro caliente|perro; perros calientes|perro; estrella de mar|estrella; "
    "comida de gato|gato; no es un gato|gato; gato y perro|gato; gato perro|gato",
    "fr": "pomme de terre|pomme; cerfs-volants|cerf; chauve-souris|souris; pas un chat|chat; "
    "chat ou chien|chat; homme avec un chien|chien",
}


def _verdicts(pairs: str, language: str) -> dict[str, set[bool]]:
    """Of each pair, with the language and without."""
    return {
        pair: {matches(*pair.split("|"), language=told) for told in (language, None)}
        for pair in pairs.split("; ")
    }


@pytest.mark.parametrize("language", RIGHT)
def test_a_description_about_the_word_is_right(language: str) -> None:
    verdicts = _verdicts(RIGHT[language], language)
    assert [pair for pair in verdicts if verdicts[pair] != {True}] == []


@pytest.mark.parametrize("language", WRONG)
def test_another_thing_a_denial_or_a_list_is_wrong(language: str) -> None:
    verdicts = _verdicts(WRONG[language], language)
    assert [pair for pair in verdicts if verdicts[pair] != {False}] == []
