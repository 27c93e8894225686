//! The files that a job can write.

use crate::base::{Named, Problem, named};

named! {
    /// A kind of file, as `formats` names it in the settings.
    #[allow(missing_docs)]
    #[non_exhaustive]
    pub enum Format {
        Pdf = "pdf",
        Svg = "svg",
        Png = "png",
        SvgPages = "svg-pages",
        PngPages = "png-pages",
        Paint = "paint",
        Json = "json",
        Cut = "cut",
        Vtt = "vtt" | "dd2vtt" | "uvtt",
        Markdown = "md" | "markdown",
        Csv = "csv",
        Tokens = "tokens",
    }
}

impl Format {
    /// What every kind that draws pieces can write.
    pub(crate) const DRAWN: &[Self] =
        &[Self::Pdf, Self::Svg, Self::Png, Self::SvgPages, Self::PngPages, Self::Paint, Self::Json, Self::Cut];

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Svg | Self::SvgPages | Self::Cut => "svg",
            Self::Png | Self::PngPages | Self::Paint | Self::Tokens => "png",
            Self::Vtt => "dd2vtt",
            Self::Pdf | Self::Json | Self::Markdown | Self::Csv => self.name(),
        }
    }

    /// Whether a job has one such file, and not one for each piece or page.
    pub(crate) fn is_one_file(self) -> bool {
        match self {
            Self::Pdf | Self::Json | Self::Markdown | Self::Csv => true,
            Self::Svg
            | Self::Png
            | Self::SvgPages
            | Self::PngPages
            | Self::Paint
            | Self::Cut
            | Self::Vtt
            | Self::Tokens => false,
        }
    }

    /// What it is for, in a few words.
    pub fn label(self) -> &'static str {
        match self {
            Self::Pdf => "PDF to print",
            Self::Svg => "Pieces as SVG",
            Self::Png => "Pieces as PNG",
            Self::SvgPages => "Pages as SVG",
            Self::PngPages => "Pages as PNG",
            Self::Paint => "Pages to colour in Paint",
            Self::Json => "JSON",
            Self::Cut => "Files for a cutting machine",
            Self::Vtt => "Maps for a virtual tabletop",
            Self::Tokens => "Tokens for a virtual tabletop",
            Self::Markdown => "Text as Markdown",
            Self::Csv => "Table as CSV",
        }
    }

    /// Where a file goes in the output folder: `NAME.pdf`, or `NAME/ID.svg` for a piece or page.
    pub(crate) fn path(self, job: &str, id: Option<&str>) -> String {
        match id {
            Some(id) => format!("{job}/{id}.{}", self.extension()),
            None => format!("{job}.{}", self.extension()),
        }
    }
}

impl std::str::FromStr for Format {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        Self::from_name(typed).ok_or_else(|| Problem::unknown("format", typed, Self::NAMES.iter().copied()))
    }
}

named! {
    pub enum SvgText { Outlines = "outlines" | "paths", Live = "live" | "text" }
}
