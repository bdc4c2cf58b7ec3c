### Model-written.

workshop-title = Animer un atelier
workshop-lead = Toute la salle joue une même partie sur grand écran. Ouvrez cette page sur l’ordinateur branché au vidéoprojecteur.
workshop-hands = À main levée
workshop-hands-about = Aucun autre appareil n’est nécessaire. La classe joue avec l’ordinateur, et vous appuyez sur le choix de la majorité.
workshop-teams = En équipes
workshop-teams-about = Jusqu’à 30 tablettes ou téléphones, en deux équipes. Chaque appui est un vote. Le coup est joué quand toute l’équipe a voté, ou quand vous appuyez sur « Clore le vote ».
workshop-try = Faites un essai la veille. Si votre technicien a installé un relais, tout le monde scanne un seul code. Sinon, les appareils se connectent un par un, sur le même Wi-Fi : chacun scanne cet écran, puis montre un code à la caméra de cet ordinateur.
workshop-same-deal = Ou lancez la même donne sur chaque tablette
workshop-plans = Deux déroulés de 45 minutes
workshop-print = Imprimer les déroulés
workshop-minutes = { $minutes } min
workshop-ask = Pour finir, demandez :

workshop-focus-open = Montrez deux objets. Qui trouve leur point commun ? Dans Focus, on fait deviner sa carte secrète en prenant des cartes qui lui ressemblent.
workshop-focus-hands = Jouez à main levée. Le secret de la classe est la carte encadrée ; Watson ne la voit pas. Recueillez trois idées, comme « B3 », faites-les justifier, puis votez.
workshop-focus-talk = Lisez ce que Watson explique. A-t-il compris les indices comme la classe le voulait ?
workshop-focus-teams = Jouez en équipes, aux deux bouts de la salle. Elles gagnent ensemble : on chuchote et on cache son écran. Sans appareils, rejouez avec Watson.
workshop-focus-make = Chaque enfant dessine deux indices pour un secret de son choix, et son voisin le devine.
workshop-focus-ask = Pourquoi un indice était-il clair pour vous, et pas pour l’autre équipe ?

workshop-spiderwick-open = Racontez l’histoire : les enfants doivent porter un guide à leur oncle, et les gobelins veulent le voler.
workshop-spiderwick-hands = Jouez à main levée, contre les gobelins de l’ordinateur. Lisez les choix numérotés, puis votez. À chaque tour, un autre enfant lance le dé.
workshop-spiderwick-talk = Regardez la carte ensemble. Où valait-il la peine de prendre un risque ?
workshop-spiderwick-teams = Jouez en équipes, enfants contre gobelins. Laissez chaque équipe discuter avant de voter, et appuyez sur « Clore le vote » si quelqu’un tarde. Sans appareils, rejouez contre l’ordinateur.
workshop-spiderwick-make = Chaque enfant invente une créature pour le guide : un nom, un dessin et un pouvoir.
workshop-spiderwick-ask = Qu’est-ce que le hasard a décidé, et qu’avez-vous décidé vous-mêmes ?
