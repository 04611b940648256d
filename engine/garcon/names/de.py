"""German names."""

NAMES = {
    "milk": "Milch, Glas Milch",
    "tea": "Tee, Tees, Teekanne, Tasse Tee, Kanne Tee, Teetasse, Eistee, Schwarztee",
    "juice": (
        "Saft, Säfte, Apfelsaft, Orangensaft, Fruchtsaft, Trinkpäckchen, O-Saft, Saftpackung, Säften, Saftes"
    ),
    "cola": "Cola, Colas, Coca-Cola, Becher mit Strohhalm",
    "lemonade": "Limonade, Limonaden, Limo, Limos, Brause, Cocktail",
    "lemon": "Zitrone, Zitronen",
    "banana": "Banane, Bananen",
    "pear": "Birne, Birnen",
    "orange": "Orange, Orangen, Apfelsine, Apfelsinen, Mandarine, Mandarinen, Clementine, Clementinen",
    "kiwi": "Kiwi, Kiwis",
    "grapes": "Trauben, Traube, Weintrauben, Weintraube",
    "cherries": "Kirschen, Kirsche",
    "strawberry": "Erdbeere, Erdbeeren",
    "watermelon": "Melone, Melonen, Wassermelone, Wassermelonen, Honigmelone",
    "coconut": "Kokosnuss, Kokosnüsse, Kokos, Kokosnüssen",
    "onion": "Zwiebel, Zwiebeln",
    "carrot": "Karotte, Karotten, Möhre, Möhren, Mohrrübe, Mohrrüben, Rüebli, Möhrchen, gelbe Rübe",
    "tomato": "Tomate, Tomaten, Paradeiser",
    "cucumber": "Gurke, Gurken, Salatgurke, Gewürzgurke, Essiggurke",
    "corn": "Mais, Maiskolben",
    "pepper": "Paprika, Paprikas, Paprikaschote, Paprikaschoten, Peperoni",
    "broccoli": "Brokkoli, Brokkolis, Broccoli",
    "avocado": "Avocado, Avocados",
    "salad": "Salat, Salate, grüner Salat, Salaten",
    "croissant": "Croissant, Croissants, Hörnchen, Kipferl, Gipfeli",
    "bread": "Brot, Brote, Toastbrot, Weißbrot, Toast, Baguette, Broten, Brotes",
    "pretzel": "Brezel, Brezeln, Breze, Brezn, Laugenbrezel, Brezen, Brezl, Bretzel",
    "popcorn": "Popcorn, Puffmais",
    "fries": "Pommes, Pommes frites, Fritten",
    "hot-dog": "Hotdog, Hotdogs, Würstchen, Wurst, Frankfurter, Bockwurst, Würste, Würsten, Würstel, Würstl",
    "sandwich": (
        "Sandwich, Sandwiches, belegtes Brot, Butterbrot, Stulle, Sandwichs, Käsebrot, Wurstbrot, "
        "Schinkenbrot, belegtes Brötchen"
    ),
    "cheese": "Käse, Emmentaler",
    "soup": "Suppe, Suppen, Eintopf, Eintöpfe, Brühe, Süppchen, Topf mit Essen",
    "taco": "Taco, Tacos",
    "dumplings": (
        "Maultasche, Maultaschen, Teigtasche, Teigtaschen, Piroggen, Kloß, Klöße, Klößen, Knödel, Knödeln, "
        "Pirogge, Dumpling, Dumplings"
    ),
    "burger": "Burger, Hamburger, Burgern, Hamburgern, Cheeseburger",
    "pizza": "Pizza, Pizzen, Pizzas",
    "spaghetti": "Spaghetti, Spagetti, Nudeln, Nudel, Pasta",
    "chicken": (
        "Hähnchen, Hühnchen, Huhn, Hühner, Hendl, Hähnchenkeule, Keule, Hähnchenschenkel, Hühnerbein, "
        "Hühnern, Keulen, Hühnerkeule, Hühnerschenkel, Geflügel"
    ),
    "fish": "Fisch, Fische, Fischen, Fisches",
    "sushi": "Sushi, Sushis",
    "shrimp": "Garnele, Garnelen, Shrimp, Shrimps, Scampi",
    "steak": (
        "Steak, Steaks, Fleisch, Kotelett, Schnitzel, Rumpsteak, Koteletts, Schnitzeln, Wiener Schnitzel"
    ),
    "crab": "Krabbe, Krabben, Krebs, Krebse, Krebsen",
    "lobster": "Hummer, Languste, Langusten",
    "lollipop": "Lutscher, Lolli, Lollis",
    "cookie": "Keks, Kekse, Plätzchen, Keksen, Cookie, Cookies",
    "doughnut": "Donut, Donuts, Krapfen, Berliner, Doughnut",
    "chocolate": "Schokolade, Schokoladen, Schoko, Schoki, Tafel Schokolade, Schokoladentafel",
    "honey": "Honig, Honige, Honigtopf, Honigs",
    "cupcake": "Muffin, Muffins, Törtchen, Cupcake, Cupcakes",
    "ice-cream": "Eis, Eiscreme, Eiskrem, Softeis, Speiseeis, Eiswaffel, Eistüte, Eis am Stiel",
    "waffle": "Waffel, Waffeln",
    "pancakes": "Pfannkuchen, Eierkuchen, Palatschinken, Pancake, Pancakes, Crêpe, Crêpes",
    "cake": "Torte, Torten, Kuchen, Geburtstagstorte, Geburtstagskuchen, Kuchens",
}

# Common misspellings, and words that sound the same.
MISSPELLINGS = {
    "broccoli": "Brokoli, Brockoli",
    "croissant": "Crossant, Kroasson",
    "cola": "Kola",
    "fries": "Pomes, Pommfritz",
    "spaghetti": "Spageti",
    "steak": "Stek",
    "shrimp": "Schrimps",
}
