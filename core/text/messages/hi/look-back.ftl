## Looking back through a game that is being played

look-back = यह पहले की एक चाल है।
look-back-start = बाज़ी यहीं से शुरू हुई थी।
look-back-ended = फिर से ताज़ा चाल पर।
look-back-previous = पिछली
look-back-next = अगली
look-back-return = बाज़ी पर लौटें
