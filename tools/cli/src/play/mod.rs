//! `millstone play`: the app in a terminal. Like the phones' shells, it draws frames and forwards
//! input, and knows no rule.

mod board;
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
use millstone_app::App;
use millstone_record::Record;
use millstone_view::Launch;

use self::{session::Session, terminal::Terminal};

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
}

enum Event {
    Wake,
    /// A line, or `None` at the end of the input.
    Input(io::Result<Option<String>>),
}

pub fn run(Args { data, seed }: Args) -> anyhow::Result<()> {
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
    let mut session = Session::new(App::open(launch, move || _ = events.send(Event::Wake)));
    // A person can try again, but a script's lines would go to a page that it does not expect.
    if let Some(reason) = session.why_shut_out().filter(|_| !io::stdin().is_terminal()) {
        bail!(reason);
    }
    let played = converse(&mut session, terminal, &inbox, &ask_for_line);
    session.close().and(played)
}

fn converse(
    session: &mut Session,
    mut terminal: Terminal,
    inbox: &mpsc::Receiver<Event>,
    ask_for_line: &Sender<()>,
) -> anyhow::Result<()> {
    let mut asked = false;
    while !session.has_quit() {
        // A person may interrupt the computer, but a script's next line is meant for after its turn.
        if terminal.is_live() || !session.is_busy() {
            terminal.show(session.page(terminal.look()))?;
            if !std::mem::replace(&mut asked, true) {
                ask_for_line.send(())?;
            }
        }
        match inbox.recv()? {
            Event::Wake => session.poll(),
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
    let (line, _) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
    Ok((!bytes.is_empty()).then(|| line.trim_end_matches(['\r', '\n']).to_owned()))
}
