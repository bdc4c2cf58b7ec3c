### What the rules pages of all games share. Model-written.

rules-contents = Inhalt
rules-original = Die Regel aus der Schachtel
rules-original-about = So steht es in den Regeln des echten Spiels.
rules-ruling = Wenn du unsicher bist
rules-ruling-about = Die Regeln des echten Spiels sagen dazu nichts. Also haben wir eine Antwort gewählt.
rules-ours = Das haben wir uns ausgedacht
rules-ours-about = Das gibt es nur in unserem Spiel am Bildschirm.
