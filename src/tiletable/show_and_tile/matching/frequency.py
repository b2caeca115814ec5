"""How often words are written."""

from collections.abc import Iterable


def common_words(languages: Iterable[str], words: Iterable[str]) -> set[str]:
    import wordfreq

    lists = [wordfreq.get_frequency_dict(language, "small") for language in languages]
    return {word for word in words if any(word in known for known in lists)}
