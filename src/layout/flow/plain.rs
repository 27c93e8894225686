//! Documents and tables as text files, in which users' words stay words.

use super::{Block, Heading, Prose, Table};
use crate::scene::{Align, Typeface};

const BLANK: &str = r"\_\_\_\_\_\_\_\_";

pub fn markdown(blocks: &[Block]) -> String {
    let mut out = String::new();
    write_blocks(blocks, &mut out);
    out.trim_end().to_owned() + "\n"
}

/// Comma-separated rows. A cell that a spreadsheet would take for a formula gets an apostrophe before it.
pub fn csv<Row: IntoIterator<Item: AsRef<str>>>(rows: impl IntoIterator<Item = Row>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(|cell| inert(cell.as_ref()))).expect("memory can be written to");
    }
    writer.into_inner().expect("memory can be written to")
}

fn inert(cell: &str) -> String {
    let is_number = cell.parse().is_ok_and(f64::is_finite);
    // A table's reader takes one apostrophe off again, so text that has its own there gets one more.
    let bare = cell.trim_start_matches('\'').trim_start();
    let is_formula = cell.starts_with(['\t', '\r']) || bare.starts_with(['=', '+', '-', '@']);
    if is_formula && !is_number { format!("'{cell}") } else { cell.to_owned() }
}

fn write_blocks(blocks: &[Block], out: &mut String) {
    for (index, block) in blocks.iter().enumerate() {
        let text = match block {
            Block::Title(title) => heading("#", title),
            Block::Heading(text) | Block::Entry(text) => heading("##", text),
            Block::Subheading(text) => heading("###", text),
            Block::Paragraph(prose) => opening(&inline(prose)),
            Block::RunIn(text, prose) => format!("{}\n\n{}", heading("###", text), opening(&inline(prose))),
            Block::Item(marker, prose) if marker.chars().any(char::is_alphanumeric) => {
                format!("- **{}** {}", escaped(marker.trim()), inline(prose))
            }
            Block::Item(_, prose) => format!("- {}", opening(&inline(prose))),
            Block::Table(rows) => table(rows),
            Block::Blanks(fields) => {
                let fields: Vec<_> = fields.iter().map(|(label, _)| format!("{} {BLANK}", escaped(label))).collect();
                opening(&fields.join(" "))
            }
            Block::Together(blocks) | Block::Illustrated(_, _, blocks) => {
                write_blocks(blocks, out);
                continue;
            }
            Block::Card(card) => {
                write_blocks(&card.text, out);
                continue;
            }
            Block::Picture(..)
            | Block::View(..)
            | Block::Tailpiece(..)
            | Block::Jottings(_)
            | Block::Columns(_)
            | Block::NewPage
            | Block::Rule => continue,
        };
        let in_list = matches!((block, blocks.get(index + 1)), (Block::Item(..), Some(Block::Item(..))));
        out.extend([text.as_str(), if in_list { "\n" } else { "\n\n" }]);
    }
}

fn heading(hashes: &str, heading: &Heading) -> String {
    let anchor = heading.anchor.as_ref().map(|name| format!("<a id=\"{}\"></a>", fragment(name))).unwrap_or_default();
    let line = match heading.label.as_str() {
        "" => format!("{hashes} {anchor}{}", escaped(&heading.text)),
        // Obsidian finds a heading only by its whole text, so that is the one word which links give.
        label => format!("{anchor}\n\n{hashes} {}\n\n**{}**", escaped(label), escaped(&heading.text)),
    };
    if heading.aside.is_empty() { line } else { format!("{line}\n\n{}", inline(&Prose::new().italic(&heading.aside))) }
}

fn table(table: &Table) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let alignment = |align| match align {
        Align::Left => "---",
        Align::Centre => ":-:",
        Align::Right => "--:",
    };
    let mut lines = vec![
        line(table.columns.iter().map(|column| escaped(&column.heading)).collect()),
        line(table.columns.iter().map(|column| alignment(column.align).into()).collect()),
    ];
    for row in &table.rows {
        lines.push(line((0..table.columns.len()).map(|at| row.get(at).map(inline).unwrap_or_default()).collect()));
    }
    lines.join("\n")
}

fn inline(prose: &Prose) -> String {
    let mut out = String::new();
    for span in &prose.without_pages().spans {
        let text = escaped(&span.text);
        let words = text.trim();
        // Emphasis marks work only where they touch their words.
        let (before, after) = text.split_once(words).unwrap_or_default();
        let marked = match (&span.link, span.face) {
            _ if words.is_empty() => String::new(),
            (Some(anchor), _) => format!("[{words}](#{})", fragment(anchor)),
            (None, Typeface::Regular) => words.to_owned(),
            (None, Typeface::Italic) => format!("*{words}*"),
            (None, Typeface::Bold) => format!("**{words}**"),
        };
        out.extend([before, &marked, after]);
    }
    out
}

fn fragment(anchor: &str) -> String {
    anchor.chars().map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect()
}

/// Text that means nothing to Markdown in the midst of a line.
fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '<' => out += "&lt;",
            '>' => out += "&gt;",
            '&' => out += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' | '!' => out.extend(['\\', letter]),
            _ if letter.is_control() => out.push(' '),
            _ => out.push(letter),
        }
    }
    out.replace("://", r"\://").replace("www.", r"www\.")
}

/// Keeps the start of a line from opening a list, a rule or a block of code.
fn opening(line: &str) -> String {
    let line = line.trim_start();
    let (figures, rest) = line.split_at(line.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(line.len()));
    let marks: &[char] = if figures.is_empty() { &['-', '+', '='] } else { &['.', ')'] };
    if rest.starts_with(marks) { format!("{figures}\\{rest}") } else { line.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::flow::Column;

    #[test]
    fn blocks_become_markdown() {
        let mut table = Table::new([Column::right("d6"), Column::left("Door")]);
        table.row(["1–3", "open"]);
        let blocks = [
            Block::Heading(Heading::new("Doors").anchor("doors")),
            Block::Paragraph(Prose::marked("**Roll: **see ").link("below", "doors")),
            Block::Table(table),
        ];
        let expected = "## <a id=\"doors\"></a>Doors\n\n**Roll:** see [below](#doors)\n\n\
                        | d6 | Door |\n| --: | --- |\n| 1–3 | open |\n";
        assert_eq!(markdown(&blocks), expected);
    }

    #[test]
    fn users_text_stays_text_in_markdown() {
        let written = |text: &str| markdown(&[Block::paragraph(text)]);
        assert_eq!(written("<b>*a*</b> | [x](http://y)"), "&lt;b&gt;\\*a\\*&lt;/b&gt; \\| \\[x\\](http\\://y)\n");
        assert_eq!(written("    - one\n# two"), "\\- one \\# two\n");
        assert_eq!(written("1977. A year"), "1977\\. A year\n");
    }

    #[test]
    fn no_cell_starts_a_formula_and_numbers_stay_numbers() {
        let file = csv([["=1+1", " @SUM(A1)", "-2+3", "-3", "a, b"]]);
        assert_eq!(String::from_utf8_lossy(&file), "'=1+1,' @SUM(A1),'-2+3,-3,\"a, b\"\n");
    }
}
