"""`tiletable words check`: show a word list as the game understands it."""

from argparse import Namespace

from tiletable.console import Commands, read_word_file


def add_commands(commands: Commands) -> None:
    words = commands.add_parser("words", help="work with custom word lists")
    actions = words.add_subparsers(metavar="ACTION", required=True)
    check = actions.add_parser("check", help="print a word list as it is understood")
    check.add_argument("file", metavar="FILE", help="txt, csv, xlsx, xls or ods, or - for stdin")
    check.add_argument("--aliases", action="store_true", help="also print each word's aliases")
    check.set_defaults(run=_check)


def _check(args: Namespace) -> None:
    for word in read_word_file(args.file).words:
        starred = f"{word.word}*" if word.star else word.word
        aliases = word.aliases if args.aliases else ()
        print(starred, *aliases, sep=" / ")
