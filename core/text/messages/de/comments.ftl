## What a reviewed turn does

fact-closes-line = { $game ->
   *[dara] Dieser Zug schloss eine Reihe auf { $arrivals }.
    [morris] Dieser Zug schloss eine Mühle auf { $arrivals }.
}
fact-blocks-line = { $game ->
   *[dara] Dieser Zug blockierte eine Reihe auf { $arrivals }.
    [morris] Dieser Zug blockierte eine Mühle auf { $arrivals }.
}
fact-opens-mill = { $game ->
   *[dara] Dieser Zug öffnete eine Reihe, um sie auf { $gaps } wieder zu schließen.
    [morris] Dieser Zug öffnete eine Mühle, um sie auf { $gaps } wieder zu schließen.
}
fact-threatens = { $game ->
   *[dara] Dieser Zug drohte, auf { $gaps } eine Reihe zu schließen.
    [morris] Dieser Zug drohte, auf { $gaps } eine Mühle zu schließen.
}
fact-double-threat = Dieser Zug schuf eine Doppeldrohung auf { $gaps }.
fact-running-mill = { $game ->
   *[dara] Dieser Zug baute eine Zwickmühle auf { $points }: Ein Stein schließt mit jedem Hin und Her eine Reihe.
    [morris] Dieser Zug baute eine Zwickmühle auf { $points }: Ein Stein schließt mit jedem Hin und Her eine Mühle.
}
fact-traps-stone = { $count ->
    [one] { $game ->
       *[dara] Dieser Zug sperrte den Stein auf { $points } ein.
        [morris] Dieser Zug sperrte den Stein auf { $points } ein.
    }
   *[other] { $game ->
       *[dara] Dieser Zug sperrte die Steine auf { $points } ein.
        [morris] Dieser Zug sperrte die Steine auf { $points } ein.
    }
}
fact-allows-capture = { $game ->
   *[dara] Dieser Zug erlaubte der Gegenseite, auf { $gaps } eine Reihe zu schließen.
    [morris] Dieser Zug erlaubte der Gegenseite, auf { $gaps } eine Mühle zu schließen.
}
fact-breaks-threat = Dieser Zug wehrte durch Schlagen eine Drohung ab: siehe { $points }.
fact-prepares-line = Dieser Zug bereitete auf { $gaps } eine Reihe für die Zugphase vor.

## Why a marked turn is bad

flaw-allows-win = { $turns ->
    [one] Nach { $turn } kann { $other } sofort gewinnen.
   *[other] Nach { $turn } kann { $other } den Sieg in höchstens { $turns } Zügen erzwingen.
}
flaw-misses-win = { $turns ->
    [one] { $turn } verpasst den sofortigen Sieg.
   *[other] { $turn } verpasst einen erzwungenen Sieg in höchstens { $turns } Zügen.
}
flaw-allows-draw = { $turn } lässt ein Remis zu.
turning-lost-won-game = Damit ging eine Gewinnstellung verloren.
turning-gave-up-win = Vor diesem Zug war die Stellung laut Endspieldatenbank gewonnen.
turning-gave-up-draw = Vor diesem Zug war ein Remis zu halten.
flaw-allows-capture = { $game ->
   *[dara] Nach { $turn } kann { $other } auf { $gaps } eine Reihe schließen und einen Stein schlagen.
    [morris] Nach { $turn } kann { $other } auf { $gaps } eine Mühle schließen und einen Stein schlagen.
}
flaw-misses-capture = { $game ->
   *[dara] { $turn } verpasst die Reihe auf { $points } und damit einen Steingewinn.
    [morris] { $turn } verpasst die Mühle auf { $points } und damit einen Steingewinn.
}
flaw-allows-fork = { $turn } erlaubt eine Gabel auf { $arrivals }: { $other } hätte Drohungen auf { $gaps }, und { $side } könnte den Steinverlust nicht verhindern.
flaw-loses-stone = { $game ->
   *[dara] { $turn } kostet einen Stein: Im weiteren Spiel schließt { $other } eine Reihe auf { $points }.
    [morris] { $turn } kostet einen Stein: Im weiteren Spiel schließt { $other } eine Mühle auf { $points }.
}
