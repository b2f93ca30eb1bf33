## Opening a record

import = रिकॉर्ड खोलें
import-detail = बाज़ी पेस्ट करें और उसे परखें
import-intro = Millstone, Sanmill, PlayOK या GoldToken की कोई बाज़ी या स्थिति पेस्ट करें, फ़ाइल खोलें, या चालें लिखें।
import-label = बाज़ी का रिकॉर्ड
import-placeholder = 1. d6 f4 2. d2 b4
import-file = फ़ाइल खोलें
paste = पेस्ट करें
record-error-at = लाइन { $line }, “{ $word }”:
record-empty = पढ़ने के लिए कोई टेक्स्ट नहीं है।
record-too-large = यह टेक्स्ट 1 MiB से बड़ा है, और कोई रिकॉर्ड इतना बड़ा नहीं होता।
record-too-deep = शाखाओं की गहराई { $most } से ज़्यादा है।
record-no-turns = इस टेक्स्ट में कोई चाल नहीं है। रिकॉर्ड 1. d6 f4 2. d2 b4 जैसा होता है।
record-bare-number = इस नंबर के बाद कोई चाल नहीं है।
record-link = यह लिंक है। इसे खोलें और वहाँ से चालें कॉपी करें।
record-sgf = यह SGF है। Millstone ऐसी चालें पढ़ता है जो 1. d6 f4 की तरह लिखी हों।
record-chess = यह शतरंज की बाज़ी लगती है।
record-looks-like-dara = यह दारा की बाज़ी लगती है।
record-looks-like-morris = यह नवकंकरी की बाज़ी लगती है।
record-unclosed = यह ब्रैकेट कहीं बंद नहीं होता।
record-unopened = यह ब्रैकेट कहीं खोला नहीं गया।
record-broken-tag = टैग एक ही लाइन में लिखा जाता है, जैसे [Rules "dara"]।
record-bad-value = { $tag } टैग का यह मान नहीं हो सकता।
record-contradicts = यह { $tag } टैग से मेल नहीं खाता।
record-bad-rules = नियम dara, doki, twelve, morabaraba, lasker या morris हो सकते हैं। morris के विकल्प diagonal या diagonal28, no-flying, pairs और quiet=100 हैं।
record-bad-position = इन नियमों में ऐसी स्थिति नहीं होती।
record-foreign-position = Sanmill की यह स्थिति अधूरी है, या इसकी संख्याएँ इसके बोर्ड से मेल नहीं खातीं।
record-not-a-turn = यह कोई चाल नहीं है। चाल d6, f2-f4, f2-f4xd5, d2+d6 या pass की तरह लिखी जाती है।
record-unknown-point = इस बोर्ड पर { $point } नाम की कोई जगह नहीं है।
record-misnumbered = यहाँ चाल नंबर { $expected } आनी चाहिए, यानी कोई चाल छूट गई है या दो बार लिखी है।
record-after-result = नतीजे के बाद भी चालें लिखी हैं।
record-after-remark = टिप्पणी के बाद भी चालें लिखी हैं। टिप्पणी को कर्ली ब्रैकेट में रखें।
record-second-game = यहाँ दूसरी बाज़ी शुरू होती है। एक बार में एक ही दें।
record-unplayed = Millstone इन नियमों से नहीं खेलता।
record-capture-pending = इस स्थिति में गोटी मारना बाकी है। इसे तिकड़ी बनने से पहले या गोटी मारने के बाद कॉपी करें।
record-would-read = यह रिकॉर्ड { $name } मानकर पढ़ा जा सकता है।

## Reading it under other rules

import-read-as = { $name } मानकर पढ़ें
record-rules = { $board ->
    [diagonal] { $name } (तिरछी लकीरें)
    [centre] { $name } (28 बिंदु)
   *[standard] { $name }
}
record-rules-in-pairs = { $board ->
    [diagonal] { $name } (तिरछी लकीरें, जोड़ी से शुरुआत)
    [centre] { $name } (28 बिंदु, जोड़ी से शुरुआत)
   *[standard] { $name } (जोड़ी से शुरुआत)
}

## What was not read as it stood

import-caveats = आगे बढ़ने से पहले
import-go-on = आगे बढ़ें
caveat-half-turn = “{ $word }” से गोटी मारी जानी थी, पर रिकॉर्ड उससे पहले रुक जाता है, इसलिए वह आधी चाल छोड़ दी गई है।
caveat-kept-as-comment = { $count ->
    [one] लाइन { $line } में “{ $word }” से आगे की चालें खेली नहीं गईं, बल्कि टिप्पणी के रूप में रखी गई हैं।
   *[other] { $count } जगहों पर चालें खेली नहीं गईं, बल्कि टिप्पणी के रूप में रखी गई हैं। पहली जगह लाइन { $line } में “{ $word }” है।
}
caveat-remark = लाइन { $line } चाल की तरह शुरू होती है, पर उसे टिप्पणी माना गया है और खेला नहीं गया।
caveat-position = चालें लाइन { $line } की स्थिति से मेल नहीं खातीं, इसलिए उन्हें बाज़ी की शुरुआत से खेला गया है।
caveat-result = लिखा हुआ नतीजा बोर्ड के नतीजे से अलग है।
