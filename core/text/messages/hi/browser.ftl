## Only in a browser

no-thinker = कंप्यूटर खिलाड़ी अभी पूरा डाउनलोड नहीं हुआ। कनेक्शन मिलते ही वह सोचना शुरू कर देगा।
problem-needs-encryption = ब्राउज़र इस पेज को सिर्फ़ एन्क्रिप्शन वाले सर्वर से जुड़ने देता है, जिसका पता wss:// से शुरू हो। उस सर्वर का अपना पेज खोलें, या ऐप इस्तेमाल करें।
backup-browser = बैकअप
    .kept = आपका सेव किया डेटा सिर्फ़ इसी ब्राउज़र में है, और इस साइट का डेटा मिटाने पर मिट जाएगा। कॉपी रखने के लिए बैकअप एक्सपोर्ट करें।
    .safari = हफ़्ते भर साइट न खोलने पर Safari इसे मिटा सकता है। इससे बचने के लिए Millstone को अपनी होम स्क्रीन पर जोड़ें।

## What the page says when the core cannot run

site-needs-script = Millstone को JavaScript चाहिए, जो इस ब्राउज़र में बंद है।
site-needs-assembly = Millstone को WebAssembly चाहिए, जो इस ब्राउज़र में नहीं है या बंद है। Chrome, Firefox या Safari का नया वर्ज़न आज़माएँ।
site-not-loaded = Millstone लोड नहीं हो सका। अपना कनेक्शन जाँचें, फिर पेज दोबारा लोड करें।
site-not-started = Millstone के शुरू होते समय गड़बड़ी हुई। सेव किया डेटा जस का तस है। बाद में फिर कोशिश करें।

## Where a browser has no share sheet, or keeps its clipboard shut

site-copied = कॉपी हो गया, अब पेस्ट करें
site-not-copied = इस ब्राउज़र ने Millstone को इसे कॉपी नहीं करने दिया।
site-not-pasted = इस ब्राउज़र ने Millstone को पेस्ट नहीं करने दिया। बॉक्स में खुद पेस्ट करें।
