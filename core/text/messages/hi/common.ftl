### Model-translated from English, like every file in this folder.

## Game terms. Stone and kukri: both गोटी. Line of three and mill: both तिकड़ी (to close one: बनाना).
## Turn: चाल (whose turn: बारी). Move: चाल. A game played: बाज़ी. Square: खाना. Point: बिंदु.
## Place: रखना. Slide: खिसकाना. Fly: उड़ना (गोटी उड़ाना would mean to capture). Capture: मारना. Threat: खतरा. Fork: दोहरा वार.
## Study: पहेली. Hint: संकेत. Coach: कोच. Engine: इंजन. Review: समीक्षा. Room: रूम.
## The sides, in both games: सफ़ेद and काले. काले is oblique, so a sentence puts a postposition after a side.

## Everywhere

-language = हिन्दी
app-name = Millstone
app-tagline = तिकड़ी बनाने के दो पुराने खेल
back = पीछे
menu = मेन्यू
cancel = रद्द करें
close = बंद करें
dismiss = हटाएँ
done = हो गया
list = { $others } और { $last }
read-aloud = { $heading }। { $sentences }
date = { $month ->
   *[1] { $day } जनवरी { $year }
    [2] { $day } फ़रवरी { $year }
    [3] { $day } मार्च { $year }
    [4] { $day } अप्रैल { $year }
    [5] { $day } मई { $year }
    [6] { $day } जून { $year }
    [7] { $day } जुलाई { $year }
    [8] { $day } अगस्त { $year }
    [9] { $day } सितंबर { $year }
    [10] { $day } अक्टूबर { $year }
    [11] { $day } नवंबर { $year }
    [12] { $day } दिसंबर { $year }
}
turn-count = { $count ->
    [one] { $count } चाल
   *[other] { $count } चालें
}
move-count = { $count ->
    [one] { $count } चाल
   *[other] { $count } चालें
}
game-name = { $rules ->
   *[dara] दारा
    [morris] नवकंकरी
    [doki] डोकी
    [twelve] बारह गोटी मॉरिस
    [morabaraba] मोराबाराबा
    [lasker] लास्कर मॉरिस
}
side-white = { $game ->
   *[dara] सफ़ेद
    [morris] सफ़ेद
}
side-black = { $game ->
   *[dara] काले
    [morris] काले
}

## Home

game-blurb = { $rules ->
   *[dara] पश्चिम अफ़्रीका का खेल। बारह गोटियाँ रखें, फिर खिसकाकर तिकड़ियाँ बनाएँ।
    [morris] नौ गोटी का खेल। तिकड़ी बनाएँ, गोटियाँ मारें, और तीन बचें तो उड़ान भरें।
    [doki] ज़्यादातर किताबों वाला दारा: तिकड़ी की गोटियाँ सुरक्षित रहती हैं, और गोटी तुरंत लौट सकती है।
    [twelve] बारह-बारह गोटियों वाली नवकंकरी, जिसमें तिरछी लकीरों पर भी तिकड़ी बनती है।
    [morabaraba] दक्षिणी अफ़्रीका का खेल। बारह गोटी मॉरिस जैसा, पर गोटी दो तिकड़ियों के बीच आ-जा नहीं सकती, और बोर्ड भर जाए तो बाज़ी ड्रॉ होती है।
    [lasker] दस-दस गोटियों वाली नवकंकरी। किसी भी चाल में चाहें तो गोटी रखें, चाहें तो खिसकाएँ।
}
play-game = { $game ->
   *[dara] दारा खेलें
    [morris] नवकंकरी खेलें
}
learn-game = { $game ->
   *[dara] दारा सीखें
    [morris] नवकंकरी सीखें
}
continue = { $title } जारी रखें
start-game = { $title } शुरू करें
set-up = विकल्प
lesson-detail = नियम, छह चरणों में
game-card = { $game ->
   *[dara] पश्चिम अफ़्रीका का खेल
    [morris] नौ गोटी का खेल
}
    .blurb = { $game ->
       *[dara] बारह गोटियाँ रखें, फिर खिसकाकर तिकड़ियाँ बनाएँ।
        [morris] तिकड़ी बनाएँ, गोटियाँ मारें, और तीन बचें तो उड़ान भरें।
    }

## The four places of the bar at the foot of the screen

tab-play = खेलें
tab-learn = सीखें
    .tagline = नियमों से लेकर पक्के हल वाली पहेलियों तक
tab-analyse = परखें
    .tagline = कोई भी बाज़ी या स्थिति, इंजन के साथ
tab-you = आप
    .tagline = सब कुछ इसी डिवाइस पर रहता है
review-a-game = बाज़ी की समीक्षा
review-a-game-detail = देखें, जीत-हार कहाँ तय हुई
editor-detail = मनचाही गोटियाँ, मनचाहा बोर्ड
preferences-detail = रंग-रूप, भाषा और आवाज़
backup-detail = सब कुछ दूसरे डिवाइस पर ले जाएँ

## Set-up

start = शुरू करें
setup-game = खेल
setup-opponent = विरोधी
opponent-computer = कंप्यूटर
opponent-practice = अभ्यास
opponent-friend = दो खिलाड़ी
opponent-practice-note = कंप्यूटर से मुकाबला, कोच के साथ और बिना घड़ी के।
against-computer = कंप्यूटर, { $level }
against-practice = अभ्यास, { $level }
against-friend = दो खिलाड़ी
setup-level = स्तर
level-name = { $level ->
   *[1] आसान
    [2] मध्यम
    [3] कठिन
    [4] माहिर
    [5] उस्ताद
}
level-note = { $level ->
   *[1] { $game ->
       *[dara] अक्सर चूक जाता है। शुरुआत के लिए अच्छा है।
        [morris] बिना सोचे चाल चलता है। शुरुआत के लिए अच्छा है।
    }
    [2] { $game ->
       *[dara] सीधे खतरे देख लेता है, गहरे नहीं।
        [morris] अपनी तिकड़ियाँ बनाता है और आपकी रोकता है।
    }
    [3] आगे की सोचता है, और ढीली चाल को नहीं बख्शता।
    [4] कम ही चूकता है। आपको योजना बनानी होगी।
    [5] करीब एक सेकंड में Millstone का सबसे अच्छा खेल।
}
match-me = टक्कर का
match-me-at = टक्कर का ({ $percent })
match-me-note = हर बाज़ी के बाद खुद को ढालता है, ताकि करीब आधी बाज़ियाँ आप जीतें। अभी इसकी ताकत 100 में से { $percent } है।
setup-side = आपका पक्ष
side-by-lot = टॉस से
setup-more = दूसरे खेल और नियम
setup-side-note = { $game ->
   *[dara] पहली चाल टॉस से तय होती है।
    [morris] पहली चाल सफ़ेद की होती है।
}
setup-board = बोर्ड
board-standard = सामान्य
board-diagonal = तिरछी लकीरें
board-28 = 28 बिंदु
setup-flying = उड़ान
    .note = तीन गोटियाँ बचने पर किसी भी खाली बिंदु पर जाएँ।
setup-pairs = जोड़ी से शुरुआत
    .note = हर पक्ष पहली चाल में दो गोटियाँ रखता है।
setup-quiet = खेल न बढ़े तो ड्रॉ
setup-quiet-note = दोनों पक्षों की वे चालें जिनमें न गोटी रखी जाए, न मारी जाए।
setup-clock = घड़ी
clock-preset = { $minutes ->
    [0] नहीं
   *[other] { $minutes }+{ $seconds }
}
clock-custom = मनचाही
setup-minutes = समय
setup-clock-reading = { $minutes ->
    [0] बंद
    [one] हर पक्ष को { $minutes } मिनट
   *[other] हर पक्ष को { $minutes } मिनट
}
setup-clock-less = एक मिनट कम
setup-clock-more = एक मिनट ज़्यादा
setup-increment = बोनस समय
setup-increment-reading = { $seconds ->
    [0] नहीं
    [one] हर चाल पर { $seconds } सेकंड
   *[other] हर चाल पर { $seconds } सेकंड
}
setup-increment-less = एक सेकंड कम
setup-increment-more = एक सेकंड ज़्यादा

## Settings

preferences = सेटिंग
prefer-look = बोर्ड
look-wood = लकड़ी
    .note = नक्काशी और जड़ाई वाली लकड़ी, और पत्थर, हाथीदाँत व आबनूस की गोटियाँ।
look-sand = रेत
    .note = ज़मीन में बने गड्ढे, और कंकड़ व बीज की गोटियाँ।
look-flat = सादा
    .note = गाढ़े किनारों वाले सपाट आकार, जो सबसे साफ़ दिखते हैं।
prefer-theme = थीम
as-the-system = सिस्टम
theme-light = लाइट
theme-dark = डार्क
prefer-language = भाषा
language-model-translated = इस भाषा में अनुवाद एक AI मॉडल ने किया है। हिन्दी बोलने वालों के सुधारों का स्वागत है।
prefer-coordinates = जगहों के नाम
    .note = बोर्ड के किनारों पर अक्षर और अंक।
prefer-confirm = हर चाल पक्की करें
    .note = चाल पहले दिखाई जाती है, और आपके पक्की करने पर ही खेली जाती है।
prefer-sounds = आवाज़
prefer-haptics = वाइब्रेशन
prefer-full-screen = फ़ुल स्क्रीन
about = Millstone के बारे में
about-version = वर्ज़न { $version }
    .licence = Millstone, MIT लाइसेंस वाला मुक्त सॉफ़्टवेयर है।
about-privacy = निजता
    .none = न विज्ञापन, न अकाउंट, न ट्रैकिंग, न क्रैश रिपोर्ट। आपकी बाज़ियाँ, प्रगति और सेटिंग इसी डिवाइस पर रहती हैं।
    .online = नेटवर्क का इस्तेमाल सिर्फ़ ऑनलाइन रूम करते हैं। रूम के सर्वर को, या उसे होस्ट करने वाले दोस्त को, आपका नेटवर्क पता, ऐप का वर्ज़न, चालें, घड़ियाँ और आपका दिया नाम दिखता है। जब होस्ट आप हों, तो वह नाम आपके नेटवर्क के दूसरे लोग भी देख सकते हैं।
backup-android = बैकअप
    .cloud = इस डिवाइस का बैकअप चालू हो, तो Android आपका सेव किया डेटा उसमें कॉपी करता है, पर तभी जब वह उसे ऐसे एन्क्रिप्ट कर सके कि सिर्फ़ आप पढ़ सकें। इसके लिए Android 9 या उससे नया वर्ज़न और स्क्रीन लॉक चाहिए।
    .transfer = Android 9 और उसके बाद के वर्ज़न में, इस डिवाइस को नए डिवाइस पर कॉपी करने पर यह डेटा भी साथ जाता है।
backup-apple = बैकअप
    .cloud = iCloud या कंप्यूटर पर इस डिवाइस का बैकअप लेने पर आपका सेव किया डेटा भी उसमें शामिल होता है। इस डिवाइस को नए डिवाइस पर कॉपी करने पर भी वह साथ जाता है।
licences = लाइसेंस
licences-intro = Millstone दूसरों के बनाए मुक्त सॉफ़्टवेयर की मदद से बना है। हर हिस्सा बिना बदलाव के इस्तेमाल हुआ है। कोई लाइसेंस खोलकर देखें कि वह किन हिस्सों पर लागू है।
licence-parts = { $count } हिस्से
