"""Invented names for newcomers: a given name, and a surname made of a stem and an ending that suit it."""

from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from sim.core.streams import Stream
from sim.names import look_alike, surname

_LONGEST_SURNAME = 10  # letters, so that it fits the panels of a race
_TRIES = 200  # for a surname like no other. Only a very large pack runs out of those.


class _Tongue(NamedTuple):
    """The parts of names that sound as if from one country, each separated by spaces."""

    given_names: str
    stems: str
    endings: str


_TONGUES = (
    _Tongue(
        "Aldo Dario Elio Enzo Fabio Ivo Nico Silvio Teo Ugo Cesare Loris Orso Renzo",
        "Amb Arn Bac Bald Bed Bon Bram Brun Calv Capr Cas Cen Cerv Cis Cord Dald Dorm Dov Falc Fan Ferm "
        "Fior Frasc Fus Gald Gav Gherl Gir Grem Lanz Lav Lomb Luc Mag Malv Merl Mol Mozz Nard Nerv Nov Olm "
        "Orv Pag Pald Perl Pes Pir Pozz Quarn Rac Ramp Rig Rov Sald Sav Scarn Sib Sorb Spald Tab Tarv Tom "
        "Torc Trev Urb Valm Ven Verz Vign Vol Zamb Zan Zen Zorl Zuc",
        "etti oni ucci esi aro ieri azzo ella otto iago",
    ),
    _Tongue(
        "Bastien Florian Quentin Remy Valentin Yann Gael Loic Aubin Corentin Emeric Firmin Marius Tanguy",
        "Aubr Aux Bav Beaul Bec Berth Bouv Bul Cad Cav Chab Charm Clav Court Daum Dauv Dev Drou Duv Estr "
        "Fab Fauv Fav Ferr Fleur Gal Gaub Giv Gob Guerm Hub Jac Jaub Jol Jouv Lab Laub Lev Lim Loiss Mar "
        "Maub Mirv Mor Moul Nav Nouv Oiss Pav Perch Plouv Quill Rab Rauv Riv Rom Rouss Sab Sauv Sev Sourd "
        "Taill Tav Thouv Val Vaub Vern Vil Voiss Yvr",
        "eau ier ard et ac ault enne ois illon ange",
    ),
    _Tongue(
        "Bram Joren Piet Sander Wout Daan Jelle Koen Maarten Ruben Stijn Thijs Wessel Lieven",
        "Aal Baars Beuk Bleek Bol Bos Broek Daal Dam Den Dijk Doorn Eik Elb Elz Ems Geer Gel Groen Haag "
        "Heem Hel Hem Hoek Hof Hulst Kamp Keer Kloos Kol Kruis Leem Lem Loos Maas Meer Mid Moer Nij Noord "
        "Oost Peel Raaf Rem Riet Roos Ros Schel Sloot Steen Ter Tol Veen Vel Ven Vlier Vos Waal Wer Wes Wij "
        "Wilg Zand Zij Zon Zwaan",
        "ink stra man huis veld ema broek ens hout aert",
    ),
    _Tongue(
        "Arne Henrik Jonas Kasper Lasse Mikkel Nils Oskar Sven Eirik Aksel Rasmus Torben Viggo",
        "Alm Alv Ask Bek Birk Bjel Brat Bro Dag Eid Elv Eng Esk Fal Fjel Fors Frod Gran Grim Gul Hag Hav "
        "Hed Hjel Hol Hov Isk Jern Jon Kjel Klint Kol Kvam Lind Ljung Lov Lys Mal Myr Nes Nor Nyb Nyk Ram "
        "Ravn Ros Run Ryd Sand Sel Sjo Skar Skog Sol Stav Tjor Tof Tor Tved Ulv Vad Vang Vin Yng",
        "vik lund gaard strom holm by quist stad dal rud",
    ),
    _Tongue(
        "Iker Mateo Mikel Rafa Tiago Xabi Adrian Bruno Dario Eloy Gaizka Nuno Ramiro Unai",
        "Abr Aguil Alc Alz Arc Azp Bal Barr Bel Berm Cabr Cam Cel Cenz Cuerv Dur Echav Escal Esp Etx Fig "
        "Fuenl Gam Gorr Guad Her Huerm Ibarr Igl Irz Jaur Jim Lag Larr Lezc Llor Lor Madr Mel Mon Muzk Nav "
        "Nog Ochand Oliv Orb Pal Pedr Pin Queir Quir Reb Rob Rueg Salz Segr Sol Tej Tol Ugart Urd Uzt Val "
        "Verg Yust Zab Zubr",
        "ero ado ales aga eta uelo anza edo illa ondo",
    ),
    _Tongue(
        "Anton Davit Marek Pavel Luka Bojan Jakub Matej Milos Radim Stanko Tomas Vilem Zoran",
        "Babr Bek Blaz Bozd Bud Cern Chmel Dobr Dol Drah Dubr Dud Fil Gavr Golb Hlad Hor Hrab Jabl Jan Jezr "
        "Jur Kalv Klem Kop Kozl Krav Kub Lesk Lip Lub Mal Medv Mik Mlad Mraz Nezd Nov Obr Ozr Pas Plesh Pol "
        "Prusk Rad Radz Rus Rybn Sedl Slav Smol Sob Sok Strel Svet Tal Tes Trub Vas Vesl Vid Vol Vran Zab "
        "Zdan Zel Zelm Zit",
        "ov ic enko ak ecki ik insky ata usek ovar",
    ),
    _Tongue(
        "Cai Idris Milo Alfie Callum Declan Ewan Finlay Harvey Lewis Owen Rhys Rory Toby",
        "Ack Ald Ans Ash Bar Bel Bex Black Brad Brim Bur Cad Cal Chad Col Cop Crow Dar Den Dun Eller Elm "
        "Fair Far Fen Gars Gil Glad Had Hal Har Hawk Hep Hux Ing Kel Kes Kim Kirk Lan Lang Lock Lud Mars "
        "Mel Mor Nether Nor Oak Pad Pem Pen Quen Rad Ram Red Rook Sal Sel Shel Stan Tan Thorn Tuck Wad Wen "
        "Whit Wil Yar",
        "ford ley wick combe worth ton shaw well by more",
    ),
    _Tongue(
        "Emil Timo Zeno Anselm Benno Falk Gregor Jannik Konrad Lorenz Moritz Urs Veit Linus",
        "Adl Alt Amsl Arn Bir Bod Bruck Buchs Dank Dor Dreh Eber Eck Eich Ell Erl Ess Feld Fink Frey Gam "
        "Geis Glock Gruen Gut Hag Hasl Heid Hirsch Hub Imm Jagd Kalt Kies Kir Kob Kron Laut Leh Licht Lin "
        "Mer Muehl Neu Nuss Ober Ort Ost Pfal Rab Reut Rohr Rot Schon Sig Spiel Stoll Tal Tann Uhl Ulm Vogl "
        "Wald Weid Wim Win Zell Zim",
        "er bach hof inger mann berg ner hardt auer egg",
    ),
    _Tongue(
        "Daichi Haru Kaito Ren Sora Taiga Yuto Jun Akira Genki Itsuki Minoru Riku Shun",
        "Aka Ama Ao Asa Ashi Aso Chiba Ebi Fuji Furu Hachi Haya Hino Ike Ina Ino Iso Iwa Izu Kage Kami Kane "
        "Kiri Kita Koma Kuma Kuro Matsu Mina Miya Mizu Moto Mura Nabe Naga Nishi Noda Oda Oga Oki Oku Oni "
        "Saka Sasa Seki Shima Shio Sono Sugi Sumi Tachi Taka Tera Tomi Toyo Tsuki Uchi Ue Ume Uno Ura Waka "
        "Yana Yoko Yoshi Yuki",
        "gane mori zawa hara moto saki no be shiro tani",
    ),
    _Tongue(
        "Kofi Ade Amani Bereket Chike Dawit Jabari Kwame Lwazi Mengis Sekou Tendai Yonas Zuberi",
        "Abe Ada Afo Aki Ama Ani Ayo Bako Bala Bire Buso Chi Dagu Dala Dia Ebo Eke Emo Eze Fola Gebe Gona "
        "Habi Ido Ifu Imo Isa Jama Kabe Kalu Kenda Kibo Kose Lemu Lumu Mabe Mako Mbe Mosi Muto Mwa Ndi Ngo "
        "Nko Nta Nya Nze Oba Odu Oje Oko Olu Onye Osa Ruto Seka Sibo Sule Teke Tse Tumo Ude Uwa Uzo Wanji "
        "Wole Yobo Zewe Zuna",
        "la nde mba yemi ngo ssa tu rai wole zi",
    ),
    _Tongue(
        "Eero Aatos Ilmar Joonas Kaarel Lauri Mikko Otso Rauno Taavi Urho Veikko Arvo Sulev",
        "Aava Aho Eri Haapa Halla Harju Heina Hiiri Honka Ilo Ilve Jarvi Joki Kaisla Kallio Kanta Kari Kesa "
        "Kivi Koivu Kuru Kuusi Lahti Laine Lehto Lepi Lumi Luoto Maja Meri Metsa Neva Niemi Nurmi Oja Oksa "
        "Paasi Paju Pelto Pihla Pohja Puro Ranta Rauta Risti Ruoho Saari Salmi Sini Soini Suo Talvi Tammi "
        "Toivo Tuuli Uusi Vaara Vesi Viita Vuori Yli",
        "nen la maki harju sto mets salo koski",
    ),
)


def invent_name(stream: Stream, riding: Collection[str], retired: Collection[str] = ()) -> str:
    """Draws a name that nobody has had, and whose surname looks like that of nobody who is riding."""
    for attempt in count():
        tongue = _TONGUES[stream.below(len(_TONGUES))]
        given, stem, ending = (words[stream.below(len(words))] for words in map(str.split, tongue))
        name = f"{given} {stem}{ending}"
        if (
            name in riding
            or name in retired
            or len(surname(name)) > _LONGEST_SURNAME
            or stem[-1] == ending[0]
        ):
            continue
        if attempt > _TRIES or not any(look_alike(name, other) for other in riding):
            break
    return name
