## The list of turns

turn-list = Motsin wasa
turns-earlier = Motsi na baya
turns-later = Motsi na gaba
side-line-turn-label = Reshe, { $number }, { $side }, { $turn }

## Scores and lines

score-lead = { $side ->
    [w] +{ $whole }.{ $tenths }
    [b] −{ $whole }.{ $tenths }
   *[none] { $whole }.{ $tenths }
}
score-forced = { $turns ->
    [0] { $side ->
       *[w] 1–0
        [b] 0–1
    }
   *[other] { $side ->
       *[w] 1–0 a { $turns }
        [b] 0–1 a { $turns }
    }
}
score-draw = Canjaras
standing-drawn = In ba a yi kuskure ba, canjaras ne.
best-line = Mafi kyau
engine-line-label = Buga { $turns }.
stock-in-hand = { $hand } a hannu
stock-left = saura { $board }
side-to-play = Lokacin { $side } ne.

## A review's summary

accuracy = Inganci
accuracy-percent = { $percent }%
summary-marks = { $mark ->
    [inaccuracy] { $count ->
        [one] tuntuɓe 1
       *[other] tuntuɓe { $count }
    }
   *[mistake] { $count ->
        [one] kuskure 1
       *[other] kuskure { $count }
    }
    [blunder] { $count ->
        [one] taɓargaza 1
       *[other] taɓargaza { $count }
    }
}
next-mistake = Kuskure na gaba
play-from-here-as = Buga daga nan da { $side }

## The analysis board

analysis-board = Allon nazari
analysis-board-detail = Gwada motsin ɓangarorin biyu
analyse = Yi nazari
new-analysis = Sabon nazari
promote-line = Fifita
line-promoted = An fifita reshen.
line-deleted = An goge motsin.
ask-delete-line = A goge daga wannan motsi?
    .loss = Za a goge motsin, da sharhinsa, da duk motsin da suka biyo shi.
analysis-too-deep = Zurfin rassa ba zai wuce hawa { $most } ba.
analysis-too-large = Wannan nazari ya cika: rubutunsa zai wuce 1 MiB.
comment = Sharhi
comment-placeholder = Mece ce dabarar a nan?
comment-too-long = Sharhi ba zai wuce haruffa { $most } ba.

## The editor

editor = Shirya matsayi
editor-stone = Taɓa don sakawa ko cirewa
editor-mover = Mai bugawa
editor-hand = A hannu: { $side }
editor-hand-less = Rage ɗaya a hannu: { $side }
editor-hand-more = Ƙara ɗaya a hannu: { $side }
empty-hands = Kwashe na hannu duka
clear-board = Share allo
play-as = Buga da { $side }
copy-position = Kwafi matsayi
paste-position = Liƙa matsayi
position-copied = An kwafi matsayin
not-pasted = Wannan rubutu ba matsayi ba ne, don haka babu abin da ya canja.
editor-game-over = Wannan wasa ya riga ya ƙare.
impossible-too-many = { $game ->
   *[dara] Kowane ɓangare ’ya’ya { $most } kawai yake da su, in an haɗa na allo da na hannu.
    [morris] Kowane ɓangare kukri { $most } kawai yake da su, in an haɗa na allo da na hannu.
}
impossible-too-few = { $game ->
   *[dara] Kowane ɓangare na buƙatar aƙalla ’ya’ya uku.
    [morris] Kowane ɓangare na buƙatar aƙalla kukri uku.
}
impossible-four = Ba a yarda wani ɓangare ya jera ’ya’ya huɗu ba.
impossible-quiet = Ba a ƙirga motsi marar ci gaba a lokacin ajiyewa.
impossible-slide = Matsawarsa ta ƙarshe ba ta dace da allon ba.
