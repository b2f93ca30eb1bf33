## A message is a heading, and its attributes are the paragraphs below it

help = Taimako
board-and-rules = Allo da dokoki
help-dara = Yadda ake wasa
    .place = Kowa na ajiye ’ya’yansa { $count }, bi da bi. Ba a ci tukuna, kuma sam ba a yarda a jera huɗu ba.
    .slide = Sannan, bi da bi, kowa na matsar da ɗa zuwa gida na kusa, a kwance ko a tsaye.
    .capture = { $protects ->
       *[false] In kun matsar da ɗa ya haɗa jerin uku, za ku ci duk ɗan abokin karawa da kuka so. In kun bar masa biyu, kun yi nasara.
        [true] In kun matsar da ɗa ya haɗa jerin uku, za ku ci ɗan abokin karawa da ba ya cikin irin wannan jeri. In kun bar masa biyu, kun yi nasara.
    }
help-morris = Yadda ake wasa
    .place = { $mixed ->
       *[false] Kowa na ajiye kukrinsa { $count } bi da bi, sannan ya riƙa matsar da ɗaya a kan layi zuwa gida na kusa.
        [true] Kuna da kukri { $count }. A kowane motsi, ku taɓa gidan da babu kowa don ajiye ɗaya, ko ku zaɓi ɗaya a allo ku matsar da shi a kan layi zuwa gida na kusa.
    }
    .capture = Naku uku a kan layi ɗaya da aka zana su ne jeri. Duk lokacin da kuka haɗa jeri, ku ci kukrin abokin karawa.
    .win = Kun yi nasara idan kukrin abokin karawa suka rage biyu, ko ya kasa motsi.
help-touch = Da yatsa
    .move = { $game ->
       *[dara] Ku taɓa ɗa sannan inda zai je, ko ku ja shi zuwa can. Waɗanda za su iya motsi suna haske kalar zinariya.
        [morris] Ku taɓa kukri sannan inda zai je, ko ku ja shi zuwa can. Waɗanda za su iya motsi suna haske kalar zinariya.
    }
    .release = Babu abin da zai faru sai kun ɗaga yatsa, don haka in kun canja ra’ayi ku ja yatsan har ya fita daga allon.
    .queue = In akwai agogo, ko a onlayin, kuna iya tanadar motsinku na gaba yayin da abokin karawa ke tunani. Za a buga shi in har doka ta yarda a lokacin.
    .capture = { $game ->
       *[dara] Bayan kun haɗa jeri, ku taɓa ɗaya daga cikin ’ya’ya masu alama. “Soke” ko “Janye” na fasa motsin da ba a ƙarasa ba.
        [morris] Bayan kun haɗa jeri, ku taɓa ɗaya daga cikin kukri masu alama. “Soke” ko “Janye” na fasa motsin da ba a ƙarasa ba.
    }
help-marks = Alamomin allo
    .movable = Haske kalar zinariya: wannan zai iya motsi.
    .selected = Zoben zinariya: an ɗauki wannan. Ɗigon zinariya na nuna inda zai iya zuwa.
    .latest = Shuɗi: motsin ƙarshe. Jar alamar X na nuna abin da ya ci.
    .capturing = Sandar zinariya: ukun da suka jeru suka yi ci.
    .target = Jar alamar hari: kuna iya cin wannan.
    .banned = Jar alamar hani: an hana wanda ya bar gidan dawowa nan take.
    .hint = Koriyar kibiya ko koren zobe: shawara, ko motsin da ya fi.
    .look = Fararen kusurwoyi: ku dubi nan.
    .own = Farin kewaye: jerinku da koci ke magana a kai.
    .threat = Jan kewaye mai ɗigo-ɗigo, jan alwatika ko jar kibiya: barazanar abokin karawa.
    .queued = Da’ira mai kalar zinariya dishi-dishi: motsin da kuka tanada.
help-keys = Da madannai
    .focus = Kibiyoyi da Tab na matsar da zaɓi. Enter ko Space na amfani da shi, Escape kuma na sokewa.
    .letters = H na neman shawara, P na buga ta. S na wucewa. U, Ctrl+Z ko Cmd+Z na janyewa.
    .stepping = A bita ko nazari, kibiyoyin Hagu da Dama na bin motsi ɗaya bayan ɗaya, sai dai in zaɓin yana kan allo.
help-dara-tips = Dabaru
    .neighbours = Ku ƙirga mafitar kowane ɗa. Ɗa mai gidaje uku da babu kowa a gefensa na da dabaru uku; wanda ba shi da ko ɗaya sai dai fata.
    .trapped = Kada ku killace ɗa a bayan jerinsa. Idan kowace matsawa za ta jera huɗu, ba zai iya motsi ba sam.
    .connector = { $protects ->
       *[false] Ku ci ginshiƙin: ɗan da duk jerukan abokin karawa na gaba suka dogara da shi. Hakan ya fi cin ɗa daga jerin da ya riga ya yi ci.
        [true] Ku kai hari idan jeri ya buɗe. ’Ya’yansa na da kariya ne kawai muddin su ukun suna tare, haka ma naku.
    }
    .ban = { $back ->
       *[banned] Ku yi amfani da hanin komawa. Ɗan da ya bar jeri yanzu ba zai iya komawa nan take ba, don haka kuna da motsi ɗaya na cike giɓin.
        [allowed] Ku riƙe jerin da za ku iya buɗewa ku haɗa. Ɗan da ke fita yana komawa na yin ci a duk motsi biyu, sai in an cike giɓin.
    }
help-morris-tips = Dabaru
    .crossings = A lokacin ajiyewa, ku kama gidajen da suka fi yawan maƙwabta. Sau da yawa filin da ake rasawa wajen haɗa jeri da wuri ya fi ribarsa.
    .double = Ku yi barazana biyu da kukri ɗaya. Ɗaya kawai za a iya tarewa.
    .running = { $back ->
       *[allowed] Ku shirya jeri biyu kusa da juna. Kukrin da ke kai-komo tsakaninsu na yin ci a kowane motsi.
        [mills] Ku shirya jeri biyu da kowanne ke buɗewa shi kaɗai. Ba a yarda kukri ɗaya ya riƙa kai-komo tsakanin jeri biyu yana ci a kowane motsi ba.
    }
    .flying = Inda aka yarda da tashi, ku shirya jeri biyu kafin ku bar abokin karawa da uku.
rules-counters = Wannan wasa
    .quiet = Motsi ba tare da ajiyewa ko ci ba: { $quiet } cikin { $limit }.
    .seen = Yawan aukuwar wannan matsayi: { $seen } cikin 3.
rules-last-slide = Matsawar { $side } ta ƙarshe daga { $from } zuwa { $to } ce, kuma ba a yarda ya mayar da ɗan nan take ba.
rules-last-capture = { $side } ya yi ci da motsi daga { $from } zuwa { $to }, kuma ba a yarda ya mayar da kukrin nan take ba.
rules-no-last-slide = Babu ɗan da aka hana { $side } mayarwa inda ya baro.
rules-seed = Lambar ƙuri’ar wasa: { $seed }.
rules-dara = { $title }
    .board = Gidaje talatin ne, kuma kowa na da ’ya’ya { $count }. A kwance ko a tsaye kawai ake jeri.
    .four = Ba a yarda wata ajiyewa ko matsawa ta jera ’ya’yanku huɗu ko fiye daf da juna ba.
    .place = A lokacin ajiyewa, an yarda da jerin uku amma ba ya cin komai. Ana fara matsawa idan na hannun kowa sun ƙare.
    .slide = Ɗa na matsawa taku ɗaya zuwa gidan da babu kowa. Ba ya tsalle, ba ya tashi.
    .return = { $back ->
       *[banned] Ba a yarda ku mayar da ɗan da kuka matsar na ƙarshe inda ya baro ba. Hanin na nan har sai kun sake matsawa, ko da kun wuce, kuma yana ƙarewa idan aka ci wannan ɗa.
        [allowed] An yarda a koma inda aka baro nan take.
    }
    .capture = { $protects ->
       *[false] Idan ɗan da ya matsa ya shiga jerin uku, dole ku ci ɗan abokin karawa ɗaya: kowanne, ko da yana cikin jeri. Ko an haɗa jeri biyu lokaci guda, ɗaya kawai ake ci.
        [true] Idan ɗan da ya matsa ya shiga jerin uku, dole ku ci ɗan abokin karawa ɗaya da ba ya cikin jerin uku, ko kowanne in duk suna ciki. Ko an haɗa jeri biyu lokaci guda, ɗaya kawai ake ci.
    }
    .pass = Ba a wucewa sai in babu motsin da doka ta yarda da shi. Kuna kuma wucewa idan na hannunku sun ƙare amma na ɗayan ba su ƙare ba.
rules-dara-endings = Yadda wasa ke ƙarewa
    .win = Kun yi nasara idan ’ya’yan abokin karawa suka rage biyu. Rashin hanyar motsi ba faɗuwa ba ce.
    .draw = { $back ->
       *[banned] Canjaras ne idan an wuce sau biyu a jere, ko matsayi ɗaya ya auku a karo na uku (da hani iri ɗaya), ko bayan motsi { $limit } na matsawa ba tare da ci ba. Ana ƙirga motsin ɓangarorin biyu, har da wucewa.
        [allowed] Canjaras ne idan an wuce sau biyu a jere, ko matsayi ɗaya ya auku a karo na uku, ko bayan motsi { $limit } na matsawa ba tare da ci ba. Ana ƙirga motsin ɓangarorin biyu, har da wucewa.
    }
rules-dara-elsewhere = A wasu wurare
    .other = Ana yin Dara ta hanyoyi da yawa. A wasu wurare ba a cin ’ya’yan da ke jerin uku, a wasu kuma ƙawanya na ba da nasara. Ku amince kan dokoki kafin ku yi wasa a wani wuri.
rules-morris = { $title }
    .board = { $board ->
       *[standard] Murabba’i uku da aka haɗa ta gefunansu: gidaje 24 da jeri 16.
        [diagonal] Murabba’i uku da aka haɗa ta gefunansu da kusurwoyinsu: gidaje 24 da jeri 20. Ana matsawa a layukan kusurwa, kuma suna yin jeri.
        [centre] Murabba’i uku, da layukan kusurwa da suka zarce zuwa ƙaramin murabba’i a tsakiya: gidaje 28 da jeri 24. Duk gidaje uku masu bin juna a layin kusurwa jeri ne, kuma an yarda a jera huɗu. Ana matsawa a gefunan ƙaramin murabba’in, amma ba sa yin jeri.
    }
    .place = { $pairs ->
        [true] Fari ne ke farawa, kuma kowane ɓangare na ajiye kukri { $count }: biyu a motsinsa na farko, sauran ɗaya bayan ɗaya.
       *[false] Fari ne ke farawa, kuma kowane ɓangare na ajiye kukri { $count }, ɗaya bayan ɗaya.
    }
    .slide = { $mixed ->
       *[false] Sannan kukri na matsawa a kan layi zuwa gida na kusa da babu kowa.
        [true] A kowane motsi, maimakon ajiyewa kuna iya matsar da kukri a kan layi zuwa gida na kusa da babu kowa, ko da akwai saura a hannu.
    }
    .return = { $back ->
       *[allowed] An yarda a koma inda aka baro nan take.
        [mills] Ba a yarda kukrin da ya motsa ya yi ci ya koma inda ya baro a motsinku na gaba ba, idan har yana cikin jeri kuma komawar za ta haɗa wani jeri. An yarda da duk wata komawa ban da wannan. Har sai kun sake motsi, wannan ci na cikin matsayin idan ana ƙirga maimaici.
    }
    .fly = { $flying ->
       *[true] Idan kukri uku cif suka rage muku, kuma babu a hannu, kuna iya zuwa kowane gidan da babu kowa.
        [false] Babu tashi: ko kukri uku ne suka rage, matsawa suke yi kamar kullum.
    }
    .capture = In kun haɗa jeri, za ku ci kukrin abokin karawa ɗaya da ba ya cikin jeri, ko kowanne in duk suna ciki. Jerin da aka buɗe aka sake haɗawa na sake yin ci. Ko an haɗa jeri biyu lokaci guda, ɗaya kawai ake ci.
rules-morris-endings = Yadda wasa ke ƙarewa
    .win = Kun yi nasara idan kukrin abokin karawa suka rage biyu, ko lokacinsa ya zo ya kasa motsi.
    .draw = { $mixed ->
       *[false] Canjaras ne idan matsayi ɗaya ya auku a karo na uku, ko bayan motsi { $limit } ba tare da ajiyewa ko ci ba. Ana ƙirga motsin ɓangarorin biyu.
        [true] Canjaras ne idan matsayi ɗaya ya auku a karo na uku, ko bayan motsi { $limit } ba tare da ajiyewa ko ci ba. Ana ƙirga motsin ɓangarorin biyu, har da matsawar da aka yi da sauran kukri a hannu.
    }
rules-quiet-at-three = Da zarar kowane ɓangare ya rage da kukri uku, motsi { $limit } ba tare da ci ba canjaras ne.
rules-full-board = { $draws ->
    [true] Idan ajiyewa ta cika allo, canjaras ne.
   *[false] Idan ajiyewa ta cika allo, Fari ba zai iya motsi ba, don haka ya faɗi.
}
rules-named-elsewhere = A wasu wurare
    .other = Dokokin { $title } sun bambanta daga wuri zuwa wuri, kuma wannan hanya ɗaya ce kawai. Ku amince kan dokoki kafin ku yi wasa a wani wuri.
rules-both = Ƙarin bayani
    .order = Idan nasara da canjaras sun zo a motsi ɗaya, nasarar ake ɗauka. Canjaras na tabbata ba sai an nema ba: na wucewa da farko, sai na maimaici, sai na rashin ci gaba.
    .first = Wajen ƙirga maimaici, matsayin da ya biyo bayan ajiyewar ƙarshe, ko bayan ci, shi ne karo na farko.
    .clock = In akwai agogo, wanda lokacinsa ya ƙare ya faɗi. Ɓangare na iya miƙa wuya, kuma ’yan wasa biyu na iya amincewa da canjaras.
