## The list of turns

turn-list = ચાલ
turns-earlier = પહેલાંની ચાલ
turns-later = પછીની ચાલ
side-line-turn-label = ફાંટો, { $number }, { $side }, { $turn }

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
       *[w] { $turns }માં 1–0
        [b] { $turns }માં 0–1
    }
}
score-draw = ડ્રો
standing-drawn = શ્રેષ્ઠ રમત રમાય તો આ ડ્રો છે.
best-line = શ્રેષ્ઠ
engine-line-label = { $turns } રમો.
stock-in-hand = હાથમાં { $hand }
stock-left = { $board } બાકી
side-to-play = { $side }નો વારો.

## A review's summary

accuracy = ચોકસાઈ
accuracy-percent = { $percent }%
summary-marks = { $mark ->
    [inaccuracy] { $count } ચૂક
   *[mistake] { $count } ભૂલ
    [blunder] { $count } ભારે ભૂલ
}
next-mistake = પછીની ભૂલ
play-from-here-as = અહીંથી { $side } તરફથી રમો

## The analysis board

analysis-board = વિશ્લેષણ બોર્ડ
analysis-board-detail = બંને પક્ષે રમો, અને ચાલ અજમાવો
analyse = વિશ્લેષણ
new-analysis = નવું વિશ્લેષણ
promote-line = ઉપર લાવો
line-promoted = ફાંટો ઉપર લેવાયો.
line-deleted = ચાલ કાઢી નાખી.
ask-delete-line = આ ચાલથી આગળનું કાઢી નાખવું છે?
    .loss = આ ચાલ, તેની ટિપ્પણી અને તેના પછીની બધી ચાલ નીકળી જશે.
analysis-too-deep = ફાંટામાં ફાંટા વધુમાં વધુ { $most } સ્તર સુધી પડી શકે.
analysis-too-large = આ વિશ્લેષણ ભરાઈ ગયું છે: તેનો રેકોર્ડ 1 MiBથી મોટો થઈ જાય.
comment = ટિપ્પણી
comment-placeholder = અહીં શો વિચાર છે?
comment-too-long = ટિપ્પણીમાં વધુમાં વધુ { $most } અક્ષર સમાય.

## The editor

editor = સ્થિતિ ગોઠવો
editor-stone = મૂકવા કે કાઢવા ટૅપ કરો
editor-mover = વારો
editor-hand = હાથમાં: { $side }
editor-hand-less = હાથમાં એક ઓછી: { $side }
editor-hand-more = હાથમાં એક વધુ: { $side }
empty-hands = બંને હાથ ખાલી કરો
clear-board = બોર્ડ સાફ કરો
play-as = { $side } તરફથી રમો
copy-position = સ્થિતિ કૉપિ કરો
paste-position = સ્થિતિ પેસ્ટ કરો
position-copied = સ્થિતિ કૉપિ થઈ
not-pasted = એ લખાણ કોઈ સ્થિતિ નથી, એટલે કંઈ બદલાયું નથી.
editor-game-over = આ બાજી પૂરી થઈ ગઈ છે.
impossible-too-many = { $game ->
   *[dara] એક પક્ષ પાસે બોર્ડ પર અને હાથમાં મળીને { $most } જ કાંકરી હોય.
    [morris] એક પક્ષ પાસે બોર્ડ પર અને હાથમાં મળીને { $most } જ કૂકરી હોય.
}
impossible-too-few = { $game ->
   *[dara] દરેક પક્ષ પાસે ઓછામાં ઓછી ત્રણ કાંકરી જોઈએ.
    [morris] દરેક પક્ષ પાસે ઓછામાં ઓછી ત્રણ કૂકરી જોઈએ.
}
impossible-four = કોઈ પક્ષની ચાર કાંકરી એક હરોળમાં ન હોઈ શકે.
impossible-quiet = મૂકવાનું ચાલતું હોય ત્યારે પ્રગતિ વિનાની ચાલ ગણાતી નથી.
impossible-slide = તેની છેલ્લી ચાલ બોર્ડ સાથે બંધબેસતી નથી.
