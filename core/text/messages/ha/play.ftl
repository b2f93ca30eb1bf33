## Buttons

undo = Janye
hint = Shawara
play-hint = Bi shawara
pass = Wuce
pause = Dakata
resume = Ci gaba
restart = Sake farawa
new-match = Sabon wasa
resign = Miƙa wuya
offer-draw = Nemi canjaras
agree-draw = Amince
confirm-turn = Tabbatar
level-up = Gwada { $level }
swap-colours = Musanya launi

## Status

name-you = Ku
name-computer = Kwamfuta
name-opponent = Abokin karawa
turn-of-player = Lokacinku ne
turn-of-computer = Kwamfuta na tunani
still-thinking = Har yanzu kwamfuta na tunani
move-now = Buga yanzu
draw-declined = Kwamfuta ta gamsu da matsayinta, za ta ci gaba da wasa.
draw-too-early = Kwamfuta za ta ci gaba da wasa har sai an ajiye duk ’ya’ya.
aided = Da taimako

## What to do next

task-place = { $audience ->
   *[player] { $game ->
       *[dara] Lokacinku: ku ajiye ɗa
        [morris] Lokacinku: ku ajiye kukri
    }
    [side] { $game ->
       *[dara] Lokacin { $side }: a ajiye ɗa
        [morris] Lokacin { $side }: a ajiye kukri
    }
    [spoken] { $game ->
       *[dara] ku ajiye ɗa
        [morris] ku ajiye kukri
    }
}
task-pair = { $audience ->
   *[player] Lokacinku: ku ajiye kukri biyu
    [side] Lokacin { $side }: a ajiye kukri biyu
    [spoken] ku ajiye kukri biyu
}
task-second-of-pair = { $audience ->
   *[player] Lokacinku: ku ajiye kukri na biyu
    [side] Lokacin { $side }: a ajiye kukri na biyu
    [spoken] ku ajiye kukri na biyu
}
task-slide = { $audience ->
   *[player] { $game ->
       *[dara] Lokacinku: ku matsar da ɗa
        [morris] Lokacinku: ku matsar da kukri
    }
    [side] { $game ->
       *[dara] Lokacin { $side }: a matsar da ɗa
        [morris] Lokacin { $side }: a matsar da kukri
    }
    [spoken] { $game ->
       *[dara] ku matsar da ɗa
        [morris] ku matsar da kukri
    }
}
task-place-or-slide = { $audience ->
   *[player] Lokacinku: ku ajiye ko ku matsar da kukri
    [side] Lokacin { $side }: a ajiye ko a matsar da kukri
    [spoken] ku ajiye ko ku matsar da kukri
}
task-fly = { $audience ->
   *[player] Lokacinku: ku tashi da kukri ko’ina
    [side] Lokacin { $side }: a tashi da kukri ko’ina
    [spoken] ku tashi da kukri ko’ina
}
task-destination = { $audience ->
   *[player] Lokacinku: ku zaɓi inda zai je
    [side] Lokacin { $side }: a zaɓi inda zai je
    [spoken] ku zaɓi inda zai je
}
task-lift-another = { $audience ->
   *[player] { $game ->
       *[dara] Lokacinku: ɗan nan ba zai iya matsawa ba
        [morris] Lokacinku: kukrin nan ba zai iya matsawa ba
    }
    [side] { $game ->
       *[dara] Lokacin { $side }: ɗan nan ba zai iya matsawa ba
        [morris] Lokacin { $side }: kukrin nan ba zai iya matsawa ba
    }
    [spoken] { $game ->
       *[dara] ɗan nan ba zai iya matsawa ba
        [morris] kukrin nan ba zai iya matsawa ba
    }
}
task-capture = { $audience ->
   *[player] { $game ->
       *[dara] Lokacinku: ku ci ɗa mai alama
        [morris] Lokacinku: ku ci mai alama
    }
    [side] { $game ->
       *[dara] Lokacin { $side }: a ci ɗa mai alama
        [morris] Lokacin { $side }: a ci mai alama
    }
    [spoken] { $game ->
       *[dara] ku ci ɗa mai alama
        [morris] ku ci kukri mai alama
    }
}
task-pass = { $audience ->
   *[player] Lokacinku: babu hanya, ku wuce
    [side] Lokacin { $side }: babu hanya, a wuce
    [spoken] babu hanya, ku wuce
}
task-confirm = { $audience ->
   *[player] Lokacinku: tabbatar ko soke
    [side] Lokacin { $side }: tabbatar ko soke
    [spoken] ku tabbatar, ko ku soke
}

## Around the board

phase-placing = Ajiyewa
phase-sliding = Matsawa
phase-flying = Tashi
paused = An dakata
paused-detail = An ɓoye allon, kuma babu abin da zai motsa sai kun ci gaba.
undone = An janye.
card-label = { $name }: { $board } a allo, { $hand } a hannu, an ci { $taken }
card-label-with-side = { $name }, { $side }: { $board } a allo, { $hand } a hannu, an ci { $taken }
card-label-of-friend = { $presence ->
    [awaited] { $name }, { $side } · ana jira: { $board } a allo, { $hand } a hannu, an ci { $taken }
   *[connected] { $name }, { $side } · a haɗe: { $board } a allo, { $hand } a hannu, an ci { $taken }
    [away] { $name }, { $side } · a katse: { $board } a allo, { $hand } a hannu, an ci { $taken }
    [left] { $name }, { $side } · an fita: { $board } a allo, { $hand } a hannu, an ci { $taken }
}
clock-label = { $minutes ->
    [one] { $seconds ->
        [one] Saura minti 1 da daƙiƙa 1
       *[other] Saura minti 1 da daƙiƙa { $seconds }
    }
   *[other] { $seconds ->
        [one] Saura minti { $minutes } da daƙiƙa 1
       *[other] Saura minti { $minutes } da daƙiƙa { $seconds }
    }
}

## A turn in words

turn-placed = { $side } ya ajiye a { $to }.
turn-placed-and-took = { $side } ya ajiye a { $to }, ya ci { $taken }.
turn-slid = { $side } ya matsa daga { $from } zuwa { $to }.
turn-slid-and-took = { $side } ya matsa daga { $from } zuwa { $to }, ya ci { $taken }.
turn-flew = { $side } ya tashi daga { $from } zuwa { $to }.
turn-flew-and-took = { $side } ya tashi daga { $from } zuwa { $to }, ya ci { $taken }.
turn-passed = { $side } ya rasa hanya, ya wuce.
hint-place = Ku ajiye a { $to }.
hint-place-and-take = Ku ajiye a { $to }, ku ci { $taken }.
hint-move = Ku motsa daga { $from } zuwa { $to }.
hint-move-and-take = Ku motsa daga { $from } zuwa { $to }, ku ci { $taken }.
hint-pass = Ku wuce.

## The board, for a screen reader

board-label = Allon { $title }
point-empty = { $point }, babu kowa
point-destination = { $point }, babu kowa, ana iya zuwa nan
point-banned = { $point }, babu kowa, an hana komawa
point-barred = { $point }, babu kowa, an hana wanda ya bar shi yanzu dawowa
point-marked = mai alama
point-stone = { $side ->
   *[w] { $game ->
       *[dara] { $point }, farin ɗa
        [morris] { $point }, farin kukri
    }
    [b] { $game ->
       *[dara] { $point }, baƙin ɗa
        [morris] { $point }, baƙin kukri
    }
}
point-stone-movable = { $side ->
   *[w] { $game ->
       *[dara] { $point }, farin ɗa, zai iya motsi
        [morris] { $point }, farin kukri, zai iya motsi
    }
    [b] { $game ->
       *[dara] { $point }, baƙin ɗa, zai iya motsi
        [morris] { $point }, baƙin kukri, zai iya motsi
    }
}
point-stone-selected = { $side ->
   *[w] { $game ->
       *[dara] { $point }, farin ɗa, an zaɓa
        [morris] { $point }, farin kukri, an zaɓa
    }
    [b] { $game ->
       *[dara] { $point }, baƙin ɗa, an zaɓa
        [morris] { $point }, baƙin kukri, an zaɓa
    }
}
point-stone-target = { $side ->
   *[w] { $game ->
       *[dara] { $point }, farin ɗa, ana iya cin sa
        [morris] { $point }, farin kukri, ana iya cin sa
    }
    [b] { $game ->
       *[dara] { $point }, baƙin ɗa, ana iya cin sa
        [morris] { $point }, baƙin kukri, ana iya cin sa
    }
}

## Why a turn is refused

refused-nothing-lifted = { $game ->
   *[dara] Ku fara zaɓar ɗaya daga cikin ’ya’yanku.
    [morris] Ku fara zaɓar ɗaya daga cikin kukrinku.
}
refused-surrounded = { $game ->
   *[dara] Duk gidajen da ke gefen wannan ɗa a cike suke.
    [morris] Duk gidajen da ke gefen wannan kukri a cike suke.
}
refused-must-pass = Babu motsin da doka ta yarda da shi, don haka ku wuce.
refused-not-your-turn = Lokacinku bai yi ba tukuna.
refused-queued = Motsin da kuka tanada ya saɓa doka yanzu, don haka ba a buga shi ba.
turn-queued = An tanada: { $turn }
illegal-game-over = Wasan ya riga ya ƙare.
illegal-must-pair = Kukri biyu ake ajiyewa a motsin farko.
illegal-may-not-pair = A motsin farko kawai ake ajiye biyu, idan ana farawa da bibbiyu.
illegal-must-place = Ba a gama ajiyewa ba tukuna.
illegal-hand-empty = { $game ->
   *[dara] Wannan ɓangare ba shi da sauran ɗan da zai ajiye.
    [morris] Wannan ɓangare ba shi da sauran kukrin da zai ajiye.
}
illegal-may-not-pass = Ɓangaren da aka kulle ne kawai ke wucewa, kuma a Dara da Doki kaɗai.
illegal-not-own-stone = { $game ->
   *[dara] Ɓangaren da zai buga ba shi da ɗa a nan.
    [morris] Ɓangaren da zai buga ba shi da kukri a nan.
}
illegal-occupied = Wannan gida a cike yake.
illegal-not-neighbour = { $game ->
   *[dara] Taku ɗaya kawai ɗa ke matsawa, zuwa gida na kusa.
    [morris] A kan layi kukri ke matsawa, zuwa gida na kusa kawai.
}
illegal-no-return = Ba a yarda wannan ɗa ya koma inda ya baro nan take ba.
illegal-no-return-to-mill = Yanzu wannan kukri ya yi ci, don haka ba a yarda ya koma cikin jeri nan take ba.
illegal-makes-four = Hakan zai jera huɗu.
illegal-must-capture = { $game ->
   *[dara] Hakan ya haɗa jeri, don haka dole a ci ɗa.
    [morris] Hakan ya haɗa jeri, don haka dole a ci kukri.
}
illegal-may-not-capture = Wannan motsi ba ya ba da damar ci.
illegal-not-enemy-stone = { $game ->
   *[dara] Babu ɗan abokin karawa da za a ci a nan.
    [morris] Babu kukrin abokin karawa da za a ci a nan.
}
illegal-protected = { $game ->
   *[dara] Ba a cin wannan ɗa, domin yana cikin jerin uku.
    [morris] Wannan kukri na cikin jeri.
}

## The end

verdict-you-win = Kun yi nasara
verdict-computer-wins = Kwamfuta ta yi nasara
verdict-side-wins = { $side } ya yi nasara
verdict-draw = Canjaras
verdict-unfinished = Ba a ƙarasa ba
cause-reduced = { $game ->
   *[dara] ’Ya’ya biyu kawai suka rage wa { $loser }.
    [morris] Kukri biyu kawai suka rage wa { $loser }.
}
cause-blocked = { $loser } ya kasa motsi.
cause-resignation = { $loser } ya miƙa wuya.
cause-time = Lokaci ya ƙure wa { $loser }.
cause-passes = Ɓangarorin biyu sun rasa hanya, sun wuce.
cause-repetition = Matsayi ɗaya ya auku a karo na uku.
cause-quiet = An yi motsi { $limit } ba tare da ci ba.
cause-full = Allo ya cika.
cause-agreement = ’Yan wasan sun amince da canjaras.

## Questions

ask-restart = A sake fara wannan wasa?
    .detail = Allon zai koma farko, kuma ɓangaren da ya fara ne zai sake farawa.
ask-new-match = A fara sabon wasa?
    .detail = Wasan da ba ku ƙarasa ba zai koma tarihi.
ask-resign = A miƙa wuya?
    .detail = { $side } zai miƙa wuya, { $other } kuma ya yi nasara.
ask-draw = A amince da canjaras?
    .detail = Idan ’yan wasan biyu sun amince, wasan zai ƙare a nan.
