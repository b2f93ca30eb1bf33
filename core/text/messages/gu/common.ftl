### Model-translated from English, like every file in this folder.

## Terms. stone: કાંકરી. kukri: કૂકરી. line of three: (ત્રણની) હરોળ. mill: ભરત. drawn line: લીટી.
## turn: ચાલ, but વારો for whose turn it is. move: ચાલ too, as in chess. place: મૂકવી. slide: સરકાવવી.
## fly: ઊડવું, ઉડાન. capture: મારવી. fork: બેધારી ચાલ. a game played: બાજી. a kind of game: રમત.
## study: કોયડો. hint: સંકેત. coach: કોચ. engine: એન્જિન. review: સમીક્ષા. room: રૂમ.
## The sides are શ્વેત, શ્યામ, હાથીદાંત and સીસમ, which take suffixes without changing.
## ભરત is neuter. It and કૂકરી are the words of Shamjibhai Jamod’s Deshi Ramato (1970), pages 93–94.

## Everywhere

-language = ગુજરાતી
app-name = Millstone
app-tagline = ત્રણની હરોળની બે જૂની રમતો
back = પાછળ
menu = મેનૂ
cancel = રદ કરો
close = બંધ કરો
dismiss = હટાવો
done = થઈ ગયું
list = { $others } અને { $last }
read-aloud = { $heading }. { $sentences }
date = { $month ->
   *[1] { $day } જાન્યુ { $year }
    [2] { $day } ફેબ્રુ { $year }
    [3] { $day } માર્ચ { $year }
    [4] { $day } એપ્રિલ { $year }
    [5] { $day } મે { $year }
    [6] { $day } જૂન { $year }
    [7] { $day } જુલાઈ { $year }
    [8] { $day } ઑગસ્ટ { $year }
    [9] { $day } સપ્ટે { $year }
    [10] { $day } ઑક્ટો { $year }
    [11] { $day } નવે { $year }
    [12] { $day } ડિસે { $year }
}
turn-count = { $count } ચાલ
move-count = { $count } ચાલ
game-name = { $rules ->
   *[dara] દારા
    [morris] નવકાંકરી
    [doki] ડોકી
    [twelve] બારકાંકરી
    [morabaraba] મોરાબારાબા
    [lasker] લાસ્કર મોરિસ
}
side-white = { $game ->
   *[dara] શ્વેત
    [morris] હાથીદાંત
}
side-black = { $game ->
   *[dara] શ્યામ
    [morris] સીસમ
}

## Home

game-blurb = { $rules ->
   *[dara] પશ્ચિમ આફ્રિકાની રમત. બાર કાંકરી ગોઠવો, પછી સરકાવીને ત્રણની હરોળ બનાવો.
    [morris] નવ કૂકરીની રમત. ભરત બનાવો, કૂકરી મારો, અને ત્રણ જ બચે ત્યારે ઉડાન ભરો.
    [doki] મોટા ભાગનાં પુસ્તકો મુજબની દારા: ત્રણની હરોળમાંની કાંકરી સલામત રહે છે, અને કાંકરી તરત પાછી સરકી શકે છે.
    [twelve] બાર-બાર કૂકરીની નવકાંકરી, જેમાં ત્રાંસી લીટી પર પણ ભરત બને છે.
    [morabaraba] આફ્રિકાના દક્ષિણ ભાગની રમત. બારકાંકરી જેવી, પણ કૂકરી બે ભરત વચ્ચે આવ-જા ન કરી શકે, અને બોર્ડ ભરાઈ જાય તો ડ્રો.
    [lasker] દસ-દસ કૂકરીની નવકાંકરી. કોઈ પણ ચાલે તમે કૂકરી મૂકી શકો, અથવા તેને બદલે સરકાવી શકો.
}
play-game = { $game ->
   *[dara] દારા રમો
    [morris] નવકાંકરી રમો
}
learn-game = { $game ->
   *[dara] દારા શીખો
    [morris] નવકાંકરી શીખો
}
continue = { $title } આગળ રમો
start-game = { $title } શરૂ કરો
set-up = વિકલ્પો
lesson-detail = છ પગલાંમાં નિયમો
game-card = { $game ->
   *[dara] પશ્ચિમ આફ્રિકાની રમત
    [morris] નવ કૂકરીની રમત
}
    .blurb = { $game ->
       *[dara] બાર કાંકરી ગોઠવો, પછી સરકાવીને ત્રણની હરોળ બનાવો.
        [morris] ભરત બનાવો, કૂકરી મારો, ને છેલ્લી ત્રણથી ઉડાન ભરો.
    }

## The four places of the bar at the foot of the screen

tab-play = રમો
tab-learn = શીખો
    .tagline = નિયમોથી લઈને સાબિત થયેલા કોયડા સુધી
tab-analyse = વિશ્લેષણ
    .tagline = કોઈ પણ બાજી કે સ્થિતિ, એન્જિન સાથે
tab-you = તમે
    .tagline = બધું આ ડિવાઇસ પર જ રહે છે
review-a-game = બાજીની સમીક્ષા
review-a-game-detail = હાર-જીત ક્યાં નક્કી થઈ તે જુઓ
editor-detail = કોઈ પણ બોર્ડ પર, ગમે તે ગોઠવણ
preferences-detail = દેખાવ, ભાષા અને અવાજ
backup-detail = બધું બીજા ડિવાઇસ પર લઈ જાઓ

## Set-up

start = શરૂ કરો
setup-game = રમત
setup-opponent = હરીફ
opponent-computer = કમ્પ્યુટર
opponent-practice = પ્રૅક્ટિસ
opponent-friend = બે ખેલાડી
opponent-practice-note = કમ્પ્યુટર સામે, કોચના સાથમાં અને ઘડિયાળ વગર.
against-computer = કમ્પ્યુટર, { $level }
against-practice = પ્રૅક્ટિસ, { $level }
against-friend = બે ખેલાડી
setup-level = સ્તર
level-name = { $level ->
   *[1] સરળ
    [2] મધ્યમ
    [3] કઠિન
    [4] નિષ્ણાત
    [5] ઉસ્તાદ
}
level-note = { $level ->
   *[1] { $game ->
       *[dara] ઘણું ચૂકી જાય છે. શરૂઆત માટે સારો હરીફ.
        [morris] આડેધડ રમે છે. શરૂઆત માટે સારો હરીફ.
    }
    [2] { $game ->
       *[dara] સાદી ધમકી પારખે છે, ઊંડી ચૂકી જાય છે.
        [morris] પોતાનું ભરત બનાવે છે અને તમારું રોકે છે.
    }
    [3] આગળનું વિચારે છે, અને ઢીલી રમતનો લાભ લે છે.
    [4] ભાગ્યે જ ચૂકે છે. તમારે યોજના ઘડવી પડશે.
    [5] એકાદ સેકન્ડમાં Millstone રમી શકે તે શ્રેષ્ઠ રમત.
}
match-me = બરોબરિયો
match-me-at = બરોબરિયો { $percent }
match-me-note = દરેક બાજી પછી સ્તર બદલાય છે, જેથી તમે લગભગ અડધી બાજી જીતો. હાલનું સ્તર 100માંથી { $percent } છે.
setup-side = તમારો પક્ષ
side-by-lot = ગમે તે
setup-more = બીજી રમતો અને નિયમો
setup-side-note = { $game ->
   *[dara] કોણ શરૂ કરે તે ટૉસથી નક્કી થાય છે.
    [morris] હાથીદાંત શરૂ કરે છે.
}
setup-board = બોર્ડ
board-standard = સામાન્ય
board-diagonal = ત્રાંસી લીટી
board-28 = 28 બિંદુ
setup-flying = ઉડાન
    .note = ત્રણ કૂકરી બચે ત્યારે કોઈ પણ ખાલી બિંદુ પર જઈ શકાય.
setup-pairs = જોડીથી શરૂઆત
    .note = દરેક પક્ષ પહેલી ચાલે બે કૂકરી મૂકે છે.
setup-quiet = પ્રગતિ વિના ડ્રો
setup-quiet-note = કંઈ મૂક્યા કે માર્યા વિનાની, બંને પક્ષની કુલ ચાલ.
setup-clock = ઘડિયાળ
clock-preset = { $minutes ->
    [0] નહીં
   *[other] { $minutes }+{ $seconds }
}
clock-custom = કસ્ટમ
setup-minutes = સમય
setup-clock-reading = { $minutes ->
    [0] બંધ
   *[other] દરેકને { $minutes } મિનિટ
}
setup-clock-less = એક મિનિટ ઓછી
setup-clock-more = એક મિનિટ વધુ
setup-increment = વધારો
setup-increment-reading = { $seconds ->
    [0] નહીં
   *[other] દર ચાલે { $seconds } સેકન્ડ
}
setup-increment-less = એક સેકન્ડ ઓછી
setup-increment-more = એક સેકન્ડ વધુ

## Settings

preferences = સેટિંગ
prefer-look = બોર્ડ
look-wood = લાકડું
    .note = કોતરણી અને જડતરવાળું લાકડું, સાથે કાંકરી, હાથીદાંત અને સીસમ.
look-sand = રેતી
    .note = જમીનમાં પાડેલા ખાડા, સાથે કાંકરા અને ઠળિયા.
look-flat = સાદું
    .note = ઘાટી કિનારવાળા સપાટ આકારો, સૌથી વધુ કૉન્ટ્રાસ્ટ માટે.
prefer-theme = થીમ
as-the-system = સિસ્ટમ
theme-light = આછી
theme-dark = ઘેરી
prefer-language = ભાષા
language-model-translated = આ ભાષાનો અનુવાદ AI મૉડલે કર્યો છે. ગુજરાતીભાષીઓના સુધારા આવકાર્ય છે.
prefer-coordinates = સ્થાનનાં નામ
    .note = બોર્ડની કિનારે અક્ષરો અને આંકડા.
prefer-confirm = દરેક ચાલની પુષ્ટિ
    .note = ચાલ પહેલાં દેખાય છે, અને તમે પુષ્ટિ કરો પછી જ રમાય છે.
prefer-sounds = અવાજ
prefer-haptics = કંપન
prefer-full-screen = પૂર્ણ સ્ક્રીન
about = Millstone વિશે
about-version = વર્ઝન { $version }
    .licence = Millstone એ MIT લાઇસન્સ હેઠળનું મુક્ત સૉફ્ટવેર છે.
about-privacy = ગોપનીયતા
    .none = અહીં જાહેરાત, એકાઉન્ટ, ટ્રૅકિંગ કે ક્રૅશ રિપોર્ટ નથી. તમારી બાજીઓ, પ્રગતિ અને સેટિંગ આ ડિવાઇસ પર રહે છે.
    .online = ફક્ત ઑનલાઇન રૂમ નેટવર્ક વાપરે છે. રૂમનું સર્વર, કે રૂમ હોસ્ટ કરનાર મિત્ર, તમારું નેટવર્ક સરનામું, ઍપનું વર્ઝન, ચાલ, ઘડિયાળો અને તમે આપેલું નામ જોઈ શકે છે. તમે હોસ્ટ કરતા હો ત્યારે તમારા નેટવર્ક પરના બીજા લોકો એ નામ જોઈ શકે છે.
backup-android = બૅકઅપ
    .cloud = આ ડિવાઇસનો બૅકઅપ ચાલુ હોય તો Android તમારો સાચવેલો ડેટા તેમાં કૉપિ કરે છે, પણ ત્યારે જ જ્યારે તેને ફક્ત તમે વાંચી શકો એ રીતે એન્ક્રિપ્ટ કરી શકાય. એ માટે Android 9 કે પછીનું વર્ઝન અને સ્ક્રીન લૉક જોઈએ.
    .transfer = Android 9થી, તમે આ ડિવાઇસમાંથી નવા ડિવાઇસમાં બધું કૉપિ કરો ત્યારે એ ડેટા પણ સાથે આવે છે.
backup-apple = બૅકઅપ
    .cloud = તમે iCloud કે કમ્પ્યુટર પર આ ડિવાઇસનો બૅકઅપ લો, તો તમારો સાચવેલો ડેટા તેમાં સામેલ હોય છે. આ ડિવાઇસમાંથી નવા ડિવાઇસમાં બધું કૉપિ કરો ત્યારે પણ એ સાથે આવે છે.
licences = લાઇસન્સ
licences-intro = Millstone બીજાઓએ બનાવેલા મુક્ત સૉફ્ટવેરથી બન્યું છે. દરેક ભાગ ફેરફાર વિના વપરાયો છે. કોઈ લાઇસન્સ હેઠળના ભાગો જોવા તેને ખોલો.
licence-parts = { $count } ભાગ
