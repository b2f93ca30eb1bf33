## Saves

saving = Ana adanawa…
saved = An adana
not-saved = Ba a adana ba
trouble-damaged-dara = Wani wasan da aka adana ya lalace: wasanku na Dara da ba ku ƙarasa ba. An keɓe shi.
trouble-damaged-morris = Wani wasan da aka adana ya lalace: wasanku na Navkakari da ba ku ƙarasa ba. An keɓe shi.
trouble-damaged-tryout = Wani wasan da aka adana ya lalace: matsayin da kuke gwadawa. An keɓe shi.
trouble-damaged-analysis = Nazarinku ya lalace. An keɓe shi, kuma allon nazari zai fara babu komai.
trouble-damaged-place = Bayanin inda kuka tsaya a nazari ya lalace, an keɓe shi. Nazarin zai buɗe a canjinsa na ƙarshe.
trouble-damaged-history = Wani wasa a tarihinku ya lalace. An keɓe shi, kuma ba za a ƙara nuna shi ba.
trouble-damaged-progress = Bayanin ci gabanku a ƙalubale ya lalace, an keɓe shi. Shigar da kwafin ajiya zai dawo da taurarin da ke cikinsa.
trouble-damaged-attempts = Motsin ƙalubalen da ba ku ƙarasa ba sun lalace, an keɓe su. Waɗannan ƙalubale za su fara daga farko.
trouble-damaged-training = Makinku da ayyukanku sun lalace, an keɓe su. Shigar da kwafin ajiya zai dawo da su.
trouble-damaged-preferences = Saitunanku sun lalace. An keɓe su, an koma na asali.
trouble-damaged-online = Bayanan sabar ɗakinku da tsarin ɗakin sun lalace. An keɓe su, an koma na asali.
trouble-damaged-seat = Bayanin gurbinku a ɗakin onlayin ya lalace, an keɓe shi. Wannan na’ura ba za ta iya komawa ɗakin ba.
trouble-newer = Wani abin da aka adana ya fito daga sabuwar sigar Millstone. Ba a taɓa shi ba: ku sabunta manhajar don buɗe shi.
trouble-newer-in-the-way = An kasa adana wannan, domin zai maye gurbin abin da sabuwar sigar Millstone ta adana. Ku sabunta manhajar.
trouble-not-read = An kasa karanta wani abin da aka adana. An bar shi yadda yake.
trouble-disk-full = Na’urar ta cika, don haka an kasa adana wannan. Kuna iya ci gaba da wasa; ku rage wasu abubuwa, sai motsi na gaba ya adana komai.
trouble-not-written = An kasa adana wannan. Kuna iya ci gaba da wasa, kuma ba a taɓa abin da aka adana a baya ba.
trouble-refused = Wannan burauza ba ta barin Millstone ta adana. Kuna iya ci gaba da wasa, amma komai zai ɓace idan aka rufe shafin, sai in kun fitar da kwafin ajiya daga “Saituna”.
trouble-more = { $count ->
    [one] Akwai ƙarin sanarwa ɗaya.
   *[other] Akwai ƙarin sanarwa { $count }.
}
fault = Millstone ta sami matsala, ta koma shafinta na farko. Abin da aka adana bai canja ba.
shut-out = A buɗe take
shut-out-detail = Millstone na buɗe a wata taga, kuma ɗaya ce kawai za ta iya amfani da abin da kuka adana lokaci guda. Ku rufe ɗayar, sannan ku sake gwadawa.
try-again = Sake gwadawa
shut-out-tab = Millstone na buɗe a wani shafi ko wata taga, kuma ɗaya ce kawai za ta iya amfani da abin da kuka adana lokaci guda. Kuna iya ci gaba a nan, tare da duk abin da ɗayar ta adana.
use-this-tab = Ci gaba a nan

## The backup file

backup-open = Kwafin ajiya
backup = Kwafin ajiya
    .export = Fayil ɗaya ne ke ɗauke da ci gabanku a ƙalubale, saitunanku da wasanninku. Ku fitar da shi don riƙe kwafi, ko don komawa wata na’ura.
    .import = Shigar da kwafin ajiya na ɗaukar saitunansa, yana kuma ƙara wasanninsa da taurarinsa a kan naku. Ba a cire wani wasa, ba a rage wani sakamako.
backup-how = Yadda yake aiki
backup-export = Fitar
backup-import = Shigar
backup-working = Ɗan jira…
backup-exported = An fitar
backup-imported = An shigar
backup-failed = Bai yiwu ba
backup-file-saved = Kwafin ajiyar na cikin fayil ɗin da aka adana yanzu.
backup-partial = Kwafin ajiyar na cikin fayil ɗin da aka adana yanzu, amma bai cika ba: an kasa karanta wasu abubuwan da aka adana.
backup-new-games = Sababbin wasanni: { $count }.
backup-updated-games = Wasannin da aka sabunta: { $count }.
backup-displaced = { $count ->
    [one] Wasan da ba a ƙarasa ba na kwafin ajiyar yana tarihinku, domin ana cikin yin wani a nan.
   *[other] Wasannin da ba a ƙarasa ba na kwafin ajiyar suna tarihinku, domin ana cikin yin wasu a nan.
}
backup-analyses = Nazarin da aka ƙara ko aka sabunta: { $count }.
backup-better-results = Sakamakon ƙalubale da suka fi na da: { $count }.
backup-attempts = Ƙalubalen da za a ci gaba da su: { $count }.
backup-training = An sabunta makinku da ayyukanku.
backup-settings = Saitunan kwafin ajiyar ne ke aiki yanzu.
backup-nothing-new = Duk wasanni da sakamakon ƙalubale na kwafin ajiyar suna nan da ma.
backup-unsaved = An haɗe kwafin ajiyar, amma an kasa adana shi duka. Ku riƙe fayil ɗin, ku sake shigar da shi idan adanawa ta gyaru.
backup-file-not-saved = An kasa rubuta fayil ɗin. Ku gwada wani wuri.
backup-file-not-opened = An kasa buɗe fayil ɗin.
backup-empty = Babu komai a fayil ɗin.
backup-too-large = Fayil ɗin ya wuce { $most } MiB, kuma kwafin ajiya ba ya kai haka.
backup-is-record = Wannan rubutun wasa ɗaya ne, ba kwafin ajiya ba. Ku yi amfani da “Buɗe rubutun wasa” a shafin “Nazari”.
backup-foreign = Wannan ba kwafin ajiyar Millstone ba ne. Ku nemi fayil ɗin da sunansa ya fara da millstone-backup.
backup-newer = Wannan kwafin ajiya ya fito daga sabuwar sigar Millstone. Ku sabunta manhajar don shigar da shi.
backup-cut-short = Kwafin ajiyar ya yanke kafin ƙarshensa, don haka ba a shigar da komai ba. Ku sake kwafar fayil ɗin.
backup-damaged = Kwafin ajiyar ya lalace a layi na { $line }, gurbi na { $column }, don haka ba a shigar da komai ba.
backup-damaged-record = Wani rubutun wasa ko nazari a kwafin ajiyar ya lalace, don haka ba a shigar da komai ba.
backup-too-much = Wasanninku sun wuce { $most } MiB da kwafin ajiya ke ɗauka. Ku fara goge wasu daga tarihi.
backup-history-not-read = An kasa karanta tarihin, don haka ba a canja komai ba.
backup-fault = Millstone ta sami matsala, kuma ba a canja komai ba.

## What the history holds

history-record = Rubutun da aka shigar
history-analysis = Nazari
history-players = { $white } da { $black }
from-a-position = Daga wani matsayi
continue-tryout = Ci gaba da gwaji
ask-resume = A ci gaba da wannan wasa?
    .detail = Wasan da ba ku ƙarasa ba zai koma tarihi.
ask-delete-analysis = A goge wannan nazari?
