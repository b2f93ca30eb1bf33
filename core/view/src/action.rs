use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{BoardLook, Choice, ColourScheme, GameKind, Preference, Side};

/// Something that happened in a shell. One that makes no sense at the moment changes nothing.
///
/// A shell builds the cases down to [`Action::SetMinutes`] itself, the answers about a file,
/// and those from [`Action::PreviewInvite`] to [`Action::FoundNearby`]. It finds all the others
/// inside the frame, on the control that sends them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the fields are described with their case")]
pub enum Action {
    /// Asks for the present frame. Sent first of all, and after each wake.
    Poll,
    /// The system's Back, a back arrow or swipe, or a dialog dismissed.
    Back,
    /// The app left the screen (a rotation is not that). The shell then flushes the core.
    Background,
    /// The app came back.
    Foreground,
    /// The system's languages changed.
    SetLanguages { languages: Vec<String> },
    /// Joins the room of an invite link at once. Our shells send [`Action::PreviewInvite`].
    OpenLink { link: String },
    /// A key that no text field or focused button used. Tab stays with the shell.
    Key { stroke: Keystroke },
    /// A finger or a mouse button went down on the board, nearest to this point.
    Press { point: i32 },
    /// It is now nearest to another point, or off the board.
    Drag { point: Option<i32> },
    /// It came up: nearest to a point, or off the board or cancelled.
    Release { point: Option<i32> },
    /// A press and release in one, from a screen reader or a terminal.
    Tap { point: i32 },
    /// A pointer that is not pressed is now nearest to another point, or off the board.
    Hover { point: Option<i32> },
    /// The board, which is a single Tab stop, gained or lost the keyboard focus.
    FocusBoard { focused: bool },
    /// A text field now holds `text`.
    Edit { entry: Entry, text: String },
    /// The clipboard's text, in answer to [`crate::Cue::ReadClipboard`]; empty if it has none.
    Pasted { text: String },
    /// The slider of a [`crate::Field::Minutes`] moved.
    SetMinutes { minutes: i32 },

    /// Opens the set-up of a match.
    OpenSetup { game: GameKind },
    /// Opens a game's lesson.
    OpenLesson { game: GameKind },
    /// Opens the list of studies.
    OpenStudies,
    /// Opens a study, where it stood if it was left unfinished.
    OpenStudy { id: String },
    /// Opens the list of finished games.
    OpenHistory,
    /// Opens the screen into which a record is pasted.
    OpenImport,
    /// Opens the settings.
    OpenPreferences,
    /// Opens the screen that creates and joins rooms.
    OpenOnline,
    /// Resumes the unfinished match of a game.
    ContinueMatch { game: GameKind },
    /// Changes one line of a set-up.
    Choose { choice: Choice },
    /// Turns a setting on or off.
    Prefer { preference: Preference, on: bool },
    /// Starts the match that is set up.
    Start,

    /// Drops a half-made turn, or else takes back the player's last turn.
    Undo,
    /// Drops a half-made turn.
    Cancel,
    /// Asks for a hint.
    Hint,
    /// Plays the hint that is shown.
    PlayHint,
    /// Passes, when blocked.
    Pass,
    /// Hides the board, and stops the clocks and the computer.
    Pause,
    /// Ends a pause, or puts away an invite that was shown again.
    Resume,
    /// Starts the same match again, with the same seed.
    Restart,
    /// Starts another match with the same set-up and a new seed.
    NewMatch,
    /// Gives up.
    Resign,
    /// Offers a draw to the other player, or to the computer.
    OfferDraw,
    /// Says yes to the question in the dialog.
    Confirm,
    /// Shows how to play.
    ShowHelp,
    /// Shows the rules in force and the draw counters.
    ShowRules,
    /// Closes the notice.
    DismissNotice,

    /// Starts a study or an exercise afresh. In a review, starts practice from just before the shown turn. At an
    /// invitation, tries its server again.
    Retry,
    /// Shows, or stops showing, how the defence holds.
    ShowRefutation,
    /// Goes on to the next study, exercise or step of a lesson, or past the coach's objection. At
    /// an invitation, agrees to connect to its server.
    Next,

    /// Reviews the game on the screen.
    Review,
    /// Reviews a game from the history.
    ReviewFinished { id: i64 },
    /// Deletes a game from the history.
    DeleteFinished { id: i64 },
    /// Shows the page of the history that starts this many games from the newest.
    ShowHistoryFrom { skip: i32 },
    /// Shows a reviewed game as it stood after this many turns.
    ShowTurn { turns: i32 },
    /// Starts a practice game from the reviewed position.
    PlayFromHere,
    /// Copies the game's record.
    CopyRecord,
    /// Hands the game's record to the share sheet.
    ShareRecord,
    /// Fills the screen's text field from the clipboard.
    Paste,
    /// Reads the record in the text field, and reviews it.
    ReadRecord,

    /// Opens an online room with the set-up on the screen.
    CreateRoom,
    /// Joins the room whose code or link is in the text field, or whose invitation is shown.
    JoinRoom,
    /// Returns to the room in which the player has a seat.
    ContinueRoom,
    /// Gives up the seat in a room, and with it any game that is on.
    CloseRoom,
    /// Hands the room's invite to the share sheet.
    ShareInvite,
    /// Copies the room's invite link.
    CopyInvite,
    /// Lets the friend take back a turn.
    AcceptUndo,
    /// Agrees to the draw that the friend offers.
    AcceptDraw,
    /// Starts or offers another game with the colours swapped, or accepts the friend's offer of one.
    Rematch,
    /// Says no to the friend's offer.
    Decline,

    /// Opens the app's version and its privacy statement.
    OpenAbout,
    /// Opens the list of the licences of what the app contains.
    OpenLicences,
    /// Shows the licence at this place in that list.
    ShowLicence { index: i32 },
    /// Lists the pack at this place in the list of packs from so many studies on.
    ShowStudiesFrom { pack: i32, skip: i32 },

    /// Opens the screen that exports and imports the backup file.
    OpenBackup,
    /// Makes a backup, which comes as a [`crate::Cue::SaveFile`].
    ExportBackup,
    /// Asks for a backup, with a [`crate::Cue::OpenFile`].
    ImportBackup,
    /// The start of the file that the player chose, up to the length that the cue asked for.
    FileOpened { bytes: Vec<u8> },
    /// The file that the player chose could not be read.
    FileNotOpened,
    /// The cue's text is in the file that the player chose.
    FileSaved,
    /// The file that the player chose could not be written.
    FileNotSaved,

    /// The app was opened with an invite link. Unlike [`Action::OpenLink`], it shows the room and
    /// takes no seat until the player asks.
    PreviewInvite { link: String },
    /// The slider of a [`crate::Field::Seconds`] moved.
    SetIncrement { seconds: i32 },
    /// The system has said whether the app may use the [local network](crate::LocalNetwork).
    LocalNetworkAllowed { allowed: bool },
    /// The TXT record of each service that browsing finds just now, the app's own among them.
    FoundNearby { records: Vec<HashMap<String, String>> },

    /// Starts to look for rooms on the local network.
    FindNearby,
    /// Picks the nearby room for which a code will be typed.
    ChooseNearby { id: String },
    /// Shows the room whose code or link is in the text field, and takes no seat.
    LookAtRoom,
    /// Shows a nearby room's invite again, to let back a friend who has lost their way to it.
    ShowInvite,
    /// Puts another of the device's addresses in a nearby room's invite.
    NextAddress,
    /// From any screen, opens a nearby room with the last set-up, or returns to the one that is open.
    HostRoom,

    /// Opens the analysis board where it was left.
    OpenAnalysis,
    /// Takes the game or the position on the screen to the analysis board.
    Analyse,
    /// Clears the analysis board. What was on it goes to the history.
    NewAnalysis,
    /// Shows the position after a turn of any line, by a number that only the frame knows.
    ShowNode { node: i32 },
    /// Plays a turn, written in notation, on the analysis board.
    PlayTurn { turn: String },
    /// Makes the shown side line the line from which it branches.
    PromoteLine,
    /// Deletes the shown turn and all that follows it.
    DeleteLine,
    /// Opens the comment on the shown turn.
    EditComment,
    /// In a review, takes the best line in place of the shown turn to the analysis board.
    ShowBestLine,
    /// Shows a review's next mistake, or its first after the last.
    NextMistake,
    /// Stops looking back through a match's turns.
    ReturnToGame,

    /// Opens the editor on the shown position.
    OpenEditor,
    /// Empties the editor's board, and fills both hands.
    ClearBoard,
    /// Leaves both sides in the editor with no stone to place.
    EmptyHands,
    /// Sets how many stones a side holds in the editor.
    SetHand { side: Side, stones: i32 },
    /// Copies the shown position.
    CopyPosition,
    /// Starts a practice game from the shown position, in which the player has this side.
    PlayFromHereAs { side: Side },
    /// Resumes the practice game that was started from a review, an analysis or the editor.
    ContinueTryout,
    /// Takes an unfinished game out of the history, and plays on.
    ResumeFinished { id: i64 },

    /// Reads the record in the text field under these rules, written as in a record.
    ReadRecordAs { rules: String },
    /// Asks for a record, with a [`crate::Cue::OpenFile`].
    OpenRecordFile,

    /// Opens an unsolved study near the player's rating: of any theme, or of the one with this id.
    ServeStudy { game: GameKind, theme: Option<String> },
    /// Opens the list of a game's themes.
    OpenThemes { game: GameKind },
    /// Opens the screen from which a run of ever harder studies starts.
    OpenRun { game: GameKind },
    /// Opens a game's course in how to play well.
    OpenStrategy { game: GameKind },
    /// Opens the first of the mistakes and missed studies that are due.
    OpenDue,
    /// Opens the player's ratings and results.
    OpenProgress,
    /// Gives up a study or an exercise, and shows how it is solved.
    ShowSolution,
    /// In a review, opens the player's mistakes as exercises.
    LearnFromMistakes,
    /// Lists only the history's entries of this game and in this company.
    FilterHistory { game: Option<GameKind>, company: Option<Company> },

    /// Shows another of home's places.
    ShowPlace { place: Place },
    /// Starts a match with the game's last set-up.
    StartMatch { game: GameKind },
    /// After a win, starts a match against the next level.
    LevelUp,
    /// Plays the turn that waits to be confirmed.
    ConfirmTurn,
    /// Chooses light or dark.
    SetColourScheme { scheme: ColourScheme },
    /// Chooses what the boards are made of.
    SetLook { look: BoardLook },
    /// Chooses the language with this tag, or with none the system's.
    SetLanguage { tag: Option<String> },
}

/// The top-level places of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Place {
    /// The games, today's study and online rooms. The app opens here.
    Play,
    /// Lessons, studies and exercises.
    Learn,
    /// Review, the analysis board and records.
    Analyse,
    /// Progress, history and settings.
    You,
}

/// With whom a game in the history was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Company {
    /// The computer, with the coach or without.
    Computer,
    /// A second player on this device.
    Friend,
    /// A friend in a room.
    Online,
}

/// A key, by its meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "most are named after their key")]
pub enum Keystroke {
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    /// Enter or Space.
    Enter,
    Escape,
    /// A letter in either case, and whether Ctrl or Cmd was held.
    Letter {
        letter: String,
        command: bool,
    },
}

/// Which text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Entry {
    /// A game record.
    Record,
    /// A room's code, or an invite link.
    RoomCode,
    /// A room server's address.
    Server,
    /// The name by which friends see the player.
    Name,
    /// A comment on a turn.
    Comment,
}
