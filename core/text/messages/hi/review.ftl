## Review

review = समीक्षा
review-players = { $white } बनाम { $black }
review-progress = विश्लेषण जारी: { $total } में से { $done }
review-graph = कब किसका पलड़ा भारी रहा, इसका ग्राफ़।
review-result = नतीजा
review-better = { $mark ->
    [inaccuracy] चूक: { $better } बेहतर चाल थी।
   *[mistake] गलती: { $better } बेहतर चाल थी।
    [blunder] भारी भूल: { $better } बेहतर चाल थी।
}
review-first = शुरुआत पर जाएँ
review-previous = पिछली चाल
review-next = अगली चाल
review-last = अंत पर जाएँ
play-from-here = यहाँ से खेलें
retry-mistakes = गलतियाँ सुधारें
review-turn-label = { $mark ->
   *[none] { $number }, { $side }, { $turn }
    [inaccuracy] { $number }, { $side }, { $turn }, चूक
    [mistake] { $number }, { $side }, { $turn }, गलती
    [blunder] { $number }, { $side }, { $turn }, भारी भूल
}
standing-unknown = इस स्थिति पर अभी कोई फ़ैसला नहीं है।
standing-even = बाज़ी लगभग बराबरी पर है।
standing-better = { $side } की स्थिति बेहतर है।
standing-winning = { $side } के पास बड़ी बढ़त है।
standing-won-in-theory = एंडगेम टेबल के हिसाब से जीत { $side } की है, बशर्ते खेल समय रहते आगे बढ़े।
standing-forced = { $turns ->
    [1] { $side } के पास अपनी अगली चाल में पक्की जीत है।
   *[other] { $side } के पास { $turns } चालों के भीतर पक्की जीत है।
}

## History

history = इतिहास
history-detail = आपकी बाज़ियाँ, रिकॉर्ड और विश्लेषण
history-empty = अभी कोई बाज़ी नहीं है। हर बाज़ी पूरी होने पर यहाँ दिखेगी।
filter-any-game = दोनों
filter-anyone = कोई भी
filter-online = ऑनलाइन
filter-finds-nothing = इन विकल्पों से कोई बाज़ी मेल नहीं खाती।
history-newer = नई
history-older = पुरानी
delete = मिटाएँ
ask-delete = यह बाज़ी मिटाएँ?

## Records

copy-record = रिकॉर्ड कॉपी करें
share-record = रिकॉर्ड भेजें
record-copied = रिकॉर्ड कॉपी हो गया
record-player = खिलाड़ी
record-computer = Millstone ({ $level })
