## Buttons

undo = પાછી લો
hint = સંકેત
play-hint = સંકેત રમો
pass = પાસ
pause = થોભો
resume = આગળ રમો
restart = ફરી શરૂ
new-match = નવી બાજી
resign = હાર માનો
offer-draw = ડ્રો સૂચવો
agree-draw = મંજૂર
confirm-turn = પુષ્ટિ
level-up = { $level } અજમાવો
swap-colours = રંગ બદલો

## Status

name-you = તમે
name-computer = કમ્પ્યુટર
name-opponent = હરીફ
turn-of-player = તમારો વારો
turn-of-computer = કમ્પ્યુટર વિચારે છે
still-thinking = કમ્પ્યુટર હજી વિચારે છે
move-now = હમણાં ચાલો
draw-declined = કમ્પ્યુટરને પોતાની સ્થિતિ સારી લાગે છે, એટલે તે આગળ રમે છે.
draw-too-early = મૂકવાનું પૂરું થાય ત્યાં સુધી કમ્પ્યુટર રમતું રહેશે.
aided = મદદથી

## What to do next

task-place = { $audience ->
   *[player] { $game ->
       *[dara] તમારો વારો: કાંકરી મૂકો
        [morris] તમારો વારો: કૂકરી મૂકો
    }
    [side] { $game ->
       *[dara] { $side }નો વારો: કાંકરી મૂકો
        [morris] { $side }નો વારો: કૂકરી મૂકો
    }
    [spoken] { $game ->
       *[dara] કાંકરી મૂકો
        [morris] કૂકરી મૂકો
    }
}
task-pair = { $audience ->
   *[player] તમારો વારો: બે કૂકરી મૂકો
    [side] { $side }નો વારો: બે કૂકરી મૂકો
    [spoken] બે કૂકરી મૂકો
}
task-second-of-pair = { $audience ->
   *[player] તમારો વારો: બીજી કૂકરી મૂકો
    [side] { $side }નો વારો: બીજી કૂકરી મૂકો
    [spoken] બીજી કૂકરી મૂકો
}
task-slide = { $audience ->
   *[player] { $game ->
       *[dara] તમારો વારો: કાંકરી સરકાવો
        [morris] તમારો વારો: કૂકરી સરકાવો
    }
    [side] { $game ->
       *[dara] { $side }નો વારો: કાંકરી સરકાવો
        [morris] { $side }નો વારો: કૂકરી સરકાવો
    }
    [spoken] { $game ->
       *[dara] કાંકરી સરકાવો
        [morris] કૂકરી સરકાવો
    }
}
task-place-or-slide = { $audience ->
   *[player] તમારો વારો: કૂકરી મૂકો કે સરકાવો
    [side] { $side }નો વારો: કૂકરી મૂકો કે સરકાવો
    [spoken] કૂકરી મૂકો કે સરકાવો
}
task-fly = { $audience ->
   *[player] તમારો વારો: ગમે ત્યાં ઉડાન ભરો
    [side] { $side }નો વારો: ગમે ત્યાં ઉડાન ભરો
    [spoken] ગમે ત્યાં ઉડાન ભરો
}
task-destination = { $audience ->
   *[player] તમારો વારો: જગ્યા પસંદ કરો
    [side] { $side }નો વારો: જગ્યા પસંદ કરો
    [spoken] જગ્યા પસંદ કરો
}
task-lift-another = { $audience ->
   *[player] { $game ->
       *[dara] તમારો વારો: એ કાંકરી સરકી શકતી નથી
        [morris] તમારો વારો: એ કૂકરી સરકી શકતી નથી
    }
    [side] { $game ->
       *[dara] { $side }નો વારો: એ કાંકરી સરકી શકતી નથી
        [morris] { $side }નો વારો: એ કૂકરી સરકી શકતી નથી
    }
    [spoken] { $game ->
       *[dara] એ કાંકરી સરકી શકતી નથી
        [morris] એ કૂકરી સરકી શકતી નથી
    }
}
task-capture = { $audience ->
   *[player] { $game ->
       *[dara] તમારો વારો: નિશાનીવાળી કાંકરી મારો
        [morris] તમારો વારો: નિશાનીવાળી કૂકરી મારો
    }
    [side] { $game ->
       *[dara] { $side }નો વારો: નિશાનીવાળી કાંકરી મારો
        [morris] { $side }નો વારો: નિશાનીવાળી કૂકરી મારો
    }
    [spoken] { $game ->
       *[dara] નિશાનીવાળી કાંકરી મારો
        [morris] નિશાનીવાળી કૂકરી મારો
    }
}
task-pass = { $audience ->
   *[player] તમારો વારો: ચાલ નથી, પાસ કરો
    [side] { $side }નો વારો: ચાલ નથી, પાસ કરો
    [spoken] ચાલ નથી, પાસ કરો
}
task-confirm = { $audience ->
   *[player] તમારો વારો: પુષ્ટિ કરો કે રદ કરો
    [side] { $side }નો વારો: પુષ્ટિ કરો કે રદ કરો
    [spoken] પુષ્ટિ કરો કે રદ કરો
}

## Around the board

phase-placing = મૂકવું
phase-sliding = સરકાવવું
phase-flying = ઉડાન
paused = વિરામ
paused-detail = બોર્ડ છુપાવેલું છે, અને તમે આગળ રમો ત્યાં સુધી બધું થંભેલું રહેશે.
undone = ચાલ પાછી લીધી.
card-label = { $name }: બોર્ડ પર { $board }, હાથમાં { $hand }, મારેલી { $taken }
card-label-with-side = { $name }, { $side }: બોર્ડ પર { $board }, હાથમાં { $hand }, મારેલી { $taken }
card-label-of-friend = { $presence ->
    [awaited] { $name }, { $side } · આવવાનું બાકી: બોર્ડ પર { $board }, હાથમાં { $hand }, મારેલી { $taken }
   *[connected] { $name }, { $side } · હાજર: બોર્ડ પર { $board }, હાથમાં { $hand }, મારેલી { $taken }
    [away] { $name }, { $side } · ગેરહાજર: બોર્ડ પર { $board }, હાથમાં { $hand }, મારેલી { $taken }
    [left] { $name }, { $side } · રૂમ છોડ્યો: બોર્ડ પર { $board }, હાથમાં { $hand }, મારેલી { $taken }
}
clock-label = { $minutes } મિનિટ { $seconds } સેકન્ડ બાકી

## A turn in words

turn-placed = { $side } પક્ષે { $to } પર મૂકી.
turn-placed-and-took = { $side } પક્ષે { $to } પર મૂકી અને { $taken } મારી.
turn-slid = { $side } પક્ષે { $from } પરથી { $to } પર સરકાવી.
turn-slid-and-took = { $side } પક્ષે { $from } પરથી { $to } પર સરકાવી અને { $taken } મારી.
turn-flew = { $side } પક્ષે { $from } પરથી { $to } પર ઉડાન ભરી.
turn-flew-and-took = { $side } પક્ષે { $from } પરથી { $to } પર ઉડાન ભરી અને { $taken } મારી.
turn-passed = { $side } પાસે ચાલ નહોતી, એટલે પાસ કર્યું.
hint-place = { $to } પર મૂકો.
hint-place-and-take = { $to } પર મૂકો અને { $taken } મારો.
hint-move = { $from } પરથી { $to } પર ચાલો.
hint-move-and-take = { $from } પરથી { $to } પર ચાલો અને { $taken } મારો.
hint-pass = પાસ કરો.

## The board, for a screen reader

board-label = { $title }નું બોર્ડ
point-empty = { $point }, ખાલી
point-destination = { $point }, ખાલી, અહીં ચાલો
point-banned = { $point }, ખાલી, પાછા ફરવાની મનાઈ
point-barred = { $point }, ખાલી, હમણાં અહીંથી ગયેલી માટે બંધ
point-marked = નિશાની કરેલ
point-stone = { $side ->
   *[w] { $game ->
       *[dara] { $point }, શ્વેત કાંકરી
        [morris] { $point }, હાથીદાંતની કૂકરી
    }
    [b] { $game ->
       *[dara] { $point }, શ્યામ કાંકરી
        [morris] { $point }, સીસમની કૂકરી
    }
}
point-stone-movable = { $side ->
   *[w] { $game ->
       *[dara] { $point }, શ્વેત કાંકરી, ચાલી શકે
        [morris] { $point }, હાથીદાંતની કૂકરી, ચાલી શકે
    }
    [b] { $game ->
       *[dara] { $point }, શ્યામ કાંકરી, ચાલી શકે
        [morris] { $point }, સીસમની કૂકરી, ચાલી શકે
    }
}
point-stone-selected = { $side ->
   *[w] { $game ->
       *[dara] { $point }, શ્વેત કાંકરી, પસંદ કરેલી
        [morris] { $point }, હાથીદાંતની કૂકરી, પસંદ કરેલી
    }
    [b] { $game ->
       *[dara] { $point }, શ્યામ કાંકરી, પસંદ કરેલી
        [morris] { $point }, સીસમની કૂકરી, પસંદ કરેલી
    }
}
point-stone-target = { $side ->
   *[w] { $game ->
       *[dara] { $point }, શ્વેત કાંકરી, મારી શકાય
        [morris] { $point }, હાથીદાંતની કૂકરી, મારી શકાય
    }
    [b] { $game ->
       *[dara] { $point }, શ્યામ કાંકરી, મારી શકાય
        [morris] { $point }, સીસમની કૂકરી, મારી શકાય
    }
}

## Why a turn is refused

refused-nothing-lifted = { $game ->
   *[dara] પહેલાં તમારી એક કાંકરી પસંદ કરો.
    [morris] પહેલાં તમારી એક કૂકરી પસંદ કરો.
}
refused-surrounded = { $game ->
   *[dara] એ કાંકરીની બાજુમાં ખાલી જગ્યા નથી.
    [morris] એ કૂકરીની બાજુમાં ખાલી જગ્યા નથી.
}
refused-must-pass = કોઈ માન્ય ચાલ નથી, એટલે પાસ કરો.
refused-not-your-turn = હજી તમારો વારો નથી આવ્યો.
refused-queued = તમારી આગોતરી ચાલ હવે માન્ય નથી, એટલે રમાઈ નથી.
turn-queued = આગોતરી ચાલ: { $turn }
illegal-game-over = બાજી પૂરી થઈ ગઈ છે.
illegal-must-pair = પહેલી ચાલે બે કૂકરી મૂકવાની હોય છે.
illegal-may-not-pair = જોડીથી શરૂઆત હોય ત્યારે, ફક્ત પહેલી ચાલે જ બે મુકાય.
illegal-must-place = મૂકવાનું હજી પૂરું નથી થયું.
illegal-hand-empty = { $game ->
   *[dara] એ પક્ષ પાસે મૂકવા માટે કાંકરી બચી નથી.
    [morris] એ પક્ષ પાસે મૂકવા માટે કૂકરી બચી નથી.
}
illegal-may-not-pass = ચાલ ન હોય તે પક્ષ જ પાસ કરી શકે, અને તે પણ ફક્ત દારા અને ડોકીમાં.
illegal-not-own-stone = { $game ->
   *[dara] જેનો વારો છે તેની કાંકરી ત્યાં નથી.
    [morris] જેનો વારો છે તેની કૂકરી ત્યાં નથી.
}
illegal-occupied = એ જગ્યા ખાલી નથી.
illegal-not-neighbour = { $game ->
   *[dara] કાંકરી એક જ ડગલું, બાજુના ખાનામાં સરકે છે.
    [morris] કૂકરી લીટી પર, બાજુના બિંદુ સુધી જ સરકે છે.
}
illegal-no-return = એ કાંકરી તરત પાછી ન જઈ શકે.
illegal-no-return-to-mill = એ કૂકરીએ હમણાં જ એક કૂકરી મારી છે, એટલે તે તરત ભરતમાં પાછી ન જઈ શકે.
illegal-makes-four = એમ તો ચારની હરોળ થઈ જાય.
illegal-must-capture = { $game ->
   *[dara] એનાથી હરોળ બને છે, એટલે કાંકરી મારવી જ પડે.
    [morris] એનાથી ભરત બને છે, એટલે કૂકરી મારવી જ પડે.
}
illegal-may-not-capture = એ ચાલથી કંઈ મારવા મળતું નથી.
illegal-not-enemy-stone = { $game ->
   *[dara] ત્યાં મારવા માટે હરીફની કાંકરી નથી.
    [morris] ત્યાં મારવા માટે હરીફની કૂકરી નથી.
}
illegal-protected = { $game ->
   *[dara] એ કાંકરી ત્રણની હરોળમાં હોવાથી સલામત છે.
    [morris] એ કૂકરી ભરતમાં છે.
}

## The end

verdict-you-win = તમારી જીત
verdict-computer-wins = કમ્પ્યુટરની જીત
verdict-side-wins = { $side }ની જીત
verdict-draw = ડ્રો
verdict-unfinished = અધૂરી
cause-reduced = { $game ->
   *[dara] { $loser } પાસે બે જ કાંકરી બચી.
    [morris] { $loser } પાસે બે જ કૂકરી બચી.
}
cause-blocked = { $loser } પાસે કોઈ ચાલ નથી.
cause-resignation = { $loser } પક્ષે હાર માની.
cause-time = { $loser }નો સમય ખૂટી ગયો.
cause-passes = બંને પક્ષ પાસે ચાલ નહોતી, એટલે બંનેએ પાસ કર્યું.
cause-repetition = એકની એક સ્થિતિ ત્રીજી વાર આવી.
cause-quiet = { $limit } ચાલ સુધી કંઈ મરાયું નહીં.
cause-full = બોર્ડ ભરાઈ ગયું છે.
cause-agreement = ખેલાડીઓ ડ્રો માટે સંમત થયા.

## Questions

ask-restart = આ બાજી ફરી શરૂ કરવી છે?
    .detail = બોર્ડ શરૂઆત જેવું થઈ જશે, અને એ જ પક્ષ પહેલો રમશે.
ask-new-match = નવી બાજી માંડવી છે?
    .detail = તમારી અધૂરી બાજી ઇતિહાસમાં જશે.
ask-resign = હાર માનવી છે?
    .detail = { $side } હાર માનશે, અને { $other } જીતશે.
ask-draw = ડ્રો મંજૂર છે?
    .detail = બંને ખેલાડી સંમત હોય તો બાજી અહીં પૂરી થશે.
