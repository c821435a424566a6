//! Drives headless Chromium through `chromedriver`. The few WebDriver calls needed here are not
//! worth a second HTTP client in every build of the tests.

use std::cell::RefCell;
use std::collections::HashSet;

use serde_json::{Value, json};

use super::sessions::{self, Kind};
use crate::server::Server;
use crate::server::{agent, eventually};

/// A page asks for news every 4 or 10 seconds. No test waits that long.
const IMPATIENT: &str = "for (const timer of ['setTimeout', 'setInterval']) {
    const wait = window[timer];
    window[timer] = (work, delay, ...rest) => wait(work, [4000, 10000].includes(delay) ? delay / 8 : delay, ...rest);
}";

/// Scrolls to an element, and gives its middle if a finger there would touch it. An option has no place of its own.
const SPOT: &str = "element => {
    element?.scrollIntoView({ block: 'center' });
    if (element?.matches('option')) return 'in a menu';
    const box = element?.getClientRects()[0];
    if (!box) return null;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return element.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}";

pub struct Browser {
    kind: Kind,
    width: u32,
    javascript: bool,
    session: String,
    origins: RefCell<HashSet<String>>,
}

impl Browser {
    /// With a screen 375 pixels wide.
    pub fn phone(javascript: bool) -> Self {
        Self::new(375, "en", javascript)
    }

    /// With the narrowest screen that the pages must fit.
    pub fn small(language: &str) -> Self {
        Self::new(320, language, true)
    }

    pub fn new(width: u32, language: &str, javascript: bool) -> Self {
        Self::of(Kind { language: language.to_owned(), is_whole: false }, width, javascript)
    }

    /// As [`Self::small`], but not the headless shell, which finds any page installable and does not
    /// tell a service worker the language.
    pub fn whole(language: &str) -> Self {
        Self::of(Kind { language: language.to_owned(), is_whole: true }, 320, true)
    }

    fn of(kind: Kind, width: u32, javascript: bool) -> Self {
        let session = sessions::borrow(&kind);
        let browser = Self { kind, width, javascript, session, origins: RefCell::default() };
        let screen = json!({ "width": width, "height": 740, "deviceScaleFactor": 1, "mobile": true });
        browser.command("Emulation.setDeviceMetricsOverride", screen);
        browser.command("Emulation.setScriptExecutionDisabled", json!({ "value": !javascript }));
        browser.command("Page.addScriptToEvaluateOnNewDocument", json!({ "source": IMPATIENT }));
        browser
    }

    fn call(&self, path: &str, body: Value) -> Result<Value, Value> {
        sessions::call(&format!("{}{path}", self.session), body)
    }

    /// The driver's own scripts run even where the page's may not. One that throws fails the test.
    #[track_caller]
    pub fn evaluate(&self, expression: &str) -> Value {
        let script = format!(
            "return (async () => ({{ value: await ({expression}) }}))().catch(error => ({{ thrown: String(error) }}))"
        );
        let mut answer = Value::Null;
        // The call itself fails while one page gives way to the next.
        eventually(expression, || {
            self.call("/execute/sync", json!({ "script": script, "args": [] })).map(|it| answer = it).is_ok()
        });
        assert!(answer["thrown"].is_null(), "{} in {expression}", answer["thrown"]);
        answer["value"].take()
    }

    /// A property of an element, once the element is there.
    #[track_caller]
    fn property(&self, selector: &str, name: &str) -> Value {
        let mut found = Value::Null;
        eventually(selector, || {
            found = self.evaluate(&format!("document.querySelector({selector:?})?.{name}"));
            !found.is_null()
        });
        found
    }

    /// Opens the form that starts a pool, by answering the two questions before it.
    pub fn start(&self, server: &Server, occasion: &str, game: &str) {
        self.open(server.start_link());
        self.tap(&format!("a[href$='occasion={occasion}']"));
        self.tap(&format!("a[href$='game={game}']"));
        self.shows("#check");
    }

    pub fn unfold(&self, selector: &str) {
        self.evaluate(&format!("document.querySelectorAll({selector:?}).forEach(fold => fold.open = true)"));
    }

    pub fn open(&self, url: &str) {
        self.origins.borrow_mut().insert(url.split('/').take(3).collect::<Vec<_>>().join("/"));
        self.call("/url", json!({ "url": url })).unwrap();
    }

    /// Tries until the element is there and can be used, as a person would wait for a page.
    #[track_caller]
    fn on(&self, selector: &str, action: &str, body: Value) {
        eventually(&format!("{action} on {selector}"), || {
            self.evaluate(&format!(
                "document.querySelector({selector:?})?.scrollIntoView({{block: 'center'}})"
            ));
            let found = self.call("/element", json!({ "using": "css selector", "value": selector }));
            let id = found
                .ok()
                .and_then(|element| Some(element.as_object()?.values().next()?.as_str()?.to_owned()));
            id.is_some_and(|id| self.call(&format!("/element/{id}/{action}"), body.clone()).is_ok())
        });
    }

    #[track_caller]
    pub fn tap(&self, selector: &str) {
        self.tap_spot(selector, &[]);
    }

    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.on(selector, "clear", json!({}));
        self.on(selector, "value", json!({ "text": text }));
    }

    /// Taps the spot where an element is now, and again after each pause, whatever is there by then.
    /// Returns the spot.
    #[track_caller]
    pub fn tap_spot(&self, selector: &str, pauses: &[u32]) -> Value {
        // The page sees in a timer what the last tap has moved, and no finger is quicker than that.
        let turn = if self.javascript { "new Promise(done => setTimeout(done))" } else { "null" };
        let spot = format!("await {turn}, ({SPOT})(document.querySelector({selector:?}))");
        let mut at = Value::Null;
        eventually(&format!("a tap on {selector}"), || {
            at = self.evaluate(&spot);
            !at.is_null()
        });
        if at == "in a menu" {
            self.on(selector, "click", json!({}));
            return at;
        }
        for pause in [0].iter().chain(pauses) {
            std::thread::sleep(std::time::Duration::from_millis((*pause).into()));
            for kind in ["mousePressed", "mouseReleased"] {
                let event =
                    json!({ "type": kind, "x": at[0], "y": at[1], "button": "left", "clickCount": 1 });
                self.command("Input.dispatchMouseEvent", event);
            }
        }
        at
    }

    /// One of Chromium's own, for what WebDriver lacks.
    pub fn command(&self, name: &str, parameters: Value) -> Value {
        self.call("/goog/cdp/execute", json!({ "cmd": name, "params": parameters })).unwrap()
    }

    pub fn connect(&self, connected: bool) {
        let conditions = json!({ "offline": !connected, "latency": 0, "throughput": -1 });
        self.call("/chromium/network_conditions", json!({ "network_conditions": conditions })).unwrap();
    }

    /// `back` or `refresh`.
    pub fn go(&self, way: &str) {
        self.call(&format!("/{way}"), json!({})).unwrap();
    }

    #[track_caller]
    pub fn value(&self, selector: &str) -> Value {
        self.property(selector, "value")
    }

    #[track_caller]
    pub fn shows(&self, selector: &str) {
        eventually(selector, || {
            self.count(selector) > 0 && self.evaluate("document.readyState") == "complete"
        });
        self.sees(selector, "");
    }

    /// What is visible in an element.
    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.property(selector, "innerText")
            .as_str()
            .unwrap()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Waits for the words, then checks that the page fits the screen and its script has not failed.
    #[track_caller]
    pub fn sees(&self, selector: &str, words: &str) {
        eventually(&format!("{words:?} in {selector}"), || {
            self.text(selector).contains(words) && self.evaluate("document.readyState") == "complete"
        });
        assert_eq!(self.evaluate("document.documentElement.scrollWidth"), self.width);
        let log = self.call("/se/log", json!({ "type": "browser" })).unwrap();
        assert!(log.as_array().unwrap().iter().all(|line| line["source"] == "network"), "{log}");
    }

    #[track_caller]
    pub fn count(&self, selector: &str) -> u64 {
        self.evaluate(&format!(
            "[...document.querySelectorAll({selector:?})].filter(e => e.checkVisibility()).length"
        ))
        .as_u64()
        .unwrap()
    }
}

/// The next test gets a new tab, and nothing that this one stored.
impl Drop for Browser {
    fn drop(&mut self) {
        if std::thread::panicking() {
            return drop(agent().delete(&self.session).call());
        }
        let tab = self.call("/window/new", json!({ "type": "tab" })).unwrap();
        agent().delete(format!("{}/window", self.session)).call().unwrap();
        self.call("/window", json!({ "handle": tab["handle"] })).unwrap();
        agent().delete(format!("{}/chromium/network_conditions", self.session)).call().unwrap();
        self.command("Network.clearBrowserCookies", json!({}));
        self.command("Network.clearBrowserCache", json!({}));
        for origin in self.origins.take().iter().filter(|origin| origin.starts_with("http")) {
            self.command("Storage.clearDataForOrigin", json!({ "origin": origin, "storageTypes": "all" }));
        }
        self.call("/se/log", json!({ "type": "browser" })).unwrap();
        sessions::give_back(self.kind.clone(), self.session.clone());
    }
}
