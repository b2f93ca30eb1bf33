## The library

your-rating = Makinku: { $rating }
rating-change = Maki { $rating } ({ $change })
themes = Jigogi
themes-detail = Atisayen dabaru ɗaya bayan ɗaya

## A run

run = Tsere
    .rules = Kowane ƙalubale ya fi wanda ya gabace shi wuya, kuma babu shawara. In kun kasa sau uku, tsere ya ƙare.
    .pace = Babu agogo, kuma makinku ba zai canja ba. Kuna iya fita, ku ci gaba daga baya.
run-detail = { $count ->
    [0] Wuya na ƙaruwa, har ku kasa sau uku
   *[other] Wuya na ƙaruwa. Bajintarku: { $count }
}
run-untried = Ina za ku iya kaiwa?
run-under-way = Zuwa yanzu: an warware { $solved }, an kasa { $count }
run-over = A tserenku na baya kun warware { $solved }
run-best = Bajintarku mafi girma { $count } ce.
run-continue = Ci gaba da tsere
run-again = Fara wani tsere
run-state = { $count ->
    [0] An warware { $solved }, tsere ya ƙare
    [one] An warware { $solved }, saura rai 1
   *[other] An warware { $solved }, saura rai { $count }
}

## Exercises, which the engine judges

learn-from-mistakes = Koyi daga kurakuranku
due-today = { $count } na jiran ku yau
exercises = Kurakuranku
exercise-number = { $number } cikin { $total }
exercise-task = A wasan, { $turn } aka buga a nan. Ku nemo motsin da ya fi.
exercise-acquitted = Da aka ƙara dubawa, { $turn } ba kuskure ba ne, don haka wannan ba zai dawo ba.
exercise-next = Aiki na gaba
quiz-unproved = Hukuncin inji ne, ba a tabbatar ba
quiz-judging = Inji na dubawa
quiz-wrong = Akwai wanda ya fi
quiz-right = Kun gano shi
quiz-revealed = Zaɓin inji
quiz-skip = Tsallake

## Progress

progress = Ci gabanku
progress-detail = Makinku, jigogi da sakamako
rating = Makin ƙalubale
rating-untried = Yunƙurinku na farko a kowane ƙalubale ne ke canja shi.
rating-span = { $count ->
    [one] Ƙalubale 1 tun { $date }
   *[other] Ƙalubale { $count } tun { $date }
}
themes-strongest = Jigogi mafiya ƙarfi
themes-weakest = Jigogi mafiya rauni
theme-results = { $count ->
    [0] An warware { $solved } cikin { $total }
   *[other] An warware { $solved } cikin { $total }, { $count } da shawara
}
practise-theme = Atisaye: { $title }
against-the-computer = Karawa da kwamfuta
level-results = nasara { $won }, canjaras { $drawn }, faɗuwa { $lost }
ratings-are-estimates = Maki ƙiyasi ne. Millstone ba ta tattara bayanan ’yan wasa, don haka manhajojin kwamfuta masu yin kuskure kamar mutane ne suka ba ƙalubalenta maki.
