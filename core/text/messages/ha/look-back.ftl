## Looking back through a game that is being played

look-back = Ana waiwayar motsi na baya.
look-back-start = Daga nan wasan ya fara.
look-back-ended = An dawo motsin ƙarshe.
look-back-previous = Baya
look-back-next = Gaba
look-back-return = Koma wasa
