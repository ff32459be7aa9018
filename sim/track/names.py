"""Invented riders and teams."""

# fmt: off
GIVEN_NAMES = (
    "Joren", "Teo", "Ren", "Milo", "Nico", "Haru", "Kaito", "Sora", "Emil", "Luka", "Anton", "Ravi",
    "Idris", "Mateo", "Yuto", "Piet", "Oskar", "Daichi", "Kofi", "Bram", "Elio", "Taiga", "Sven", "Jun",
)
FAMILY_NAMES = (
    "Vanterpol", "Okazuri", "Brennholt", "Salvetto", "Dravik", "Kurosane", "Halvik", "Morizane",
    "Telmont", "Ashigane", "Corvalen", "Nakazeri", "Ostrund", "Fujikane", "Marvello", "Tessaro",
    "Inamiro", "Quillan", "Weldrake", "Sorimachi", "Belcastre", "Yanagiri", "Lindqvar", "Adeyori",
    "Kestner", "Hoshigane", "Pravetz", "Duvernel", "Amakiri", "Rookwell", "Zanderin", "Tokumine",
)
TEAMS = (
    "Velomar", "Norvane", "Orsa Tyres", "Kesto", "Halden Oak", "Lumetta", "Aokaze", "Brightwell",
    "Tessel Works", "Minato Steel", "Corvid", "Sunda Rail",
)
# fmt: on
