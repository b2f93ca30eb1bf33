## The server’s page behind an invite link

invite-page-title = दोस्त ने आपको खेलने बुलाया है
invite-page-open = Millstone में खोलें
invite-page-by-hand = कुछ न खुले, तो ऐप में “ऑनलाइन खेलें” चुनें और इस सर्वर के साथ कोड डालें:

## The app’s page behind an invite link

invite-title = { $named ->
    [true] { $name } का न्योता
   *[false] दोस्त का न्योता
}
invite-connect = इस सर्वर से जुड़ें
invite-take-seat = बाज़ी में शामिल हों
invite-open-app = ऐप में खोलें
invite-side = { $starts ->
    [true] आपको { $side } की ओर से खेलना है, और पहली चाल आपकी है।
   *[false] { $named ->
        [true] आपको { $side } की ओर से खेलना है, और पहली चाल { $name } की है।
       *[false] आपको { $side } की ओर से खेलना है, और पहली चाल आपके दोस्त की है।
    }
}
invite-under-way = { $count ->
    [one] आपको { $count } चाल के बाद { $side } की बाज़ी सँभालनी है।
   *[other] आपको { $count } चालों के बाद { $side } की बाज़ी सँभालनी है।
}
invite-no-clock = इस बाज़ी में घड़ी नहीं है।
invite-minutes = { $minutes ->
    [one] पूरी बाज़ी के लिए हर पक्ष के पास { $minutes } मिनट है।
   *[other] पूरी बाज़ी के लिए हर पक्ष के पास { $minutes } मिनट हैं।
}
invite-seconds = { $seconds ->
    [one] पूरी बाज़ी के लिए हर पक्ष के पास { $seconds } सेकंड है।
   *[other] पूरी बाज़ी के लिए हर पक्ष के पास { $seconds } सेकंड हैं।
}
invite-increment = { $seconds ->
    [one] हर चाल पर { $seconds } सेकंड और मिलता है।
   *[other] हर चाल पर { $seconds } सेकंड और मिलते हैं।
}
invite-board = { $board ->
   *[standard] बोर्ड सामान्य है।
    [diagonal] बोर्ड पर तिरछी लकीरें हैं।
    [centre] बोर्ड पर 28 बिंदु और तिरछी लकीरें हैं।
}
invite-pairs = हर पक्ष पहली चाल में दो गोटियाँ रखता है।
invite-flying = { $flying ->
   *[true] आपकी आखिरी तीन गोटियाँ उड़ सकती हैं।
    [false] उड़ान की छूट नहीं है।
}
invite-quiet = दोनों पक्षों की कुल { $limit } चालों तक खेल न बढ़े, तो बाज़ी ड्रॉ होगी।
invite-no-rules = यह सर्वर खेल और उसके नियम आपके शामिल होने के बाद ही दिखाता है।
invite-ask-again = दोस्त से नया लिंक माँगें, या उन्हें अपने रूम में बुलाएँ।
