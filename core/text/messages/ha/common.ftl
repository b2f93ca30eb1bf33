### Model-translated from English, like every file in this folder.

## Terms. stone: ɗa, ’ya’ya. kukri: kukri. line of three and mill: jeri (close one: haɗa jeri).
## drawn line: layi. square and point: gida. turn: motsi (your turn: lokacinku). move: zagaye.
## place: ajiye. slide: matsa, matsar da. fly: tashi. capture: ci. pass: wuce. draw: canjaras.
## fork: harshen damo. study: ƙalubale. hint: shawara. coach: koci. engine: inji. review: bita.
## analysis: nazari. room: ɗaki. The sides are Fari and Baƙi in both games.
## The player is addressed in the polite plural (ku), which has no gender.

## Everywhere

-language = Hausa
app-name = Millstone
app-tagline = Tsofaffin wasanni biyu na jera uku
back = Koma
menu = Zaɓuɓɓuka
cancel = Soke
close = Rufe
dismiss = Kawar
done = An gama
list = { $others } da { $last }
read-aloud = { $heading }. { $sentences }
date = { $month ->
   *[1] { $day } Jan { $year }
    [2] { $day } Fab { $year }
    [3] { $day } Mar { $year }
    [4] { $day } Afi { $year }
    [5] { $day } May { $year }
    [6] { $day } Yun { $year }
    [7] { $day } Yul { $year }
    [8] { $day } Agu { $year }
    [9] { $day } Sat { $year }
    [10] { $day } Okt { $year }
    [11] { $day } Nuw { $year }
    [12] { $day } Dis { $year }
}
turn-count = { $count ->
    [one] motsi 1
   *[other] motsi { $count }
}
move-count = { $count ->
    [one] zagaye 1
   *[other] zagaye { $count }
}
game-name = { $rules ->
   *[dara] Dara
    [morris] Navkakari
    [doki] Doki
    [twelve] Morris Mai Sha Biyu
    [morabaraba] Morabaraba
    [lasker] Lasker Morris
}
side-white = { $game ->
   *[dara] Fari
    [morris] Fari
}
side-black = { $game ->
   *[dara] Baƙi
    [morris] Baƙi
}

## Home

game-blurb = { $rules ->
   *[dara] Daga Afirka ta Yamma. Ku ajiye ’ya’ya goma sha biyu, sannan ku matsar da su ku jera uku-uku.
    [morris] Morris Mai Tara. Ana kiran ’ya’yansa kukri. Ku haɗa jeri ku ci, ku tashi idan naku sun rage uku.
    [doki] Dara kamar yadda yawancin littattafai suka kawo ta: jerin uku na kare ’ya’yansa, kuma ɗa na iya komawa inda ya baro nan take.
    [twelve] Navkakari da kukri goma sha bibbiyu, a allon da layukan kusurwarsa ma ke yin jeri.
    [morabaraba] Daga kudancin Afirka. Kamar Morris Mai Sha Biyu, amma kukri ba ya kai-komo tsakanin jeri biyu, kuma in allo ya cika canjaras ne.
    [lasker] Navkakari da kukri goma-goma. A kowane motsi kuna iya ajiye ɗaya, ko ku matsar da ɗaya.
}
play-game = { $game ->
   *[dara] Buga Dara
    [morris] Buga Navkakari
}
learn-game = { $game ->
   *[dara] Koyi Dara
    [morris] Koyi Navkakari
}
continue = Ci gaba da { $title }
start-game = Fara { $title }
set-up = Shirya
lesson-detail = Dokoki a matakai shida
game-card = { $game ->
   *[dara] Daga Afirka ta Yamma
    [morris] Morris Mai Tara
}
    .blurb = { $game ->
       *[dara] Ku ajiye ’ya’ya sha biyu, sannan ku jera su uku-uku.
        [morris] Ku haɗa jeri, ku ci kukri, ku tashi da ukun ƙarshe.
    }

## The four places of the bar at the foot of the screen

tab-play = Wasa
tab-learn = Koyo
    .tagline = Daga dokoki zuwa tabbatattun ƙalubale
tab-analyse = Nazari
    .tagline = Kowane wasa ko matsayi, tare da inji
tab-you = Naku
    .tagline = A wannan na’ura ake adana komai
review-a-game = Yi bitar wasa
review-a-game-detail = Gano dalilin nasara ko faɗuwa
editor-detail = Kowane irin shiri, a kowane allo
preferences-detail = Kamanni, harshe da sauti
backup-detail = Kai komai zuwa wata na’ura

## Set-up

start = Fara
setup-game = Wasa
setup-opponent = Abokin karawa
opponent-computer = Kwamfuta
opponent-practice = Atisaye
opponent-friend = Mutum biyu
opponent-practice-note = Karawa da kwamfuta, da koci a gefenku, kuma babu agogo.
against-computer = Kwamfuta, { $level }
against-practice = Atisaye, { $level }
against-friend = Mutum biyu
setup-level = Mataki
level-name = { $level ->
   *[1] Sauƙi
    [2] Matsakaici
    [3] Wuya
    [4] Ƙwararre
    [5] Gwani
}
level-note = { $level ->
   *[1] { $game ->
       *[dara] Ba ta lura da abubuwa da yawa. Ta dace da masu farawa.
        [morris] Tana bugawa da ka. Ta dace da masu farawa.
    }
    [2] { $game ->
       *[dara] Tana ganin barazana ta fili, amma ban da mai zurfi.
        [morris] Tana haɗa nata jeri, tana tare naku.
    }
    [3] Tana hangen nesa, kuma ba ta yafe sakaci.
    [4] Da wuya ta yi kuskure. Sai kun yi shiri.
    [5] Iya ƙoƙarin Millstone a cikin kusan daƙiƙa ɗaya.
}
match-me = Daidai da ni
match-me-at = Daidai da ni { $percent }
match-me-note = Tana daidaita kanta bayan kowane wasa, don ku yi nasara a kusan rabi. Ƙarfinta yanzu { $percent } ne cikin 100.
setup-side = Ɓangarenku
side-by-lot = Ƙuri’a
setup-more = Sauran wasanni da dokoki
setup-side-note = { $game ->
   *[dara] Ƙuri’a ce ke zaɓar mai farawa.
    [morris] Fari ne ke farawa.
}
setup-board = Allo
board-standard = Na asali
board-diagonal = Layin kusurwa
board-28 = Gidaje 28
setup-flying = Tashi
    .note = In kukri uku suka rage, ana iya zuwa kowane gidan da babu kowa.
setup-pairs = Farawa da bibbiyu
    .note = Kowane ɓangare na ajiye kukri biyu a motsinsa na farko.
setup-quiet = Canjaras in ba ci gaba
setup-quiet-note = Yawan motsin ɓangarorin biyu ba tare da ajiyewa ko ci ba.
setup-clock = Agogo
clock-preset = { $minutes ->
    [0] Babu
   *[other] { $minutes }+{ $seconds }
}
clock-custom = Zaɓinku
setup-minutes = Lokaci
setup-clock-reading = { $minutes ->
    [0] A kashe
    [one] Kowa minti 1
   *[other] Kowa minti { $minutes }
}
setup-clock-less = Rage minti ɗaya
setup-clock-more = Ƙara minti ɗaya
setup-increment = Ƙarin lokaci
setup-increment-reading = { $seconds ->
    [0] Babu
    [one] Daƙiƙa 1 duk motsi
   *[other] Daƙiƙa { $seconds } duk motsi
}
setup-increment-less = Rage daƙiƙa ɗaya
setup-increment-more = Ƙara daƙiƙa ɗaya

## Settings

preferences = Saituna
prefer-look = Allo
look-wood = Katako
    .note = Katako da aka sassaƙa aka yi wa ado, da duwatsu, hauren giwa da itacen kanya.
look-sand = Yashi
    .note = Ramukan da aka tona a ƙasa, da tsakuwoyi da ƙwayoyin iri.
look-flat = Ba ado
    .note = Siffofi marasa ado masu kauraran gefuna, don su fito sosai.
prefer-theme = Launi
as-the-system = Bi na’ura
theme-light = Haske
theme-dark = Duhu
prefer-language = Harshe
language-model-translated = Ƙirƙirarriyar basira (AI) ce ta yi wannan fassara. Ana maraba da gyara daga Hausawa.
prefer-coordinates = Sunayen gidaje
    .note = Haruffa da lambobi a gefen allo.
prefer-confirm = Tabbatar da kowane motsi
    .note = Za a fara nuna motsin, sai kun tabbatar sannan a buga shi.
prefer-sounds = Sauti
prefer-haptics = Girgiza
prefer-full-screen = Cika fuskar na’ura
about = Game da Millstone
about-version = Siga { $version }
    .licence = Millstone manhaja ce mai ’yancin amfani, ƙarƙashin lasisin MIT.
about-privacy = Sirri
    .none = Babu talla, asusu, bin diddigi ko aika rahoton matsala. Wasanninku, ci gabanku da saitunanku a wannan na’ura ake adana su.
    .online = Ɗakunan onlayin ne kawai ke amfani da hanyar sadarwa. Sabar ɗakin, ko abokin da ɗakin ke kan na’urarsa, na ganin adireshinku na sadarwa, sigar manhajar, duk motsi, agogunan da duk sunan da kuka bayar. Idan ɗakin a kan na’urarku yake, sauran mutanen da ke hanyar sadarwarku na iya ganin wannan suna.
backup-android = Kwafin ajiya
    .cloud = Idan an kunna kwafin ajiyar wannan na’ura, Android zai kwafi abin da kuka adana zuwa can, amma sai in zai iya sirranta shi ta yadda ku kaɗai za ku iya karantawa. Hakan na buƙatar Android 9 ko sama, da makullin buɗe na’ura.
    .transfer = Daga Android 9, abin da kuka adana zai bi ku idan kuka kwafi wannan na’ura zuwa sabuwa.
backup-apple = Kwafin ajiya
    .cloud = Idan kuka yi kwafin ajiyar wannan na’ura, a iCloud ko a kwamfuta, abin da kuka adana na cikinsa. Zai kuma bi ku idan kuka kwafi wannan na’ura zuwa sabuwa.
licences = Lasisi
licences-intro = An gina Millstone da manhajoji masu ’yancin amfani da wasu suka yi. Ba a canja komai a cikinsu ba. Ku buɗe lasisi don ganin sassan da ya shafa.
licence-parts = sassa { $count }
