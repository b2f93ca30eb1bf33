## The course in how to play well

strategy = Yadda ake ƙwarewa
strategy-detail = Inda za a ajiye, da dalili
strategy-try-it = Gwada
strategy-nearly = Dabarar daidai ce, amma akwai wurin da ya fi dacewa da ita sosai.
strategy-next-idea = Dabara ta gaba

## An idea is its title, what it is, and what its exercises ask

strategy-dara-centre = Kama tsakiya
    .idea = Gidan tsakiya na da maƙwabta huɗu kuma shi ya fi shiga jeruka, amma kusurwa maƙwabta biyu take da su. A wasannin da inji ya yi da kansa, gidajen tsakiya sun fi riba.
    .task = Ku nemo gidan tsakiya mafi muhimmanci.
strategy-dara-block = Ɓata shirinsu
    .idea = ’Ya’ya biyu a layi ɗaya, da na uku a gefen giɓin, za su yi ci da zarar an fara matsawa. Cike wannan giɓi na cikin ajiyewa mafi daraja.
    .task = Baƙi ya shirya jeri. Ku ɓata shi.
strategy-dara-prepare = Shirya jeri
    .idea = Jerin uku ba ya cin komai a lokacin ajiyewa. Gara ku bar giɓi, da ɗa a gefensa wanda zai iya matsawa ciki.
    .task = Ku nemo ajiyewa mafi kyau wadda bayanta matsawa ɗaya za ta haɗa jeri.
strategy-dara-hem = Takura su
    .idea = Gidaje shida kawai ke ragewa babu kowa, don haka ɗa marar mafita ba shi da amfani. Ku ajiye kusa da ’ya’yan abokin karawa masu ƙarancin fili.
    .task = Ku toshe mafita ɗaya ta baƙin ɗan da ke a takure.
strategy-morris-centre = Kama mararraba
    .idea = Kowacce cikin mararraba huɗun na da maƙwabta huɗu, kusurwa kuma biyu. Da wuya a kulle kukrin da ke mararraba, shi ya sa inji ke kama su da wuri.
    .task = Akwai mararrabar da ba a kama ba. Ku nemo ta.
strategy-morris-block = Tarewa da wuri
    .idea = Kafin kowace ajiyewa, ku duba ko akwai baƙaƙen kukri biyu a layin da gidansa na uku babu kowa. Jeri zai sa ku rasa kukri.
    .task = Baƙi na barazanar haɗa jeri. Ku hana shi.
strategy-morris-fork = Yi harshen damo
    .idea = Barazana ɗaya na da sauƙin tarewa. Inda layukanku biyu suka haɗu, kukri ɗaya na yin barazana biyu, wato harshen damo, kuma ɗaya kawai Baƙi zai iya tarewa.
    .task = Ku yi barazana biyu da kukri ɗaya.
strategy-morris-stop-fork = Hango harshen damonsu
    .idea = Da zarar Baƙi ya sami barazana biyu, an makara. Ku nemi gidan da ke kan layuka biyu da kowanne ke da baƙin kukri, ku riga shi kamawa.
    .task = Baƙi na shirya harshen damo. Ku kama gidan.
strategy-morris-hem = Takura su
    .idea = Ɓangaren da ya kasa motsi ya faɗi, mai ƙarancin fili kuma ba zai daɗe ba sai ya saki wani abu. Ku ajiye kusa da baƙaƙen kukri masu ƙarancin mafita.
    .task = Ku toshe mafita ɗaya ta baƙin kukrin da ke a takure.
