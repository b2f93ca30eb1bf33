## The list

studies = Ƙalubale
studies-detail = { $solved ->
    [0] Fiye da dubu, duk tabbatattu
   *[other] An warware { $solved }
}
studies-solved = An warware { $solved } cikin { $total }
studies-earlier = Na baya
studies-later = Na gaba
study-of-the-day = Ƙalubalen yau
continue-study = Ci gaba da ƙalubale
pack-course = Kwas ɗin Dara
    .blurb = Matakai ashirin, daga nasara a motsi ɗaya zuwa nasara a motsi uku.
pack-dara = Dara mai zurfi
    .blurb = Nasara a motsi huɗu zuwa shida, idan kwas ɗin ya yi muku sauƙi.
pack-morris = Navkakari
    .blurb = Tarko, tagwayen jeri, ƙawanya da tashi.
study-task = { $game ->
   *[dara] Nasarar Fari a motsi { $turns }
    [morris] Nasarar Fari a motsi { $turns }
}
study-numbered = { $number }. { $title }
study-number = Ƙalubale na { $number }
study-row-locked = Ƙalubale na { $number }, a kulle
study-row = { $stars ->
    [0] Ƙalubale na { $number }, { $title }, nasara a motsi { $turns }, ba a warware ba
    [one] Ƙalubale na { $number }, { $title }, nasara a motsi { $turns }, tauraro 1
   *[other] Ƙalubale na { $number }, { $title }, nasara a motsi { $turns }, taurari { $stars }
}

## Solving

name-defender = Mai tsaro
turn-of-defender = Mai tsaro na tunani
retry = Maimaita
ask-retry = A sake fara wannan ƙalubale?
    .detail = Shawarwarinku biyu za su dawo, amma maimaitawa na rage tauraro ɗaya.
retry-is-a-miss = Za a ƙirga wannan yunƙuri a matsayin kasawa.
study-turns-left = { $count ->
    [one] Saura motsi 1
   *[other] Saura motsi { $count }
}
study-hints-left = { $count ->
    [one] Saura shawara 1
   *[other] Saura shawara { $count }
}
study-hints-used = { $count ->
    [one] An karɓi shawara 1
   *[other] An karɓi shawara { $count }
}
nudge-stone = { $game ->
   *[dara] Ɗa mai alama ne zai motsa.
    [morris] Kukri mai alama ne zai motsa.
}
nudge-place = Ku ajiye kusa da gida mai alama.
study-right = Daidai: har yanzu nasara ta tabbata.
study-rating = Maki kusan { $rating }
show-solution = Amsa
study-no-win-left = Babu sauran tabbatacciyar nasara.
study-unknown = Ba a sani ba: binciken ya kai iyakarsa.
study-solved = { $stars ->
    [1] An warware da tauraro ɗaya
    [2] An warware da taurari biyu
   *[3] An warware da taurari uku
}
study-next = Ƙalubale na gaba
study-failed = Ba a dace ba
study-budget-spent = { $turns ->
    [one] Wannan ne kaɗai motsinku, kuma bai kawo nasara ba.
   *[other] Motsinku { $turns } sun ƙare, kuma mai tsaro na nan daram.
}
refutation-watch = Kalli raddin
refutation-close = Koma yunƙurina
refutation-heading = Yadda tsaron ya jure
refutation-mistake = { $turn } ya sa nasara ta kuɓuce.

## A solution or a refutation, turn by turn

solution-heading = Ga amsar
replay-play = Kunna
replay-keeps-the-win = Wannan motsin sanɗa na riƙe hanyar nasara.
replay-resists = Babu tsaron da zai fi wannan daɗewa.
replay-tries = Wannan ne yunƙuri mafi tsauri da ya rage.
replay-holds = Bayan wannan, ba za a iya tabbatar da nasara a kan lokaci ba.
