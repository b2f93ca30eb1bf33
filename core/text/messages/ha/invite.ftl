## The server’s page behind an invite link

invite-page-title = Aboki na gayyatarku wasa
invite-page-open = Buɗe a Millstone
invite-page-by-hand = Idan babu abin da ya buɗe, ku zaɓi “Wasan onlayin” a manhajar, ku shigar da lambar tare da wannan saba:

## The app’s page behind an invite link

invite-title = { $named ->
    [true] { $name } na gayyatarku
   *[false] Aboki na gayyatarku
}
invite-connect = Haɗa da wannan saba
invite-take-seat = Shiga wasan
invite-open-app = Buɗe a manhaja
invite-side = { $starts ->
    [true] Ku ne { $side }, kuma ku za ku fara.
   *[false] { $named ->
        [true] Ku ne { $side }, kuma { $name } ke farawa.
       *[false] Ku ne { $side }, kuma abokinku ke farawa.
    }
}
invite-under-way = { $count ->
    [one] Za ku karɓi { $side } bayan motsi 1.
   *[other] Za ku karɓi { $side } bayan motsi { $count }.
}
invite-no-clock = Babu agogo.
invite-minutes = { $minutes ->
    [one] Kowane ɓangare na da minti 1 don wasan gaba ɗaya.
   *[other] Kowane ɓangare na da minti { $minutes } don wasan gaba ɗaya.
}
invite-seconds = { $seconds ->
    [one] Kowane ɓangare na da daƙiƙa 1 don wasan gaba ɗaya.
   *[other] Kowane ɓangare na da daƙiƙa { $seconds } don wasan gaba ɗaya.
}
invite-increment = { $seconds ->
    [one] Kowane motsi na ƙara daƙiƙa 1.
   *[other] Kowane motsi na ƙara daƙiƙa { $seconds }.
}
invite-board = { $board ->
   *[standard] Allon na asali ne.
    [diagonal] Allon na da layukan kusurwa.
    [centre] Allon na da gidaje 28, da layukan kusurwa.
}
invite-pairs = Kowane ɓangare na ajiye kukri biyu a motsinsa na farko.
invite-flying = { $flying ->
   *[true] Kukrinku uku na ƙarshe na iya tashi.
    [false] Babu tashi.
}
invite-quiet = Canjaras ne bayan motsi { $limit } ba tare da ci gaba ba.
invite-no-rules = Wannan saba ba ta nuna wasan da dokokinsa sai kun shiga wasan.
invite-ask-again = Ku nemi sabon mahaɗi daga abokinku, ko ku gayyace shi zuwa naku ɗakin.
