## Opening a record

import = Buɗe rubutun wasa
import-detail = Liƙa wasa, a yi bitarsa
import-intro = Ku liƙa wasa ko matsayi daga Millstone, Sanmill, PlayOK ko GoldToken, ku buɗe fayil, ko ku rubuta motsin.
import-label = Rubutun wasa
import-placeholder = 1. d6 f4 2. d2 b4
import-file = Buɗe fayil
paste = Liƙa
record-error-at = Layi na { $line }, “{ $word }”:
record-empty = Babu rubutun da za a karanta.
record-too-large = Rubutun ya wuce 1 MiB, kuma rubutun wasa ba ya kai haka.
record-too-deep = Zurfin rassan ya wuce hawa { $most }.
record-no-turns = Babu motsi a cikin rubutun. Ana rubuta wasa kamar haka: 1. d6 f4 2. d2 b4.
record-bare-number = Babu motsi bayan wannan lambar zagaye.
record-link = Wannan mahaɗi ne. Ku buɗe shi, ku kwafi motsin kansu.
record-sgf = Wannan SGF ne. Millstone na karanta motsin da aka rubuta kamar 1. d6 f4.
record-chess = Wannan ya yi kama da wasan ches.
record-looks-like-dara = Wannan ya yi kama da Dara.
record-looks-like-morris = Wannan ya yi kama da Navkakari.
record-unclosed = Ba a rufe wannan baka ba.
record-unopened = Ba a buɗe wannan baka ba.
record-broken-tag = A layi ɗaya ake rubuta laƙabi, kamar [Rules "dara"].
record-bad-value = Laƙabin { $tag } ba zai ɗauki wannan ƙima ba.
record-contradicts = Wannan ya saɓa da laƙabin { $tag }.
record-bad-rules = Dokokin su ne dara, doki, twelve, morabaraba, lasker, ko morris tare da zaɓuɓɓukan diagonal ko diagonal28, no-flying, pairs da quiet=100.
record-bad-position = Wannan ba matsayi ba ne a ƙarƙashin waɗannan dokoki.
record-foreign-position = Wannan matsayi na Sanmill bai cika ba, ko lambobinsa ba su dace da allonsa ba.
record-not-a-turn = Wannan ba motsi ba ne. Ana rubuta motsi kamar d6, f2-f4, f2-f4xd5, d2+d6 ko pass.
record-unknown-point = Wannan allo ba shi da gidan { $point }.
record-misnumbered = Zagaye na { $expected } ya kamata a nan, don haka an tsallake wani motsi ko an rubuta shi sau biyu.
record-after-result = Akwai ƙarin motsi bayan sakamako.
record-after-remark = Akwai ƙarin motsi bayan wani bayani. Ku saka bayanin cikin baka mai lanƙwasa-lanƙwasa.
record-second-game = Wasa na biyu ya fara a nan. Ku kawo su ɗaya bayan ɗaya.
record-unplayed = Millstone ba ta wasa da waɗannan dokoki.
record-capture-pending = Akwai cin da ba a ƙarasa ba a wannan matsayi. Ku kwafe shi kafin a haɗa jerin ko bayan an yi cin.
record-would-read = Rubutun zai karantu a matsayin { $name }.

## Reading it under other rules

import-read-as = Karanta a matsayin { $name }
record-rules = { $board ->
    [diagonal] { $name } mai layukan kusurwa
    [centre] { $name } mai gidaje 28
   *[standard] { $name }
}
record-rules-in-pairs = { $board ->
    [diagonal] { $name } mai layukan kusurwa, farawa da bibbiyu
    [centre] { $name } mai gidaje 28, farawa da bibbiyu
   *[standard] { $name }, farawa da bibbiyu
}

## What was not read as it stood

import-caveats = Kafin ku ci gaba
import-go-on = Ci gaba
caveat-half-turn = Rubutun ya tsaya kafin cin da “{ $word }” ya samu, don haka ba a saka wannan rabin motsi ba.
caveat-kept-as-comment = { $count ->
    [one] Ba a buga motsin da suka fara daga “{ $word }” a layi na { $line } ba, amma an bar su a matsayin sharhi.
   *[other] A wurare { $count }, ba a buga motsin ba, amma an bar su a matsayin sharhi. Na farko shi ne “{ $word }” a layi na { $line }.
}
caveat-remark = Layi na { $line } ya fara kamar zagaye, amma an ɗauke shi a matsayin bayani, ba a buga shi ba.
caveat-position = Motsin ba su dace da matsayin da ke layi na { $line } ba, don haka an buga su daga farko.
caveat-result = Sakamakon da aka rubuta ba shi ne a kan allo ba.
