"""Whether a given name is usually a woman's, so that a face suits its name."""

import unicodedata

_WOMEN = """
    abigail agnes aiko akane alice alison amber amelie amy anais anke ann anne anneke annette annie anouk
    astrid audrey ayumi beatriz beth birgit brigitte britt camille carmen caroline catherine cecile cecilie
    celine charlotte chiyo chloe claire coralie daphne demi diane edith eilidh elin elise elizabeth ellen
    elodie emi emilie emily erin esme esther eve evelyn faith femke fleur freyja grace gwen hannah harriet
    hazel heidi helen helene hilde holly imani imogen ines ingrid irene iris isabel isabelle isobel ivy jade
    jane jeanne jenny jill josie judith julie juliette karen karin kate katie katrin keiko kirsten kristin
    leah leonie lieke lily lise liv lizzie lotte louise lucie lucy madeleine maeve maike maite manon margot
    marianne marie marion marit marlen mary mathilde maud megan mei mercedes midori mieke miho miyu molly
    naomi natalie natsuki nathalie ngozi niamh nicole nienke noemi noor odile pauline phoebe pilar rachel rie
    rose rosie ruby ruth sadie sally sanne sarah signe sigrid silke simone sinead siobhan siri solveig sophie
    susan suvi suzanne sylvie tess tove tuuli valerie violet wendy yasmin yoko yui yumi yvonne zoe zuri
"""
_EITHER = """
    ade akira alex amani andrea cai charlie haru itsuki jo jun kim lwazi nico remy ren robin rory sam sasha
    sora tendai yuki
"""
_MEN_IN_A = """
    attila ezra gaizka gianluca gorka ilya ilia jona joseba joshua juha kenta kosta kuba luca luka mattia
    mika misha musa mustafa nikita nikola pekka rafa ryota shota sota taiga takuya tatsuya yuta
"""
WOMEN, EITHER, MEN_IN_A = (frozenset(names.split()) for names in (_WOMEN, _EITHER, _MEN_IN_A))


def plain_given_name(name: str) -> str:
    """The first word, in lower case and without accents."""
    first = next(iter(name.replace("-", " ").split()), "")
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", first.casefold())))


def is_a_womans(given: str) -> bool:
    return given in WOMEN or (given.endswith("a") and given not in MEN_IN_A)
