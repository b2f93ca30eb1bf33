## The themes of the studies

theme-name = { $theme ->
   *[line] { $game ->
       *[dara] जीत की तिकड़ी
        [morris] जीत की तिकड़ी
    }
    [third-stone] तीसरी गोटी
    [chain] सिलसिला
    [double-mill] दोहरी तिकड़ी
    [right-line] { $game ->
       *[dara] सही तिकड़ी
        [morris] सही तिकड़ी
    }
    [take-blocker] रास्ता साफ़
    [take-guard] आखिरी पहरेदार
    [take-attacker] निहत्था करना
    [own-four] चार कभी नहीं
    [own-ban] लौटना मना है
    [enemy-ban] बचाव पर रोक
    [out-of-reach] पहुँच से बाहर
    [fork] दोहरा वार
    [flier-fork] उड़ान की दुविधा
    [tempo] दबाव की चाल
    [relay] खोलें और बनाएँ
    [block] पहले बचाव
    [preparation] शांत चाल
    [patience] सब्र
    [keep-grounded] पंख कतरना
    [sacrifice] कुर्बानी
    [right-stone] { $game ->
       *[dara] सही गोटी
        [morris] सही गोटी
    }
    [zugzwang] चलने की मजबूरी
    [trap] फंदा
    [squeeze] शिकंजा
    [blockade] नाकाबंदी
    [flight] उड़ान
    [placing] हाथ की आखिरी गोटियाँ
}
theme-blurb = { $theme ->
   *[line] एक गोटी मरी, और बाज़ी खत्म।
    [third-stone] जोड़ी की खाली जगह के बगल में एक गोटी चाहिए।
    [chain] एक गोटी मरते ही अगली खतरे में।
    [double-mill] एक तिकड़ी से निकलकर दूसरी बनाएँ।
    [right-line] मारने के दो मौके, पर जीत एक में।
    [take-blocker] जो रास्ते में अड़े, उसे मारें।
    [take-guard] वही एक गोटी मारें जो रोक सकती है।
    [take-attacker] वह गोटी मारें जिसके हटने से खतरा टले।
    [own-four] सामने दिखती चाल से चार हो जाएँगी।
    [own-ban] आपकी पिछली चाल पलटी नहीं जा सकती।
    [enemy-ban] बचाव पक्ष तुरंत नहीं लौट सकता।
    [out-of-reach] वहाँ खतरा बनाएँ जहाँ कोई रोक न सके।
    [fork] एक साथ दो खतरे पैदा करें।
    [flier-fork] उड़ने वाली गोटी भी एक ही खतरा रोकती है।
    [tempo] बचाव पक्ष को रोकने पर मजबूर करें, फिर वार करें।
    [relay] बाहर निकलें, ताकि वही तिकड़ी फिर बने।
    [block] जीत की राह में पहले एक खतरा रोकें।
    [preparation] खतरा बनाने से पहले गोटियाँ जुटाएँ।
    [patience] गोटी मारना बाद के लिए छोड़ें।
    [keep-grounded] काले को उड़ने देने से पहले तैयारी करें।
    [sacrifice] एक गोटी जाने दें, और पहले जीतें।
    [right-stone] वहाँ दो जा सकती हैं, पर जिताती एक है।
    [zugzwang] चलने की मजबूरी ही हराती है।
    [trap] आखिरी रास्ता भी बंद करें।
    [squeeze] बचाव पक्ष के लिए बस एक चाल छोड़ें।
    [blockade] बचाव पक्ष के लिए कोई चाल न छोड़ें।
    [flight] तीन गोटियाँ बचें, तो हर बिंदु देखें।
    [placing] सारी गोटियाँ रखी जाने से पहले जीतें।
}
library-title = { $title } { $number }
