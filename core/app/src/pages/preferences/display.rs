//! The look, the theme and the language.

use millstone_view::{Action, BoardLook, ColourScheme, Field, Pick};

use crate::services::{
    context::Context,
    text::{Language, Message, args, say},
};

/// Applies `action`, if it picks one of them.
pub fn choose(action: Action, cx: &mut Context) {
    let display = &mut cx.saves.preferences.display;
    match action {
        Action::SetLook { look } => display.look = look,
        Action::SetColourScheme { scheme } => display.scheme = scheme,
        Action::SetLanguage { tag } => {
            display.language = tag.filter(|tag| Language::ALL.iter().any(|it| it.tag() == tag));
        }
        _ => return,
    }
    cx.saves.save_preferences();
}

pub fn fields(cx: &Context) -> [Field; 3] {
    [look_field(cx), scheme_field(cx), language_field(cx)]
}

fn look_field(cx: &Context) -> Field {
    let looks = [
        (BoardLook::Wood, Message::LookWood),
        (BoardLook::Sand, Message::LookSand),
        (BoardLook::Flat, Message::LookFlat),
    ];
    let mut note = None;
    let picks = looks.map(|(look, id)| {
        let mut words = cx.text.passage(id, args!());
        let selected = look == cx.saves.preferences.display.look;
        if selected {
            note = words.paragraphs.pop();
        }
        Pick {
            label: words.heading.unwrap_or_default(),
            selected,
            action: Action::SetLook { look },
        }
    });
    Field::OneOf { label: say!(cx.text, Message::PreferLook), picks: picks.into(), note }
}

fn scheme_field(cx: &Context) -> Field {
    let schemes = [
        (ColourScheme::System, Message::AsTheSystem),
        (ColourScheme::Light, Message::ThemeLight),
        (ColourScheme::Dark, Message::ThemeDark),
    ];
    let picks = schemes.map(|(scheme, id)| Pick {
        label: say!(cx.text, id),
        selected: scheme == cx.saves.preferences.display.scheme,
        action: Action::SetColourScheme { scheme },
    });
    Field::OneOf { label: say!(cx.text, Message::PreferTheme), picks: picks.into(), note: None }
}

/// Each language is named in itself, so that its readers can find it from any other.
fn language_field(cx: &Context) -> Field {
    let (text, spoken) = (&cx.text, cx.language());
    let picked = cx.saves.preferences.display.language.as_deref().filter(|&it| it == spoken.tag());
    let pick = |label, tag: Option<&str>| Pick {
        label,
        selected: tag == picked,
        action: Action::SetLanguage { tag: tag.map(str::to_owned) },
    };
    let languages = Language::ALL.map(|it| pick(it.name().to_owned(), Some(it.tag())));
    let is_translated = text.language() != Language::ALL[0].tag();
    Field::OneOf {
        label: say!(text, Message::PreferLanguage),
        picks: [pick(say!(text, Message::AsTheSystem), None)]
            .into_iter()
            .chain(languages)
            .collect(),
        note: is_translated.then(|| say!(text, Message::LanguageModelTranslated)),
    }
}
