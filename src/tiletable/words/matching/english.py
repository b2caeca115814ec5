"""English spellings and plurals. Words come in without case and accents."""

import re

# Each is replaced wherever it starts a word, so that plurals and compounds follow.
_STEMS = """aeroplane:airplane aerofoil:airfoil aluminium:aluminum doughnut:donut grey:gray
    pyjama:pajama plough:plow snowplough:snowplow moustach:mustach mould:mold moult:molt
    smoulder:smolder jewellery:jewelry sulph:sulf yoghurt:yogurt yoghourt:yogurt omelette:omelet
    racquet:racket sceptic:skeptic gaol:jail artefact:artifact liquorice:licorice odour:odor
    programme:program chequer:checker draught:draft manoeuvre:maneuver woollen:woolen cosy:cozy
    mollusc:mollusk defence:defense offence:offense licence:license practise:practice
    foet:fet oesoph:esoph paed:ped archaeo:archeo palaeo:paleo encyclopaed:encycloped
    mediaeval:medieval anaesth:anesth anaem:anem haem:hem faec:fec amoeba:ameba diarrhoea:diarrhea
    chilli:chili whiskey:whisky barbeque:barbecue lollypop:lollipop catsup:ketchup lasagne:lasagna
    skilful:skillful carburettor:carburetor ageing:aging cypher:cipher maths:math
    pedlar:peddler syphon:siphon gryphon:griffin
    teepee:tepee woolly:wooly faerie:fairy tranquillis:tranquiliz"""
_WHOLE = """tipi:tepee chile:chili
    axe:ax tyre:tire kerb:curb cheque:check storey:story disc:disk mum:mom gramme:gram
    kilogramme:kilogram tonne:ton pickaxe:pickax 1:one 2:two 3:three 4:four 5:five 6:six
    7:seven 8:eight 9:nine 10:ten"""
_REGULAR = (
    (re.compile(r"(?<=...)our(?=s?$|ful|ite|ed|ing|hood|less|y$)"), "or"),
    (re.compile(r"(?<=..[tb])(?<!^timb)re(?=s?$)"), "er"),
    (re.compile(r"(?<=...[iy])s(?=e[sdr]?$|ers$|ing$|ation)"), "z"),
    (re.compile(r"(?<=..[^aeiou][ae])ll(?=ed$|[eo]rs?$|ing$|ous$)"), "l"),
    (re.compile(r"(?<=..log)ue(?=s?$)"), ""),
)
_IRREGULAR = """ox:oxen die:dice louse:lice person:people penny:pence quiz:quizzes
    cactus:cacti fungus:fungi octopus:octopi octopus:octopodes hippopotamus:hippopotami
    nucleus:nuclei radius:radii platypus:platypi stylus:styli syllabus:syllabi abacus:abaci
    crocus:croci stimulus:stimuli alumnus:alumni focus:foci papyrus:papyri rhombus:rhombi
    nautilus:nautili genus:genera bacterium:bacteria medium:media datum:data aquarium:aquaria
    stadium:stadia podium:podia millennium:millennia curriculum:curricula spectrum:spectra
    ovum:ova stratum:strata criterion:criteria phenomenon:phenomena automaton:automata
    index:indices matrix:matrices vertex:vertices vortex:vortices appendix:appendices
    helix:helices larva:larvae antenna:antennae alga:algae formula:formulae vertebra:vertebrae
    nebula:nebulae pupa:pupae amoeba:amoebae supernova:supernovae oasis:oases crisis:crises
    axis:axes thesis:theses analysis:analyses basis:bases diagnosis:diagnoses bus:busses
    parenthesis:parentheses hypothesis:hypotheses cherub:cherubim seraph:seraphim staff:staves"""
_ENDINGS = """man:men child:children mouse:mice woodlouse:woodlice goose:geese foot:feet tooth:teeth
    lf:lves eaf:eaves oaf:oaves arf:arves hief:hieves oof:ooves ife:ives saurus:sauri eau:eaux"""
# These only look like a singular and its plural.
_UNRELATED = """glass:glasses spectacle:spectacles wood:woods custom:customs
    new:news good:goods short:shorts tight:tights pant:pants mean:means mar:mars
    len:lens physic:physics canva:canvas odd:odds blue:blues economic:economics politic:politics
    specie:species sery:series mump:mumps bellow:bellows thank:thanks alway:always
    sometime:sometimes
    chao:chaos atla:atlas iri:iris bas:bases cosmo:cosmos rabi:rabies do:does
    to:toes ho:hoes her:hers our:ours wale:wales pari:paris tenni:tennis oman:omen
    aman:amen brief:briefs slack:slacks overall:overalls"""
# A thing of its own: the singular is a wrong guess for it, but it is a plural of the singular too.
_THINGS = """manners trunks boxers braces draughts checkers quarters spirits compasses bangs shades
    spectacles"""


def _pairs(text: str) -> list[tuple[str, str]]:
    return [(pair.partition(":")[0], pair.partition(":")[2]) for pair in text.split()]


_AMERICAN = dict(_pairs(_STEMS))
_BRITISH_STEM = re.compile("|".join(_AMERICAN))
_AMERICAN_WORDS = {
    british + s: american + s for british, american in _pairs(_WHOLE) for s in ("", "s")
}
_IRREGULAR_PAIRS = frozenset(_pairs(_IRREGULAR))
_ENDING_PAIRS = _pairs(_ENDINGS)
_UNRELATED_PAIRS = frozenset(_pairs(_UNRELATED))
PLURAL_THINGS = frozenset(_THINGS.split())


def american(word: str) -> str:
    """A key that is the same for the US and the UK spelling."""
    if stem := _BRITISH_STEM.match(word):
        word = _AMERICAN[stem[0]] + word[stem.end() :]
    for british, replacement in _REGULAR:
        word = british.sub(replacement, word)
    return _AMERICAN_WORDS.get(word, word)


def is_plural(plural: str, singular: str) -> bool:
    """Mouses and foxs count: they are wrong English, but the right thing."""
    regular = (singular, singular.removesuffix("s"), singular.removesuffix("es"))
    if any((one, plural) in _IRREGULAR_PAIRS for one in regular):  # Cacti are cactuses too.
        return True
    if (singular, plural) in _UNRELATED_PAIRS or (
        len(singular) < 3 and singular not in ("ax", "ox", "tv", "pc", "cd")
    ):
        return False
    forms = {
        singular.removesuffix(end) + many for end, many in _ENDING_PAIRS if singular.endswith(end)
    }
    if not singular.endswith("s"):
        forms.add(singular + "s")
    if singular.endswith(("s", "x", "z", "ch", "sh", "o")):
        forms.add(singular + "es")
    if singular.endswith("y"):
        forms.add(singular[:-1] + "ies")
    return plural in forms
