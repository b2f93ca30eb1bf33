## The lobby

online = ઑનલાઇન રમો
online-detail = નજીકના કે દૂરના મિત્ર સાથે
continue-room = ઑનલાઇન આગળ રમો
against-online = { $named ->
    [true] { $name } સામે ઑનલાઇન
   *[false] ઑનલાઇન
}
join-heading = મિત્ર સાથે જોડાઓ
code-label = કોડ, લિંક કે સરનામું
code-alone = કોડ
name-label = તમારું નામ
name-hint = મરજિયાત, { $most } અક્ષર સુધી
find-nearby = નજીકના રૂમ શોધો
looking-nearby = આ Wi-Fi કે હૉટસ્પૉટ પર રૂમ શોધાઈ રહ્યા છે. મિત્રનો રૂમ ન દેખાય તો તેનો QR કોડ કૅમેરાથી સ્કૅન કરો, અથવા તેનું સરનામું લખો.
nearby-room = { $named ->
    [true] { $name }નો રૂમ
   *[false] { $server } પરનો રૂમ
}
nearby-ask-code = { $named ->
    [true] { $name }ની સ્ક્રીન પરનો કોડ લખો.
   *[false] તમારા મિત્રની સ્ક્રીન પરનો કોડ લખો.
}
join = જોડાઓ
connecting = જોડાણ થાય છે…
create-heading = મિત્રને બોલાવો
place = ક્યાં
place-nearby = નજીકમાં
place-server = સર્વર પર
place-nearby-note = એક જ Wi-Fi કે હૉટસ્પૉટ પરના મિત્ર માટે. ઇન્ટરનેટની જરૂર નથી.
create-room = રૂમ બનાવો
create-room-again = રૂમ ન બન્યો: ફરી પ્રયાસ
server-label = સર્વરનું સરનામું
server-about = મિત્ર ગમે ત્યાં હોય તો ચાલે. તમારો રૂમ આ સર્વર પર રહે છે.
server-needed = મિત્ર ગમે ત્યાં હોય તો ચાલે. એ માટે Millstone સર્વરનું સરનામું જોઈએ, જેમ કે કોઈ ક્લબનું સર્વર.
server-needed-by-browser = બ્રાઉઝરથી રૂમમાં જોડાઈ શકાય, પણ રૂમ બનાવવા Millstone સર્વર જોઈએ. ઍપમાં નજીકના મિત્ર માટે સર્વરની જરૂર નથી.
ask-server = નવા સર્વર પરના રૂમમાં જોડાવું છે?
    .server = આ આમંત્રણ { $server } માટે છે, જે તમે પહેલાં વાપર્યું નથી.
    .privacy = { $encrypted ->
       *[true] સર્વર તમારી ચાલ અને તમારું નેટવર્ક સરનામું જોઈ શકશે.
        [false] સર્વર તમારી ચાલ અને તમારું નેટવર્ક સરનામું જોઈ શકશે, અને કનેક્શન એન્ક્રિપ્ટ કરેલું નથી.
    }
ask-leave-room = ઑનલાઇન બાજી છોડવી છે?
    .detail = તમે એક વખતે એક જ રૂમમાં રહી શકો. બીજામાં જશો તો ચાલુ બાજીમાં તમારી હાર ગણાશે.
problem-code-length = કોડમાં કુલ છ અક્ષર કે આંકડા હોય છે.
problem-code-character = કોઈ કોડમાં “{ $found }” હોતું નથી. મિત્ર સાથે ખાતરી કરી લો.
problem-link = આ આમંત્રણની આખી લિંક નથી. તેના છેડે રૂમનો કોડ હોય છે, જેમ કે 192.168.1.5:24817/r/K7M3QX.
problem-no-server = એકલા કોડથી ખબર ન પડે કે રૂમ ક્યાં છે. મિત્ર પાસેની આખી લિંક લખો.
problem-address = સર્વરનું સરનામું wss://rooms.example.org જેવું હોય છે, પાછળ કોઈ પાથ વિના.
problem-unreachable = સર્વરે જવાબ ન આપ્યો. તમારું કનેક્શન અને તેનું સરનામું તપાસો.
problem-no-network = આ ડિવાઇસ કોઈ નેટવર્ક પર નથી. Wi-Fi કે મોબાઇલ ડેટા ચાલુ કરો.
problem-unknown-host = એ નામનું કોઈ સર્વર ન મળ્યું. તેની જોડણી તપાસો, અને તમારા નેટવર્કમાં ઇન્ટરનેટ ચાલે છે કે નહીં તે જુઓ.
problem-certificate = સર્વરનું પ્રમાણપત્ર ભરોસાપાત્ર નથી, એટલે કંઈ મોકલાયું નથી. આ ડિવાઇસની તારીખ તપાસો, અને Wi-Fi સાઇન ઇન માગે છે કે નહીં તે જુઓ.
problem-no-encryption = એન્ક્રિપ્ટ કરેલું કનેક્શન ન થઈ શક્યું. એ સર્વરમાં એન્ક્રિપ્શન ન હોય તો તેનું સરનામું ws:// થી શરૂ થાય.
problem-http = એ સરનામેથી જવાબ આવ્યો, પણ Millstone સર્વર જેવો નહીં (HTTP { $status }). સરનામું તપાસો, અને Wi-Fi સાઇન ઇન માગે છે કે નહીં તે જુઓ.
problem-server-down = સર્વર ખોટકાયું છે (HTTP { $status }). થોડી વાર પછી ફરી પ્રયાસ કરો.
nothing-to-paste = પેસ્ટ કરવા માટે કોઈ લખાણ નહોતું.
problem-unknown-room = એ કોડનો કોઈ રૂમ નથી. કદાચ તે બંધ થઈ ગયો હોય.
problem-room-full = એ રૂમમાં પહેલેથી બે ખેલાડી છે.
problem-too-many = તમારા નેટવર્ક પરથી વધુ પડતા પ્રયાસ થયા છે. એક મિનિટ રાહ જુઓ.
problem-version = આ ઍપ અને એ રૂમ એકબીજાને સમજી શકતાં નથી. Millstone અપડેટ કરો, અથવા સામેવાળાને અપડેટ કરવા કહો.
problem-closed = તમારો રૂમ બંધ થઈ ગયો છે. જે ચાલ રમાઈ હતી તે તમારા ઇતિહાસમાં છે.
problem-name = નામમાં વધુમાં વધુ { $most } અક્ષર હોય. આ નામ ટૂંકું ન કરો ત્યાં સુધી તમે નામ વિના રમશો.
problem-which-room = ઉપરના રૂમોમાંથી તમારા મિત્રનો રૂમ પસંદ કરો, પછી તેનો કોડ લખો.
problem-seat-taken = એ રૂમમાં પહેલેથી બે ખેલાડી છે. તમે તેમાંના એક હો તો મિત્રને “આમંત્રણ બતાવો” દબાવવા કહો, અને ફરી પ્રયાસ કરો.
problem-no-increment = એ સર્વર જૂનું હોવાથી તેમાં વધારાવાળી ઘડિયાળ નહીં ચાલે. વધારા વિનાની પસંદ કરો, જેમ કે 5+0.
problem-no-new-rooms = એ સરનામું મિત્રના ડિવાઇસનું છે, જેમાં ફક્ત તેમનો પોતાનો રૂમ રહે છે.
problem-host-unreachable = તમારા મિત્રનું ડિવાઇસ જવાબ આપતું નથી. તેની સ્ક્રીન પર Millstone ખુલ્લું હોવું જોઈએ, અને તે તમારા Wi-Fi કે હૉટસ્પૉટ પર હોવું જોઈએ. તે નવો QR કોડ બતાવે તો એ સ્કૅન કરો.
problem-forbidden = Millstoneને લોકલ નેટવર્ક વાપરવાની પરવાનગી નથી. નજીકમાં રમવા માટે ડિવાઇસના સેટિંગમાં “પ્રાઇવસી અને સુરક્ષા” હેઠળ “લોકલ નેટવર્ક”માં પરવાનગી આપો.
problem-forbidden-android = Millstoneને લોકલ નેટવર્ક વાપરવાની પરવાનગી નથી. નજીકમાં રમવા માટે ડિવાઇસના સેટિંગમાં તેને “નજીકના ડિવાઇસ”ની પરવાનગી આપો.
problem-unannounced = Millstoneને લોકલ નેટવર્ક વાપરવાની પરવાનગી નથી, એટલે મિત્રની ઍપમાં આ રૂમ નહીં દેખાય. તમે ડિવાઇસના સેટિંગમાં પરવાનગી આપી શકો છો.
problem-no-wifi = કોઈ મિત્ર આ ડિવાઇસ સુધી પહોંચી શકે તેમ નથી. Wi-Fi નેટવર્કમાં જોડાઓ, અથવા હૉટસ્પૉટ ચાલુ કરો.
problem-no-port = આ ડિવાઇસ હમણાં Millstoneને હોસ્ટ કરવા દેતું નથી. પ્રયાસ ચાલુ છે.
problem-cannot-store = રૂમ સાચવી શકાતો નથી, એટલે રમત અને ઘડિયાળો અટકાવી છે. આ ડિવાઇસમાં થોડી જગ્યા ખાલી કરો.

## The room

room-name = રૂમ { $code }
room-score = { $named ->
    [true] તમે { $own } – { $theirs } { $name }
   *[false] તમે { $own } – { $theirs } મિત્ર
}
room-your-turn = તમારો વારો
room-closed = રૂમ બંધ થયો
open-room = બાજી પર જાઓ
awaiting-friend = { $named ->
    [true] { $name }ની રાહ જોવાય છે
   *[false] મિત્રની રાહ જોવાય છે
}
awaiting-friend-detail = તેમને આ સ્કૅન કરવા દો, અથવા આ આખી લિંક આપો:
awaiting-nearby-detail = તમારા Wi-Fi કે હૉટસ્પૉટ પર રહીને તેઓ આ સ્કૅન કરે, અથવા આ ખોલે:
awaiting-nearby-app-detail = તમારા Wi-Fi કે હૉટસ્પૉટ પર રહીને તેઓ Millstoneમાં આ લખે:
awaiting-network-detail = મિત્ર તમારા સુધી પહોંચી શકે કે તરત આમંત્રણ અહીં દેખાશે.
show-invite = આમંત્રણ બતાવો
hide-invite = બાજી પર જાઓ
next-address = બીજું સરનામું
invite-qr-code = આમંત્રણની લિંકનો QR કોડ
share-invite = આમંત્રણ મોકલો
copy-invite = લિંક કૉપિ કરો
invite-copied = લિંક કૉપિ થઈ
close-room = રૂમ બંધ કરો
leave-room = રૂમ છોડો
ask-close-room = આ રૂમ છોડવો છે?
    .detail = તમે બાજી હારી જશો, અને તેમાં પાછા નહીં આવી શકો.
ask-leave-lost-room = આ રૂમ છોડવો છે?
    .detail = કદાચ તમારા મિત્રે તે બંધ કર્યો હોય. બાજી અધૂરી જ તમારા ઇતિહાસમાં જશે, અને તમે તેમાં પાછા નહીં આવી શકો.
invitation = Millstoneમાં મારી સાથે { $title } રમો, રૂમ { $code }: { $link }
invitation-nearby = Millstoneમાં મારી સાથે { $title } રમો. મારા Wi-Fi કે હૉટસ્પૉટમાં જોડાઓ, પછી આ ખોલો: { $link }
name-friend = મિત્ર
turn-of-friend = { $named ->
    [true] { $name }નો વારો
   *[false] મિત્રનો વારો
}
verdict-friend-wins = { $named ->
    [true] { $name }ની જીત
   *[false] મિત્રની જીત
}
connected = જોડાયેલું
reconnecting = ફરી જોડાણ થાય છે…
sending = મોકલાય છે…
friend-detail = { $presence ->
    [awaited] { $side } · આવવાનું બાકી
   *[connected] { $side } · હાજર
    [away] { $side } · ગેરહાજર
    [left] { $side } · રૂમ છોડ્યો
}
friend-news = { $named ->
    [true] { $presence ->
        [awaited] { $name } હજી અહીં નથી.
       *[connected] { $name } હાજર છે.
        [away] { $name } હમણાં ગેરહાજર છે.
        [left] { $name } હવે રૂમમાં નથી.
    }
   *[false] { $presence ->
        [awaited] તમારા મિત્ર હજી અહીં નથી.
       *[connected] તમારા મિત્ર હાજર છે.
        [away] તમારા મિત્ર હમણાં ગેરહાજર છે.
        [left] તમારા મિત્ર હવે રૂમમાં નથી.
    }
}
friend-away-nearby = { $named ->
    [true] { $name } હમણાં ગેરહાજર છે. રૂમનું સરનામું: { $link }
   *[false] તમારા મિત્ર હમણાં ગેરહાજર છે. રૂમનું સરનામું: { $link }
}
call-arrived = { $named ->
    [true] { $name } હાજર છે, અને તમારો વારો છે.
   *[false] તમારા મિત્ર હાજર છે, અને તમારો વારો છે.
}
call-your-turn = { $named ->
    [true] { $name } સામે તમારો વારો છે.
   *[false] ઑનલાઇન બાજીમાં તમારો વારો છે.
}
call-moved = આ ડિવાઇસનું સરનામું બદલાયું છે. તમારા મિત્રને નવું આમંત્રણ જોઈશે એવું બને.
call-ended = { $named ->
    [true] { $name } સાથેની તમારી બાજી પૂરી થઈ.
   *[false] તમારી ઑનલાઇન બાજી પૂરી થઈ.
}
draw-tool = ડ્રો સૂચવો
rematch = ફરી બાજી
accept-undo = પાછી લેવા દો
accept-draw = ડ્રો મંજૂર
accept-rematch = ફરી બાજી મંજૂર
decline = ના પાડો
offer-sent = { $offer ->
   *[undo] ચાલ પાછી માગી
    [draw] ડ્રો સૂચવ્યો
    [rematch] ફરી બાજી સૂચવી
}
offer-received = { $named ->
    [true] { $offer ->
       *[undo] { $name } પોતાની છેલ્લી ચાલ પાછી લેવા માગે છે.
        [draw] { $name } ડ્રો સૂચવે છે.
        [rematch] { $name } ફરી બાજી રમવા માગે છે.
    }
   *[false] { $offer ->
       *[undo] તમારા મિત્ર પોતાની છેલ્લી ચાલ પાછી લેવા માગે છે.
        [draw] તમારા મિત્ર ડ્રો સૂચવે છે.
        [rematch] તમારા મિત્ર ફરી બાજી રમવા માગે છે.
    }
}
offer-declined = { $named ->
    [true] { $offer ->
       *[undo] ચાલ પાછી લેવાનું { $name }ને મંજૂર નથી.
        [draw] { $name }ને ડ્રો મંજૂર નથી.
        [rematch] ફરી બાજી રમવાનું { $name }ને મંજૂર નથી.
    }
   *[false] { $offer ->
       *[undo] ચાલ પાછી લેવાનું તમારા મિત્રને મંજૂર નથી.
        [draw] તમારા મિત્રને ડ્રો મંજૂર નથી.
        [rematch] ફરી બાજી રમવાનું તમારા મિત્રને મંજૂર નથી.
    }
}
