//! Events as a replay keeps them. Each carries its own sentence, so printing it takes no pack, no
//! rule and no knowledge of what kinds of event there once were.

use bossforge_core::Lang;
use bossforge_words::{Arg, Message, narrate, printable, real_time};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

/// A sentence in each language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    en: String,
    ko: String,
}

impl Words {
    pub fn of(text: impl Into<Arg>) -> Self {
        let text = text.into();
        Self { en: text.say(Lang::En), ko: text.say(Lang::Ko) }
    }

    pub fn say(&self, lang: Lang) -> String {
        printable(if lang == Lang::Ko { &self.ko } else { &self.en }).into_owned()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedEvent {
    /// As `trace --json` has it.
    #[serde(flatten)]
    pub event: Map<String, Json>,
    /// What only a host needs to know has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<Words>,
}

impl RecordedEvent {
    /// Its round or tick.
    pub fn t(&self) -> u64 {
        self.event.get("t").and_then(Json::as_u64).unwrap_or(0)
    }

    pub fn kind(&self) -> &str {
        self.event.get("event").and_then(Json::as_str).unwrap_or_default()
    }

    /// Whether today's event is this one. A later release may have more to say of it.
    pub(crate) fn is_in(&self, today: &Self) -> bool {
        self.event.iter().all(|(key, value)| today.event.get(key) == Some(value))
    }
}

/// The sink that takes a step's events down.
#[derive(Debug, Default)]
pub(crate) struct EventRecorder {
    pub(crate) recorded: Vec<RecordedEvent>,
    /// Whether it takes nothing down, for a reader who wants only the state.
    pub(crate) is_mute: bool,
}

impl EventRecorder {
    pub(crate) fn tell(&mut self, event: impl Serialize, text: impl Into<Option<Message>>) {
        self.tell_at(self.recorded.len(), event, text.into());
    }

    /// Puts an event before all that the step has had.
    pub(crate) fn tell_first(&mut self, event: Json, text: Message) {
        self.tell_at(0, event, Some(text));
    }

    fn tell_at(&mut self, index: usize, event: impl Serialize, text: Option<Message>) {
        if !self.is_mute
            && let Json::Object(event) = json!(event)
        {
            self.recorded.insert(index, RecordedEvent { event, text: text.map(Words::of) });
        }
    }
}

impl<'p> bossforge_turn::Sink<'p> for EventRecorder {
    fn event(&mut self, event: bossforge_turn::Event<'p>) {
        self.tell(event, narrate::event(&event));
    }
}

impl<'p> bossforge_action::Sink<'p> for EventRecorder {
    fn event(&mut self, event: bossforge_action::Event<'p>) {
        self.tell(event, real_time::event(&event));
    }
}
