## The lobby

online = Play online
online-detail = Invite a friend with a code or a link
continue-room = Continue online
against-online = Online
join-heading = Join a friend
code-label = Code or invite link
join = Join
connecting = Connecting…
create-heading = Invite a friend
create-game = Game
create-room = Create a room
create-room-again = No room yet: try again
server-heading = Server
server-label = Server address
server-about = Your room is kept on this server. An invite link names its own.
server-needed = To create a room or join by code you need the address of a Millstone server, and this app comes with none. Anyone can run one: it is part of Millstone’s free source code. A friend’s invite link works without, as it names its server.
ask-server = Join a room on a new server?
    .server = This invite is for { $server }, which you have not used before.
    .privacy = { $encrypted ->
       *[true] The server will see your turns and your network address.
        [false] The server will see your turns and your network address, and the connection is not encrypted.
    }
ask-leave-room = Leave your online game?
    .detail = You can be in one room at a time. Entering another resigns the game that you have on.
problem-code-length = A code has six letters and digits.
problem-code-character = No code has “{ $found }” in it. Check it with your friend.
problem-link = That is not a whole invite link.
problem-no-server = A code needs its server’s address. Enter it below, or paste the whole link.
problem-address = A server address looks like wss://rooms.example.org, with no path.
problem-unreachable = The server did not answer. Check your connection and its address.
problem-no-network = This device is not on a network. Turn on Wi-Fi or mobile data.
problem-unknown-host = No server of that name was found. Check its spelling, and that your network reaches the internet.
problem-certificate = The server’s certificate cannot be trusted, so nothing was sent. Check this device’s date, and whether the Wi-Fi wants you to sign in.
problem-no-encryption = No encrypted connection could be made. If that server has no encryption, its address starts with ws://.
problem-http = That address answered, but not as a Millstone server does (HTTP { $status }). Check it, and whether the Wi-Fi wants you to sign in.
problem-server-down = The server is out of order (HTTP { $status }). Try again in a while.
nothing-to-paste = There was no text to paste.
problem-unknown-room = No room has that code. It may have been closed.
problem-room-full = That room already has two players.
problem-too-many = There have been too many tries from your network. Wait a minute.
problem-version = This app and that server do not understand each other. One of them needs an update.
problem-closed = Your room is no longer on the server. Any turns that were played are in your history.

## The room. $offer is undo, draw or rematch.

room-name = Room { $code }
awaiting-friend = Waiting for your friend
awaiting-friend-detail = Let them scan this, or send the link or code.
invite-qr-code = QR code of the invite link
share-invite = Share invite
copy-invite = Copy link
invite-copied = Link copied
close-room = Close room
leave-room = Leave room
ask-close-room = Leave this room?
    .detail = You give up the game, and cannot come back to it.
invitation = { $game ->
   *[dara] Play Dara with me in Millstone, in room { $code }: { $link }
    [morris] Play Navkakari with me in Millstone, in room { $code }: { $link }
}
name-friend = Friend
turn-of-friend = Your friend’s turn
verdict-friend-wins = Your friend wins
connected = Connected
reconnecting = Reconnecting…
sending = Sending…
friend-detail = { $presence ->
    [awaited] { $side } · not here yet
   *[connected] { $side } · connected
    [away] { $side } · away
    [left] { $side } · left
}
friend-news = { $presence ->
    [awaited] Your friend is not here yet.
   *[connected] Your friend is here.
    [away] Your friend is away.
    [left] Your friend has left.
}
draw-tool = Offer draw
rematch = Rematch
accept-undo = Accept undo
accept-draw = Accept draw
accept-rematch = Accept rematch
decline = Decline
offer-sent = { $offer ->
   *[undo] Undo requested
    [draw] Draw offered
    [rematch] Rematch offered
}
offer-received = { $offer ->
   *[undo] Your friend asks to take back their last turn.
    [draw] Your friend offers a draw.
    [rematch] Your friend offers a rematch.
}
offer-declined = { $offer ->
   *[undo] Your friend declined the undo.
    [draw] Your friend declined the draw.
    [rematch] Your friend declined the rematch.
}
