## The library

your-rating = તમારું રેટિંગ: { $rating }
rating-change = રેટિંગ { $rating } ({ $change })
themes = યુક્તિઓ
themes-detail = એક વખતે એક યુક્તિનો મહાવરો

## A run

run = દોડ
    .rules = દરેક કોયડો આગલા કરતાં અઘરો હોય છે, અને સંકેત મળતા નથી. ત્રીજી નિષ્ફળતાએ દોડ પૂરી થાય છે.
    .pace = ઘડિયાળ નથી, અને તમારું રેટિંગ બદલાતું નથી. તમે વચ્ચે છોડીને પછી આગળ રમી શકો.
run-detail = { $count ->
    [0] વધુ ને વધુ અઘરા, ત્રીજી નિષ્ફળતા સુધી
   *[other] વધુ ને વધુ અઘરા. તમારો વિક્રમ: { $count }
}
run-untried = તમે ક્યાં સુધી પહોંચી શકો?
run-under-way = અત્યાર સુધી: { $solved } સફળ, { $count } નિષ્ફળ
run-over = છેલ્લી દોડમાં ઉકેલેલા: { $solved }
run-best = તમારો વિક્રમ { $count } છે.
run-continue = દોડ ચાલુ રાખો
run-again = નવી દોડ
run-state = { $count ->
    [0] { $solved } સફળ, દોડ પૂરી
   *[other] { $solved } સફળ, { $count } તક બાકી
}

## Exercises, which the engine judges

learn-from-mistakes = ભૂલોમાંથી શીખો
due-today = આજે { $count } બાકી
exercises = તમારી ભૂલો
exercise-number = { $number } / { $total }
exercise-task = બાજીમાં અહીં { $turn } રમાઈ હતી. વધુ સારી ચાલ શોધો.
exercise-acquitted = વધુ ધ્યાનથી જોતાં { $turn } ભૂલ નહોતી, એટલે આ ફરી નહીં પુછાય.
exercise-next = પછીનો મહાવરો
quiz-unproved = એન્જિનનો મત, સાબિતી નહીં
quiz-judging = એન્જિન તપાસે છે
quiz-wrong = વધુ સારી ચાલ છે
quiz-right = તમે સાચી ચાલ શોધી
quiz-revealed = એન્જિનની પસંદ
quiz-skip = છોડો

## Progress

progress = પ્રગતિ
progress-detail = તમારાં રેટિંગ, યુક્તિઓ અને પરિણામો
rating = કોયડાનું રેટિંગ
rating-untried = દરેક કોયડાના તમારા પહેલા પ્રયાસથી તે બદલાય છે.
rating-span = { $count ->
    [1] { $date }થી { $count } કોયડો
   *[other] { $date }થી { $count } કોયડા
}
themes-strongest = સૌથી પાકી યુક્તિઓ
themes-weakest = સૌથી કાચી યુક્તિઓ
theme-results = { $count ->
    [0] ઉકેલેલા: { $total }માંથી { $solved }
   *[other] ઉકેલેલા: { $total }માંથી { $solved }, સંકેતથી { $count }
}
practise-theme = મહાવરો: { $title }
against-the-computer = કમ્પ્યુટર સામે
level-results = { $won } જીત, { $drawn } ડ્રો, { $lost } હાર
ratings-are-estimates = રેટિંગ અંદાજિત છે. Millstone ખેલાડીઓ પાસેથી કોઈ માહિતી લેતું નથી, એટલે તેના કોયડાનાં રેટિંગ માણસની જેમ ભૂલ કરતા કમ્પ્યુટર પ્રોગ્રામોએ નક્કી કર્યાં છે.
