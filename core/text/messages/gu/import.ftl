## Opening a record

import = રેકોર્ડ ખોલો
import-detail = બાજી પેસ્ટ કરો અને તપાસો
import-intro = Millstone, Sanmill, PlayOK કે GoldTokenમાંથી બાજી કે સ્થિતિ પેસ્ટ કરો, ફાઇલ ખોલો, અથવા ચાલ લખો.
import-label = બાજીનો રેકોર્ડ
import-placeholder = 1. d6 f4 2. d2 b4
import-file = ફાઇલ ખોલો
paste = પેસ્ટ કરો
record-error-at = લાઇન { $line }, “{ $word }”:
record-empty = વાંચવા માટે કોઈ લખાણ નથી.
record-too-large = લખાણ 1 MiBથી મોટું છે, અને કોઈ રેકોર્ડ એવડો હોતો નથી.
record-too-deep = ફાંટા { $most } સ્તરથી વધુ ઊંડા છે.
record-no-turns = લખાણમાં કોઈ ચાલ નથી. રેકોર્ડ આવો હોય: 1. d6 f4 2. d2 b4.
record-bare-number = આ ક્રમાંક પછી કોઈ ચાલ નથી.
record-link = આ લિંક છે. તેને ખોલો, અને તેમાંની ચાલ કૉપિ કરો.
record-sgf = આ SGF છે. Millstone આ રીતે લખેલી ચાલ વાંચે છે: 1. d6 f4.
record-chess = આ ચેસ લાગે છે.
record-looks-like-dara = આ દારા લાગે છે.
record-looks-like-morris = આ નવકાંકરી લાગે છે.
record-unclosed = આ કૌંસ ક્યાંય બંધ થતો નથી.
record-unopened = આ કૌંસ ક્યાંય ખૂલ્યો નથી.
record-broken-tag = ટૅગ એક જ લાઇનમાં લખાય, જેમ કે [Rules "dara"].
record-bad-value = { $tag } ટૅગનું આ મૂલ્ય ન હોઈ શકે.
record-contradicts = આનો { $tag } ટૅગ સાથે મેળ ખાતો નથી.
record-bad-rules = નિયમો આમાંથી હોય: dara, doki, twelve, morabaraba, lasker, અથવા morris, જેના વિકલ્પો diagonal કે diagonal28, no-flying, pairs અને quiet=100 છે.
record-bad-position = આ નિયમો હેઠળ આવી સ્થિતિ ન હોય.
record-foreign-position = Sanmillની આ સ્થિતિ અધૂરી છે, અથવા તેના આંકડા તેના બોર્ડ સાથે બંધબેસતા નથી.
record-not-a-turn = આ ચાલ નથી. ચાલ આ રીતે લખાય: d6, f2-f4, f2-f4xd5, d2+d6 કે pass.
record-unknown-point = આ બોર્ડ પર { $point } નામનું બિંદુ નથી.
record-misnumbered = અહીં ક્રમાંક { $expected } આવવો જોઈએ, એટલે કોઈ ચાલ ખૂટે છે કે બે વાર લખાઈ છે.
record-after-result = પરિણામ પછી પણ ચાલ લખેલી છે.
record-after-remark = નોંધ પછી પણ ચાલ લખેલી છે. નોંધને છગડિયા કૌંસમાં મૂકો.
record-second-game = અહીંથી બીજી બાજી શરૂ થાય છે. એક વખતે એક જ આપો.
record-unplayed = Millstone આ નિયમોથી રમતું નથી.
record-capture-pending = આ સ્થિતિમાં કૂકરી મારવાની બાકી છે. ભરત બને તે પહેલાંની કે માર્યા પછીની સ્થિતિ કૉપિ કરો.
record-would-read = આ રેકોર્ડ { $name } તરીકે વાંચી શકાય.

## Reading it under other rules

import-read-as = { $name } તરીકે વાંચો
record-rules =
    { $board ->
        [diagonal] ત્રાંસી લીટીવાળી { $name }
        [centre] 28 બિંદુવાળી { $name }
       *[standard] { $name }
    }
record-rules-in-pairs =
    { $board ->
        [diagonal] ત્રાંસી લીટી અને જોડીથી શરૂઆતવાળી { $name }
        [centre] 28 બિંદુ અને જોડીથી શરૂઆતવાળી { $name }
       *[standard] જોડીથી શરૂઆતવાળી { $name }
    }

## What was not read as it stood

import-caveats = આગળ વધતાં પહેલાં
import-go-on = આગળ વધો
caveat-half-turn = “{ $word }” પછી મારવાનું બાકી છે ત્યાં જ રેકોર્ડ અટકે છે, એટલે એ અડધી ચાલ છોડી દીધી છે.
caveat-kept-as-comment =
    { $count ->
        [one] લાઇન { $line } પર “{ $word }”થી શરૂ થતી ચાલ રમાઈ નથી, પણ ટિપ્પણી તરીકે રાખી છે.
       *[other] { $count } જગ્યાએ ચાલ રમાઈ નથી, પણ ટિપ્પણી તરીકે રાખી છે. પહેલી જગ્યા લાઇન { $line } પર “{ $word }” છે.
    }
caveat-remark = લાઇન { $line } ચાલની જેમ શરૂ થાય છે, પણ તેને નોંધ ગણી છે અને રમાઈ નથી.
caveat-position = લાઇન { $line } પરની સ્થિતિ સાથે ચાલનો મેળ ખાતો નથી, એટલે તે શરૂઆતથી રમાઈ છે.
caveat-result = લખેલું પરિણામ બોર્ડ પરના પરિણામથી જુદું છે.
