//! The settings file as a whole: its top keys, and each job with its kind, name and seed.

use std::collections::HashMap;
use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3Default;

use super::Project;
use super::job::{Order, Terms};
use super::naming::{JobList, ReadJob};
use crate::base::geometry::Size;
use crate::base::{Named, Problem, Result, Seed, Source, fold, quoted};
use crate::kinds::{self, BESTIARY_KEYS, Kind, OtherJobs, Recipe, Setting};
use crate::layout::fold::{BOOKLET, half};
use crate::layout::{CutGuide, PALETTE, PRINT_KEYS, Print, PrintKeys};
use crate::scene::{Style, fingerprint};
use crate::settings::{Dependency, Description, Fields, Form, Format, Key, Node, Reader, Selection, Value, keys, yaml};

const NEWEST_VERSION: i64 = 1;
pub const NEWEST_GENERATOR: i64 = 1;

keys! {
    pub const FILE_KEYS:
    /// The version of the settings format.
    VERSION: () =
        Key::new("version", Form::Whole(1, NEWEST_VERSION), |node, _| edition(node, "settings version", NEWEST_VERSION))
        .usually("1");
    /// The things to make, each with a `kind`.
    JOBS: Node = Key::raw("jobs", Form::List(&Form::Record(&[])));
}

// These also stand at the top of the file or in a job, but decide content.
keys! {
    pub const DICE_KEYS:
    /// A whole number or any text. The same seed and settings always give the same thing.
    SEED: String =
        Key::new("seed", Form::Text, |node, _| Ok(node.text()?.trim().to_owned())).by_rule("random, and reported");
    /// The edition of the rules. Keep it as it is, and your maps never change.
    GENERATOR: () =
        Key::new("generator", Form::Whole(1, NEWEST_GENERATOR), |node, _| edition(node, "generator", NEWEST_GENERATOR))
        .usually("1");
}

keys! {
    pub const JOB_KEYS:
    /// What to make.
    KIND: Node = Key::raw("kind", Form::Text);
    /// Names the job's files. With the seed, it also decides the dice.
    NAME: Node = Key::raw("name", Form::Text).by_rule("the kind").print_only().labelled("File name");
    /// Printed in the footer, and on maps and booklets.
    TITLE: Node = Key::raw("title", Form::Text).print_only();
    /// The name of a job whose kind, content and keys this one takes. It then sets only how that is printed.
    SAME_AS: Node = Key::raw("same_as", Form::Text).print_only();
    /// The pieces to make, such as `[7, 13..18]` or `[players]`.
    PRINT: Selection =
        Key::new("print", Form::List(&Form::Text), |node, _| Selection::read(node)).by_rule("all").print_only().labelled("Print only");
}

/// What flags say. They beat every key.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub seed: Option<String>,
    pub paper: Option<Size>,
    pub style: Option<Style>,
    pub formats: Option<Vec<Format>>,
    /// The names of the jobs to build; all of them if it is empty.
    pub only: Vec<String>,
    /// Only the content is wanted, and to know that it builds. A job that is sure to print is not laid out.
    pub is_for_board: bool,
}

/// The jobs that could be read, and what was met on the way.
#[derive(Default)]
pub struct Reading {
    pub jobs: Vec<ReadJob>,
    pub problems: Vec<Problem>,
    pub inputs: Vec<Dependency>,
}

/// The settings that `hexpress make KIND key=value…` stands for.
pub fn job_from_words(kind: &str, words: &[String]) -> Result<Node> {
    let source = Source::new("command line", kind);
    let text = |text: &str| Node::from_text(text, source.at(1, 1));
    let mut entries = vec![(text("kind"), text(kind))];
    for word in words {
        let source = Source::new("command line", word);
        let (key, _) = word.split_once('=').unwrap_or((word, ""));
        let blank = Node { value: Value::Blank, place: source.at(1, 1) };
        let value = yaml::parse_from(&source, word.len().min(key.len() + 1))?;
        entries.push((Node::from_text(key, source.at(1, 1)), value.unwrap_or(blank)));
    }
    let map = |entries: Vec<(Node, Node)>| Node { value: Value::Map(entries.into()), place: source.at(1, 1) };
    Ok(map(vec![(text("jobs"), map(entries))]))
}

/// Reads the settings that follow those of `earlier`.
pub fn read_jobs(root: &Node, earlier: &Project) -> Reading {
    let reader = &Reader::new(earlier.world.clone());
    let Some((file, heads)) = read_top(root, earlier, reader) else {
        return Reading { problems: reader.take().0, ..Reading::default() };
    };
    let (problems, inputs) = reader.take();
    let (mut reading, only) = (Reading { jobs: Vec::new(), problems, inputs }, &earlier.overrides.only);
    let file = File { inputs: reading.inputs.clone(), ..file };
    let is_wanted = |head: &Head| only.iter().any(|only| only.to_lowercase() == head.name.to_lowercase());
    JobList::new(&file, &heads, earlier).read_into(&mut reading, |head| only.is_empty() || is_wanted(head));
    reading
}

/// The top keys, and each job as far as its kind and name.
pub(super) fn read_top<'r>(root: &Node, earlier: &'r Project, reader: &'r Reader) -> Option<(File<'r>, Vec<Head<'r>>)> {
    let overrides = &earlier.overrides;
    reader.accept(check_top(root))?;
    let top = Fields::new(reader, root, &[FILE_KEYS, DICE_KEYS, BESTIARY_KEYS, PRINT_KEYS]);
    let (keys, seed) = (PrintKeys::read(&top), read_dice_keys(&top).unwrap_or_else(|| earlier.spare_seed.clone()));
    let nodes = top.node(&JOBS).map(Node::items).unwrap_or_default();
    if nodes.is_empty() && reader.error_count() == 0 {
        top.report("jobs", no_jobs());
    }
    let mut names = HashMap::new();
    let heads: Vec<Head> = (0..nodes.len()).filter_map(|index| Head::read(index, nodes, reader)).collect();
    for head in &heads {
        if let Some(first) = names.insert(head.name.to_lowercase(), head.fields.place("name").line()) {
            let problem = Problem::new(format!("two jobs have the name {}", quoted(&head.name)));
            head.fields.report(
                "name",
                problem.hint(format!("give this one a `name` of its own; the other is on line {first}")),
            );
        }
    }
    for wanted in overrides.only.iter().filter(|wanted| !names.contains_key(&wanted.to_lowercase())) {
        if heads.len() == nodes.len() {
            reader.report(Problem::unknown("job", wanted, heads.iter().map(|head| head.name.as_str())));
        }
    }
    Some((File { top, keys, seed, overrides, names, inputs: Vec::new() }, heads))
}

fn no_jobs() -> Problem {
    Problem::new("there are no jobs")
        .hint("add a line `jobs:`, and under it `- kind: tiles`; `hexpress init` writes an example")
}

/// A newer file may hold keys that are unknown here, so its version is all that is worth reporting.
fn check_top(root: &Node) -> Result<()> {
    if !matches!(root.value, Value::Map(_)) || (find(root, "jobs").is_none() && find(root, "kind").is_some()) {
        return Err(no_jobs().at(&root.place));
    }
    find(root, "version").map_or(Ok(()), |node| VERSION.read(node))
}

fn edition(node: &Node, what: &str, newest: i64) -> Result<()> {
    match node.whole(1..=i64::from(u32::MAX))? {
        number if number <= newest => Ok(()),
        number => Err(node
            .problem(format!("{what} {number} is newer than this program, which knows up to {newest}"))
            .hint("install a newer hexpress")),
    }
}

/// Returns the seed.
fn read_dice_keys(fields: &Fields) -> Option<String> {
    fields.get(&GENERATOR);
    fields.get(&SEED)
}

/// Looks ahead at one key, before the kind has told which keys there are.
fn find<'n>(job: &'n Node, key: &str) -> Option<&'n Node> {
    let is_key = |name: &Node| name.is(&fold(key));
    job.entries().ok()?.iter().find(|(name, _)| is_key(name)).map(|(_, value)| value)
}

/// A job's kind, name and keys, with those that it takes from the job that it is the same as.
pub(super) struct Head<'r> {
    /// In `jobs`.
    pub index: usize,
    pub kind: &'static Kind,
    pub name: String,
    pub fields: Fields<'r>,
    pub original: Option<Box<Head<'r>>>,
}

impl<'r> Head<'r> {
    fn read(index: usize, all: &[Node], reader: &'r Reader) -> Option<Self> {
        let node = &all[index];
        reader.accept(node.entries())?;
        let original = match find(node, "same_as") {
            Some(name) => Some(Box::new(Self::read(reader.accept(original_of(name, all))?, all, reader)?)),
            None => None,
        };
        let kind = match (&original, find(node, "kind")) {
            (Some(original), _) => original.kind,
            (None, Some(kind)) => reader.accept(kind.parse(kinds::find))?,
            (None, None) => {
                let hint = format!("add `kind:` with one of: {}", kinds::names().collect::<Vec<_>>().join(", "));
                return reader.accept(Err(node.problem("this job has no `kind`").hint(hint)));
            }
        };
        let mut fields = Fields::new(reader, node, &[kind.keys, JOB_KEYS, DICE_KEYS, PRINT_KEYS]);
        let name = fields.read(&NAME, job_name).unwrap_or(kind.name).to_owned();
        let restates_kind =
            fields.node(&KIND).is_some_and(|node| node.parse(kinds::find).is_ok_and(|k| k.name == kind.name));
        if let Some(original) = &original {
            fields.node(&SAME_AS);
            let is_allowed = |key: &Description| is_about_printing(key) || (key.name == "kind" && restates_kind);
            let content: Vec<_> = fields.given().filter(|(key, _)| !is_allowed(key)).map(|(key, _)| key.name).collect();
            fields.refuse(&content, &format!("beside `same_as`: the content comes from {}", quoted(&original.name)));
            fields.inherit(&original.fields, |key| !["name", "print"].contains(&key.name));
        }
        Some(Self { index, kind, name, fields, original })
    }

    /// A job that is the same as another sets only how that is printed.
    pub fn may_give(&self, name: &str) -> bool {
        let keys = || [self.kind.keys, JOB_KEYS, PRINT_KEYS].into_iter().flatten();
        self.original.is_none() || keys().any(|key| key.name == name && is_about_printing(key))
    }
}

fn is_about_printing(key: &Description) -> bool {
    key.is_print_only || PRINT_KEYS.iter().any(|shared| shared.name == key.name)
}

fn original_of<'n>(name: &Node, all: &'n [Node]) -> Result<usize> {
    let typed = name.text()?;
    let name_of = |job: &'n Node| match find(job, "name") {
        Some(name) => job_name(name).ok(),
        None => find(job, "kind")?.parse(kinds::find).ok().map(|kind| kind.name),
    };
    let is_named =
        |index: &usize| name_of(&all[*index]).is_some_and(|name| name.to_lowercase() == typed.to_lowercase());
    let named = || (0..all.len()).filter(is_named);
    if let Some(original) = named().find(|&index| find(&all[index], "same_as").is_none()) {
        return Ok(original);
    }
    Err(match named().next() {
        Some(_) => {
            name.problem(format!("{} is itself the same as another job", quoted(typed))).hint("name the original")
        }
        None => Problem::unknown("job", typed, all.iter().filter_map(name_of)).at(&name.place),
    })
}

/// A name becomes a file and a folder, on any system to which the output may be copied.
fn job_name(node: &Node) -> Result<&str> {
    let name = node.text()?.trim();
    let lower = name.to_lowercase();
    let stem = lower.split('.').next().unwrap_or_default().trim_end();
    let is_port = matches!(stem.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    let has_extension = Format::ALL.iter().any(|format| lower.ends_with(&format!(".{}", format.extension())));
    let fault = if name.is_empty() || name.len() > 100 {
        "it must have from 1 to 100 letters"
    } else if name.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c)) {
        r#"it cannot hold any of / \ : * ? " < > |"#
    } else if name.starts_with('.') || name.ends_with('.') {
        "it cannot start or end with a dot"
    } else if is_port || ["con", "prn", "aux", "nul"].contains(&stem) {
        "Windows keeps that name for itself"
    } else if has_extension || ["kept", "index.html"].contains(&lower.as_str()) {
        "hexpress uses that name for other files"
    } else {
        return Ok(name);
    };
    let problem = node.problem(format!("{} cannot be a job's name: {fault}", quoted(name)));
    Err(problem.hint("use a plain name such as marches; `title` takes any text, and -o sets the folder"))
}

/// A palette at the top of the file serves whichever jobs can use it, so only a job's own gets a warning.
fn idle_palette(head: &Head, print: &Print, recipe: &dyn Recipe) -> Option<Problem> {
    if !print.theme.is_coloured() {
        return print.idle("palette", &format!("in the `{}` style, which has no colours", print.theme.style));
    }
    let own = head.fields.get(&PALETTE)?;
    let idle: Vec<&str> = own.into_keys().filter(|name| !recipe.can_colour(name)).collect();
    let when = format!("on {}, which this `{}` job does not draw", idle.join(", "), head.kind.name);
    print.idle("palette", &when).filter(|_| !idle.is_empty())
}

/// What the top of the file and the flags give to every job.
pub(super) struct File<'f> {
    pub top: Fields<'f>,
    keys: PrintKeys,
    seed: String,
    overrides: &'f Overrides,
    /// Every job's name in lower case, and its line.
    pub names: HashMap<String, usize>,
    /// The files that the top keys name.
    inputs: Vec<Dependency>,
}

impl File<'_> {
    pub fn read(&self, head: &Head, others: &dyn OtherJobs) -> Option<(Print, Seed, Box<dyn Recipe>)> {
        let (fields, reader) = (&head.fields, self.top.reader);
        let print = self.print(head)?;
        let original = head.original.as_ref().and_then(|original| self.print(original));
        let original = original.as_ref().unwrap_or(&print);
        if !head.kind.is_cut_out {
            fields.refuse(&["bleed", "cut_guide"], &format!("in a `{}` job, which is not cut out", head.kind.name));
        }
        let recipe = (head.kind.read)(&Setting { fields, top: &self.top, print: &print, others, original });
        if reader.error_count() == 0 {
            fields.refuse_unread();
        }
        let recipe = recipe?;
        if !recipe.has_detail() {
            let when = format!("in this `{}` job, which draws no ground", head.kind.name);
            print.idle("detail", &when).into_iter().for_each(|warning| reader.report(warning));
        }
        idle_palette(head, &print, recipe.as_ref()).into_iter().for_each(|warning| reader.report(warning));
        let seed = Seed::new(&original.seed).child(&original.name);
        Some((print, seed, recipe))
    }

    pub fn order(
        &self,
        head: &Head,
        (print, seed, recipe): (Print, Seed, Box<dyn Recipe>),
        stamp: Option<u64>,
        inputs: Vec<Dependency>,
        named: Vec<Arc<Order>>,
    ) -> Order {
        let (handout_name, edition) = (self.handout_name(&head.name), self.edition(head, &print, &inputs, &named));
        let unedited_stamp = recipe.unedited().map(|it| fingerprint(&(self.stamp(head, &it.later_keys), &inputs)));
        let kind = head.kind;
        Order::new(Terms { kind, print, seed, recipe, handout_name, edition, stamp, unedited_stamp, inputs, named })
    }

    /// A job that is itself called `NAME-players` keeps that name.
    fn handout_name(&self, job: &str) -> String {
        let numbered = (2..).map(|number| format!("{job}-players-{number}"));
        let mut names = std::iter::once(format!("{job}-players")).chain(numbered);
        names.find(|name| !self.names.contains_key(&name.to_lowercase())).expect("the numbers never run out")
    }

    pub fn stamp(&self, head: &Head, leave_out: &[&str]) -> u64 {
        let (mut digest, Self { overrides, seed, inputs, .. }) = (Xxh3Default::new(), self);
        digest.update(format!("{overrides:?} {seed} {inputs:?} {}", self.handout_name(&head.name)).as_bytes());
        self.top.digest(&mut digest, &["jobs"]);
        [head].into_iter().chain(head.original.as_deref()).for_each(|head| head.fields.digest(&mut digest, leave_out));
        digest.digest()
    }

    fn edition(&self, head: &Head, print: &Print, inputs: &[Dependency], named: &[Arc<Order>]) -> String {
        let (mut digest, files) = (Xxh3Default::new(), self.inputs.iter().chain(inputs));
        files.filter_map(|input| input.digest).for_each(|file| digest.update(&file.to_le_bytes()));
        named.iter().for_each(|order| digest.update(order.edition.as_bytes()));
        digest.update(format!("{} {} {}", print.paper, print.theme.style, print.seed).as_bytes());
        self.top.digest(&mut digest, &["jobs", "formats", "seed"]);
        head.fields.digest(&mut digest, &["formats", "seed"]);
        format!("{:016x}", digest.digest())
    }

    fn print(&self, head: &Head) -> Option<Print> {
        let (fields, reader) = (&head.fields, self.top.reader);
        let Overrides { seed, paper, style, formats, .. } = self.overrides.clone();
        let own = PrintKeys::read(fields);
        for format in own.formats.iter().flatten().filter(|format| !head.kind.writes(**format)) {
            let known: Vec<_> =
                Format::ALL.iter().filter(|&&known| head.kind.writes(known)).map(|known| known.name()).collect();
            let problem = Problem::new(format!("a `{}` job cannot be written as `{format}`", head.kind.name));
            fields.report("formats", problem.hint(format!("use any of: {}", known.join(", "))));
        }
        let asked_here = own.formats.is_some() && formats.is_none();
        let seed = seed.or(read_dice_keys(fields)).unwrap_or_else(|| self.seed.clone());
        let keys = PrintKeys { paper, style, formats, ..PrintKeys::default() }.or(&own).or(&self.keys);
        let mut print = keys.for_job(head.name.clone(), seed, fields.place("kind").clone());
        print.formats.retain(|&format| head.kind.writes(format));
        print.places = self.top.given().chain(fields.given()).map(|(key, place)| (key.name, place.clone())).collect();
        (print.names_its_formats, print.own_keys) = (asked_here, fields.own().collect());
        if !head.kind.is_cut_out {
            (print.bleed, print.cut_guide) = (0.0, CutGuide::None);
        }
        if head.kind.keys.iter().any(|key| key.name == BOOKLET.name) && fields.value(&BOOKLET) {
            (print.paper, print.is_folded) = (half(print.paper), true);
        }
        print.title = fields.read(&TITLE, |node| print.printable(node).map(str::to_owned));
        print.selection = fields.get(&PRINT).unwrap_or_default();
        for (key, text) in [("name", print.title_or_name()), ("seed", &print.seed)] {
            reader.accept(print.theme.fonts.check(text).map_err(|problem| problem.at(print.place(key))));
        }
        if print.wants(Format::PngPages) || print.wants(Format::Paint) {
            reader.accept(print.check_pixels(print.paper));
        }
        reader.accept(print.check_margins())?;
        Some(print)
    }
}
