## What a reviewed turn does

fact-closes-line = { $game ->
   *[dara] Wannan motsi ya haɗa jeri a { $arrivals }.
    [morris] Wannan motsi ya haɗa jeri a { $arrivals }.
}
fact-blocks-line = { $game ->
   *[dara] Wannan motsi ya tare jeri a { $arrivals }.
    [morris] Wannan motsi ya tare jeri a { $arrivals }.
}
fact-opens-mill = { $game ->
   *[dara] Wannan motsi ya buɗe jeri, don a sake haɗa shi a { $gaps }.
    [morris] Wannan motsi ya buɗe jeri, don a sake haɗa shi a { $gaps }.
}
fact-threatens = { $game ->
   *[dara] Wannan motsi ya yi barazanar haɗa jeri a { $gaps }.
    [morris] Wannan motsi ya yi barazanar haɗa jeri a { $gaps }.
}
fact-double-threat = Wannan motsi ya yi barazana biyu, a { $gaps }.
fact-running-mill = { $game ->
   *[dara] Wannan motsi ya shirya jerin kai-komo a { $points }: ɗa ɗaya zai haɗa jeri a zuwa da dawowa.
    [morris] Wannan motsi ya shirya jerin kai-komo a { $points }: kukri ɗaya zai haɗa jeri a zuwa da dawowa.
}
fact-traps-stone = { $count ->
    [one] { $game ->
       *[dara] Wannan motsi ya kulle ɗan da ke { $points }.
        [morris] Wannan motsi ya kulle kukrin da ke { $points }.
    }
   *[other] { $game ->
       *[dara] Wannan motsi ya kulle ’ya’yan da ke { $points }.
        [morris] Wannan motsi ya kulle kukrin da ke { $points }.
    }
}
fact-allows-capture = { $game ->
   *[dara] Wannan motsi ya bar wa ɗaya ɓangaren damar haɗa jeri a { $gaps }.
    [morris] Wannan motsi ya bar wa ɗaya ɓangaren damar haɗa jeri a { $gaps }.
}
fact-breaks-threat = Cin da wannan motsi ya yi ya kawar da barazana: ku dubi { $points }.
fact-prepares-line = Wannan motsi ya shirya jeri a { $gaps } don lokacin da za a fara matsawa.

## Why a marked turn is bad

flaw-allows-win = { $turns ->
    [one] { $turn } ya ba { $other } damar yin nasara nan take.
   *[other] { $turn } ya ba { $other } damar tabbatar da nasara cikin motsi { $turns }.
}
flaw-misses-win = { $turns ->
    [one] { $turn } ya ɓarar da damar yin nasara nan take.
   *[other] { $turn } ya ɓarar da tabbatacciyar nasara cikin motsi { $turns }.
}
flaw-allows-draw = { $turn } amincewa da canjaras ne.
turning-lost-won-game = Wannan ya mayar da nasara ta zama faɗuwa.
turning-gave-up-win = Kafin wannan motsi, jadawalin ƙarshen wasa ya nuna nasara.
turning-gave-up-draw = Kafin wannan motsi, ana iya tsira da canjaras.
flaw-allows-capture = { $game ->
   *[dara] { $turn } ya ba { $other } damar haɗa jeri a { $gaps }, ya ci ɗa.
    [morris] { $turn } ya ba { $other } damar haɗa jeri a { $gaps }, ya ci kukri.
}
flaw-misses-capture = { $game ->
   *[dara] { $turn } ya ɓarar da damar haɗa jeri a { $points } da cin ɗa.
    [morris] { $turn } ya ɓarar da damar haɗa jeri a { $points } da cin kukri.
}
flaw-allows-fork = { $turn } ya ba da damar harshen damo a { $arrivals }: { $other } zai yi barazana a { $gaps }, kuma { $side } ba zai iya hana cin ba.
flaw-loses-stone = { $game ->
   *[dara] { $turn } zai sa a rasa ɗa: a wasan da zai biyo baya, { $other } zai haɗa jeri a { $points }.
    [morris] { $turn } zai sa a rasa kukri: a wasan da zai biyo baya, { $other } zai haɗa jeri a { $points }.
}
