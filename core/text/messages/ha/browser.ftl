## Only in a browser

no-thinker = Ba a gama sauke ɗan wasan kwamfuta ba. Zai fara tunani da zarar an sami intanet.
problem-needs-encryption = Burauza na barin wannan shafi ya isa sabar da ke sirranta bayanai ne kawai, wadda adireshinta ya fara da wss://. Ku buɗe shafin sabar kanta, ko ku yi amfani da manhajar.
backup-browser = Kwafin ajiya
    .kept = Abubuwan da kuka adana suna cikin wannan burauza ne kawai, kuma za su ɓace idan kuka goge bayananta na wannan shafi. Ku fitar da kwafin ajiya don kada ku rasa su.
    .safari = Safari na iya goge su idan aka yi mako ba ku ziyarta ba, sai dai in kun saka Millstone a babbar fuskar na’urarku.

## What the page says when the core cannot run

site-needs-script = Millstone na buƙatar JavaScript, amma an kashe shi a wannan burauza.
site-needs-assembly = Millstone na buƙatar WebAssembly, amma wannan burauza ba ta da shi ko an kashe shi. Ku gwada sabuwar Chrome, Firefox ko Safari.
site-not-loaded = An kasa loda Millstone. Ku duba intanet ɗinku, sannan ku sake loda shafin.
site-not-started = Millstone ta sami matsala yayin farawa. Abin da aka adana bai canja ba. Ku sake gwadawa an jima.

## Where a browser has no share sheet, or keeps its clipboard shut

site-copied = An kwafa, sai a liƙa
site-not-copied = Wannan burauza ba ta bar Millstone ta kwafa ba.
site-not-pasted = Wannan burauza ba ta bar Millstone ta liƙa ba. Ku liƙa a gurbin da kanku.
