//! `index.html` and `watch` in a real browser. These need `chromium` and `chromedriver`, so only `.ci/run` asks for them.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Desk, job};

/// Ends its process when it is dropped, also when a test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        drop(self.0.kill().and_then(|()| self.0.wait()));
    }
}

/// Speaks just enough WebDriver.
struct Browser {
    port: u16,
    session: String,
    _driver: Running,
}

impl Browser {
    fn open(desk: &Desk) -> Self {
        let mut driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port =
            lines.find_map(|line| line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok());
        let mut browser = Self { port: port.unwrap(), session: String::new(), _driver: Running(driver) };
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --disable-dev-shm-usage";
        // Chromium refuses to run as root with its sandbox on.
        let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
        let flags: Vec<&str> = flags.split_whitespace().chain(is_root.then_some("--no-sandbox")).collect();
        let started = browser.send(
            "POST",
            "",
            &json!({"capabilities": {"alwaysMatch": {"goog:chromeOptions": {"args": flags}}}}),
        );
        browser.session = format!("/{}", started["sessionId"].as_str().unwrap_or_else(|| panic!("{started}")));
        browser.send("POST", "/url", &json!({"url": format!("file://{}", desk.path("output/index.html").display())}));
        browser
    }

    fn send(&self, method: &str, path: &str, body: &Value) -> Value {
        let (mut stream, body) = (TcpStream::connect(("127.0.0.1", self.port)).unwrap(), body.to_string());
        let head = format!(
            "{method} /session{}{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {}",
            self.session,
            body.len()
        );
        write!(stream, "{head}\r\n\r\n{body}").unwrap();
        let mut reply = BufReader::new(stream);
        let headers = reply.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let lengths: Vec<u64> = headers
            .filter_map(|line| line.to_lowercase().strip_prefix("content-length:")?.trim().parse().ok())
            .collect();
        serde_json::from_reader::<_, Value>(reply.take(lengths[0])).unwrap()["value"].take()
    }

    fn ask(&self, expression: &str) -> Value {
        self.send("POST", "/execute/sync", &json!({"script": format!("return {expression}"), "args": []}))
    }

    fn wait_until(&self, condition: &str) {
        wait_for(condition, || self.ask(condition) == true);
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.send("DELETE", "", &json!({}));
    }
}

fn wait_for(what: &str, holds: impl Fn() -> bool) {
    let waits = (0..600).take_while(|_| !holds()).map(|_| std::thread::sleep(Duration::from_millis(100)));
    assert!(waits.count() < 600, "it never came about that {what}");
}

#[test]
#[ignore = "needs chromium"]
fn the_gallery_shows_each_job_with_its_picture_seed_and_files() {
    let desk = Desk::new();
    let title = "<img src=x onerror=alert(1)> & co";
    desk.write(
        "hexpress.yaml",
        format!("seed: 41\njobs: [{{kind: tiles, count: 3, name: 'a #1', title: {title}}}, {{kind: counters}}]"),
    );
    desk.succeed("build");
    let browser = Browser::open(&desk);
    assert_eq!(browser.ask("[...document.images].map(image => image.naturalWidth >= 816)"), json!([true, true]));
    assert_eq!(browser.ask("document.querySelector('h2').innerText"), title);
    let text = browser.ask("document.body.innerText");
    assert!(
        ["3 tiles on 2 pages · seed 41", "Actual size"].iter().all(|wanted| text.as_str().unwrap().contains(wanted)),
        "{text}"
    );
    let links = browser.ask("[...document.links].map(link => decodeURIComponent(link.pathname))");
    let links = links.as_array().unwrap();
    assert!(
        links.len() > 5 && links.iter().all(|link| std::path::Path::new(link.as_str().unwrap()).exists()),
        "{links:?}"
    );
}

#[test]
#[ignore = "needs chromium"]
fn the_open_page_follows_watch_and_shows_its_errors() {
    let desk = Desk::new();
    desk.write("hexpress.yaml", job("kind: tiles, cuont: 1"));
    let _watch = Running(desk.command("watch -q").stderr(Stdio::null()).spawn().unwrap());
    wait_for("watch wrote its page", || desk.path("output/.watch.js").exists());
    let browser = Browser::open(&desk);
    for (keys, shown, has_error) in [
        ("cuont: 1", "did you mean `count`?", true),
        ("count: 1", "1 tile on 1 page", false),
        ("count: 3", "3 tiles on 2 pages", false),
        ("count: <b>", "`<b>` is not a whole number", true),
    ] {
        desk.write("hexpress.yaml", job(&format!("kind: tiles, {keys}")));
        browser.wait_until(&format!("document.body.innerText.includes({})", json!(shown)));
        browser.wait_until(&format!("document.getElementById('error').hidden != {has_error}"));
    }
    assert_eq!(browser.ask("document.images.length"), 1, "the last good build stays in view");
}
