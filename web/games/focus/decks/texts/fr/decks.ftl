### Decks, wherever they are opened or played. Model-written.

## A file that cannot be used

deck-problem-heavy = « { $file } » dépasse { $limit } Mo. Choisis une copie plus petite.
deck-problem-pixels = « { $file } » dépasse { $limit } mégapixels. Choisis une copie plus petite, ou numérise-la à 300 ppp.
deck-problem-heic = « { $file } » est une photo HEIC, que ce navigateur ne sait pas lire. Exporte-la en JPEG depuis ton application de photos, ou fais-en une capture d’écran.
deck-problem-not-a-picture = « { $file } » n’est pas une image que ce navigateur sait lire. Enregistre ce fichier en JPEG ou en PNG, ou fais-en une capture d’écran.
deck-problem-canvas = « { $file } » n’a pas été ajouté, car ce navigateur brouille les images pour protéger ta vie privée. Autorise les données de canevas pour ce site, dans la barre d’adresse, ou prends un autre navigateur.
deck-problem-unreadable = « { $file } » n’a pas pu être lu. Réessaie.
deck-problem-not-a-deck = « { $file } » n’est pas un paquet. Le fichier d’un paquet vient de la page « Crée ton paquet », et son nom finit par .deck.json.
deck-problem-damaged = « { $file } » est abîmé ou incomplet. Demandes-en une nouvelle copie.
deck-problem-encoding = « { $file } » a été réenregistré dans un ancien encodage : ses accents sont illisibles. Prends l’original, ou enregistre-le en UTF-8.
deck-problem-bad-picture = L’image { $number } de « { $file } » est abîmée. Demande une nouvelle copie.
deck-problem-newer = « { $file } » vient d’une version plus récente de ces jeux.
deck-problem-count = Un paquet a de { $fewest } à { $most } cartes, et « { $file } » en a { $count }.
deck-problem-absent = « { $file } » est introuvable sur le site de la ludothèque.
deck-problem-other = « { $file } » n’est pas la version de « { $title } » avec laquelle cette partie a commencé.

## Privacy

privacy-decks = Les paquets que tu crées ou que tu ouvres, avec leurs images. Seuls les invités d’une partie en direct qui utilise un paquet en reçoivent les images.

## Publishing

publish-decks = Vos paquets pour Focus
publish-about = Chaque paquet apparaît sur la boîte de Focus. Son fichier va dans le même dossier que settings.json. Ne publiez que des images que vous avez le droit de publier.
publish-file = Ajouter le fichier d’un paquet
publish-add = Ajouter « { $title } »
publish-remove = Retirer « { $title } »
publish-make = Créer un paquet
publish-address = Son adresse pour le catalogue, une fois les fichiers déposés sur cet hébergement

## Playing

decks = Autres paquets
refusal-focus-unknown-deck = Le paquet « { $value } » n’est pas disponible ici. Si tu as son fichier, ouvre-le sur la page « Crée ton paquet ».
deck-received = Le paquet « { $title } » est maintenant sur la boîte de Focus.
deck-named = Paquet : { $title }
deck-edit = Modifier ce paquet
deck-missing = Cette partie utilise le paquet « { $title } », qui n’est pas sur cet appareil. La partie est gardée. Pour continuer, ouvre le fichier du paquet.
deck-open = Ouvrir le fichier du paquet
