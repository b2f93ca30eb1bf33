## The server’s page behind an invite link

invite-page-title = મિત્ર તમને રમવા બોલાવે છે
invite-page-open = Millstoneમાં ખોલો
invite-page-by-hand = કંઈ ન ખૂલે તો ઍપમાં “ઑનલાઇન રમો” પસંદ કરો, અને આ સર્વર સાથે કોડ લખો:

## The app’s page behind an invite link

invite-title = { $named ->
    [true] { $name }નું આમંત્રણ
   *[false] મિત્રનું આમંત્રણ
}
invite-connect = આ સર્વર સાથે જોડાઓ
invite-take-seat = રમવા બેસો
invite-open-app = ઍપમાં ખોલો
invite-side = { $starts ->
    [true] તમારો પક્ષ { $side } છે, અને પહેલો વારો તમારો છે.
   *[false] { $named ->
        [true] તમારો પક્ષ { $side } છે, અને પહેલો વારો { $name }નો છે.
       *[false] તમારો પક્ષ { $side } છે, અને પહેલો વારો તમારા મિત્રનો છે.
    }
}
invite-under-way = તમે { $count } ચાલ પછીથી { $side } પક્ષ સંભાળશો.
invite-no-clock = ઘડિયાળ નથી.
invite-minutes = આખી બાજી માટે દરેક પક્ષને { $minutes } મિનિટ મળે છે.
invite-seconds = આખી બાજી માટે દરેક પક્ષને { $seconds } સેકન્ડ મળે છે.
invite-increment = દરેક ચાલે { $seconds } સેકન્ડ ઉમેરાય છે.
invite-board = { $board ->
   *[standard] બોર્ડ સામાન્ય છે.
    [diagonal] બોર્ડમાં ત્રાંસી લીટીઓ છે.
    [centre] બોર્ડમાં 28 બિંદુ અને ત્રાંસી લીટીઓ છે.
}
invite-pairs = દરેક પક્ષ પહેલી ચાલે બે કૂકરી મૂકે છે.
invite-flying = { $flying ->
   *[true] તમારી છેલ્લી ત્રણ કૂકરી ઊડી શકે છે.
    [false] ઉડાનની છૂટ નથી.
}
invite-quiet = { $limit } ચાલ સુધી પ્રગતિ ન થાય તો ડ્રો.
invite-no-rules = તમે રમવા બેસો પછી જ આ સર્વર રમત અને તેના નિયમો બતાવે છે.
invite-ask-again = મિત્ર પાસે નવી લિંક માગો, અથવા તેમને તમારા પોતાના રૂમમાં બોલાવો.
