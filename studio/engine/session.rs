//! The requests, and what is kept between them. `src/engine/messages.ts` is the page's side.

use std::sync::Arc;

use hexpress::drawing::{self, Drawn, Tool};
use hexpress::edit::Step;
use hexpress::{DrawnPage, Format, Job, Memory, Problem, Project, forms};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::easel::{Act, Easel, Outcome, Sitting, patch};
use crate::pictures::Picture;
use crate::{hand_over, progress};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
enum Request {
    /// With the file's bytes.
    PutFile {
        path: String,
    },
    DropFile {
        path: String,
    },
    Catalogue,
    Start {
        kind: Option<String>,
        seed: String,
        country: String,
    },
    Template {
        name: String,
        seed: String,
        country: String,
    },
    OpenSettings {
        path: String,
    },
    Outline {
        text: String,
    },
    /// With neither `value` nor `yaml`, it removes.
    Change {
        text: String,
        job: usize,
        key: String,
        within: Vec<Value>,
        value: Option<Value>,
        yaml: Option<String>,
    },
    /// `afresh` first takes out what was drawn on the old roll.
    Roll {
        text: String,
        job: usize,
        seed: String,
        #[serde(default)]
        afresh: bool,
    },
    /// One tile.
    Reroll {
        text: String,
        job: usize,
        number: usize,
    },
    Board {
        sitting: Sitting,
        act: Act,
    },
    ToolSample {
        tool: Tool,
        choice: String,
        side: u32,
    },
    AddJob {
        text: String,
        kind: String,
    },
    RemoveJob {
        text: String,
        job: usize,
    },
    TakeFiles {
        text: String,
        job: usize,
        paths: Vec<String>,
    },
    /// `seed` serves the jobs that have none.
    Compile {
        text: String,
        seed: String,
    },
    /// A page of the last text that compiled.
    Paint {
        job: String,
        page: usize,
        picture: Picture,
    },
    /// The first page of a job in another text.
    Sketch {
        text: String,
        seed: String,
        job: String,
        picture: Picture,
    },
    Sample {
        kind: String,
        key: String,
        value: Value,
        picture: Picture,
    },
    /// Of one job or all, in one format or their own.
    Export {
        text: String,
        seed: String,
        job: Option<String>,
        format: Option<String>,
    },
}

type Answer = Result<(Value, Vec<u8>), Problem>;

pub struct Session {
    files: Memory,
    /// The last that had no error.
    project: Project,
    page: Option<(Arc<Job>, usize, DrawnPage)>,
    easel: Easel,
}

impl Session {
    pub fn new() -> Self {
        Self {
            files: Memory::default(),
            project: Project::new(Memory::default(), "1"),
            page: None,
            easel: Easel::default(),
        }
    }

    pub fn answer(&mut self, json: &[u8], bytes: &[u8]) -> (Value, Vec<u8>) {
        match serde_json::from_slice(json).map(|request| self.serve(request, bytes)) {
            Ok(Ok((value, bytes))) => (json!({"value": value}), bytes),
            Ok(Err(refusal)) => (json!({"refusal": problem(&refusal)}), Vec::new()),
            Err(error) => (json!({"refusal": {"message": error.to_string(), "isWarning": false}}), Vec::new()),
        }
    }

    fn current(&self, seed: &str) -> Project {
        self.project.clone().with_world(self.files.clone()).with_spare_seed(seed)
    }

    fn serve(&mut self, request: Request, bytes: &[u8]) -> Answer {
        let project = &self.current("1");
        let edited = |text: String, job: Option<usize>| -> Result<Value, Problem> {
            Ok(json!({"outline": forms::outline(project, &text).ok(), "text": text, "job": job}))
        };
        if matches!(request, Request::PutFile { .. } | Request::DropFile { .. }) {
            self.easel = Easel::default();
        }
        let value = match request {
            Request::PutFile { path } => json!(self.files.insert(path, bytes)),
            Request::DropFile { path } => json!(self.files.remove(path)),
            Request::Catalogue => forms::catalogue(),
            Request::Start { kind, seed, country } => json!(forms::first_settings(kind.as_deref(), &seed, &country)?),
            Request::Template { name, seed, country } => {
                let (text, files) = forms::from_template(&name, &seed, &country)?;
                files.iter().for_each(|(path, bytes)| hand_over(path, bytes));
                json!(text)
            }
            Request::OpenSettings { path } => json!(forms::open_settings(project, &path)),
            Request::Outline { text } => json!(forms::outline(project, &text).ok()),
            Request::Change { text, job, key, within, value, yaml } => {
                let (within, yaml) =
                    (Vec::from_iter(within.iter().map(step)), yaml.or(value.as_ref().map(forms::value_as_yaml)));
                edited(forms::change(project, &text, job, &key, &within, yaml.as_deref())?, None)?
            }
            Request::Roll { text, job, seed, afresh } => {
                edited(forms::roll(project, &text, job, &seed, afresh)?, None)?
            }
            Request::Reroll { text, job, number } => edited(forms::reroll(project, &text, job, number)?, None)?,
            Request::Board { sitting, act } => match self.easel.serve(&self.current(&sitting.seed), sitting, act)? {
                Outcome::Told(value, bytes) => return Ok((value, bytes)),
                Outcome::Changed(Drawn { text, loss }) => {
                    let mut answer = edited(text, None)?;
                    answer["loss"] = json!(loss);
                    answer
                }
            },
            Request::ToolSample { tool, choice, side } => return drawing::sample(tool, &choice, side).map(patch),
            Request::RemoveJob { text, job } => edited(forms::remove_job(project, &text, job)?, None)?,
            Request::AddJob { text, kind } => {
                forms::add_job(project, &text, &kind).and_then(|(text, job)| edited(text, Some(job)))?
            }
            Request::TakeFiles { text, job, paths } => {
                forms::take_files(project, &text, job, &paths).and_then(|(text, job)| edited(text, Some(job)))?
            }
            Request::Compile { text, seed } => self.compile(&text, &seed),
            Request::Paint { job, page, picture } => return Ok(self.paint(&job, page, &picture).unwrap_or_default()),
            Request::Sketch { text, seed, job, picture } => {
                return sketch(&self.current(&seed).with_only(&job, None), &text, &picture);
            }
            Request::Sample { kind, key, value, picture } => {
                return sketch(project, &forms::sample(&kind, &key, &forms::value_as_yaml(&value))?, &picture);
            }
            Request::Export { text, seed, job, format } => {
                let format = format.as_deref().map(str::parse).transpose()?;
                json!(self.export(&text, &seed, job.as_deref(), format)?)
            }
        };
        Ok((value, Vec::new()))
    }

    fn compile(&mut self, text: &str, seed: &str) -> Value {
        let project = self.current(seed).compile(text);
        let describe = |job: &Arc<Job>| {
            let (pages, players_pages) = (job.page_count(), job.players_page_count());
            json!({"name": job.name(), "seed": job.seed(), "summary": job.summary(), "pages": pages, "playersPages": players_pages})
        };
        let answer = json!({
            "problems": Value::from_iter(project.problems().iter().map(problem)),
            "jobs": (!project.has_errors()).then(|| Value::from_iter(project.jobs().iter().map(describe))),
        });
        if !project.has_errors() {
            self.project = project;
        }
        answer
    }

    fn paint(&mut self, job: &str, index: usize, picture: &Picture) -> Option<(Value, Vec<u8>)> {
        let job = self.project.jobs().iter().find(|known| known.name() == job)?;
        let kept = self.page.take().filter(|(known, number, _)| Arc::ptr_eq(known, job) && *number == index);
        self.page = kept.or_else(|| Some((job.clone(), index, job.page(index)?)));
        let (.., page) = self.page.as_ref()?;
        let (mut facts, pixels) = picture.paint(page);
        facts["dice"] = forms::dice(job, page);
        Some((facts, pixels))
    }

    fn export(&self, text: &str, seed: &str, job: Option<&str>, format: Option<Format>) -> Result<(), Problem> {
        let mut project = sound(self.current(seed).compile(text))?;
        let is_wanted = |one: &&Arc<Job>| job.is_none_or(|name| one.name() == name);
        let lacks_it =
            project.jobs().iter().find(is_wanted).zip(format).is_some_and(|(one, format)| !one.writes(format));
        if let Some(name) = job.filter(|_| lacks_it) {
            project = sound(project.with_only(name, format).compile(text))?;
        }
        let (total, mut before) = (project.jobs().iter().filter(is_wanted).map(|one| one.page_count()).sum(), 0);
        for one in project.jobs().iter().filter(is_wanted) {
            let files = one.files_with_progress(format, &|done| progress(before + done, total))?;
            files.iter().for_each(|(path, bytes)| hand_over(path, bytes));
            before += one.page_count();
        }
        Ok(())
    }
}

fn sound(project: Project) -> Result<Project, Problem> {
    project.problems().iter().find(|problem| !problem.is_warning()).cloned().map_or(Ok(project), Err)
}

fn sketch(project: &Project, text: &str, picture: &Picture) -> Answer {
    let page = sound(project.compile(text))?.jobs().first().and_then(|job| job.page(0));
    Ok(page.map(|page| picture.paint(&page)).unwrap_or_default())
}

fn step(step: &Value) -> Step {
    step.as_u64().map_or_else(|| Step::key(step.as_str().unwrap_or_default()), |index| Step::Index(index as usize))
}

fn problem(problem: &Problem) -> Value {
    let place = problem.position().map(|(file, line, column)| json!({"file": file, "line": line, "column": column}));
    json!({"message": problem.message(), "wayOut": problem.way_out(), "place": place, "isWarning": problem.is_warning()})
}
