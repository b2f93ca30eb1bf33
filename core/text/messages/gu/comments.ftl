## What a reviewed turn does

fact-closes-line = { $game ->
   *[dara] આ ચાલથી { $arrivals } પર હરોળ બની.
    [morris] આ ચાલથી { $arrivals } પર ભરત બન્યું.
}
fact-blocks-line = { $game ->
   *[dara] આ ચાલે { $arrivals } પર હરોળ રોકી.
    [morris] આ ચાલે { $arrivals } પર ભરત રોક્યું.
}
fact-opens-mill = { $game ->
   *[dara] આ ચાલે હરોળ ખોલી, જે { $gaps } પર ફરી બની શકે.
    [morris] આ ચાલે ભરત ખોલ્યું, જે { $gaps } પર ફરી બની શકે.
}
fact-threatens = { $game ->
   *[dara] આ ચાલે { $gaps } પર હરોળ બનાવવાની ધમકી આપી.
    [morris] આ ચાલે { $gaps } પર ભરત બનાવવાની ધમકી આપી.
}
fact-double-threat = આ ચાલે { $gaps } પર બેવડી ધમકી આપી.
fact-running-mill = { $game ->
   *[dara] આ ચાલે { $points } પર બેવડી હરોળ ગોઠવી: એક જ કાંકરી આવતાં ને જતાં હરોળ બનાવી શકે.
    [morris] આ ચાલે { $points } પર બેવડું ભરત ગોઠવ્યું: એક જ કૂકરી આવતાં ને જતાં ભરત બનાવી શકે.
}
fact-traps-stone = { $count ->
    [one] { $game ->
       *[dara] આ ચાલે { $points } પરની કાંકરીને ફસાવી.
        [morris] આ ચાલે { $points } પરની કૂકરીને ફસાવી.
    }
   *[other] { $game ->
       *[dara] આ ચાલે { $points } પરની કાંકરીઓને ફસાવી.
        [morris] આ ચાલે { $points } પરની કૂકરીઓને ફસાવી.
    }
}
fact-allows-capture = { $game ->
   *[dara] આ ચાલે સામા પક્ષને { $gaps } પર હરોળ બનાવવાની તક આપી.
    [morris] આ ચાલે સામા પક્ષને { $gaps } પર ભરત બનાવવાની તક આપી.
}
fact-breaks-threat = આ ચાલે મારીને એક ધમકી ટાળી: { $points } જુઓ.
fact-prepares-line = આ ચાલે સરકાવવાના તબક્કા માટે { $gaps } પર હરોળની તૈયારી કરી.

## Why a marked turn is bad

flaw-allows-win = { $turns ->
    [1] { $turn } પછી { $other } તરત જીતી શકે છે.
   *[other] { $turn } પછી { $other } પક્ષ { $turns } ચાલની અંદર જીત પાકી કરી શકે છે.
}
flaw-misses-win = { $turns ->
    [1] { $turn } રમવાથી તરત મળતી જીત હાથમાંથી જાય છે.
   *[other] { $turn } રમવાથી { $turns } ચાલની અંદરની પાકી જીત હાથમાંથી જાય છે.
}
flaw-allows-draw = { $turn } રમવાથી ડ્રોમાં સંતોષ માનવો પડે છે.
turning-lost-won-game = આનાથી જીતેલી બાજી હારમાં ફેરવાઈ.
turning-gave-up-win = આ ચાલ પહેલાં એન્ડગેમ કોષ્ટકો જીત બતાવતાં હતાં.
turning-gave-up-draw = આ ચાલ પહેલાં ડ્રો ટકાવી શકાય તેમ હતો.
flaw-allows-capture = { $game ->
   *[dara] { $turn } પછી { $other } પક્ષ { $gaps } પર હરોળ બનાવીને કાંકરી મારી શકે છે.
    [morris] { $turn } પછી { $other } પક્ષ { $gaps } પર ભરત બનાવીને કૂકરી મારી શકે છે.
}
flaw-misses-capture = { $game ->
   *[dara] { $turn } રમવાથી { $points } પરની હરોળ ચૂકી જવાય છે, જેનાથી કાંકરી મારવા મળત.
    [morris] { $turn } રમવાથી { $points } પરનું ભરત ચૂકી જવાય છે, જેનાથી કૂકરી મારવા મળત.
}
flaw-allows-fork = { $turn } પછી { $arrivals } પર બેધારી ચાલની તક મળે છે: { $other } પક્ષ { $gaps } પર ધમકી આપે, અને { $side } તેને મારતાં રોકી ન શકે.
flaw-loses-stone = { $game ->
   *[dara] { $turn } રમવાથી એક કાંકરી જાય છે: આગળની રમતમાં { $other } પક્ષ { $points } પર હરોળ બનાવે છે.
    [morris] { $turn } રમવાથી એક કૂકરી જાય છે: આગળની રમતમાં { $other } પક્ષ { $points } પર ભરત બનાવે છે.
}
