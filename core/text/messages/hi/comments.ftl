## What a reviewed turn does

fact-closes-line = { $game ->
   *[dara] इस चाल ने { $arrivals } पर तिकड़ी बनाई।
    [morris] इस चाल ने { $arrivals } पर तिकड़ी बनाई।
}
fact-blocks-line = { $game ->
   *[dara] इस चाल ने { $arrivals } पर तिकड़ी रोकी।
    [morris] इस चाल ने { $arrivals } पर तिकड़ी रोकी।
}
fact-opens-mill = { $game ->
   *[dara] इस चाल ने तिकड़ी खोली, ताकि { $gaps } पर उसे फिर बनाया जा सके।
    [morris] इस चाल ने तिकड़ी खोली, ताकि { $gaps } पर उसे फिर बनाया जा सके।
}
fact-threatens = { $game ->
   *[dara] इस चाल ने { $gaps } पर तिकड़ी का खतरा पैदा किया।
    [morris] इस चाल ने { $gaps } पर तिकड़ी का खतरा पैदा किया।
}
fact-double-threat = इस चाल ने { $gaps } पर दोहरा खतरा पैदा किया।
fact-running-mill = { $game ->
   *[dara] इस चाल ने { $points } पर दोहरी तिकड़ी जमाई: एक ही गोटी आते और जाते, दोनों बार तिकड़ी बना सकती है।
    [morris] इस चाल ने { $points } पर दोहरी तिकड़ी जमाई: एक ही गोटी आते और जाते, दोनों बार तिकड़ी बना सकती है।
}
fact-traps-stone = { $count ->
    [one] { $game ->
       *[dara] इस चाल ने { $points } की गोटी फँसा दी।
        [morris] इस चाल ने { $points } की गोटी फँसा दी।
    }
   *[other] { $game ->
       *[dara] इस चाल ने { $points } की गोटियाँ फँसा दीं।
        [morris] इस चाल ने { $points } की गोटियाँ फँसा दीं।
    }
}
fact-allows-capture = { $game ->
   *[dara] इस चाल ने दूसरे पक्ष को { $gaps } पर तिकड़ी बनाने का मौका दिया।
    [morris] इस चाल ने दूसरे पक्ष को { $gaps } पर तिकड़ी बनाने का मौका दिया।
}
fact-breaks-threat = इस चाल ने गोटी मारकर एक खतरा टाला: { $points } देखें।
fact-prepares-line = इस चाल ने खिसकाने के दौर के लिए { $gaps } पर तिकड़ी की तैयारी की।

## Why a marked turn is bad

flaw-allows-win = { $turns ->
    [1] { $turn } से { $other } को तुरंत जीत का मौका मिलता है।
   *[other] { $turn } से { $other } को { $turns } चालों के भीतर पक्की जीत मिलती है।
}
flaw-misses-win = { $turns ->
    [1] { $turn } से तुरंत मिलने वाली जीत छूट जाती है।
   *[other] { $turn } से { $turns } चालों के भीतर मिलने वाली पक्की जीत छूट जाती है।
}
flaw-allows-draw = { $turn } से बाज़ी ड्रॉ ही रह जाती है।
turning-lost-won-game = इससे जीती बाज़ी हार में बदल गई।
turning-gave-up-win = इस चाल से पहले एंडगेम टेबल में जीत दिख रही थी।
turning-gave-up-draw = इस चाल से पहले बाज़ी ड्रॉ कराई जा सकती थी।
flaw-allows-capture = { $game ->
   *[dara] { $turn } से { $other } को { $gaps } पर तिकड़ी बनाकर गोटी मारने का मौका मिलता है।
    [morris] { $turn } से { $other } को { $gaps } पर तिकड़ी बनाकर गोटी मारने का मौका मिलता है।
}
flaw-misses-capture = { $game ->
   *[dara] { $turn } से { $points } की तिकड़ी छूट जाती है, जिससे एक गोटी मारी जा सकती थी।
    [morris] { $turn } से { $points } की तिकड़ी छूट जाती है, जिससे एक गोटी मारी जा सकती थी।
}
flaw-allows-fork = { $turn } से { $arrivals } पर { $other } को दोहरे वार का मौका मिलता है: { $gaps } पर खतरा होगा, और { $side } के लिए गोटी बचाना मुमकिन नहीं होगा।
flaw-loses-stone = { $game ->
   *[dara] { $turn } से एक गोटी जाती है: आगे के खेल में { $points } पर { $other } की तिकड़ी बनती है।
    [morris] { $turn } से एक गोटी जाती है: आगे के खेल में { $points } पर { $other } की तिकड़ी बनती है।
}
