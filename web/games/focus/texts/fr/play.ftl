### Model-written.

## What the player is asked. $card-the is a name with its article; a name may be plural.

focus-briefing =
    { $count ->
        [one] La carte encadrée est ton secret.
       *[other] Les deux cartes encadrées sont tes secrets.
    } Ne dis rien à { $name } !
focus-my-card =
    { $count ->
        [one] Ma carte
       *[other] Mes cartes
    }
focus-secret-is =
    { $count ->
        [one] Ta carte secrète
       *[other] Tes cartes secrètes
    } : { $card-the }.
focus-ask-side =
    Dans la réserve rouge, prends un indice pour { $count ->
        [one] ta carte secrète
       *[other] une de tes cartes secrètes
    }.
focus-ask-side-framed =
    { $count ->
        [one] Ton secret a un cadre doré.
       *[other] Tes secrets ont un cadre doré.
    } Prends un indice dans la réserve rouge.
focus-ask-answer = On devine maintenant ?
focus-ask-point =
    Montre { $count ->
        [one] la carte
       *[other] les deux cartes
    } que cache { $name }.
focus-thinking = { $name } réfléchit…
focus-clue-sure = { $card-the } : un indice pour ton secret ?
focus-take-sure = Prendre { $card-the } ?
focus-point-sure = Montrer { $card-the } ?
focus-point-another = Tu as choisi { $card-the }. Encore une carte.
focus-own-secret = Attention ! C’est ta carte secrète. La prendre fait perdre.
focus-take = Prendre
focus-clue = Indice
focus-aside = Écarter
focus-hint-aside = Ce n’est pas un indice : écarte cette carte.
focus-take-anyway = Prendre et perdre
focus-point = Montrer
focus-raise = Lever la main
focus-accept = Oui, on devine
focus-refuse = Pas encore
focus-partner-started = { $name } a commencé la manche suivante.
focus-raise-short = Lever

## What happened. $you is "yes" when the sentence is about the only player at the screen.

focus-event-start =
    { $you ->
        [yes] Tu commences.
       *[no] { $name } commence.
    }
focus-event-take =
    { $you ->
        [yes] Tu prends
       *[no] { $name } prend
    } { $card-the }.
focus-event-aside =
    { $you ->
        [yes] Tu écartes { $card-the }.
       *[no] { $name } écarte { $card-the }.
    }
focus-event-raise =
    { $you ->
        [yes] Tu lèves
       *[no] { $name } lève
    } la main.
focus-event-accept =
    { $you ->
        [yes] Tu dis
       *[no] { $name } dit
    } oui.
focus-event-refuse =
    { $you ->
        [yes] Tu veux
       *[no] { $name } veut
    } plus d’indices.
focus-event-point =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } choisi, en secret.
focus-both-right = Vous avez trouvé tous les deux !
focus-one-right =
    { $you ->
        [yes] Tu as trouvé, mais pas ton partenaire.
       *[no] Il n’y a que { $name } qui a trouvé.
    }
focus-none-right = Personne n’a trouvé cette fois.
focus-secret-of =
    { $you ->
        [yes] Tu avais { $card-the }.
       *[no] { $name } avait { $card-the }.
    }
focus-guess-of =
    { $you ->
        [yes] Tu as montré { $card-the }.
       *[no] { $name } a montré { $card-the }.
    }
focus-won = Enquête résolue !
focus-lost = Pas cette fois
focus-lost-by = { $name } a fait une erreur
focus-my-mistake = « Pardon ! Je n’aurais pas dû prendre { $card-the } », dit { $name }.

## The table

focus-round = Manche { $round }
focus-round-starts = Manche { $round }. { $start }
focus-status = Manche { $round } sur { $rounds } · Score { $score }
focus-cards-left = { $count } cartes sur la table
focus-memo = L’enquête
focus-memo-clue = Prends des cartes qui font penser à ton secret.
focus-memo-danger = Ne prends jamais une carte secrète : ni la tienne, ni celle de ton partenaire.
focus-memo-base = Vous gagnez quand il ne reste que les secrets sur le tapis vert.
focus-memo-sherlock = Tu as deviné ? Lève la main. Chaque carte restante vaut un point.
focus-sum = Total
focus-grid = La grille
focus-side = La réserve
focus-at-side = dans la réserve
focus-you = Toi
focus-clues-of =
    { $you ->
        [yes] Tes indices
       *[no] Indices donnés par { $name }
    }
focus-no-clues = Aucun indice.
focus-asides-of =
    { $you ->
        [yes] Pas des indices : tes cartes écartées
       *[no] Pas des indices : cartes écartées par { $name }
    }
focus-no-asides = Aucune carte.

## The computer's account of a round

focus-explains = { $name } explique
focus-my-clues = Pourquoi j’ai pris ces cartes
focus-my-guesses = Ce que je pensais après tes indices
    .about = Plus l’image est grande, plus j’en étais sûr.
focus-after-clue = Après ton indice « { $card } » :
focus-your-card = ta carte secrète

## Lessons

focus-guide-1 = Quelle carte va avec ton secret ?
focus-guide-2 = Un secret avec un bouclier doit rester. Prends une autre carte !
focus-guide-3 = Ce qui n’est pas un indice va dans la corbeille.
focus-guide-4 = Laisse juste nos deux secrets, et on gagne !
focus-guide-shielded = Attention ! C’est mon secret : il doit rester.
focus-guide-mine = Oups, c’est mon secret : prends une autre carte !
focus-guide-yours = Oups, c’est ton secret : prends une autre carte !
focus-lesson-mycroft = Vous avez chacun deux cartes secrètes : il faut des indices pour les deux.
focus-lesson-sherlock = Lève la main dès que tu devines l’autre secret. Chaque carte restante vaut un point.
focus-lesson-answer = Ton partenaire veut deviner maintenant. Si tu dis « pas encore », ce sera à toi de lever la main.
focus-lesson-point = Deux bonnes réponses : tous les points. Une seule : la moitié.

## What the rules refuse

refusal-focus-side-first = Ton premier indice vient de la réserve rouge.
refusal-focus-answer-first = Une main est levée. Il faut d’abord répondre.
refusal-focus-point-in-grid = Une carte secrète est toujours sur le tapis vert.
refusal-focus-card-gone = Cette carte n’est plus sur la table.
refusal-focus-no-asides = Dans cette partie, chaque carte prise est un indice.
refusal-focus-no-raising = On ne lève la main qu’avec les règles de Sherlock.
refusal-focus-was-refused = Seul celui qui a dit « pas encore » peut lever la main.
refusal-focus-point-each = Montre une carte pour chaque secret.
refusal-focus-known-secret = Tu sais maintenant que c’est une carte secrète. Laisse-la.

## Second chances

focus-oh-no = Aïe !
focus-was-secret =
    { $you ->
        [yes] C’était ta carte secrète.
       *[no] { $name } l’avait pour carte secrète.
    }
focus-put-back = Seconde chance : on la remet !
focus-wrong-own = Ta propre carte secrète doit rester sur la table, elle aussi.
focus-wrong-unlucky = Pas de chance : aucun indice ne la montrait clairement.
focus-wrong-clue = Il y avait un indice : { $card-the }.
focus-take-another = Prends une autre carte.
focus-known-secret =
    { $you ->
        [yes] Vous savez tous les deux que tu as { $card-the }.
       *[no] Vous savez tous les deux que { $name } a { $card-the }.
    }

## Warnings

focus-own-chance = Attention ! C’est ta carte secrète. La prendre coûte une seconde chance.
focus-own-point = Attention ! C’est ta carte secrète : { $name } ne peut pas l’avoir.
focus-choose-anyway = La choisir quand même
focus-refusal-stands =
    { $you ->
        [yes] Tu as dit « pas encore » : c’est à toi de lever la main.
       *[no] { $name } a dit « pas encore » : c’est à { $name } de lever la main.
    }

## Notes

focus-notes = Suspects
focus-notes-done = J’ai fini de noter
focus-notes-ask = Marque les cartes qui sont peut-être à ton partenaire. Personne d’autre ne voit tes marques.
focus-suspects = Tes suspects : { $pieces }.
focus-take-suspect = Tu avais marqué cette carte.

## The end of a match

focus-scored =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    } en tout
focus-points-left = Chaque carte restée sur la table vaut un point : { $score }.
focus-belief-sure = presque sûr : { $card }
focus-belief-likely = assez probable : { $card }
focus-belief-maybe = peut-être : { $card }

## Asking, and telling what happened

focus-ask-junior = Prends une carte, mais pas celle que cache { $name } !
focus-ask-take = Prends un indice, mais pas la carte que cache { $name } !
focus-ask-clear =
    Prends une carte, mais pas celle que cache { $name } ! Encore { $count } { $count ->
        [one] carte
       *[other] cartes
    } à enlever du tapis vert pour gagner.
focus-cleared = Il ne reste que les cartes secrètes sur le tapis vert !
focus-partner-slipped = Oups : { $name } a pris { $card-the } par erreur, ce qui a coûté une seconde chance.
focus-i-slipped = Pardon ! J’ai pris { $card-the } par erreur, et ça nous a coûté une seconde chance.
focus-chances-left =
    { $count ->
        [0] Plus d’erreur permise
        [one] { $count } erreur permise
       *[other] { $count } erreurs permises
    }
focus-lesson-base = Si quelqu’un prend une carte secrète, vous perdez tous les deux.
focus-lesson-asides = Une carte ne ressemble pas à ton secret ? Écarte-la dans la corbeille.
focus-day-status = Enquête du jour · Manche { $round } sur { $rounds }

## Ranks

focus-rank = Votre grade : { $rank }.
focus-rank-next = Le suivant demande { $score } points.
focus-rank-apprentice = apprenti
focus-rank-constable = agent
focus-rank-inspector = inspecteur
focus-rank-chief = commissaire
focus-rank-sherlock = Sherlock Holmes en personne

## A name that someone typed has no known article

focus-own-card = { $name }
    .the = « { $name } »

## Find my secret

focus-finding-ask = { $name } montre { $card-the }. Touche son secret !
focus-guide-find = Mon indice : { $card-the }. Touche mon secret !
focus-finding-again = Pas celle-là. Quelle carte va avec { $card-the } ?
focus-finding-cheer = Bravo !
focus-finding-seeks = { $name } cherche le secret…
focus-finding-both = Les deux secrets sont trouvés !
focus-finding-status = Manche { $round } sur { $rounds }
focus-finding-won = Tous les secrets sont trouvés !
focus-finding-tries = Du premier coup : { $count } sur { $total }.
focus-event-found =
    { $you ->
        [yes] Oui ! Tu as trouvé { $card-the } !
       *[no] Oui ! { $name } a trouvé { $card-the } !
    }
focus-event-missed =
    { $you ->
        [yes] Tu essaies
       *[no] { $name } essaie
    } { $card-the } : ce n’est pas ça.
refusal-focus-point-first = Trouve d’abord le secret de ton partenaire, sur le tapis vert.
refusal-focus-missed-already = Tu as déjà essayé cette carte. Touches-en une autre.
