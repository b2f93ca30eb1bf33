## Buttons

undo = वापस लें
hint = संकेत
play-hint = यही चलें
pass = पास करें
pause = रोकें
resume = जारी रखें
restart = दोबारा खेलें
new-match = नई बाज़ी
resign = हार मानें
offer-draw = ड्रॉ की पेशकश
agree-draw = मंज़ूर
confirm-turn = पक्की करें
level-up = { $level } आज़माएँ
swap-colours = पक्ष बदलें

## Status

name-you = आप
name-computer = कंप्यूटर
name-opponent = विरोधी
turn-of-player = आपकी बारी
turn-of-computer = कंप्यूटर सोच रहा है
still-thinking = कंप्यूटर अब भी सोच रहा है
move-now = अभी चलवाएँ
draw-declined = कंप्यूटर को अपनी स्थिति अच्छी लग रही है, इसलिए खेल जारी रहेगा।
draw-too-early = सारी गोटियाँ रखी जाने तक कंप्यूटर खेलता रहेगा।
aided = मदद के साथ

## What to do next

task-place = { $audience ->
   *[player] { $game ->
       *[dara] आपकी बारी: गोटी रखें
        [morris] आपकी बारी: गोटी रखें
    }
    [side] { $game ->
       *[dara] { $side } की बारी: गोटी रखें
        [morris] { $side } की बारी: गोटी रखें
    }
    [spoken] { $game ->
       *[dara] गोटी रखें
        [morris] गोटी रखें
    }
}
task-pair = { $audience ->
   *[player] आपकी बारी: दो गोटियाँ रखें
    [side] { $side } की बारी: दो गोटियाँ रखें
    [spoken] दो गोटियाँ रखें
}
task-second-of-pair = { $audience ->
   *[player] आपकी बारी: दूसरी गोटी रखें
    [side] { $side } की बारी: दूसरी गोटी रखें
    [spoken] दूसरी गोटी रखें
}
task-slide = { $audience ->
   *[player] { $game ->
       *[dara] आपकी बारी: गोटी खिसकाएँ
        [morris] आपकी बारी: गोटी खिसकाएँ
    }
    [side] { $game ->
       *[dara] { $side } की बारी: गोटी खिसकाएँ
        [morris] { $side } की बारी: गोटी खिसकाएँ
    }
    [spoken] { $game ->
       *[dara] गोटी खिसकाएँ
        [morris] गोटी खिसकाएँ
    }
}
task-place-or-slide = { $audience ->
   *[player] आपकी बारी: गोटी रखें या खिसकाएँ
    [side] { $side } की बारी: गोटी रखें या खिसकाएँ
    [spoken] गोटी रखें या खिसकाएँ
}
task-fly = { $audience ->
   *[player] आपकी बारी: उड़कर कहीं भी चलें
    [side] { $side } की बारी: उड़कर कहीं भी चलें
    [spoken] उड़कर कहीं भी चलें
}
task-destination = { $audience ->
   *[player] आपकी बारी: चुनें, कहाँ चलना है
    [side] { $side } की बारी: चुनें, कहाँ चलना है
    [spoken] चुनें, कहाँ चलना है
}
task-lift-another = { $audience ->
   *[player] { $game ->
       *[dara] आपकी बारी: यह गोटी खिसक नहीं सकती
        [morris] आपकी बारी: यह गोटी खिसक नहीं सकती
    }
    [side] { $game ->
       *[dara] { $side } की बारी: यह गोटी खिसक नहीं सकती
        [morris] { $side } की बारी: यह गोटी खिसक नहीं सकती
    }
    [spoken] { $game ->
       *[dara] यह गोटी खिसक नहीं सकती
        [morris] यह गोटी खिसक नहीं सकती
    }
}
task-capture = { $audience ->
   *[player] { $game ->
       *[dara] आपकी बारी: निशान वाली गोटी मारें
        [morris] आपकी बारी: निशान वाली गोटी मारें
    }
    [side] { $game ->
       *[dara] { $side } की बारी: निशान वाली गोटी मारें
        [morris] { $side } की बारी: निशान वाली गोटी मारें
    }
    [spoken] { $game ->
       *[dara] निशान वाली गोटी मारें
        [morris] निशान वाली गोटी मारें
    }
}
task-pass = { $audience ->
   *[player] आपकी बारी: रास्ता बंद, पास करें
    [side] { $side } की बारी: रास्ता बंद, पास करें
    [spoken] रास्ता बंद, पास करें
}
task-confirm = { $audience ->
   *[player] आपकी बारी: चाल पक्की या रद्द करें
    [side] { $side } की बारी: चाल पक्की या रद्द करें
    [spoken] चाल पक्की या रद्द करें
}

## Around the board

phase-placing = रखना
phase-sliding = खिसकाना
phase-flying = उड़ान
paused = खेल रुका है
paused-detail = बोर्ड छिपा है। आपके जारी रखने तक सब थमा रहेगा।
undone = चाल वापस ली गई।
card-label = { $name }: बोर्ड पर { $board }, हाथ में { $hand }, मारी गईं { $taken }
card-label-with-side = { $name }, { $side }: बोर्ड पर { $board }, हाथ में { $hand }, मारी गईं { $taken }
card-label-of-friend = { $presence ->
    [awaited] { $name }, { $side } · आना बाकी: बोर्ड पर { $board }, हाथ में { $hand }, मारी गईं { $taken }
   *[connected] { $name }, { $side } · मौजूद: बोर्ड पर { $board }, हाथ में { $hand }, मारी गईं { $taken }
    [away] { $name }, { $side } · संपर्क में नहीं: बोर्ड पर { $board }, हाथ में { $hand }, मारी गईं { $taken }
    [left] { $name }, { $side } · रूम छोड़ा: बोर्ड पर { $board }, हाथ में { $hand }, मारी गईं { $taken }
}
clock-label = { $minutes ->
    [one] { $seconds ->
        [one] { $minutes } मिनट { $seconds } सेकंड बाकी
       *[other] { $minutes } मिनट { $seconds } सेकंड बाकी
    }
   *[other] { $seconds ->
        [one] { $minutes } मिनट { $seconds } सेकंड बाकी
       *[other] { $minutes } मिनट { $seconds } सेकंड बाकी
    }
}

## A turn in words

turn-placed = { $side } ने { $to } पर गोटी रखी।
turn-placed-and-took = { $side } ने { $to } पर गोटी रखी और { $taken } की गोटी मारी।
turn-slid = { $side } ने गोटी { $from } से { $to } पर खिसकाई।
turn-slid-and-took = { $side } ने गोटी { $from } से { $to } पर खिसकाई और { $taken } की गोटी मारी।
turn-flew = { $side } ने { $from } से { $to } तक उड़ान भरी।
turn-flew-and-took = { $side } ने { $from } से { $to } तक उड़ान भरी और { $taken } की गोटी मारी।
turn-passed = { $side } ने रास्ता बंद होने पर पास किया।
hint-place = { $to } पर रखें।
hint-place-and-take = { $to } पर रखें और { $taken } की गोटी मारें।
hint-move = { $from } से { $to } पर चलें।
hint-move-and-take = { $from } से { $to } पर चलें और { $taken } की गोटी मारें।
hint-pass = पास करें।

## The board, for a screen reader

board-label = { $title } का बोर्ड
point-empty = { $point }, खाली
point-destination = { $point }, खाली, यहाँ चलें
point-banned = { $point }, खाली, लौटना मना है
point-barred = { $point }, खाली, यहाँ से अभी हटी गोटी के लिए बंद
point-marked = निशान लगा है
point-stone = { $side ->
   *[w] { $game ->
       *[dara] { $point }, सफ़ेद गोटी
        [morris] { $point }, सफ़ेद गोटी
    }
    [b] { $game ->
       *[dara] { $point }, काली गोटी
        [morris] { $point }, काली गोटी
    }
}
point-stone-movable = { $side ->
   *[w] { $game ->
       *[dara] { $point }, सफ़ेद गोटी, चल सकती है
        [morris] { $point }, सफ़ेद गोटी, चल सकती है
    }
    [b] { $game ->
       *[dara] { $point }, काली गोटी, चल सकती है
        [morris] { $point }, काली गोटी, चल सकती है
    }
}
point-stone-selected = { $side ->
   *[w] { $game ->
       *[dara] { $point }, सफ़ेद गोटी, चुनी हुई
        [morris] { $point }, सफ़ेद गोटी, चुनी हुई
    }
    [b] { $game ->
       *[dara] { $point }, काली गोटी, चुनी हुई
        [morris] { $point }, काली गोटी, चुनी हुई
    }
}
point-stone-target = { $side ->
   *[w] { $game ->
       *[dara] { $point }, सफ़ेद गोटी, मारी जा सकती है
        [morris] { $point }, सफ़ेद गोटी, मारी जा सकती है
    }
    [b] { $game ->
       *[dara] { $point }, काली गोटी, मारी जा सकती है
        [morris] { $point }, काली गोटी, मारी जा सकती है
    }
}

## Why a turn is refused

refused-nothing-lifted = { $game ->
   *[dara] पहले अपनी कोई गोटी चुनें।
    [morris] पहले अपनी कोई गोटी चुनें।
}
refused-surrounded = { $game ->
   *[dara] इस गोटी के बगल में कोई खाना खाली नहीं है।
    [morris] इस गोटी के बगल में कोई बिंदु खाली नहीं है।
}
refused-must-pass = कोई चाल नहीं बनती, इसलिए पास करें।
refused-not-your-turn = अभी आपकी बारी नहीं है।
refused-queued = आपकी पहले से तय चाल अब मान्य नहीं है, इसलिए खेली नहीं गई।
turn-queued = पहले से तय: { $turn }
illegal-game-over = बाज़ी खत्म हो चुकी है।
illegal-must-pair = पहली चाल में दो गोटियाँ रखनी होती हैं।
illegal-may-not-pair = दो गोटियाँ सिर्फ़ पहली चाल में रखी जाती हैं, जब जोड़ी से शुरुआत हो।
illegal-must-place = अभी गोटियाँ रखनी बाकी हैं।
illegal-hand-empty = { $game ->
   *[dara] इस पक्ष के पास रखने को कोई गोटी नहीं बची।
    [morris] इस पक्ष के पास रखने को कोई गोटी नहीं बची।
}
illegal-may-not-pass = पास वही करता है जिसका रास्ता बंद हो, और वह भी सिर्फ़ दारा और डोकी में।
illegal-not-own-stone = { $game ->
   *[dara] जिसकी बारी है, उसकी वहाँ कोई गोटी नहीं है।
    [morris] जिसकी बारी है, उसकी वहाँ कोई गोटी नहीं है।
}
illegal-occupied = वह जगह भरी है।
illegal-not-neighbour = { $game ->
   *[dara] गोटी बस एक कदम, बगल के खाने में खिसकती है।
    [morris] गोटी लकीर पर बस अगले बिंदु तक खिसकती है।
}
illegal-no-return = यह गोटी तुरंत नहीं लौट सकती।
illegal-no-return-to-mill = इस गोटी ने अभी एक गोटी मारी है, इसलिए यह तुरंत लौटकर तिकड़ी नहीं बना सकती।
illegal-makes-four = इससे एक कतार में चार हो जाएँगी।
illegal-must-capture = { $game ->
   *[dara] इससे तिकड़ी बनती है, इसलिए एक गोटी मारनी होगी।
    [morris] इससे तिकड़ी बनती है, इसलिए एक गोटी मारनी होगी।
}
illegal-may-not-capture = इस चाल से गोटी नहीं मारी जा सकती।
illegal-not-enemy-stone = { $game ->
   *[dara] वहाँ मारने के लिए विरोधी की कोई गोटी नहीं है।
    [morris] वहाँ मारने के लिए विरोधी की कोई गोटी नहीं है।
}
illegal-protected = { $game ->
   *[dara] यह गोटी अपनी तिकड़ी में सुरक्षित है।
    [morris] यह गोटी तिकड़ी में है।
}

## The end

verdict-you-win = आपकी जीत
verdict-computer-wins = कंप्यूटर की जीत
verdict-side-wins = { $side } की जीत
verdict-draw = ड्रॉ
verdict-unfinished = अधूरी
cause-reduced = { $game ->
   *[dara] { $loser } की दो ही गोटियाँ बचीं।
    [morris] { $loser } की दो ही गोटियाँ बचीं।
}
cause-blocked = { $loser } के पास कोई चाल नहीं बची।
cause-resignation = { $loser } ने हार मान ली।
cause-time = { $loser } का समय खत्म हो गया।
cause-passes = दोनों पक्षों का रास्ता बंद था, दोनों ने पास किया।
cause-repetition = वही स्थिति तीसरी बार आई।
cause-quiet = दोनों पक्षों की कुल { $limit } चालों में कोई गोटी नहीं मरी।
cause-full = बोर्ड भर गया है।
cause-agreement = दोनों खिलाड़ी ड्रॉ पर राज़ी हो गए।

## Questions

ask-restart = यह बाज़ी फिर से शुरू करें?
    .detail = बोर्ड शुरुआती स्थिति में लौट आएगा, और पहली चाल उसी पक्ष की होगी।
ask-new-match = नई बाज़ी शुरू करें?
    .detail = आपकी अधूरी बाज़ी इतिहास में चली जाएगी।
ask-resign = हार मानें?
    .detail = { $side } की हार होगी और { $other } की जीत।
ask-draw = ड्रॉ मंज़ूर है?
    .detail = दोनों खिलाड़ी राज़ी हों, तो बाज़ी यहीं खत्म हो जाएगी।
