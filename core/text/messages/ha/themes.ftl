## The themes of the studies

theme-name = { $theme ->
   *[line] { $game ->
       *[dara] Jerin nasara
        [morris] Jerin nasara
    }
    [third-stone] Ɗa na uku
    [chain] Sarƙa
    [double-mill] Tagwayen jeri
    [right-line] { $game ->
       *[dara] Jerin da ya dace
        [morris] Jerin da ya dace
    }
    [take-blocker] Share hanya
    [take-guard] Mai tsaron ƙarshe
    [take-attacker] Kwance ɗamara
    [own-four] Ban da huɗu
    [own-ban] Ba komawa
    [enemy-ban] Hanin tsaro
    [out-of-reach] Nesa da tsaro
    [fork] Harshen damo
    [flier-fork] Ruɗanin mai tashi
    [tempo] Barazanar tilas
    [relay] Buɗewa da haɗawa
    [block] Tsaro da farko
    [preparation] Motsin sanɗa
    [patience] Haƙuri
    [keep-grounded] Hana tashi
    [sacrifice] Sadaukarwa
    [right-stone] { $game ->
       *[dara] Ɗan da ya dace
        [morris] Kukrin da ya dace
    }
    [zugzwang] Motsin dole
    [trap] Tarko
    [squeeze] Matsi
    [blockade] Ƙawanya
    [flight] Tashi
    [placing] Ajiyewar ƙarshe
}
theme-blurb = { $theme ->
   *[line] Ci ɗaya zai ƙare wasan.
    [third-stone] ’Ya’ya biyu na buƙatar ɗa a gefen giɓinsu.
    [chain] Ci ɗaya na barazanar wani.
    [double-mill] Ku fita daga jeri ku shiga wani.
    [right-line] Ci biyu na jan hankali, ɗaya ne mai nasara.
    [take-blocker] Ku ci abin da ya tare muku hanya.
    [take-guard] Ku ci ɗan da shi kaɗai zai iya tarewa.
    [take-attacker] Ku zaɓi cin da zai kawar da barazana.
    [own-four] Matsawar da aka fi saurin gani za ta jera huɗu.
    [own-ban] Ɗanku ba zai iya komawa inda ya baro ba.
    [enemy-ban] Mai tsaro ba zai iya komawa inda ya baro ba.
    [out-of-reach] Ku yi barazana inda ba za a iya tarewa ba.
    [fork] Ku yi barazana biyu lokaci guda.
    [flier-fork] Ko mai tashi ma barazana ɗaya yake tarewa.
    [tempo] Ku sa mai tsaro ya tare, sannan ku kai hari.
    [relay] Ku fita, don sake haɗa ukun nan.
    [block] Ku hana barazana a kan hanyar nasara.
    [preparation] Ku yi shiri kafin ku yi barazana.
    [patience] Ku bar ci sai nan gaba.
    [keep-grounded] Ku shirya kafin ku bar Baƙi ya tashi.
    [sacrifice] Ku bari a ci ɗaya, ku riga yin nasara.
    [right-stone] Biyu na iya zuwa can, ɗaya ne mai nasara.
    [zugzwang] Motsin dole ne ke jawo faɗuwa.
    [trap] Ku toshe mafita ta ƙarshe.
    [squeeze] Ku bar wa mai tsaro motsi ɗaya tak.
    [blockade] Ku hana mai tsaro motsi gaba ɗaya.
    [flight] Da kukri uku, ku duba kowane gida.
    [placing] Ku yi nasara kafin a gama ajiye kukri.
}
library-title = { $title } { $number }
