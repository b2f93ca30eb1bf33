## The lobby

online = ऑनलाइन खेलें
online-detail = दोस्त के साथ, पास हों या दूर
continue-room = ऑनलाइन जारी रखें
against-online = { $named ->
    [true] { $name } के साथ ऑनलाइन
   *[false] ऑनलाइन
}
join-heading = दोस्त से जुड़ें
code-label = कोड, लिंक या पता
code-alone = कोड
name-label = आपका नाम
name-hint = वैकल्पिक, { $most } अक्षरों तक
find-nearby = आस-पास रूम खोजें
looking-nearby = इस Wi-Fi या हॉटस्पॉट पर रूम खोजे जा रहे हैं। दोस्त का रूम न दिखे, तो कैमरे से उसका QR कोड स्कैन करें, या उसका पता लिखें।
nearby-room = { $named ->
    [true] { $name } का रूम
   *[false] { $server } पर रूम
}
nearby-ask-code = { $named ->
    [true] { $name } की स्क्रीन पर दिख रहा कोड लिखें।
   *[false] अपने दोस्त की स्क्रीन पर दिख रहा कोड लिखें।
}
join = जुड़ें
connecting = जुड़ रहा है…
create-heading = दोस्त को बुलाएँ
place = कहाँ
place-nearby = आस-पास
place-server = सर्वर पर
place-nearby-note = उसी Wi-Fi या हॉटस्पॉट से जुड़े दोस्त के लिए। इंटरनेट की ज़रूरत नहीं।
create-room = रूम बनाएँ
create-room-again = रूम नहीं बना: फिर आज़माएँ
server-label = सर्वर का पता
server-about = कहीं भी बैठे दोस्त के लिए। आपका रूम इस सर्वर पर रहता है।
server-needed = कहीं भी बैठे दोस्त के लिए। इसके लिए किसी Millstone सर्वर का पता चाहिए, जैसे किसी क्लब का।
server-needed-by-browser = ब्राउज़र रूम से जुड़ सकता है, पर रूम बनाने के लिए उसे Millstone सर्वर चाहिए। दोस्त आस-पास हों, तो ऐप को सर्वर की ज़रूरत नहीं।
ask-server = नए सर्वर के रूम से जुड़ें?
    .server = यह न्योता { $server } का है, जिसे आपने पहले इस्तेमाल नहीं किया।
    .privacy = { $encrypted ->
       *[true] सर्वर को आपकी चालें और आपका नेटवर्क पता दिखेगा।
        [false] सर्वर को आपकी चालें और आपका नेटवर्क पता दिखेगा, और कनेक्शन एन्क्रिप्टेड नहीं है।
    }
ask-leave-room = अपनी ऑनलाइन बाज़ी छोड़ें?
    .detail = एक समय में एक ही रूम में रहा जा सकता है। दूसरे में जाने पर मौजूदा बाज़ी में आपकी हार मानी जाएगी।
problem-code-length = कोड छह अक्षरों और अंकों का होता है।
problem-code-character = किसी कोड में “{ $found }” नहीं होता। दोस्त से कोड मिला लें।
problem-link = न्योते का यह लिंक पूरा नहीं है। उसके अंत में रूम का कोड होता है, जैसे 192.168.1.5:24817/r/K7M3QX में।
problem-no-server = सिर्फ़ कोड से पता नहीं चलता कि रूम कहाँ है। दोस्त के पास जो लिंक है, वह पूरा डालें।
problem-address = सर्वर का पता wss://rooms.example.org जैसा होता है, बिना किसी पाथ के।
problem-unreachable = सर्वर ने जवाब नहीं दिया। अपना कनेक्शन और उसका पता जाँचें।
problem-no-network = यह डिवाइस किसी नेटवर्क पर नहीं है। Wi-Fi या मोबाइल डेटा चालू करें।
problem-unknown-host = इस नाम का कोई सर्वर नहीं मिला। स्पेलिंग जाँचें, और देखें कि आपके नेटवर्क पर इंटरनेट चल रहा है या नहीं।
problem-certificate = सर्वर का सर्टिफ़िकेट भरोसे लायक नहीं है, इसलिए कुछ नहीं भेजा गया। इस डिवाइस की तारीख जाँचें, और देखें कि Wi-Fi साइन इन तो नहीं माँग रहा।
problem-no-encryption = एन्क्रिप्टेड कनेक्शन नहीं बन सका। उस सर्वर पर एन्क्रिप्शन न हो, तो उसका पता ws:// से शुरू होगा।
problem-http = उस पते से जवाब आया, पर Millstone सर्वर जैसा नहीं (HTTP { $status })। पता जाँचें, और देखें कि Wi-Fi साइन इन तो नहीं माँग रहा।
problem-server-down = सर्वर में खराबी है (HTTP { $status })। थोड़ी देर में फिर कोशिश करें।
nothing-to-paste = पेस्ट करने के लिए कोई टेक्स्ट नहीं था।
problem-unknown-room = इस कोड का कोई रूम नहीं है। शायद वह बंद हो चुका है।
problem-room-full = उस रूम में पहले से दो खिलाड़ी हैं।
problem-too-many = आपके नेटवर्क से बहुत ज़्यादा कोशिशें हुई हैं। एक मिनट रुकें।
problem-version = यह ऐप और वह रूम एक-दूसरे को समझ नहीं पा रहे। Millstone अपडेट करें, या दूसरी तरफ़ अपडेट करने को कहें।
problem-closed = आपका रूम बंद हो गया है। जो चालें खेली गई थीं, वे आपके इतिहास में हैं।
problem-name = नाम में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं। इसे छोटा करने तक खेल बिना नाम के होगा।
problem-which-room = ऊपर से अपने दोस्त का रूम चुनें, फिर उसका कोड लिखें।
problem-seat-taken = उस रूम में पहले से दो खिलाड़ी हैं। उनमें से एक आप हों, तो दोस्त से “न्योता दिखाएँ” दबाने को कहें और फिर कोशिश करें।
problem-no-increment = वह सर्वर पुराना है, उस पर बोनस समय वाली घड़ी नहीं चलती। बिना बोनस वाली चुनें, जैसे 5+0।
problem-no-new-rooms = वह पता किसी दोस्त के डिवाइस का है, जिस पर सिर्फ़ उन्हीं का रूम रहता है।
problem-host-unreachable = आपके दोस्त का डिवाइस जवाब नहीं दे रहा। उसकी स्क्रीन पर Millstone खुला होना चाहिए, और वह आपके Wi-Fi या हॉटस्पॉट पर होना चाहिए। उस पर नया QR कोड दिखे, तो उसे स्कैन करें।
problem-forbidden = Millstone को लोकल नेटवर्क की अनुमति नहीं है। आस-पास खेलने के लिए सेटिंग में “गोपनीयता और सुरक्षा”, फिर “लोकल नेटवर्क” में जाकर अनुमति दें।
problem-forbidden-android = Millstone को लोकल नेटवर्क की अनुमति नहीं है। आस-पास खेलने के लिए सेटिंग में इसकी अनुमतियों में “आस-पास मौजूद डिवाइस” चालू करें।
problem-unannounced = Millstone को लोकल नेटवर्क की अनुमति नहीं है, इसलिए यह रूम आपके दोस्त के ऐप की सूची में नहीं दिखेगा। अनुमति डिवाइस की सेटिंग में दी जा सकती है।
problem-no-wifi = कोई दोस्त इस डिवाइस तक नहीं पहुँच सकता। किसी Wi-Fi से जुड़ें, या हॉटस्पॉट चालू करें।
problem-no-port = यह डिवाइस अभी Millstone को होस्ट नहीं करने दे रहा। कोशिश जारी है।
problem-cannot-store = रूम सेव नहीं हो पा रहा, इसलिए खेल और घड़ियाँ रोक दी गई हैं। इस डिवाइस पर कुछ जगह खाली करें।

## The room

room-name = रूम { $code }
room-score = { $named ->
    [true] आप { $own } – { $theirs } { $name }
   *[false] आप { $own } – { $theirs } दोस्त
}
room-your-turn = आपकी बारी
room-closed = रूम बंद है
open-room = बाज़ी पर जाएँ
awaiting-friend = { $named ->
    [true] { $name } का इंतज़ार
   *[false] दोस्त का इंतज़ार
}
awaiting-friend-detail = उनसे यह स्कैन करवाएँ, या यह पूरा लिंक दें:
awaiting-nearby-detail = आपके Wi-Fi या हॉटस्पॉट से जुड़कर वे इसे स्कैन करें, या यह खोलें:
awaiting-nearby-app-detail = आपके Wi-Fi या हॉटस्पॉट से जुड़कर वे Millstone में यह डालें:
awaiting-network-detail = जैसे ही दोस्त का आपसे जुड़ना मुमकिन होगा, न्योता यहाँ दिखेगा।
show-invite = न्योता दिखाएँ
hide-invite = बाज़ी पर लौटें
next-address = दूसरा पता
invite-qr-code = न्योते के लिंक का QR कोड
share-invite = न्योता भेजें
copy-invite = लिंक कॉपी करें
invite-copied = लिंक कॉपी हो गया
close-room = रूम बंद करें
leave-room = रूम छोड़ें
ask-close-room = यह रूम छोड़ें?
    .detail = बाज़ी में आपकी हार मानी जाएगी, और उसमें लौटना मुमकिन नहीं होगा।
ask-leave-lost-room = यह रूम छोड़ें?
    .detail = शायद आपके दोस्त ने इसे बंद कर दिया है। बाज़ी अधूरी ही आपके इतिहास में चली जाएगी, और उसमें लौटना मुमकिन नहीं होगा।
invitation = Millstone पर मेरे साथ { $title } खेलें, रूम { $code } में: { $link }
invitation-nearby = Millstone पर मेरे साथ { $title } खेलें। मेरे Wi-Fi या हॉटस्पॉट से जुड़ें, फिर यह खोलें: { $link }
name-friend = दोस्त
turn-of-friend = { $named ->
    [true] { $name } की बारी
   *[false] दोस्त की बारी
}
verdict-friend-wins = { $named ->
    [true] { $name } की जीत
   *[false] दोस्त की जीत
}
connected = जुड़ गया
reconnecting = फिर जुड़ रहा है…
sending = भेजा जा रहा है…
friend-detail = { $presence ->
    [awaited] { $side } · आना बाकी
   *[connected] { $side } · मौजूद
    [away] { $side } · संपर्क में नहीं
    [left] { $side } · रूम छोड़ा
}
friend-news = { $named ->
    [true] { $presence ->
        [awaited] { $name } का आना अभी बाकी है।
       *[connected] { $name } रूम में हैं।
        [away] { $name } अभी संपर्क में नहीं हैं।
        [left] { $name } ने रूम छोड़ दिया।
    }
   *[false] { $presence ->
        [awaited] दोस्त का आना अभी बाकी है।
       *[connected] आपके दोस्त रूम में हैं।
        [away] आपके दोस्त अभी संपर्क में नहीं हैं।
        [left] दोस्त ने रूम छोड़ दिया।
    }
}
friend-away-nearby = { $named ->
    [true] { $name } अभी संपर्क में नहीं हैं। रूम का पता: { $link }
   *[false] आपके दोस्त अभी संपर्क में नहीं हैं। रूम का पता: { $link }
}
call-arrived = { $named ->
    [true] { $name } रूम में हैं, और बारी आपकी है।
   *[false] आपके दोस्त रूम में हैं, और बारी आपकी है।
}
call-your-turn = { $named ->
    [true] { $name } के साथ बाज़ी में आपकी बारी है।
   *[false] ऑनलाइन बाज़ी में आपकी बारी है।
}
call-moved = इस डिवाइस का पता बदल गया है। दोस्त को नए न्योते की ज़रूरत पड़ सकती है।
call-ended = { $named ->
    [true] { $name } के साथ आपकी बाज़ी खत्म हो गई।
   *[false] आपकी ऑनलाइन बाज़ी खत्म हो गई।
}
draw-tool = ड्रॉ माँगें
rematch = एक और बाज़ी
accept-undo = वापसी मंज़ूर
accept-draw = ड्रॉ मंज़ूर
accept-rematch = नई बाज़ी मंज़ूर
decline = मना करें
offer-sent = { $offer ->
   *[undo] चाल वापस माँगी
    [draw] ड्रॉ की पेशकश भेजी
    [rematch] नई बाज़ी की पेशकश भेजी
}
offer-received = { $named ->
    [true] { $offer ->
       *[undo] { $name } ने अपनी पिछली चाल वापस माँगी है।
        [draw] { $name } ने ड्रॉ की पेशकश की है।
        [rematch] { $name } ने एक और बाज़ी की पेशकश की है।
    }
   *[false] { $offer ->
       *[undo] दोस्त ने अपनी पिछली चाल वापस माँगी है।
        [draw] दोस्त ने ड्रॉ की पेशकश की है।
        [rematch] दोस्त ने एक और बाज़ी की पेशकश की है।
    }
}
offer-declined = { $named ->
    [true] { $offer ->
       *[undo] { $name } ने चाल वापस नहीं लेने दी।
        [draw] { $name } ने ड्रॉ से इनकार कर दिया।
        [rematch] { $name } ने एक और बाज़ी से इनकार कर दिया।
    }
   *[false] { $offer ->
       *[undo] दोस्त ने चाल वापस नहीं लेने दी।
        [draw] दोस्त ने ड्रॉ से इनकार कर दिया।
        [rematch] दोस्त ने एक और बाज़ी से इनकार कर दिया।
    }
}
