### What the rules pages of all games share. Model-written.

rules-contents = Sommaire
rules-original = La règle de la boîte
rules-original-about = Ce que dit la règle du vrai jeu.
rules-ruling = Si tu as un doute
rules-ruling-about = La règle du vrai jeu ne le dit pas, alors nous avons choisi une réponse.
rules-ours = Ce que nous avons inventé
rules-ours-about = Ce qui n’existe que dans notre jeu sur écran.
