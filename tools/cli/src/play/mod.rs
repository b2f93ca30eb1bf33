//! `millstone play`: the app in a terminal. Like the phones' shells, it draws frames and forwards
//! input, and knows no rule.

mod board;
mod discovery;
mod files;
mod look;
mod offers;
mod qr;
mod screens;
mod session;
mod terminal;
mod typed;

use std::{
    io::{self, BufRead, IsTerminal, Read},
    path::PathBuf,
    sync::mpsc::{self, Sender},
    thread,
};

use anyhow::{Context, bail};
use encoding::{DecoderTrap, all::UTF_8};
use millstone_app::{App, host::Premises};
use millstone_record::Record;
use millstone_room::Invite;
use millstone_view::{Action, Launch};

use self::{discovery::Discovery, session::Session, terminal::Terminal};

/// Long enough for the eye to follow the computer's turn.
const PACE_MILLIS: i32 = 650;

#[derive(clap::Args)]
#[command(after_help = typed::HELP)]
pub struct Args {
    /// The folder for saves [default: millstone, in the user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Fixes every random choice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Opens a nearby room with the last set-up, or returns to the one that is open
    #[arg(long, conflicts_with = "join")]
    host: bool,
    /// Opens the invitation to a nearby room, or to one on a server
    #[arg(long, value_name = "LINK", value_parser = Invite::typed)]
    join: Option<Invite>,
    /// Neither announces nearby rooms nor looks for them. Their links still work
    #[arg(long)]
    no_discovery: bool,
}

enum Event {
    /// A poll, or news of the local network.
    Send(Action),
    /// A line, or `None` at the end of the input.
    Input(io::Result<Option<String>>),
}

pub fn run(Args { data, seed, host, join, no_discovery }: Args) -> anyhow::Result<()> {
    let folder = data.or_else(|| Some(dirs::data_dir()?.join("millstone")));
    let folder = folder.context("there is no data folder; name one with --data")?;
    std::fs::create_dir_all(&folder)
        .with_context(|| format!("cannot keep saves in {}", folder.display()))?;
    let terminal = Terminal::open();
    let launch = Launch {
        folder: folder.to_str().context("the name of the data folder is not UTF-8")?.to_owned(),
        languages: sys_locale::get_locales().collect(),
        seed: seed.map(u64::cast_signed),
        pace_millis: if terminal.is_live() { PACE_MILLIS } else { 0 },
        server: None,
    };

    let (events, inbox) = mpsc::channel();
    let ask_for_line = read_on_request(events.clone());
    let send = move |action| _ = events.send(Event::Send(action));
    let discovery = (!no_discovery).then(|| Discovery::new(send.clone()));
    let premises = Premises::default().with_site(millstone_packed_site::FILES);
    let mut session = Session::new(App::open_on(premises, launch, move || send(Action::Poll)));
    // A person can try again, but a script's lines would go to a page that it does not expect.
    if let Some(reason) = session.why_shut_out().filter(|_| !io::stdin().is_terminal()) {
        bail!(reason);
    }
    if host {
        session.send(Action::HostRoom);
    } else if let Some(invite) = join {
        session.send(Action::PreviewInvite { link: invite.page() });
        // Whoever types the link has agreed to reach its server.
        session.send(Action::Next);
    }
    let played = converse(&mut session, terminal, discovery, &inbox, &ask_for_line);
    session.close().and(played)
}

fn converse(
    session: &mut Session,
    mut terminal: Terminal,
    mut discovery: Option<Discovery>,
    inbox: &mpsc::Receiver<Event>,
    ask_for_line: &Sender<()>,
) -> anyhow::Result<()> {
    let mut asked = false;
    while !session.has_quit() {
        discovery.iter_mut().for_each(|discovery| discovery.follow(session.local_network()));
        // A person may interrupt the computer, but a script's next line is meant for after its turn.
        if terminal.is_live() || !session.is_busy() {
            terminal.show(session.page(terminal.look()))?;
            if !std::mem::replace(&mut asked, true) {
                ask_for_line.send(())?;
            }
        }
        match inbox.recv()? {
            Event::Send(action) => session.send(action),
            Event::Input(line) => {
                let line = line.context("cannot read the input")?;
                terminal.entered(line.as_deref().unwrap_or_default())?;
                session.enter(line.as_deref());
                asked = false;
            }
        }
    }
    Ok(())
}

/// Reads one line for each request, on a thread, so that clocks run while nobody types.
fn read_on_request(events: Sender<Event>) -> Sender<()> {
    let (request, requests) = mpsc::channel();
    thread::spawn(move || {
        requests.iter().try_for_each(|()| events.send(Event::Input(read_line())))
    });
    request
}

fn read_line() -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    io::stdin().lock().take(Record::MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
    if bytes.len() > Record::MAX_BYTES {
        return Err(io::Error::other("a line is over 1 MiB"));
    }
    let line = encoding::decode(&bytes, DecoderTrap::Replace, UTF_8).0.unwrap_or_default();
    Ok((!bytes.is_empty()).then(|| line.trim_end_matches(['\r', '\n']).to_owned()))
}
