## Only in a browser

no-thinker = કમ્પ્યુટર ખેલાડી હજી પૂરો ડાઉનલોડ થયો નથી. કનેક્શન મળતાં જ તે વિચારવા લાગશે.
problem-needs-encryption = બ્રાઉઝર આ પેજને ફક્ત એન્ક્રિપ્શનવાળાં સર્વર સુધી પહોંચવા દે છે, જેનું સરનામું wss:// થી શરૂ થાય. એ સર્વરનું પોતાનું પેજ ખોલો, અથવા ઍપ વાપરો.
backup-browser = બૅકઅપ
    .kept = તમારો સાચવેલો ડેટા ફક્ત આ બ્રાઉઝરમાં છે, અને આ સાઇટનો ડેટા સાફ કરશો તો જતો રહેશે. નકલ રાખવા બૅકઅપની નિકાસ કરો.
    .safari = તમે Millstoneને હોમ સ્ક્રીન પર ન ઉમેરો અને અઠવાડિયા સુધી ન ખોલો, તો Safari એ ડેટા ભૂંસી શકે છે.

## What the page says when the core cannot run

site-needs-script = Millstoneને JavaScript જોઈએ, જે આ બ્રાઉઝરમાં બંધ છે.
site-needs-assembly = Millstoneને WebAssembly જોઈએ, જે આ બ્રાઉઝરમાં નથી અથવા બંધ છે. નવું Chrome, Firefox કે Safari અજમાવો.
site-not-loaded = Millstone લોડ ન થઈ શક્યું. તમારું કનેક્શન તપાસો, પછી પેજ ફરી લોડ કરો.
site-not-started = Millstone શરૂ થતી વખતે ખામી આવી. જે સાચવેલું હતું તે એમનું એમ છે. થોડી વાર પછી ફરી પ્રયાસ કરો.

## Where a browser has no share sheet, or keeps its clipboard shut

site-copied = કૉપિ થયું, હવે પેસ્ટ કરી શકો
site-not-copied = આ બ્રાઉઝરે Millstoneને એ કૉપિ કરવા ન દીધું.
site-not-pasted = આ બ્રાઉઝરે Millstoneને પેસ્ટ કરવા ન દીધું. ખાનામાં જાતે પેસ્ટ કરો.
