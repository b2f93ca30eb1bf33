## Looking back through a game that is being played

look-back = તમે અગાઉની ચાલ જોઈ રહ્યા છો.
look-back-start = બાજી અહીંથી શરૂ થઈ હતી.
look-back-ended = ફરી છેલ્લી ચાલ પર.
look-back-previous = પહેલાંની
look-back-next = પછીની
look-back-return = ચાલુ બાજી
