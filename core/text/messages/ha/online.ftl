## The lobby

online = Wasan onlayin
online-detail = Da aboki, na kusa ko na nesa
continue-room = Ci gaba a onlayin
against-online = { $named ->
    [true] Onlayin da { $name }
   *[false] Onlayin
}
join-heading = Shiga wurin aboki
code-label = Lamba, mahaɗi ko adireshi
code-alone = Lamba
name-label = Sunanku
name-hint = Ba dole ba, kada ya wuce haruffa { $most }
find-nearby = Nemo ɗakunan kusa
looking-nearby = Ana neman ɗakuna a wannan Wi-Fi ko hotspot. Idan na abokinku bai fito ba, ku yi sikan ɗin lambar QR ɗinsa da kyamara, ko ku rubuta adireshinsa.
nearby-room = { $named ->
    [true] Ɗakin { $name }
   *[false] Ɗaki a { $server }
}
nearby-ask-code = { $named ->
    [true] Ku rubuta lambar da ke fuskar na’urar { $name }.
   *[false] Ku rubuta lambar da ke fuskar na’urar abokinku.
}
join = Shiga
connecting = Ana haɗawa…
create-heading = Gayyaci aboki
place = Wuri
place-nearby = Kusa
place-server = A saba
place-nearby-note = Don abokin da kuke Wi-Fi ko hotspot ɗaya. Ba ya buƙatar intanet.
create-room = Ƙirƙiri ɗaki
create-room-again = Babu ɗaki tukuna: sake gwadawa
server-label = Adireshin saba
server-about = Don aboki a ko’ina. A wannan saba ake adana ɗakinku.
server-needed = Don aboki a ko’ina. Ana buƙatar adireshin sabar Millstone, kamar wadda ƙungiya ke iya kafawa.
server-needed-by-browser = Burauza na iya shiga ɗaki, amma sai da sabar Millstone za ta ƙirƙiri ɗaki. Manhajar ba ta buƙatar saba don aboki na kusa.
ask-server = A shiga ɗaki a sabuwar saba?
    .server = Wannan gayyata ta { $server } ce, wadda ba ku taɓa amfani da ita ba.
    .privacy = { $encrypted ->
       *[true] Sabar za ta ga motsinku da adireshinku na sadarwa.
        [false] Sabar za ta ga motsinku da adireshinku na sadarwa, kuma ba a sirranta sadarwar ba.
    }
ask-leave-room = A bar wasanku na onlayin?
    .detail = Ɗaki ɗaya kawai za ku iya zama a ciki lokaci guda. Shiga wani miƙa wuya ne a wasan da kuke yi.
problem-code-length = Lambar ɗaki na da haruffa da alƙaluma shida.
problem-code-character = Babu lambar ɗaki mai ɗauke da “{ $found }”. Ku tabbatar da ita wurin abokinku.
problem-link = Wannan ba cikakken mahaɗin gayyata ba ne. Mahaɗi na ƙarewa da lambar ɗakin, kamar 192.168.1.5:24817/r/K7M3QX.
problem-no-server = Lamba kaɗai ba ta nuna inda ɗakinta yake. Ku shigar da cikakken mahaɗin da ke wurin abokinku.
problem-address = Adireshin saba yana kama da wss://rooms.example.org, ba tare da ƙarin hanya a ƙarshe ba.
problem-unreachable = Sabar ba ta amsa ba. Ku duba sadarwarku da adireshinta.
problem-no-network = Wannan na’ura ba ta kan hanyar sadarwa. Ku kunna Wi-Fi ko data.
problem-unknown-host = Ba a sami saba mai wannan suna ba. Ku duba rubutun sunan, da ko hanyar sadarwarku na da intanet.
problem-certificate = Ba za a iya amincewa da takardar shaidar sabar ba, don haka ba a aika komai ba. Ku duba kwanan watan na’urar nan, da ko Wi-Fi ɗin na buƙatar ku shiga asusu.
problem-no-encryption = An kasa yin sirrantacciyar sadarwa. Idan sabar ba ta sirranta bayanai, adireshinta na farawa da ws://.
problem-http = Adireshin ya amsa, amma ba kamar sabar Millstone ba (HTTP { $status }). Ku duba shi, da ko Wi-Fi ɗin na buƙatar ku shiga asusu.
problem-server-down = Sabar ba ta aiki (HTTP { $status }). Ku sake gwadawa an jima.
nothing-to-paste = Babu rubutun da za a liƙa.
problem-unknown-room = Babu ɗaki mai wannan lamba. Wataƙila an rufe shi.
problem-room-full = Ɗakin ya riga ya sami ’yan wasa biyu.
problem-too-many = An yi gwaji da yawa daga hanyar sadarwarku. Ku jira minti ɗaya.
problem-version = Wannan manhaja da wancan ɗaki ba sa fahimtar juna. Ku sabunta Millstone, ko ku nemi a sabunta ta ɗaya ɓangaren.
problem-closed = An rufe ɗakinku. Duk motsin da aka buga na cikin tarihinku.
problem-name = Suna ba ya wuce haruffa { $most }. Za ku yi wasa ba suna har sai kun gajarta wannan.
problem-which-room = Ku zaɓi ɗakin abokinku daga na sama, sannan ku rubuta lambarsa.
problem-seat-taken = Ɗakin ya riga ya sami ’yan wasa biyu. Idan kuna cikinsu, ku ce wa abokinku ya danna “Nuna gayyata”, sannan ku sake gwadawa.
problem-no-increment = Sabar ta tsufa, ba ta iya agogo mai ƙarin lokaci. Ku zaɓi marar ƙari, kamar 5+0.
problem-no-new-rooms = Wannan adireshi na na’urar aboki ne, wadda ɗakinsa kaɗai take ɗauka.
problem-host-unreachable = Na’urar abokinku ba ta amsawa. Dole Millstone ta kasance a buɗe a fuskarta, kuma ta kasance a Wi-Fi ko hotspot ɗinku. Idan tana nuna sabuwar lambar QR, ku yi sikan ɗinta.
problem-forbidden = Millstone ba ta da izinin amfani da hanyar sadarwa ta kusa. Don yin wasa da na kusa, ku ba ta izini a Settings, ƙarƙashin Privacy & Security, Local Network.
problem-forbidden-android = Millstone ba ta da izinin amfani da hanyar sadarwa ta kusa. Don yin wasa da na kusa, ku ba ta izinin na’urorin kusa (Nearby devices) a saitunan na’urar.
problem-unannounced = Millstone ba ta da izinin amfani da hanyar sadarwa ta kusa, don haka manhajar abokinku ba za ta nuna wannan ɗaki ba. Kuna iya ba ta izini a saitunan na’urar.
problem-no-wifi = Babu abokin da zai iya samun wannan na’ura. Ku shiga Wi-Fi, ko ku kunna hotspot.
problem-no-port = Wannan na’ura ta hana Millstone buɗe ɗaki a yanzu. Ana ci gaba da gwadawa.
problem-cannot-store = An kasa adana ɗakin, don haka an tsayar da wasan da agogunan. Ku rage wasu abubuwa a wannan na’ura.

## The room

room-name = Ɗaki { $code }
room-score = { $named ->
    [true] Ku { $own } – { $theirs } { $name }
   *[false] Ku { $own } – { $theirs } Aboki
}
room-your-turn = Lokacinku ne
room-closed = An rufe ɗakin
open-room = Je wurin wasa
awaiting-friend = { $named ->
    [true] Ana jiran { $name }
   *[false] Ana jiran abokinku
}
awaiting-friend-detail = Abokinku ya yi sikan ɗin wannan, ko ku tura masa duk mahaɗin:
awaiting-nearby-detail = A Wi-Fi ko hotspot ɗinku, abokinku ya yi sikan ɗin wannan, ko ya buɗe:
awaiting-nearby-app-detail = A Wi-Fi ko hotspot ɗinku, abokinku ya shigar da wannan a Millstone:
awaiting-network-detail = Gayyatar za ta fito a nan da zarar abokinku zai iya samun ku.
show-invite = Nuna gayyata
hide-invite = Koma wasa
next-address = Wani adireshi
invite-qr-code = Lambar QR ta mahaɗin gayyata
share-invite = Tura gayyata
copy-invite = Kwafi mahaɗi
invite-copied = An kwafi mahaɗin
close-room = Rufe ɗaki
leave-room = Bar ɗaki
ask-close-room = A bar wannan ɗaki?
    .detail = Za ku miƙa wuya, kuma ba za ku iya dawowa wasan ba.
ask-leave-lost-room = A bar wannan ɗaki?
    .detail = Wataƙila abokinku ya rufe shi. Wasan zai koma tarihinku ba a ƙarasa ba, kuma ba za ku iya dawowa gare shi ba.
invitation = Ku zo mu buga { $title } a Millstone, a ɗaki { $code }: { $link }
invitation-nearby = Ku zo mu buga { $title } a Millstone. Ku shiga Wi-Fi ko hotspot ɗina, sannan ku buɗe { $link }
name-friend = Aboki
turn-of-friend = { $named ->
    [true] Lokacin { $name } ne
   *[false] Lokacin abokinku ne
}
verdict-friend-wins = { $named ->
    [true] { $name } ke da nasara
   *[false] Abokinku ya yi nasara
}
connected = An haɗa
reconnecting = Ana sake haɗawa…
sending = Ana aikawa…
friend-detail = { $presence ->
    [awaited] { $side } · ana jira
   *[connected] { $side } · a haɗe
    [away] { $side } · a katse
    [left] { $side } · an fita
}
friend-news = { $named ->
    [true] { $presence ->
        [awaited] Har yanzu ana jiran { $name }.
       *[connected] { $name } na nan.
        [away] Ba a samun { $name } a yanzu.
        [left] { $name } ya/ta fita.
    }
   *[false] { $presence ->
        [awaited] Abokinku bai iso ba tukuna.
       *[connected] Abokinku na nan.
        [away] Abokinku ba ya nan a yanzu.
        [left] Abokinku ya fita.
    }
}
friend-away-nearby = { $named ->
    [true] Ba a samun { $name } a yanzu. Adireshin ɗakin: { $link }
   *[false] Abokinku ba ya nan a yanzu. Adireshin ɗakin: { $link }
}
call-arrived = { $named ->
    [true] { $name } na nan, kuma lokacinku ne.
   *[false] Abokinku na nan, kuma lokacinku ne.
}
call-your-turn = { $named ->
    [true] Lokacinku ne a wasanku da { $name }.
   *[false] Lokacinku ne a wasanku na onlayin.
}
call-moved = Wannan na’ura ta sami sabon adireshi. Wataƙila abokinku na buƙatar sabuwar gayyatar.
call-ended = { $named ->
    [true] Wasanku da { $name } ya ƙare.
   *[false] Wasanku na onlayin ya ƙare.
}
draw-tool = Nemi canjaras
rematch = Sake karawa
accept-undo = Yarda a janye
accept-draw = Karɓi canjaras
accept-rematch = Yarda a sake
decline = A’a
offer-sent = { $offer ->
   *[undo] An nemi janyewa
    [draw] An nemi canjaras
    [rematch] An nemi sake karawa
}
offer-received = { $named ->
    [true] { $offer ->
       *[undo] { $name } na neman janye motsin ƙarshe.
        [draw] { $name } na neman canjaras.
        [rematch] { $name } na neman sake karawa.
    }
   *[false] { $offer ->
       *[undo] Abokinku na neman janye motsinsa na ƙarshe.
        [draw] Abokinku na neman canjaras.
        [rematch] Abokinku na neman sake karawa.
    }
}
offer-declined = { $named ->
    [true] { $offer ->
       *[undo] Ba a sami yardar { $name } kan janyewa ba.
        [draw] Ba a sami yardar { $name } kan canjaras ba.
        [rematch] Ba a sami yardar { $name } kan sake karawa ba.
    }
   *[false] { $offer ->
       *[undo] Abokinku bai yarda a janye ba.
        [draw] Abokinku bai yarda da canjaras ba.
        [rematch] Abokinku bai yarda a sake karawa ba.
    }
}
