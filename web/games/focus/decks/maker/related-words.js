// Things that people draw and that are not among our cards, each with the cards that it is like.
// Model-labelled. A card is named in English, with a hyphen for a space.

export const COLUMNS = ["en", "fr", "de", "it"];

export const RELATED_WORDS = `
christmas, xmas / noël / weihnacht, weihnachten / natale: Santa gift snowman
father christmas, saint nicholas / saint nicolas / nikolaus / befana: Santa gift
christmas tree, fir, pine / sapin, pin / tanne, weihnachtsbaum, christbaum / abete, pino, albero di natale: tree Santa gift
reindeer, moose / renne, biche, élan / rentier, reh, elch / renna, alce: deer Santa horse
elf, gnome, dwarf / lutin, elfe, nain / wichtel, zwerg, elfe / elfo, folletto, nano: Santa hat mushroom
sleigh, sledge, sled, ski / traîneau, luge, ski / schlitten, ski / slitta, sci: snowman Santa mountain
snow, snowflake, ice, winter, igloo / neige, flocon, hiver, igloo / schnee, winter, iglu / neve, ghiaccio, inverno: snowman penguin glove
bauble, garland, tinsel, wreath / boule, guirlande / kugel, girlande, kranz / pallina, ghirlanda: ball star Santa
holly, mistletoe / houx, gui / stechpalme, mistel / agrifoglio, vischio: leaf cherry Santa
angel, fairy / ange, fée / engel, fee / angelo, fata: wand princess feather
present, parcel / paquet, colis / paket, päckchen / dono, pacco: gift envelope
gingerbread, biscuit, cookie / pain d'épices, biscuit, sablé / lebkuchen, keks, plätzchen / biscotto, panettone: cake chocolate bread
sweet, candy, lollipop / bonbon, sucette, sucre / bonbon, lutscher, zucker / caramella, lecca lecca: chocolate ice-cream cake
pie, pancake, muffin / tarte, crêpe, galette, bûche / torte, waffel, muffin / crostata, dolce: cake bread
chimney, fireplace / cheminée / kamin, schornstein / camino: fire house wood
scarf, mitten, cap / écharpe, moufle, bonnet / schal, mütze / sciarpa, berretto: glove hat snowman
lantern, lamp, torch / lanterne, lampe, lampion / laterne, lampe / lanterna, lampada: light-bulb candle
witch, wizard / sorcière, sorcier, magicien / hexe, zauberer / strega, mago: broom wand hat
monster, vampire, zombie, halloween / monstre, vampire, ogre, halloween / monster, vampir, halloween / mostro, vampiro, orco: ghost bat dragon
skeleton, skull / squelette, crâne / skelett, schädel / scheletro, teschio: bone ghost
easter / pâques / ostern, oster / pasqua: egg rabbit chocolate
birthday, party, clown / anniversaire, fête, clown / geburtstag, party, clown / compleanno, festa, pagliaccio: balloon cake gift
king, queen, prince / roi, reine, prince / könig, königin, prinz / re, regina, principe: crown castle princess
knight, shield / chevalier, bouclier / ritter / cavaliere, scudo: sword castle horse
pirate / pirate / pirat / pirata: ship sword parrot
treasure, money / trésor, argent / schatz, geld / tesoro, soldi: coin diamond
mermaid / sirène / meerjungfrau / sirena: fish princess shell
unicorn / licorne / einhorn / unicorno: horse rainbow wand
dinosaur, crocodile, lizard / dinosaure, crocodile, lézard / dino, krokodil, eidechse / dinosauro, coccodrillo, lucertola: dragon snake turtle
robot, computer, tablet / robot, ordinateur, tablette / roboter, computer / robot, computer: television telephone magnet
planet, astronaut, alien, space / planète, astronaute, espace / planet, astronaut, weltall / pianeta, astronauta, spazio: rocket moon star
puppy / chiot / welpe / cucciolo, cagnolino: dog
kitten / chaton / kätzchen, kater / gattino: cat
bunny, hare / lièvre / hase, kaninchen / lepre: rabbit
hen, rooster, chick, turkey / coq, poussin, poulet, dinde / hahn, henne, küken / gallo, pulcino, tacchino: chicken egg duck
goose, swan / oie, cygne / gans, schwan / oca, cigno: duck bird
eagle, robin, crow, pigeon / aigle, rouge gorge, corbeau, pigeon / adler, rabe, taube, amsel / uccello, aquila, corvo, piccione: bird feather owl
pony, donkey, zebra / poney, âne, zèbre / pony, esel, zebra / pony, asino, zebra: horse camel
goat, lamb / chèvre, agneau / ziege, lamm / capra, agnello: sheep cow
tiger, leopard, panther / tigre, léopard, panthère / tiger, leopard / tigre, leopardo: lion cat
giraffe, hippo, rhino / girafe, hippopotame, rhinocéros / giraffe, nilpferd, nashorn / giraffa, ippopotamo: elephant camel lion
panda, koala / panda, koala / panda, koala / panda, koala: bear monkey
teddy, doll, toy / doudou, nounours, peluche, poupée, jouet / teddy, puppe, spielzeug / orsacchiotto, bambola, giocattolo: bear baby gift
hedgehog / hérisson / igel / riccio: squirrel chestnut cactus
hamster, rat, mole / hamster, rat, taupe / hamster, ratte, maulwurf / criceto, ratto, talpa: mouse squirrel
dolphin, shark, seal / dauphin, requin, phoque / delfin, hai, robbe / delfino, squalo, foca: whale fish wave
jellyfish, starfish / méduse, étoile de mer / qualle, seestern / medusa, stella marina: octopus shell crab
ant, fly, beetle, wasp / fourmi, mouche, guêpe, libellule / ameise, fliege, käfer, wespe / formica, mosca, vespa: bee ladybug spider
worm, caterpillar / ver, chenille / wurm, raupe / verme, bruco: snail butterfly snake
flower, tulip, daisy / fleur, tulipe, marguerite, coquelicot / blume, tulpe / fiore, tulipano, margherita: rose sunflower plant
forest, oak, acorn / forêt, chêne, gland / wald, eiche, eichel / bosco, foresta, quercia, ghianda: tree leaf squirrel
pine cone, nut / pomme de pin, noix, noisette / zapfen, nuss / pigna, noce, nocciola: chestnut peanut tree
garden, grass / jardin, herbe / garten, gras, wiese / giardino, erba, prato: plant leaf rose
cloud, storm, wind / nuage, orage, vent / wolke, gewitter, wind / nuvola, temporale, vento: rain lightning umbrella
sea, lake, river, water, pool / mer, lac, rivière, eau, piscine / meer, see, fluss, wasser / mare, lago, fiume, acqua: wave fish ship
beach, sand, summer / plage, sable, été / strand, sand, sommer / spiaggia, sabbia, estate: island shell sun
night / nuit / nacht / notte: moon star owl
tomato / tomate / tomate / pomodoro: pepper apple strawberry
potato, salad, vegetable / pomme de terre, patate, salade, légume / kartoffel, salat, gemüse / patata, insalata, verdura: carrot pea bean
peach, plum, apricot, fruit / pêche, prune, abricot, clémentine, fruit / pfirsich, pflaume, mandarine, obst / pesca, prugna, mandarino, frutta: orange apple pear
raspberry, berry / framboise, myrtille / himbeere, beere / lampone, mirtillo: strawberry cherry grape
sandwich, burger, pasta, chips / sandwich, hamburger, pâtes, frites / burger, nudeln, pommes, wurst / panino, pasta, spaghetti: pizza bread meat
croissant, toast / croissant, baguette, tartine / brötchen, brezel / cornetto, brioche: bread cake
tea, coffee, bottle, juice / thé, café, bouteille, verre, jus / tee, kaffee, flasche, saft / tè, caffè, bottiglia, bicchiere: cup milk
fork, plate, pan / fourchette, assiette, casserole / gabel, teller, topf / forchetta, piatto, pentola: spoon knife cup
boat, sailboat / voilier, barque, navire / boot, segelboot / barca: ship anchor wave
bus, lorry, truck, van / bus, camion, auto / bus, lastwagen, lkw / autobus, camion, macchina: car tractor train
motorbike, scooter / moto, trottinette / motorrad, roller / moto, monopattino: bicycle car
plane, helicopter, kite / hélicoptère, cerf volant, montgolfière / hubschrauber / elicottero, aquilone: airplane balloon bird
firefighter, police, ambulance / pompier, police, ambulance / feuerwehr, polizei / pompiere, polizia, ambulanza: fire-engine car
school, library / école, bibliothèque, ludothèque, médiathèque / schule, bibliothek, bücherei / scuola, biblioteca, ludoteca: book backpack house
church, tower, bridge / église, tour, pont, mairie / kirche, turm, brücke / chiesa, torre, ponte: castle house bell
home, hut, window / cabane, chalet, fenêtre / hütte, fenster / capanna, finestra: house door
farm / ferme / bauernhof / fattoria: tractor cow house
table, sofa / table, canapé, fauteuil / tisch, sofa / tavolo, divano: chair bed
pen, brush, paint / stylo, feutre, pinceau, peinture / stift, pinsel / penna, pennello: pencil book rainbow
football, game, dice / football, foot, jeu / fussball, spiel, würfel / calcio, gioco, dado: ball trophy
violin, flute, music / violon, flûte, musique / geige, flöte, musik / violino, flauto, musica: guitar piano trumpet
shirt, coat, jumper, trousers, skirt / pull, manteau, pantalon, jupe / hemd, mantel, pulli, hose, rock / maglia, cappotto, pantaloni, gonna: dress sock hat
necklace, jewel / collier, bijou / kette, schmuck / collana, gioiello: ring diamond
mum, dad, family, child, girl, boy / maman, papa, famille, enfant, fille, garçon / mama, papa, familie, kind, mädchen, junge / mamma, papà, famiglia, bambina, bambino: baby heart house
grandma, grandpa / mamie, papi / oma, opa / nonna, nonno: glasses heart house
`;
