## The themes of the studies

theme-name = { $theme ->
   *[line] { $game ->
       *[dara] જીતની હરોળ
        [morris] જીતનું ભરત
    }
    [third-stone] ત્રીજી કાંકરી
    [chain] સાંકળ
    [double-mill] બેવડું ભરત
    [right-line] { $game ->
       *[dara] સાચી હરોળ
        [morris] સાચું ભરત
    }
    [take-blocker] રસ્તો સાફ
    [take-guard] છેલ્લો રક્ષક
    [take-attacker] હથિયાર હેઠાં
    [own-four] ચાર કદી નહીં
    [own-ban] પાછા ન ફરાય
    [enemy-ban] બચાવને મનાઈ
    [out-of-reach] પહોંચની બહાર
    [fork] બેધારી ચાલ
    [flier-fork] ઊડનારની દ્વિધા
    [tempo] દબાણની ધમકી
    [relay] ઉઘાડ-બંધ
    [block] પહેલાં બચાવ
    [preparation] શાંત ચાલ
    [patience] ધીરજ
    [keep-grounded] બાંધેલી પાંખો
    [sacrifice] બલિદાન
    [right-stone] { $game ->
       *[dara] સાચી કાંકરી
        [morris] સાચી કૂકરી
    }
    [zugzwang] ચાલવાની મજબૂરી
    [trap] ફાંદો
    [squeeze] ભીંસ
    [blockade] ઘેરાબંધી
    [flight] ઉડાન
    [placing] છેલ્લી ગોઠવણી
}
theme-blurb = { $theme ->
   *[line] એક જ વાર મારતાં બાજી પૂરી.
    [third-stone] જોડીને ખાલી જગ્યા પાસે એક કાંકરી જોઈએ.
    [chain] એક મારતાં જ બીજી મારવાની ધમકી.
    [double-mill] એક ભરતમાંથી બીજામાં જાઓ.
    [right-line] મારવાની બે તક લલચાવે, પણ એક જ જિતાડે.
    [take-blocker] જે આડે આવે તેને મારો.
    [take-guard] રોકી શકે એવી એકમાત્ર કાંકરી મારો.
    [take-attacker] જેને મારવાથી ધમકી ટળે તેને મારો.
    [own-four] દેખીતી ચાલથી ચારની હરોળ થઈ જાય.
    [own-ban] તમારી છેલ્લી ચાલ ઉલટાવી ન શકાય.
    [enemy-ban] રક્ષક તરત પાછો ન ફરી શકે.
    [out-of-reach] કોઈ રોકી ન શકે ત્યાં ધમકી આપો.
    [fork] એકસાથે બે ધમકી આપો.
    [flier-fork] ઊડતી કૂકરી પણ એક જ ધમકી રોકી શકે.
    [tempo] રક્ષકને રોકવા મજબૂર કરો, પછી ઘા કરો.
    [relay] બહાર નીકળો, ને એ જ ત્રણ ફરી પૂરી કરો.
    [block] જીતના રસ્તે એક ધમકી રોકો.
    [preparation] ધમકી આપતાં પહેલાં તૈયારી કરો.
    [patience] મારવાનું પછી પર રાખો.
    [keep-grounded] સીસમને ઊડવા દો તે પહેલાં તૈયારી કરો.
    [sacrifice] એકનો ભોગ આપો, છતાં જીત તમારી.
    [right-stone] ત્યાં બે જઈ શકે, પણ એક જ જિતાડે.
    [zugzwang] ચાલવાની ફરજ જ હાર લાવે છે.
    [trap] છેલ્લો રસ્તો બંધ કરો.
    [squeeze] રક્ષક પાસે એક જ ચાલ રહેવા દો.
    [blockade] રક્ષક પાસે એકેય ચાલ ન રહેવા દો.
    [flight] ત્રણ કૂકરી હોય ત્યારે દરેક બિંદુ જુઓ.
    [placing] બધી કૂકરી મુકાય તે પહેલાં જીતો.
}
library-title = { $title } { $number }
