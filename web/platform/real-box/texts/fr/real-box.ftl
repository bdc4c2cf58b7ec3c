### The pages for those who have borrowed a real box. Model-written.

real-box-link = Tu as emprunté la vraie boîte ? Apprends à jouer en cinq minutes.
real-box-lead = Tu as la boîte. Voici comment jouer, en cinq minutes.
real-box-print = Imprimer, en recto verso
real-box-screen = Jouer sur écran
real-box-return = Avant de rendre la boîte
real-box-return-about = Coche tout ce que tu retrouves. S’il manque quelque chose, dis-le à la ludothèque.
real-box-complete = Tout y est. Merci !
real-box-untick = Tout décocher
real-box-cleared = C’est effacé.
real-box-leaflet = La règle du jeu
real-box-pictures = Nous avons écrit ce résumé et choisi ses images. Celles de ta boîte sont différentes.
real-box-aim = Le but
