## The list

studies = કોયડા
studies-detail = { $solved ->
    [0] હજારથી વધુ, બધા સાબિત થયેલા
    [1] { $solved } ઉકેલ્યો
   *[other] { $solved } ઉકેલ્યા
}
studies-solved = ઉકેલેલા: { $total }માંથી { $solved }
studies-earlier = પહેલાંના
studies-later = પછીના
study-of-the-day = આજનો કોયડો
continue-study = કોયડો આગળ રમો
pack-course = દારાનો કોર્સ
    .blurb = વીસ પગલાં, એક ચાલની જીતથી ત્રણ ચાલની જીત સુધી.
pack-dara = દારાના અઘરા કોયડા
    .blurb = કોર્સ સહેલો લાગે ત્યારે, ચારથી છ ચાલની જીત.
pack-morris = નવકાંકરી
    .blurb = ફાંદા, બેવડું ભરત, ઘેરાબંધી અને ઉડાન.
study-task = { $game ->
   *[dara] { $turns } ચાલમાં શ્વેત જીતે
    [morris] { $turns } ચાલમાં હાથીદાંત જીતે
}
study-numbered = { $number }. { $title }
study-number = કોયડો { $number }
study-row-locked = કોયડો { $number }, લૉક કરેલો
study-row = { $stars ->
    [0] કોયડો { $number }, { $title }, { $turns } ચાલમાં જીત, વણઉકેલ્યો
   *[other] કોયડો { $number }, { $title }, { $turns } ચાલમાં જીત, { $stars } સ્ટાર
}

## Solving

name-defender = રક્ષક
turn-of-defender = રક્ષક વિચારે છે
retry = ફરી પ્રયાસ
ask-retry = આ કોયડો નવેસરથી શરૂ કરવો છે?
    .detail = બંને સંકેત પાછા મળશે, પણ ફરી પ્રયાસમાં એક સ્ટાર કપાશે.
retry-is-a-miss = તો આ પ્રયાસ નિષ્ફળ ગણાશે.
study-turns-left = { $count } ચાલ બાકી
study-hints-left = { $count } સંકેત બાકી
study-hints-used = { $count ->
    [1] { $count } સંકેત વાપર્યો
   *[other] { $count } સંકેત વાપર્યા
}
nudge-stone = { $game ->
   *[dara] નિશાનીવાળી કાંકરી ચાલવાની છે.
    [morris] નિશાનીવાળી કૂકરી ચાલવાની છે.
}
nudge-place = નિશાનીવાળા બિંદુની બાજુમાં મૂકો.
study-right = સાચું: જીત હજી પાકી છે.
study-rating = રેટિંગ આશરે { $rating }
show-solution = ઉકેલ
study-no-win-left = હવે પાકી જીત રહી નથી.
study-unknown = ખબર નથી: શોધની મર્યાદા આવી ગઈ.
study-solved = { $stars ->
    [1] એક સ્ટાર સાથે ઉકેલ્યો
    [2] બે સ્ટાર સાથે ઉકેલ્યો
   *[3] ત્રણ સ્ટાર સાથે ઉકેલ્યો
}
study-next = પછીનો કોયડો
study-failed = આ વખતે ન ઉકેલાયો
study-budget-spent = { $turns ->
    [1] તમારી પાસે એ એક જ ચાલ હતી, અને તેનાથી જીત ન મળી.
   *[other] તમારી { $turns } ચાલ પૂરી થઈ, અને રક્ષક હજી અડીખમ છે.
}
refutation-watch = તોડ જુઓ
refutation-close = મારા પ્રયાસ પર પાછા
refutation-heading = બચાવ કેવી રીતે ટકે છે
refutation-mistake = { $turn } રમવાથી જીત હાથમાંથી ગઈ.

## A solution or a refutation, turn by turn

solution-heading = ઉકેલ
replay-play = ચલાવો
replay-keeps-the-win = આ શાંત ચાલ જીતનો રસ્તો જાળવી રાખે છે.
replay-resists = બીજો કોઈ બચાવ આનાથી લાંબો ટકતો નથી.
replay-tries = હવે બચેલા પ્રયાસોમાં આ સૌથી આકરો છે.
replay-holds = આ પછી સમયસર જીત પાકી કરી શકાતી નથી.
