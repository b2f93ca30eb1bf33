## Looking back through a game that is being played

look-back = पहले की एक चाल दिखाई जा रही है।
look-back-start = बाज़ी यहीं से शुरू हुई थी।
look-back-ended = अब मौजूदा स्थिति दिख रही है।
look-back-previous = पिछली
look-back-next = अगली
look-back-return = बाज़ी पर लौटें
