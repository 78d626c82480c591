# Regions that people name and Natural Earth lacks. The list and its rough outlines are model-compiled.
# An entry gives more names to a region (same_as), or is made of countries, provinces by name or by Natural Earth's
# tag, other regions (joins), the islands at some points, or the land within some corners. Points are [lat, lon].

# Seas with their gulfs, and lakes
Mediterranean Sea:
  kind: sea
  also: [Mediterranean, Med]
  joins: [Mediterranean Sea, Tyrrhenian Sea, Adriatic Sea, Ionian Sea, Aegean Sea, Balearic Sea, Ligurian Sea,
    Alboran Sea, Sea of Crete, Gulf of Lion, Gulf of Sidra, Gulf of Gabès]
Baltic Sea: {kind: sea, also: [Baltic, Ostsee], joins: [Baltic Sea, Gulf of Bothnia, Gulf of Finland, Gulf of Riga, Bay of Mecklenburg]}
Red Sea: {kind: sea, joins: [Red Sea, Gulf of Suez, Gulf of Aqaba]}
Gulf of Mexico: {kind: sea, joins: [Gulf of Mexico, Bay of Campeche]}
Hudson Bay: {kind: sea, joins: [Hudson Bay, James Bay]}
Caribbean Sea: {kind: sea, also: [Caribbean], joins: [Caribbean Sea, Gulf of Honduras]}
Atlantic Ocean: {kind: sea, also: [Atlantic], joins: [North Atlantic Ocean, South Atlantic Ocean, Sargasso Sea]}
North Atlantic Ocean: {kind: sea, also: [North Atlantic], joins: [North Atlantic Ocean, Sargasso Sea]}
Pacific Ocean: {kind: sea, also: [Pacific], joins: [North Pacific Ocean, South Pacific Ocean]}
Aegean: {same_as: Aegean Sea}
Adriatic: {same_as: Adriatic Sea}
Caspian: {same_as: Caspian Sea}
Arctic: {same_as: Arctic Ocean}
Nordsee: {same_as: North Sea, also: [Noordzee]}
La Manche: {same_as: English Channel, also: [Channel]}
Arabian Gulf: {same_as: Persian Gulf}
Sea of Cortez: {same_as: Gulf of California, also: [Sea of Cortés]}
Bosphorus: {same_as: Bosporus}
Bermuda Triangle: {kind: sea, corners: [[32.3, -64.8], [25.8, -80.1], [18.5, -66.1]]}
Lake Huron: {kind: lake, joins: [Lake Huron, Georgian Bay, Saginaw Bay, North Channel]}
Great Lakes: {kind: lake, joins: [Lake Superior, Lake Michigan, Lake Huron, Lake Erie, Lake Ontario, Lake Saint Clair]}
Aral Sea: {kind: lake, joins: [North Aral Sea, South Aral Sea]}
Lake Eyre: {kind: lake, also: [Kati Thanda], joins: [Lake Eyre North, Lake Eyre South]}
Lac Léman: {same_as: Lake Geneva}

# Ranges and deserts
Rockies: {same_as: Rocky Mountains}
Urals: {same_as: Ural Mountains}
Appalachians: {same_as: Appalachian Mountains, also: [Appalachia]}
Carpathians: {same_as: Carpathian Mountains}
Apennines: {kind: range, also: [Apennine Mountains, Appennini], joins: [Appennini]}
Cascades: {same_as: Cascade Range}
Adirondacks: {same_as: Adirondack Mountains}
Grampians: {same_as: Grampian Mountains}
Tatras: {same_as: Tatra Mountains}
Himalaya: {same_as: Himalayas, also: [Himalayan Mountains]}
Alpen: {same_as: Alps, also: [Alpes, Alpi]}
Andes Mountains: {same_as: Andes}
Caucasus: {same_as: Caucasus Mountains}
Sahara Desert: {same_as: Sahara}
Gobi: {same_as: Gobi Desert}
Kalahari: {same_as: Kalahari Desert}
Empty Quarter: {same_as: Rub' al Khali}
Amazon: {same_as: Amazon Basin, also: [Amazonia, Amazon Rainforest, Amazon Jungle]}
Dolomites: {kind: range, also: [Dolomiti], corners: [[46.8, 11.65], [46.75, 12.4], [46.4, 12.65], [46.05, 11.9], [46.3, 11.35], [46.55, 11.45]]}
Black Forest: {kind: range, also: [Schwarzwald], corners: [[48.95, 8.4], [48.85, 8.8], [48.1, 8.5], [47.6, 8.25], [47.6, 7.7], [48.0, 7.85], [48.5, 8.0]]}
Pennines: {kind: range, corners: [[54.95, -2.65], [54.9, -1.9], [54.0, -1.7], [53.1, -1.5], [53.05, -2.0], [53.7, -2.2], [54.2, -2.6]]}
Great Smoky Mountains: {kind: range, also: [Smoky Mountains, Smokies], corners: [[35.55, -84.0], [35.7, -83.85], [35.8, -83.15], [35.6, -83.03], [35.45, -83.4], [35.45, -83.9]]}
Mojave Desert: {kind: desert, also: [Mojave], corners: [[34.75, -118.7], [35.9, -117.9], [37.3, -117.5], [37.3, -113.6], [35.1, -113.7], [34.1, -114.6], [33.9, -116.2], [34.4, -117.3]]}
Death Valley: {kind: desert, corners: [[37.25, -117.7], [37.1, -117.2], [36.3, -116.5], [35.65, -116.3], [35.7, -116.9], [36.4, -117.5], [36.8, -117.9]]}
Arabian Desert: {kind: desert, corners: [[32, 36.5], [31, 46], [24, 51], [23, 57], [18, 55], [15.5, 46], [21, 41.5], [28, 36.5]]}

# Islands
Long Island: {kind: island, islands: [[40.8, -73.1]]}
Isle of Skye: {kind: island, also: [Skye], islands: [[57.35, -6.25]]}
Isle of Mull: {kind: island, also: [Mull], islands: [[56.45, -6.0]]}
Isle of Arran: {kind: island, also: [Arran], islands: [[55.58, -5.23]]}
Islay: {kind: island, islands: [[55.77, -6.2]]}
Island of Ireland: {kind: island, islands: [[53.3, -7.9]]}
Corfu: {kind: island, islands: [[39.65, 19.8]]}
Santorini: {kind: island, islands: [[36.39, 25.45]]}
Elba: {kind: island, islands: [[42.77, 10.25]]}
Bornholm: {kind: island, islands: [[55.12, 14.9]]}
Rügen: {kind: island, islands: [[54.42, 13.4]]}
Martha's Vineyard: {kind: island, islands: [[41.4, -70.6]]}
Nantucket: {kind: island, islands: [[41.27, -70.05]]}
Easter Island: {kind: island, also: [Rapa Nui], islands: [[-27.12, -109.35]]}
Big Island: {kind: island, also: [Big Island of Hawaii, Hawaii Island], islands: [[19.6, -155.5]]}
Channel Islands: {kind: islands, countries: [JEY, GGY]}
Hebrides: {kind: islands, joins: [Outer Hebrides, Isle of Skye, Isle of Mull, Islay]}
Tobago: {kind: island, islands: [[11.24, -60.67]]}
Orkneys: {same_as: Orkney}
Shetlands: {same_as: Shetland Islands, also: [Shetland]}
Jawa: {same_as: Java}
Majorca: {same_as: Mallorca}
Minorca: {same_as: Menorca}
Celebes: {same_as: Sulawesi}
Aleutians: {same_as: Aleutian Islands}
Falklands: {same_as: Falkland Islands}
Faroes: {same_as: Faroe Islands}

# Groups of countries
Scandinavia: {countries: [NOR, SWE, DNK]}
Nordic countries: {also: [Nordics], countries: [NOR, SWE, DNK, FIN, ALD, ISL, FRO]}
Benelux: {also: [Low Countries], countries: [BEL, NLD, LUX]}
Baltic states: {also: [Baltics], countries: [EST, LVA, LTU]}
Central Europe: {countries: [DEU, POL, CZE, SVK, AUT, HUN, CHE, LIE, SVN]}
Western Europe: {countries: [GBR, IRL, FRA, BEL, NLD, LUX, DEU, CHE, AUT, LIE, ESP, PRT, AND]}
Eastern Europe: {countries: [POL, CZE, SVK, HUN, ROU, BGR, MDA, UKR, BLR, EST, LVA, LTU]}
Middle East: {countries: [TUR, CYP, SYR, LBN, ISR, PSX, JOR, IRQ, IRN, EGY, SAU, KWT, BHR, QAT, ARE, OMN, YEM]}
Levant: {countries: [SYR, LBN, ISR, PSX, JOR]}
North Africa: {countries: [SAH, MAR, DZA, TUN, LBY, EGY]}
Maghreb: {countries: [MRT, SAH, MAR, DZA, TUN, LBY]}
West Africa: {countries: [MRT, SEN, GMB, GNB, GIN, SLE, LBR, CIV, MLI, BFA, GHA, TGO, BEN, NER, NGA]}
East Africa: {countries: [KEN, TZA, UGA, RWA, BDI, ETH, ERI, DJI, SOM, SDS]}
Southern Africa: {countries: [ZAF, NAM, BWA, LSO, SWZ, ZWE, MOZ]}
Central Asia: {countries: [KAZ, UZB, TKM, KGZ, TJK]}
South Asia: {countries: [IND, PAK, BGD, NPL, BTN, LKA, AFG]}
East Asia: {countries: [CHN, MNG, PRK, KOR, JPN, TWN]}
Southeast Asia: {also: [South East Asia], countries: [MMR, THA, LAO, KHM, VNM, MYS, SGP, IDN, BRN, PHL, TLS]}
Central America: {countries: [GTM, BLZ, SLV, HND, NIC, CRI, PAN]}
Iberia: {same_as: Iberian Peninsula}
Arabia: {same_as: Arabian Peninsula}
Indochina: {same_as: Mainland Southeast Asia}
Asia Minor: {same_as: Anatolia}

# Parts of countries
New England: {provinces: {USA: [Maine, New Hampshire, Vermont, Massachusetts, Rhode Island, Connecticut]}}
Midwest: {also: [American Midwest], tagged: {USA: [Midwest]}}
Pacific Northwest: {provinces: {USA: [Washington, Oregon, Idaho]}}
Deep South: {provinces: {USA: [Louisiana, Mississippi, Alabama, Georgia, South Carolina]}}
American Southwest: {provinces: {USA: [Arizona, New Mexico, Nevada, Utah, Colorado]}}
Carolinas: {provinces: {USA: [North Carolina, South Carolina]}}
Dakotas: {provinces: {USA: [North Dakota, South Dakota]}}
Maritimes: {provinces: {CAN: [Nova Scotia, New Brunswick, Prince Edward Island]}}
Bay Area: {also: [San Francisco Bay Area], corners: [[38.6, -123.1], [38.5, -121.8], [37.0, -121.3], [37.05, -122.6]]}
Cape Cod: {kind: peninsula, corners: [[41.78, -70.5], [42.15, -70.3], [42.1, -69.85], [41.5, -69.85], [41.5, -70.7], [41.73, -70.65]]}
Yellowstone: {also: [Yellowstone National Park], corners: [[45.03, -111.05], [45.03, -110.0], [44.13, -110.0], [44.13, -111.05]]}
Yosemite: {also: [Yosemite National Park], corners: [[38.18, -119.6], [38.05, -119.3], [37.75, -119.2], [37.5, -119.5], [37.5, -119.7], [37.9, -119.88]]}
Everglades: {corners: [[26.7, -80.95], [26.7, -80.25], [25.2, -80.45], [25.05, -81.2], [25.85, -81.5]]}
Outback: {also: [Australian Outback], corners: [[-21.5, 115], [-14, 127], [-14, 136], [-18, 144], [-25, 147], [-32, 146], [-32.5, 137], [-31, 121], [-27, 115]]}
Yorkshire: {provinces: {GBR: [North Yorkshire, East Riding of Yorkshire, Kingston upon Hull, York, Doncaster, Rotherham, Sheffield, Calderdale, Kirklees, Leeds, Bradford, Wakefield, Barnsley]}}
East Anglia: {provinces: {GBR: [Norfolk, Suffolk, Cambridgeshire, Peterborough]}}
Midlands: {also: [English Midlands], tagged: {GBR: [East Midlands, West Midlands]}}
Sussex: {provinces: {GBR: [East Sussex, West Sussex, Brighton and Hove]}}
Scottish Highlands: {also: [Highlands], provinces: {GBR: [Highland, Argyll and Bute, Moray]}}
Lake District: {corners: [[54.75, -3.2], [54.68, -2.75], [54.45, -2.62], [54.22, -2.85], [54.22, -3.35], [54.4, -3.48], [54.6, -3.42]]}
Peak District: {corners: [[53.6, -1.95], [53.42, -1.6], [53.15, -1.6], [53.04, -1.8], [53.2, -2.08]]}
Cotswolds: {corners: [[52.1, -1.75], [51.85, -1.45], [51.7, -1.9], [51.35, -2.28], [51.42, -2.42], [51.75, -2.3], [51.95, -2.0]]}
Dartmoor: {corners: [[50.74, -4.02], [50.7, -3.67], [50.52, -3.72], [50.39, -3.92], [50.5, -4.13]]}
Snowdonia: {also: [Eryri], corners: [[53.27, -3.9], [53.05, -3.75], [52.85, -3.52], [52.55, -3.85], [52.6, -4.15], [53.05, -4.22]]}
Ulster: {joins: [Northern Ireland], provinces: {IRL: [Donegal, Cavan, Monaghan]}}
Provence: {tagged: {FRA: [Provence-Alpes-Côte-d'Azur]}}
Alsace: {provinces: {FRA: [Bas-Rhin, Haute-Rhin]}}
Burgundy: {also: [Bourgogne], provinces: {FRA: [Côte-d'Or, Nièvre, Saône-et-Loire, Yonne]}}
Loire Valley: {provinces: {FRA: [Loiret, Loir-et-Cher, Indre-et-Loire, Maine-et-Loire]}}
Latium: {same_as: Lazio}
Flanders: {also: [Vlaanderen], tagged: {BEL: [Flemish]}}
Wallonia: {also: [Wallonie], tagged: {BEL: [Walloon]}}
Algarve: {tagged: {PRT: [Algarve]}}
Bohemia: {provinces: {CZE: [Ústecký, Liberecký, Karlovarský, Plzeňský, Jihočeský, Královéhradecký, Pardubický, Středočeský, Prague]}}
Moravia: {provinces: {CZE: [Olomoucký, Moravskoslezský, Jihomoravský, Zlínský, Vysočina]}}
Transylvania: {provinces: {ROU: [Alba, Bistrita-Nasaud, Brasov, Cluj, Covasna, Harghita, Hunedoara, Mures, Salaj, Sibiu]}}
Sinai: {kind: peninsula, also: [Sinai Peninsula], provinces: {EGY: [Shamal Sina', Janub Sina']}}
Manchuria: {tagged: {CHN: [Northeast China]}}
Kanto: {tagged: {JPN: [Kanto]}}
Kansai: {tagged: {JPN: [Kinki]}}
Tohoku: {tagged: {JPN: [Tohoku]}}
Kashmir: {same_as: Kashmir Valley}
