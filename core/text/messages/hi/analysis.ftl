## The list of turns

turn-list = चालें
turns-earlier = पहले की चालें
turns-later = बाद की चालें
side-line-turn-label = शाखा, { $number }, { $side }, { $turn }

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
       *[w] { $turns } में 1–0
        [b] { $turns } में 0–1
    }
}
score-draw = ड्रॉ
standing-drawn = दोनों सबसे अच्छा खेलें, तो यह ड्रॉ है।
best-line = सबसे अच्छी
engine-line-label = { $turns } चलें।
stock-in-hand = हाथ में { $hand }
stock-left = { $board } बाकी
side-to-play = { $side } की बारी।

## A review's summary

accuracy = सटीकता
accuracy-percent = { $percent }%
summary-marks = { $mark ->
    [inaccuracy] { $count ->
        [one] { $count } चूक
       *[other] { $count } चूकें
    }
   *[mistake] { $count ->
        [one] { $count } गलती
       *[other] { $count } गलतियाँ
    }
    [blunder] { $count ->
        [one] { $count } भारी भूल
       *[other] { $count } भारी भूलें
    }
}
next-mistake = अगली गलती
play-from-here-as = यहाँ से { $side } की ओर से खेलें

## The analysis board

analysis-board = विश्लेषण बोर्ड
analysis-board-detail = दोनों ओर से चालें चलकर देखें
analyse = परखें
new-analysis = नया विश्लेषण
promote-line = ऊपर लाएँ
line-promoted = शाखा ऊपर आ गई।
line-deleted = चाल मिटा दी गई।
ask-delete-line = इस चाल से आगे सब मिटाएँ?
    .loss = यह चाल, इसकी टिप्पणी और इसके बाद की सारी चालें मिट जाएँगी।
analysis-too-deep = शाखाओं की गहराई ज़्यादा से ज़्यादा { $most } हो सकती है।
analysis-too-large = यह विश्लेषण भर गया है: इसका रिकॉर्ड 1 MiB से बड़ा हो जाएगा।
comment = टिप्पणी
comment-placeholder = यहाँ इरादा क्या है?
comment-too-long = टिप्पणी में ज़्यादा से ज़्यादा { $most } अक्षर आ सकते हैं।

## The editor

editor = स्थिति बनाएँ
editor-stone = रखने या हटाने के लिए टैप करें
editor-mover = किसकी बारी
editor-hand = { $side } के हाथ में
editor-hand-less = { $side } के हाथ में एक कम
editor-hand-more = { $side } के हाथ में एक और
empty-hands = हाथ खाली करें
clear-board = बोर्ड खाली करें
play-as = { $side } से खेलें
copy-position = स्थिति कॉपी करें
paste-position = स्थिति पेस्ट करें
position-copied = स्थिति कॉपी हो गई
not-pasted = यह टेक्स्ट कोई स्थिति नहीं है, इसलिए कुछ नहीं बदला।
editor-game-over = यह बाज़ी खत्म हो चुकी है।
impossible-too-many = { $game ->
   *[dara] बोर्ड और हाथ मिलाकर एक पक्ष की सिर्फ़ { $most } गोटियाँ होती हैं।
    [morris] बोर्ड और हाथ मिलाकर एक पक्ष की सिर्फ़ { $most } गोटियाँ होती हैं।
}
impossible-too-few = { $game ->
   *[dara] हर पक्ष की कम से कम तीन गोटियाँ होनी चाहिए।
    [morris] हर पक्ष की कम से कम तीन गोटियाँ होनी चाहिए।
}
impossible-four = किसी पक्ष की चार गोटियाँ एक कतार में नहीं हो सकतीं।
impossible-quiet = गोटियाँ रखने के दौर में खेल न बढ़ाने वाली चालें नहीं गिनी जातीं।
impossible-slide = इसमें खिसकाने की पिछली चाल बोर्ड से मेल नहीं खाती।
