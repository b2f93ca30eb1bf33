## The list

studies = पहेलियाँ
studies-detail = { $solved ->
    [0] हज़ार से ज़्यादा, सबके हल पक्के
   *[other] अब तक { $solved } हल
}
studies-solved = { $total } में से { $solved } हल
studies-earlier = पिछली
studies-later = अगली
study-of-the-day = आज की पहेली
continue-study = पहेली जारी रखें
pack-course = दारा कोर्स
    .blurb = बीस चरण, एक चाल की जीत से तीन चाल की जीत तक।
pack-dara = दारा, गहराई से
    .blurb = चार से छह चाल में जीत, जब कोर्स आसान लगने लगे।
pack-morris = नवकंकरी
    .blurb = फंदे, दोहरी तिकड़ियाँ, नाकाबंदी और उड़ान।
study-task = { $game ->
   *[dara] { $turns } चाल में सफ़ेद की जीत
    [morris] { $turns } चाल में सफ़ेद की जीत
}
study-numbered = { $number }. { $title }
study-number = पहेली { $number }
study-row-locked = पहेली { $number }, अभी बंद
study-row = { $stars ->
    [0] पहेली { $number }, { $title }, { $turns } चाल में जीत, अनसुलझी
    [one] पहेली { $number }, { $title }, { $turns } चाल में जीत, { $stars } सितारा
   *[other] पहेली { $number }, { $title }, { $turns } चाल में जीत, { $stars } सितारे
}

## Solving

name-defender = बचाव पक्ष
turn-of-defender = बचाव पक्ष सोच रहा है
retry = दोबारा
ask-retry = यह पहेली दोबारा शुरू करें?
    .detail = दोनों संकेत वापस मिलेंगे, पर एक सितारा कटेगा।
retry-is-a-miss = तब यह कोशिश चूक गिनी जाएगी।
study-turns-left = { $count ->
    [one] { $count } चाल बाकी
   *[other] { $count } चालें बाकी
}
study-hints-left = { $count ->
    [one] { $count } संकेत बाकी
   *[other] { $count } संकेत बाकी
}
study-hints-used = { $count ->
    [one] { $count } संकेत लिया
   *[other] { $count } संकेत लिए
}
nudge-stone = { $game ->
   *[dara] निशान वाली गोटी चलनी है।
    [morris] निशान वाली गोटी चलनी है।
}
nudge-place = निशान वाले किसी बिंदु के बगल में रखें।
study-right = सही: जीत अब भी पक्की है।
study-rating = रेटिंग करीब { $rating }
show-solution = हल
study-no-win-left = अब कोई पक्की जीत नहीं बची।
study-unknown = पता नहीं: खोज अपनी सीमा तक पहुँच गई।
study-solved = { $stars ->
    [1] एक सितारे के साथ हल की
    [2] दो सितारों के साथ हल की
   *[3] तीन सितारों के साथ हल की
}
study-next = अगली पहेली
study-failed = इस बार बात नहीं बनी
study-budget-spent = { $turns ->
    [1] आपके पास यही एक चाल थी, और इससे जीत नहीं मिली।
   *[other] आपकी { $turns } चालें पूरी हो गईं, और बचाव पक्ष अब भी टिका है।
}
refutation-watch = इसकी काट देखें
refutation-close = अपनी कोशिश पर लौटें
refutation-heading = बचाव कैसे टिकता है
refutation-mistake = { $turn } से जीत हाथ से निकल गई।

## A solution or a refutation, turn by turn

solution-heading = हल
replay-play = चलाएँ
replay-keeps-the-win = यह शांत चाल जीत की राह बनाए रखती है।
replay-resists = कोई और बचाव इससे ज़्यादा नहीं टिकता।
replay-tries = बची हुई चालों में यही सबसे कड़ी चुनौती है।
replay-holds = इसके बाद बची हुई चालों में जीत पक्की नहीं हो सकती।
