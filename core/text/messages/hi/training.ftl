## The library

your-rating = आपकी रेटिंग: { $rating }
rating-change = रेटिंग { $rating } ({ $change })
themes = दाँव-पेच
themes-detail = एक बार में एक दाँव का अभ्यास

## A run

run = दौड़
    .rules = हर पहेली पिछली से कठिन होती है, और कोई संकेत नहीं मिलता। तीसरी चूक पर दौड़ खत्म हो जाती है।
    .pace = कोई घड़ी नहीं है, और आपकी रेटिंग नहीं बदलती। चाहें तो बीच में छोड़ें और बाद में जारी रखें।
run-detail = { $count ->
    [0] बढ़ती कठिनाई, तीसरी चूक तक
   *[other] बढ़ती कठिनाई। आपका सबसे अच्छा स्कोर: { $count }
}
run-untried = आपकी दौड़ कहाँ तक जाएगी?
run-under-way = अब तक: { $solved } हल, { $count } चूक
run-over = पिछली दौड़ में { $solved } हल
run-best = आपका सबसे अच्छा स्कोर { $count } है।
run-continue = दौड़ जारी रखें
run-again = नई दौड़
run-state = { $count ->
    [0] { $solved } हल, दौड़ खत्म
    [one] { $solved } हल, { $count } मौका
   *[other] { $solved } हल, { $count } मौके
}

## Exercises, which the engine judges

learn-from-mistakes = गलतियों से सीखें
due-today = आज के लिए { $count }
exercises = आपकी गलतियाँ
exercise-number = सवाल { $number }/{ $total }
exercise-task = बाज़ी में यहाँ { $turn } चाल खेली गई थी। इससे बेहतर चाल ढूँढें।
exercise-acquitted = गौर से देखने पर { $turn } गलती नहीं निकली, इसलिए यह सवाल दोबारा नहीं आएगा।
exercise-next = अगला सवाल
quiz-unproved = इंजन की राय, साबित नहीं
quiz-judging = इंजन परख रहा है
quiz-wrong = इससे बेहतर चाल है
quiz-right = सही चाल मिल गई
quiz-revealed = इंजन की पसंद
quiz-skip = छोड़ें

## Progress

progress = प्रगति
progress-detail = आपकी रेटिंग, दाँव-पेच और नतीजे
rating = पहेली रेटिंग
rating-untried = यह हर पहेली पर आपकी पहली कोशिश से बदलती है।
rating-span = { $count ->
    [one] { $date } से { $count } पहेली
   *[other] { $date } से { $count } पहेलियाँ
}
themes-strongest = सबसे मज़बूत दाँव
themes-weakest = सबसे कमज़ोर दाँव
theme-results = { $count ->
    [0] { $total } में से { $solved } हल
   *[other] { $total } में से { $solved } हल, { $count } में संकेत लिया
}
practise-theme = अभ्यास: { $title }
against-the-computer = कंप्यूटर के खिलाफ़
level-results = { $won } जीत, { $drawn } ड्रॉ, { $lost } हार
ratings-are-estimates = रेटिंग सिर्फ़ अंदाज़ा है। Millstone खिलाड़ियों से कोई डेटा नहीं लेता, इसलिए पहेलियों की रेटिंग ऐसे कंप्यूटर प्रोग्रामों से तय हुई है जो इंसानों जैसी गलतियाँ करते हैं।
