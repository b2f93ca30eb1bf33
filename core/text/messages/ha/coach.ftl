## The coach says one sentence, and the board marks what it is about

deed-closes-line = { $by ->
   *[player] { $game ->
       *[dara] Kun haɗa jeri mai alama.
        [morris] Kun haɗa jeri mai alama.
    }
    [opponent] { $game ->
       *[dara] Abokin karawa ya haɗa jeri mai alama.
        [morris] Abokin karawa ya haɗa jeri mai alama.
    }
    [hint] { $game ->
       *[dara] Wannan zai haɗa jeri mai alama.
        [morris] Wannan zai haɗa jeri mai alama.
    }
}
deed-blocks-line = { $by ->
   *[player] { $game ->
       *[dara] Kun tare jeri mai alama.
        [morris] Kun tare jeri mai alama.
    }
    [opponent] { $game ->
       *[dara] Abokin karawa ya tare jeri mai alama.
        [morris] Abokin karawa ya tare jeri mai alama.
    }
    [hint] { $game ->
       *[dara] Wannan zai tare jeri mai alama.
        [morris] Wannan zai tare jeri mai alama.
    }
}
deed-opens-mill = { $by ->
   *[player] { $game ->
       *[dara] Kun buɗe jeri mai alama, don ku sake haɗa shi.
        [morris] Kun buɗe jeri mai alama, don ku sake haɗa shi.
    }
    [opponent] { $game ->
       *[dara] Abokin karawa ya buɗe jeri mai alama, don ya sake haɗa shi.
        [morris] Abokin karawa ya buɗe jeri mai alama, don ya sake haɗa shi.
    }
    [hint] { $game ->
       *[dara] Wannan zai buɗe jeri mai alama, don a sake haɗa shi.
        [morris] Wannan zai buɗe jeri mai alama, don a sake haɗa shi.
    }
}
deed-threatens = { $by ->
   *[player] { $game ->
       *[dara] Kun yi barazanar haɗa jeri mai alama.
        [morris] Kun yi barazanar haɗa jeri mai alama.
    }
    [opponent] { $game ->
       *[dara] Abokin karawa ya yi barazanar haɗa jeri mai alama.
        [morris] Abokin karawa ya yi barazanar haɗa jeri mai alama.
    }
    [hint] { $game ->
       *[dara] Wannan na barazanar haɗa jeri mai alama.
        [morris] Wannan na barazanar haɗa jeri mai alama.
    }
}
deed-double-threat = { $by ->
   *[player] { $game ->
       *[dara] Kun yi barazana biyu, a jerukan da ke da alama.
        [morris] Kun yi barazana biyu, a jerukan da ke da alama.
    }
    [opponent] { $game ->
       *[dara] Abokin karawa ya yi barazana biyu, a jerukan da ke da alama.
        [morris] Abokin karawa ya yi barazana biyu, a jerukan da ke da alama.
    }
    [hint] { $game ->
       *[dara] Wannan zai yi barazana biyu, a jerukan da ke da alama.
        [morris] Wannan zai yi barazana biyu, a jerukan da ke da alama.
    }
}
deed-running-mill = { $by ->
   *[player] { $game ->
       *[dara] Kun shirya ɗan da zai riƙa kai-komo tsakanin jeruka masu alama.
        [morris] Kun shirya kukrin da zai riƙa kai-komo tsakanin jeruka masu alama.
    }
    [opponent] { $game ->
       *[dara] Abokin karawa ya shirya ɗan da zai riƙa kai-komo tsakanin jeruka masu alama.
        [morris] Abokin karawa ya shirya kukrin da zai riƙa kai-komo tsakanin jeruka masu alama.
    }
    [hint] { $game ->
       *[dara] Wannan zai shirya ɗan da zai riƙa kai-komo tsakanin jeruka masu alama.
        [morris] Wannan zai shirya kukrin da zai riƙa kai-komo tsakanin jeruka masu alama.
    }
}
deed-traps-stone = { $by ->
   *[player] { $game ->
       *[dara] Kun hana kowane ɗa mai alama matsawa.
        [morris] Kun hana kowane kukri mai alama matsawa.
    }
    [opponent] { $game ->
       *[dara] Abokin karawa ya hana kowane ɗa mai alama matsawa.
        [morris] Abokin karawa ya hana kowane kukri mai alama matsawa.
    }
    [hint] { $game ->
       *[dara] Wannan zai hana kowane ɗa mai alama matsawa.
        [morris] Wannan zai hana kowane kukri mai alama matsawa.
    }
}
deed-breaks-threat = { $by ->
   *[player] { $game ->
       *[dara] Cin da kuka yi ya kawar da barazanar jeri mai alama.
        [morris] Cin da kuka yi ya kawar da barazanar jeri mai alama.
    }
    [opponent] { $game ->
       *[dara] Cin da abokin karawa ya yi ya kawar da barazanar jeri mai alama.
        [morris] Cin da abokin karawa ya yi ya kawar da barazanar jeri mai alama.
    }
    [hint] { $game ->
       *[dara] Wannan cin zai kawar da barazanar jeri mai alama.
        [morris] Wannan cin zai kawar da barazanar jeri mai alama.
    }
}
deed-prepares-line = { $by ->
   *[player] Kun shirya jeri mai alama don lokacin da za a fara matsawa.
    [opponent] Abokin karawa ya shirya jeri mai alama don lokacin da za a fara matsawa.
    [hint] Wannan zai shirya jeri mai alama don lokacin da za a fara matsawa.
}

## What to do now

counsel-win = { $turns ->
    [one] Za ku iya yin nasara da wannan motsi: ku dubi alamar.
   *[other] Za ku iya tabbatar da nasara cikin motsi { $turns }, in kun fara daga alamar.
}
counsel-resist = { $turns ->
    [one] Abokin karawa zai iya tabbatar da nasara a motsi na gaba, amma wataƙila ba zai gani ba.
   *[other] Abokin karawa zai iya tabbatar da nasara cikin motsi { $turns }, don haka ku wahalar da shi iya ƙarfinku.
}
counsel-capture = { $game ->
   *[dara] Za ku iya haɗa jeri mai alama, ku ci ɗa.
    [morris] Za ku iya haɗa jeri mai alama, ku ci kukri.
}
counsel-defend = { $count ->
    [one] { $game ->
       *[dara] Abokin karawa na barazanar haɗa jeri mai alama: ku hana shi.
        [morris] Abokin karawa na barazanar haɗa jeri mai alama: ku hana shi.
    }
   *[other] { $game ->
       *[dara] Abokin karawa na barazanar haɗa jeruka masu alama, kuma motsi ɗaya zai iya hana su duka.
        [morris] Abokin karawa na barazanar haɗa jeruka masu alama, kuma motsi ɗaya zai iya hana su duka.
    }
}
counsel-brace = { $count ->
    [one] Ba za ku iya hana abokin karawa ci ba, a nan ko a wani wuri, don haka ku yi naku shirin.
   *[other] { $game ->
       *[dara] Ba za ku iya hana duk jeruka masu alama ba, don haka ku zaɓi wanda kuka gwammace ku bari.
        [morris] Ba za ku iya hana duk jeruka masu alama ba, don haka ku zaɓi wanda kuka gwammace ku bari.
    }
}
counsel-counter = Abokin karawa na barazanar ci a wurin alamomin, amma kuna da motsin da ya fi tarewa amfani.
counsel-wait = { $game ->
   *[dara] Za ku iya haɗa jeri mai alama yanzu, amma akwai motsin da ya fi dacewa ku fara yi.
    [morris] Za ku iya haɗa jeri mai alama yanzu, amma akwai motsin da ya fi dacewa ku fara yi.
}
counsel-fork = Za ku iya yin harshen damo: ku nemi barazana biyu da martani ɗaya ba zai hana ba.
counsel-mind-fork = { $count ->
    [one] { $game ->
       *[dara] Abokin karawa zai iya yin harshen damo a gida mai alama, wato barazana biyu lokaci guda.
        [morris] Abokin karawa zai iya yin harshen damo a gida mai alama, wato barazana biyu lokaci guda.
    }
   *[other] { $game ->
       *[dara] Abokin karawa zai iya yin harshen damo a kowane gida mai alama, wato barazana biyu lokaci guda.
        [morris] Abokin karawa zai iya yin harshen damo a kowane gida mai alama, wato barazana biyu lokaci guda.
    }
}
counsel-spoil = Abokin karawa ya shirya jeri mai alama, don haka ku cike giɓinsa kafin a fara matsawa.
counsel-make-room = { $count ->
    [one] { $game ->
       *[dara] Kuna da ƙarancin fili: ɗa mai alama ba zai iya motsi ba.
        [morris] Kuna da ƙarancin fili: kukri mai alama ba zai iya motsi ba.
    }
   *[other] { $game ->
       *[dara] Kuna da ƙarancin fili: ’ya’ya masu alama ba za su iya motsi ba.
        [morris] Kuna da ƙarancin fili: kukri masu alama ba za su iya motsi ba.
    }
}
counsel-centre = { $count ->
    [one] { $game ->
       *[dara] Ku kama gidan tsakiya da ya rage, mai maƙwabta huɗu.
        [morris] Ku kama mararrabar da ta rage, mai maƙwabta huɗu.
    }
   *[other] { $game ->
       *[dara] Ku kama ɗaya daga cikin gidajen tsakiya masu alama: kowanne na da maƙwabta huɗu.
        [morris] Ku kama ɗaya daga cikin mararraba masu alama: kowacce na da maƙwabta huɗu.
    }
}
counsel-seek = { $merit ->
   *[forks] Ku nemi ajiyewar da za ta yi barazana biyu.
    [blocks] { $game ->
       *[dara] Ku nemi ajiyewar da za ta tare jeri.
        [morris] Ku nemi ajiyewar da za ta tare jeri.
    }
    [stops-fork] Ku nemi ajiyewar da za ta hana abokin karawa harshen damo.
    [splits-pair] { $game ->
       *[dara] Ku nemi ’ya’yan abokin karawa biyu a layi ɗaya, ku kama gida na ukun.
        [morris] Ku nemi kukrin abokin karawa biyu a layi ɗaya, ku kama gida na ukun.
    }
    [central] { $game ->
       *[dara] Ku nemi gidan tsakiya.
        [morris] Ku nemi mararraba.
    }
    [prepares-line] { $game ->
       *[dara] Ku ajiye yadda matsawa ɗaya za ta haɗa muku jeri.
        [morris] Ku nemi ajiyewar da za ta yi barazanar haɗa jeri.
    }
    [hems-in] { $game ->
       *[dara] Ku nemi ajiyewar da za ta toshe mafitar ɗan abokin karawa da ke a takure.
        [morris] Ku nemi ajiyewar da za ta toshe mafitar kukrin abokin karawa da ke a takure.
    }
    [keeps-room] { $game ->
       *[dara] Ku ajiye inda ɗanku zai sami mafita biyu ko fiye.
        [morris] Ku ajiye inda kukrinku zai sami mafita biyu ko fiye.
    }
}
counsel-calm-placing = { $game ->
   *[dara] Babu sananniyar ƙa’ida a nan, don haka ku yi tunanin inda ’ya’yanku za su matsa nan gaba.
    [morris] Babu sananniyar ƙa’ida a nan, don haka ku yi tunanin inda kukrinku za su matsa nan gaba.
}
counsel-calm = { $game ->
   *[dara] Babu abin gaggawa, don haka ku tattara ’ya’yanku wuri guda, ku bar musu filin motsi.
    [morris] Babu abin gaggawa, don haka ku tattara kukrinku wuri guda, ku bar musu filin motsi.
}

## What is wrong with the player’s turn

coach-objects = Koci na da magana
coach-take-back = Janye motsin
coach-play-on = Ci gaba
objection-allows-win = Hakan zai ba abokin karawa damar tabbatar da nasara, in ya fara da martanin da aka nuna.
objection-misses-win = Kun sami damar tabbatar da nasara, amma wannan motsi ya kauce mata.
objection-allows-draw = Hakan amincewa da canjaras ne, alhali kuna da abin da ya fi.
objection-allows-capture = { $game ->
   *[dara] Hakan zai ba abokin karawa damar haɗa jeri mai alama, ya ci ɗa.
    [morris] Hakan zai ba abokin karawa damar haɗa jeri mai alama, ya ci kukri.
}
objection-misses-capture = { $game ->
   *[dara] Kun sami damar haɗa jeri a wurin alamar ku ci ɗa, amma kuka bari.
    [morris] Kun sami damar haɗa jeri a wurin alamar ku ci kukri, amma kuka bari.
}
objection-allows-fork = { $game ->
   *[dara] Hakan zai ba da damar harshen damo: martanin da aka nuna zai yi barazanar haɗa jeruka masu alama lokaci guda.
    [morris] Hakan zai ba da damar harshen damo: martanin da aka nuna zai yi barazanar haɗa jeruka masu alama lokaci guda.
}
objection-loses-stone = { $game ->
   *[dara] Da alama hakan zai sa ku rasa ɗa, saboda jerin da za a haɗa a wurin alamar.
    [morris] Da alama hakan zai sa ku rasa kukri, saboda jerin da za a haɗa a wurin alamar.
}
objection-corner = Kusurwa maƙwabta biyu kawai take da su, don haka gidan tsakiya mai alama ya fi daraja.
objection-neglects = { $merit ->
   *[forks] { $game ->
       *[dara] Kun rasa damar harshen damo a jeruka masu alama.
        [morris] Kun rasa damar harshen damo a jeruka masu alama.
    }
    [blocks] { $game ->
       *[dara] Kamata ya yi ku tare jeri mai alama.
        [morris] Kamata ya yi ku tare jeri mai alama.
    }
    [stops-fork] { $game ->
       *[dara] Kamata ya yi ku kama gida mai alama, domin abokin karawa zai iya yin harshen damo a can.
        [morris] Kamata ya yi ku kama gida mai alama, domin abokin karawa zai iya yin harshen damo a can.
    }
    [splits-pair] Kamata ya yi ku ɓata shirin ’ya’ya biyu masu alama.
    [central] { $game ->
       *[dara] Kamata ya yi ku kama gidan tsakiya mai alama.
        [morris] Kamata ya yi ku kama mararraba mai alama.
    }
    [prepares-line] { $game ->
       *[dara] Kamata ya yi ku shirya jeri mai alama.
        [morris] Kamata ya yi ku yi barazanar haɗa jeri mai alama.
    }
    [hems-in] { $game ->
       *[dara] Kamata ya yi ku toshe wa ɗa mai alama mafita ɗaya.
        [morris] Kamata ya yi ku toshe wa kukri mai alama mafita ɗaya.
    }
    [keeps-room] { $game ->
       *[dara] Kamata ya yi ku ajiye tsakanin gidaje masu alama, inda akwai filin motsi.
        [morris] Kamata ya yi ku ajiye tsakanin gidaje masu alama, inda akwai filin motsi.
    }
}
objection-weak = Hakan na raunana matsayinku, kuma abokin karawa na da martani mai ƙarfi da aka nuna.
objection-plain = Hakan na raunana matsayinku: kuna da motsin da ya fi shi nesa ba kusa ba.

## Why a turn is good

reason-wins = { $turns ->
    [one] Zai kawo nasara nan take.
   *[other] Zai tabbatar da nasara cikin motsi { $turns }.
}
reason-resists = In abokin karawa bai yi kuskure ba, babu motsin da zai tsira a nan, amma wannan ne zai fi jinkirta faɗuwa.
reason-only-turn = Shi kaɗai ne motsin da doka ta yarda da shi.
reason-merit = { $merit ->
   *[forks] { $game ->
       *[dara] Wannan harshen damo ne: yana barazanar haɗa jeruka masu alama, kuma babu martanin da zai hana su duka.
        [morris] Wannan harshen damo ne: yana barazanar haɗa jeruka masu alama, kuma babu martanin da zai hana su duka.
    }
    [blocks] { $game ->
       *[dara] Wannan zai tare jeri mai alama kafin abokin karawa ya haɗa shi.
        [morris] Wannan zai tare jeri mai alama kafin abokin karawa ya haɗa shi.
    }
    [stops-fork] { $game ->
       *[dara] Wannan zai kama gidan da abokin karawa zai iya yin harshen damo a cikinsa.
        [morris] Wannan zai kama gidan da abokin karawa zai iya yin harshen damo a cikinsa.
    }
    [splits-pair] Wannan zai ɓata shirin ’ya’yan abokin karawa biyu da ke jeri mai alama.
    [central] { $game ->
       *[dara] Gidan tsakiya na da maƙwabta huɗu, don haka da wuya a kulle ɗa a can.
        [morris] Mararraba na da maƙwabta huɗu, don haka da wuya a kulle kukri a can.
    }
    [prepares-line] { $game ->
       *[dara] Wannan zai shirya jeri mai alama: matsawa ɗaya za ta haɗa shi.
        [morris] Wannan na barazanar haɗa jeri mai alama, don haka dole abokin karawa ya kula da shi.
    }
    [hems-in] { $game ->
       *[dara] Wannan zai bar kowane ɗan abokin karawa mai alama da mafita ɗaya ko babu.
        [morris] Wannan zai bar kowane kukrin abokin karawa mai alama da mafita ɗaya ko babu.
    }
    [keeps-room] { $game ->
       *[dara] Wannan zai bar filin motsi: gidaje masu alama da ke gefensa babu kowa.
        [morris] Wannan zai bar filin motsi: gidaje masu alama da ke gefensa babu kowa.
    }
}
reason-searched = Babu sananniyar ƙa’idar da ta bayyana wannan: inji ne ya gamsu da inda zai kai.
