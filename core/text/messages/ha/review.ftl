## Review

review = Bita
review-players = { $white } da { $black }
review-progress = Ana nazari: motsi { $done } cikin { $total }
review-graph = Zanen da ke nuna wanda ya fi rinjaye.
review-result = Sakamako
review-better = { $mark ->
    [inaccuracy] Tuntuɓe: { $better } ya fi.
   *[mistake] Kuskure: { $better } ya fi.
    [blunder] Taɓargaza: { $better } ya fi.
}
review-first = Zuwa farko
review-previous = Motsin baya
review-next = Motsin gaba
review-last = Zuwa ƙarshe
play-from-here = Buga daga nan
retry-mistakes = Gyara kurakurai
review-turn-label = { $mark ->
   *[none] { $number }, { $side }, { $turn }
    [inaccuracy] { $number }, { $side }, { $turn }, Tuntuɓe
    [mistake] { $number }, { $side }, { $turn }, Kuskure
    [blunder] { $number }, { $side }, { $turn }, Taɓargaza
}
standing-unknown = Ba a yanke hukunci kan wannan matsayi ba tukuna.
standing-even = Wasan kusan kankankan ne.
standing-better = { $side } na da rinjaye.
standing-winning = { $side } ya yi nisa a gaba.
standing-won-in-theory = Jadawalin ƙarshen wasa ya nuna { $side } zai yi nasara, in ya sami ci gaba da wuri.
standing-forced = { $turns ->
    [one] { $side } zai iya tabbatar da nasara a motsinsa na gaba.
   *[other] { $side } zai iya tabbatar da nasara cikin motsi { $turns }.
}

## History

history = Tarihi
history-detail = Wasanni, rubutu da nazari
history-empty = Babu wasa tukuna. Duk wanda kuka gama, za a adana shi a nan.
filter-any-game = Duka
filter-anyone = Kowa
filter-online = Onlayin
filter-finds-nothing = Babu wasan da ya dace da waɗannan zaɓuɓɓuka.
history-newer = Sababbi
history-older = Tsofaffi
delete = Goge
ask-delete = A goge wannan wasa?

## Records

copy-record = Kwafi rubutu
share-record = Tura rubutu
record-copied = An kwafi rubutun
record-player = Mai wasa
record-computer = Millstone ({ $level })
