## Review

review = સમીક્ષા
review-players = { $white } વિ. { $black }
review-progress = વિશ્લેષણ ચાલુ: { $total }માંથી { $done } ચાલ
review-graph = કોણ આગળ હતું તેનો આલેખ.
review-result = પરિણામ
review-better = { $mark ->
    [inaccuracy] ચૂક: { $better } વધુ સારી હતી.
   *[mistake] ભૂલ: { $better } વધુ સારી હતી.
    [blunder] ભારે ભૂલ: { $better } વધુ સારી હતી.
}
review-first = શરૂઆત પર
review-previous = પહેલાંની ચાલ
review-next = પછીની ચાલ
review-last = અંત પર
play-from-here = અહીંથી રમો
retry-mistakes = ભૂલો સુધારો
review-turn-label = { $mark ->
   *[none] { $number }, { $side }, { $turn }
    [inaccuracy] { $number }, { $side }, { $turn }, ચૂક
    [mistake] { $number }, { $side }, { $turn }, ભૂલ
    [blunder] { $number }, { $side }, { $turn }, ભારે ભૂલ
}
standing-unknown = આ સ્થિતિનું હજી મૂલ્યાંકન થયું નથી.
standing-even = બાજી લગભગ બરાબરીની છે.
standing-better = { $side }ની સ્થિતિ વધુ સારી છે.
standing-winning = { $side }ની મોટી સરસાઈ છે.
standing-won-in-theory = એન્ડગેમ કોષ્ટકો મુજબ { $side } જીતે છે, જો સમયસર પ્રગતિ કરે તો.
standing-forced = { $turns ->
    [1] { $side } પોતાની હવે પછીની ચાલે જીત પાકી કરી શકે છે.
   *[other] { $side } પક્ષ { $turns } ચાલની અંદર જીત પાકી કરી શકે છે.
}

## History

history = ઇતિહાસ
history-detail = તમારી બાજીઓ, રેકોર્ડ અને વિશ્લેષણો
history-empty = હજી કોઈ બાજી નથી. તમે પૂરી કરેલી દરેક બાજી અહીં સચવાશે.
filter-any-game = બંને
filter-anyone = કોઈ પણ
filter-online = ઑનલાઇન
filter-finds-nothing = આ પસંદગી મુજબની કોઈ બાજી નથી.
history-newer = નવી
history-older = જૂની
delete = કાઢી નાખો
ask-delete = આ બાજી કાઢી નાખવી છે?

## Records

copy-record = રેકોર્ડ કૉપિ કરો
share-record = રેકોર્ડ શેર કરો
record-copied = રેકોર્ડ કૉપિ થયો
record-player = ખેલાડી
record-computer = Millstone ({ $level })
